// Draws the bot's answers in a sheet over the table, and keeps the way back from one to another.

import { drawBlock } from './blocks.js';
import { byId, h, patch, text } from './dom.js';
import { moveKeys } from './keys.js';
import { PAUSE_MS } from './steady.js';
import { dotted, say, withMinus } from './words.js';

/**
 * @typedef {(data: string) => void} Press
 *
 * @typedef {object} Page One answer in the sheet.
 * @property {Answer} answer
 * @property {Press} press
 * @property {() => void} [refresh] Asks for the answer again, when the viewer comes back to it.
 * @property {number} scrolled How far down it was left.
 * @property {boolean} spent Says that there is no going back to it, as to a question that has been answered.
 */

/** SETTLE_MS is how long a tap outside the sheet may still be meant for the taller answer that was there. */
const SETTLE_MS = 1500;
const LONGEST_TRAIL = 10;

const sheet = /** @type {HTMLDialogElement} */ (byId('sheet'));
/** @type {Page[]} The answer on show is the last, after those that led to it. */
let trail = [];
/** Counts the pages drawn, so that each is made afresh. */
let serial = 0;
/** Is set while a new answer's buttons are off. */
let pauseTimer = 0;
/** When the answer on show took another's place. */
let turnedAt = -Infinity;
/** Says that the latest press was on a button below the blocks. After any other, the same sheet keeps its place. */
let pressedBelow = false;
/** Why the latest press was refused. */
let refusal = '';

// Only the backdrop is the dialog itself, since its content fills it.
sheet.addEventListener('click', (event) => {
  const answer = answerOnShow();
  const maybeAstray = pauseTimer || performance.now() - turnedAt < SETTLE_MS;
  if (event.target === sheet && answer && !maybeAstray && !has(answer, 'answer') && !has(answer, 'poll')) sheet.close();
});

/** Returns the answer in the sheet, or nothing if it is closed. */
export function answerOnShow() {
  return sheet.open ? trail.at(-1)?.answer : undefined;
}

/** Counts the answer on show and those that led to it. */
export function sheetDepth() {
  return sheet.open ? trail.length : 0;
}

/**
 * Shows an answer. Its buttons are off for a moment, so that a press meant for the last question cannot answer this one.
 * @param {Answer} answer
 * @param {Press} press
 * @param {() => void} [refresh] Is called whenever the viewer comes back to it.
 */
export function openSheet(answer, press, refresh) {
  if (!sheet.open) trail = [];
  const left = trail.at(-1);
  if (left) left.scrolled = scroller().scrollTop;
  // An answer with the title of an earlier one is that sheet again, and not a step further on.
  const at = trail.findIndex((page) => titleOf(page.answer) === titleOf(answer));
  const same = at < 0 ? undefined : trail[at];
  const scrolled = same && !(same === left && (pressedBelow || left.spent)) ? same.scrolled : 0;
  trail = trail.slice(0, same ? at : undefined).filter((page) => !page.spent).slice(1 - LONGEST_TRAIL);
  trail.push({ answer, press, refresh: refresh ?? same?.refresh, scrolled, spent: has(answer, 'poll') });
  turn();
}

export function closeSheet() {
  sheet.close();
}

/** Goes back to the sheet that led to the one on show, and says whether there was one. It never closes the sheet. */
export function sheetBack() {
  if (!sheet.open || trail.length < 2) return false;
  trail.pop();
  turn();
  onShow().refresh?.();
  return true;
}

/**
 * Says in the open sheet why a press was refused, which leaves the viewer where they were.
 * @param {string} words
 */
export function refuseInSheet(words) {
  refusal = words;
  draw();
}

function onShow() {
  return trail[trail.length - 1];
}

function scroller() {
  return /** @type {HTMLElement} */ (sheet.querySelector('.scroll'));
}

/**
 * @param {Answer} answer
 * @param {string} role
 */
function has({ buttons = [] }, role) {
  return buttons.flat().some((button) => button.role === role);
}

