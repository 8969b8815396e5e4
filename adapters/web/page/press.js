// Draws buttons, sends their presses, and shows the answers.

import { byId, h, patch, text } from './dom.js';
import { act, codeOf, look, pause } from './server.js';
import { answerOnShow, closeSheet, openSheet, refuseInSheet } from './sheet.js';
import { choose, chooseView, current, revealing, state } from './state.js';
import { pausePresses, pressesPaused } from './steady.js';
import { explain } from './words.js';

const REFUSAL_MS = 5000;
const RECEIPT_MS = 2200;
const POLL_MS = 1000;

let toastTimer = 0;
/** The viewer's decision as it stood at their latest press, which is what any advice in the sheet is about. */
let askedAbout = '';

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
 * @param {Control} button
 * @param {string} selector
 * @param {string} [shortcut] Is set for a move, whose answer is on the table.
 */
export function botButton({ label, data, colour, note, off }, selector, shortcut) {
  const run = () => press(data, { silent: Boolean(shortcut) });
  return control(selector, { key: label, is: { [colour || 'plain']: true }, off: off || pressesPaused(), shortcut, run },
    text('span', label),
    text('small', note),
    shortcut && h('kbd', { attrs: { 'aria-hidden': true } }, shortcut[0]),
  );
}

/**
 * Sends a button's data, and says whether it was accepted.
 * @param {string} data
 * @param {{silent?: boolean}} [options] Silent drops any answer but a refusal or an alert, where the table says the same.
 */
export async function press(data, { silent } = {}) {
  if (state.pressing) return false;
  state.pressing = true;
  if (!answerOnShow()) askedAbout = decision();
  state.redraw();
  const pressedIn = state.place;
  const answer = await act(data).catch((error) => refusal(explain(codeOf(error))));
  state.pressing = false;
  // The answer may be ahead of the feed, and the buttons still those of before.
  pausePresses();
  // A slow answer must not cover a place that the viewer has gone to meanwhile.
  const unwanted = silent || state.place !== pressedIn;
  if (answer.view && !unwanted) showView();
  if (answer.table && state.tables.has(answer.table)) showTable(answer.table);
  else if (answer.failed || !(unwanted || answer.view)) show(answer);
  else if (answer.alert) toast(answer.alert, true);
  state.redraw();
  return !answer.failed;
}

/** Shows the private view in place of a receipt, which could give its result away. */
function showView() {
  closeSheet();
  chooseView();
}

/** @param {string} slot */
function showTable(slot) {
  closeSheet();
  choose(slot);
}

/** Tells the decision that faces the viewer from any other, and from none. */
function decision() {
  const table = current();
  return JSON.stringify([state.slot, table?.board.scene.round, table?.you.hands, Boolean(table?.you.moves?.length)]);
}

/** Closes a sheet that shows the hand being decided on, once that decision has gone. */
export function dropStaleAdvice() {
  const isAdvice = answerOnShow()?.blocks?.some(({ hands }) => hands?.some((hand) => hand.active));
  if (isAdvice && decision() !== askedAbout) closeSheet();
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
  const words = wordsOf(answer);
  const brief = answer.failed ? !answer.buttons?.length : answer.receipt || (!words && !answer.picture && !answer.blocks);
  if (!brief) {
    openSheet(answer, press);
    poll(answer);
    return;
  }
  if (answer.failed && answerOnShow()) {
    refuseInSheet(words);
    return;
  }
  closeSheet();
  // A receipt gives the balance, which would spoil a result that is still being revealed.
  if (answer.failed || !revealing(current())) toast(words, Boolean(answer.failed));
}

/** @param {Answer} answer */
function wordsOf({ spans = [] }) {
  return spans.map((span) => span.text).join('');
}

/**
 * Presses an answer's polling button for as long as it is in the sheet, and shows the first change.
 * @param {Answer} answer
 */
async function poll(answer) {
  const data = answer.buttons?.flat().find(({ role }) => role === 'poll')?.data;
  if (!data) return;
  for (;;) {
    await pause(POLL_MS);
    if (answerOnShow() !== answer) return;
    if (document.hidden || state.trouble) continue;
    // A look that is lost is made good by the next.
    const latest = await look(data).catch(() => answer);
    // The answer to a press is newer than this look, even if it is still on its way.
    const overtaken = state.pressing || answerOnShow() !== answer;
    const isNews = wordsOf(latest) !== '' && wordsOf(latest) !== wordsOf(answer);
    if (isNews && !overtaken) return show(latest);
  }
}

/**
 * @param {string} words
 * @param {boolean} failed
 */
export function toast(words, failed) {
  patch(byId('toast'), [words && h('p', { key: Date.now(), is: { failed } }, words)]);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => patch(byId('toast'), []), failed ? REFUSAL_MS : RECEIPT_MS);
}
