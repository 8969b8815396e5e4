// Draws one of the bot's answers in a sheet over the table.

import { drawBlock } from './blocks.js';
import { byId, h, patch, text } from './dom.js';
import { moveKeys } from './keys.js';
import { PAUSE_MS } from './steady.js';
import { say } from './words.js';

/** @typedef {(data: string) => void} Press */

const sheet = /** @type {HTMLDialogElement} */ (byId('sheet'));
/** @type {Answer | undefined} */
let latest;
/** Counts the answers, so that each starts scrolled to its top. */
let serial = 0;
/** Is set while a new answer's buttons are off. */
let pauseTimer = 0;

// Only the backdrop is the dialog itself, since its content fills it.
sheet.addEventListener('click', (event) => {
  // The second half of a double tap may land where a taller answer was, and must not close this one.
  if (event.target === sheet && !pauseTimer) sheet.close();
});

/** Returns the answer in the sheet, or nothing if it is closed. */
export function answerOnShow() {
  return sheet.open ? latest : undefined;
}

/**
 * Shows an answer. Its buttons are off for a moment, so that a press meant for the last question cannot answer this one.
 * @param {Answer} answer
 * @param {Press} press
 */
export function openSheet(answer, press) {
  latest = answer;
  serial++;
  draw(answer);
  clearTimeout(pauseTimer);
  pauseTimer = setTimeout(() => {
    pauseTimer = 0;
    draw(answer, press);
  }, PAUSE_MS);
  if (!sheet.open) sheet.showModal();
  /** @type {HTMLElement} */ (sheet.querySelector('.scroll')).focus();
}

export function closeSheet() {
  sheet.close();
}

/**
 * @param {Answer} answer
 * @param {Press} [press] Without it the buttons are off.
 */
function draw({ spans, blocks = [{ kind: 'prose', spans }], picture, buttons = [] }, press) {
  const rows = buttons.filter((row) => row.some(({ role }) => role !== 'poll'));
  const asking = rows.flat().some(({ role }) => role === 'answer');
  sheet.setAttribute('aria-label', say('page.answer'));
  patch(sheet, [h('div.sheet', { is: { asking } },
    h('button.close', { attrs: { 'aria-label': say('page.close') }, on: { click: closeSheet } }, '×'),
    h('div.scroll', { key: serial, attrs: { tabindex: 0 } },
      // The words say whatever the picture does.
      picture && h('img', { attrs: { src: picture, alt: '' } }),
      blocks.map((block) => drawBlock(block)),
    ),
    rows.length > 0 && choices(rows, press),
  )]);
}

/**
 * @param {Button[][]} rows
 * @param {Press} [press]
 */
function choices(rows, press) {
  const all = rows.flat();
  /** @param {Button} button */
  const drawButton = (button) => choice(button, all.indexOf(button), press);
  return h('div.buttons', { key: serial, is: { menu: isMenu(rows) }, vars: { columns: rows[0].length } },
    rows.map((row) => h('div.choices', {}, row.map(drawButton))),
  );
}

/**
 * Says that the rows are one long list, cut into equal lengths.
 * @param {Button[][]} rows
 */
function isMenu(rows) {
  const columns = rows[0].length;
  const full = rows.slice(0, -1);
  const last = rows[rows.length - 1];
  return full.length > 1 && full.every((row) => row.length === columns) && last.length <= columns;
}

/**
 * @param {Button} button
 * @param {number} at Its position among all the buttons, from 0.
 * @param {Press} [press]
 */
function choice(button, at, press) {
  const letter = button.shortcut;
  const attrs = { 'aria-disabled': !press, 'aria-keyshortcuts': letter && moveKeys(letter, at) };
  const click = () => press?.(button.data);
  return h('button.key', { attrs, is: { [button.colour || 'plain']: true }, on: { click } },
    text('span', button.label),
    letter && h('kbd', { attrs: { 'aria-hidden': true } }, letter),
  );
}