/**
 * Tells one sheet from another: by its heading, or else by its first words.
 * @param {Answer} answer
 */
function titleOf({ blocks, spans }) {
  const heading = blocks?.find(({ kind }) => kind === 'heading');
  return heading ? dotted(heading.words, heading.name) : spans?.[0]?.text;
}

/** Draws the last page of the trail as a new one. */
function turn() {
  serial++;
  refusal = '';
  pressedBelow = false;
  turnedAt = sheet.open ? performance.now() : -Infinity;
  clearTimeout(pauseTimer);
  pauseTimer = setTimeout(() => {
    pauseTimer = 0;
    draw();
  }, PAUSE_MS);
  draw();
  if (!sheet.open) reveal();
  scroller().focus();
  scroller().scrollTop = onShow().scrolled;
}

/** A docked sheet is part of a place, and leaves the rest of the page in reach. */
function reveal() {
  if (sheet.classList.contains('docked')) sheet.show();
  else sheet.showModal();
}

function draw() {
  const { answer, press } = onShow();
  const { spans, blocks = [{ kind: 'prose', spans }], picture, buttons = [] } = answer;
  const heading = blocks[0]?.kind === 'heading' ? blocks[0] : undefined;
  const rows = buttons.filter((row) => row.some(({ role }) => role !== 'poll'));
  const name = heading?.words ?? heading?.name ?? say('page.answer');
  sheet.setAttribute('aria-label', name);
  patch(sheet, [h('div.sheet', { is: { asking: has(answer, 'answer') } },
    topBar(heading),
    h('div.scroll', { key: serial, attrs: { tabindex: 0, role: 'group', 'aria-label': name } },
      // The words say whatever the picture does.
      picture && h('img', { attrs: { src: picture, alt: '' } }),
      blocks.slice(heading ? 1 : 0).map((block) => drawBlock(block, -1, pauseTimer ? undefined : press)),
    ),
    refusal && h('p.refused', { attrs: { role: 'alert' } }, refusal),
    rows.length > 0 && choices(rows),
  )]);
}

/** @param {Block} [heading] */
function topBar(heading) {
  // These may have moved under a finger that was aiming at the last answer.
  const off = pauseTimer !== 0 && turnedAt > -Infinity;
  /**
   * @param {string} selector
   * @param {string} key
   * @param {() => void} run
   */
  const corner = (selector, key, run) => h(selector, {
    attrs: { 'aria-label': say(key), 'aria-disabled': off },
    on: { click: () => off || run() },
  });
  return h('div.sheet-bar', {},
    trail.length > 1 && corner('button.go-back', 'page.sheet-back', sheetBack),
    heading && title(heading),
    corner('button.close', 'page.close', closeSheet),
  );
}

/** @param {Block} heading */
function title({ words, name, aside }) {
  const beneath = [words && name && text('bdi', name), aside !== words && text('span', aside && withMinus(aside))];
  return h('div.title', {}, text('h2', words ?? name), beneath.some(Boolean) && h('p', {}, beneath));
}

/** @param {Button[][]} rows */
function choices(rows) {
  const all = rows.flat();
  /** @param {Button} button */
  const drawButton = (button) => choice(button, all.indexOf(button));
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
 */
function choice(button, at) {
  const letter = button.shortcut;
  const attrs = { 'aria-disabled': pauseTimer !== 0, 'aria-keyshortcuts': letter && moveKeys(letter, at) };
  const click = () => {
    if (pauseTimer) return;
    if (button.role === 'dismiss') {
      if (!sheetBack()) closeSheet();
      return;
    }
    pressedBelow = true;
    onShow().spent ||= button.role === 'answer';
    onShow().press(button.data);
  };
  return h('button.key', { attrs, is: { [button.colour || 'plain']: true }, on: { click } },
    text('span', button.label),
    letter && h('kbd', { attrs: { 'aria-hidden': true } }, letter),
  );
}
