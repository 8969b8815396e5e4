// Draws buttons, sends their presses, and shows the answers.

import { byId, h, patch, text } from './dom.js';
import { act, codeOf } from './server.js';
import { current, revealing, state } from './state.js';
import { pausePresses, pressesPaused } from './steady.js';
import { explain, say } from './words.js';

const REFUSAL_MS = 5000;
const RECEIPT_MS = 2200;
const SPAN_TAGS = { plain: 'span', bold: 'b', code: 'code', block: 'pre' };

const sheet = /** @type {HTMLDialogElement} */ (byId('sheet'));
let toastTimer = 0;

// Only the backdrop is the dialog itself, since its content fills it.
sheet.addEventListener('click', (event) => {
  if (event.target === sheet) sheet.close();
});

/**
 * Draws a control. One that is off stays focusable, so that a keyboard keeps its place.
 * @param {string} selector
 * @param {import('./dom.js').Props & {run: () => void, off?: boolean, shortcut?: string}} options
 * @param {import('./dom.js').Child[]} children
 */
export function control(selector, { run, off, shortcut, ...props }, ...children) {
  const disabled = off || Boolean(state.trouble);
  const attrs = { ...props.attrs, type: 'button', 'aria-disabled': disabled, 'aria-keyshortcuts': shortcut };
  const click = () => {
    if (!disabled) run();
  };
  return h(`button.${selector}`, { ...props, attrs, on: { click } }, ...children);
}

/**
 * Draws one of the bot's buttons.
 * @param {Button} button
 * @param {string} selector
 */
export function botButton({ label, data, colour }, selector) {
  return control(selector, { key: label, is: { [colour || 'plain']: true }, off: pressesPaused(), run: () => press(data) }, label);
}

/**
 * Sends a button's data, and says whether it was accepted.
 * @param {string} data
 * @param {{silent?: boolean}} [options] Silent drops any answer but a refusal or an alert, where the table says the same.
 */
export async function press(data, { silent } = {}) {
  if (state.pressing) return false;
  state.pressing = true;
  state.redraw();
  const answer = await act(data).catch((error) => refusal(explain(codeOf(error))));
  state.pressing = false;
  // The answer may be ahead of the feed, and the buttons still those of before.
  pausePresses();
  if (answer.failed || !silent) show(answer);
  else if (answer.alert) toast(answer.alert, true);
  state.redraw();
  return !answer.failed;
}

/**
 * @param {string} words
 * @returns {Answer}
 */
function refusal(words) {
  return { failed: true, spans: [{ style: 'plain', text: words }] };
}

/**
 * Shows a receipt or a plain refusal for a moment, and anything else in the sheet.
 * @param {Answer} answer
 */
function show(answer) {
  const words = (answer.spans ?? []).map((span) => span.text).join('');
  const brief = answer.failed ? !answer.buttons?.length : answer.receipt || (!words && !answer.picture);
  if (!brief) return openSheet(answer);
  closeSheet();
  // A receipt gives the balance, which would spoil a result that is still being revealed.
  if (answer.failed || !revealing(current())) toast(words, Boolean(answer.failed));
}

/**
 * @param {string} words
 * @param {boolean} failed
 */
function toast(words, failed) {
  patch(byId('toast'), [words && h('p', { key: Date.now(), is: { failed } }, words)]);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => patch(byId('toast'), []), failed ? REFUSAL_MS : RECEIPT_MS);
}

/** @param {Answer} answer */
function openSheet({ spans, picture, buttons }) {
  sheet.setAttribute('aria-label', say('page.answer'));
  patch(sheet, [h('div.sheet', {},
    h('button.close', { attrs: { 'aria-label': say('page.close') }, on: { click: closeSheet } }, '×'),
    h('div.scroll', { key: Date.now(), attrs: { tabindex: 0 } },
      // The words say whatever the picture does.
      picture && h('img', { attrs: { src: picture, alt: '' } }),
      h('div.said', {}, (spans ?? []).map((span) => text(SPAN_TAGS[span.style] ?? 'span', span.text))),
      (buttons ?? []).map((row) => h('div.choices', {}, row.map(sheetButton))),
    ),
  )]);
  if (!sheet.open) sheet.showModal();
  /** @type {HTMLElement} */ (sheet.querySelector('.scroll')).focus();
}

/**
 * Draws a button that is never off, since the sheet is not redrawn.
 * @param {Button} button
 */
function sheetButton({ label, data, colour }) {
  return h('button.key', { is: { [colour || 'plain']: true }, on: { click: () => press(data) } }, label);
}

export function closeSheet() {
  sheet.close();
}
