// Moves among the five places, and draws the bar that leads to them.
//
// The page draws Tables, Today and Me itself. The others are answers of the bot's. Away from Tables the sheet is docked:
// it fills the place and is not modal, so whatever a button there leads to is one more screen of that place.

import { byId, h, text } from './dom.js';
import { clockStrip, wallet } from './frame.js';
import { findInvitation, me } from './me.js';
import { thisTab } from './memory.js';
import { control, press } from './press.js';
import { codeOf, look } from './server.js';
import { answerOnShow, closeSheet, openSheet, sheetBack, sheetDepth } from './sheet.js';
import { state, tabs } from './state.js';
import { refreshToday, somethingWaits, today } from './today.js';
import { dotted, explain, places, say } from './words.js';

/** @type {Record<PlaceName, {draw?: () => import('./dom.js').Child[], opened?: () => void, beckons?: () => boolean}>} */
const PLACES = {
  today: { draw: today, opened: refreshToday, beckons: somethingWaits },
  tables: { beckons: () => state.place !== 'tables' && tabs().some((table) => table.you.awaited) },
  odds: {},
  train: {},
  me: { draw: me, opened: findInvitation },
};

/** @type {PlaceName} The place that has been made ready. Anyone may change state.place, and the next drawing follows. */
let entered = 'tables';
/** @type {{shown?: boolean, trouble?: string} | undefined} The first screen of a place that the bot fills, once asked for. */
let first;
/** Says that the sheet was open at the last drawing. */
let wasCovered = false;
/** Says that a press was waiting for its answer then. */
let wasPressing = false;

/** @param {PlaceName} place */
function goTo(place) {
  // A second tap on a place leads to its first screen.
  if (place === state.place && stepsIn() > 0) closeSheet();
  state.place = place;
  state.redraw();
}

/** Returns to the place that this tab was at before it was reloaded. */
export function restorePlace() {
  state.place = thisTab.get('place') ?? 'tables';
}

function isFilledByBot() {
  return state.place !== 'tables' && !PLACES[state.place].draw;
}

/** Returns how many of the sheet's answers lie beyond the place's own first screen. */
function stepsIn() {
  return Math.max(0, sheetDepth() - Number(Boolean(first?.shown)));
}

/** Returns how many steps back Tables is, with no sheet over it. */
export function depth() {
  return Number(state.place !== 'tables') + stepsIn();
}

export function goBack() {
  if (stepsIn() === 0) state.place = 'tables';
  else if (!sheetBack()) closeSheet();
  state.redraw();
}

/** Brings the sheet, and whatever a place must ask the server for, into line with where the viewer is. */
export function settlePlace() {
  const moved = entered !== state.place;
  if (moved) {
    entered = state.place;
    thisTab.set('place', entered);
    closeSheet();
    byId('sheet').classList.toggle('docked', entered !== 'tables');
  }
  const covered = answerOnShow() !== undefined;
  const uncovered = moved || (wasCovered && !covered);
  if (uncovered) first = undefined;
  // A press that is answered by a receipt alone may have changed what the place shows.
  if (uncovered || (wasPressing && !state.pressing && !covered)) PLACES[entered].opened?.();
  wasCovered = covered;
  wasPressing = state.pressing;
  byId('sheet').classList.toggle('first-screen', stepsIn() === 0);
  if (isFilledByBot() && !first) openFirstScreen();
}

async function openFirstScreen() {
  /** @type {NonNullable<typeof first>} */
  const asked = {};
  first = asked;
  try {
    const answer = await look(places[state.place].data);
    // The viewer may have gone elsewhere meanwhile, or opened something else here.
    asked.shown = first === asked && !answerOnShow();
    if (asked.shown) openSheet(answer, press, () => refresh(asked));
  } catch (error) {
    asked.trouble = explain(codeOf(error));
  }
  state.redraw();
}

/**
 * Brings a first screen up to date when the viewer comes back to it.
 * @param {typeof first} screen
 */
async function refresh(screen) {
  const answer = await look(places[state.place].data).catch(() => undefined);
  if (answer && !answer.failed && first === screen && sheetDepth() === 1 && !state.pressing) openSheet(answer, press);
}

/** Draws any place but Tables. */
export function place() {
  const back = { attrs: { 'aria-label': say('page.back') }, on: { click: goBack } };
  return h('main.room', { key: state.place },
    h('header.room-bar', {},
      stepsIn() > 0 && h('button.room-back', back),
      h('h1', { attrs: { tabindex: -1 } }, places[state.place].label),
      wallet(),
    ),
    clockStrip(),
    h('div.berth', { is: { behind: answerOnShow() !== undefined } }, PLACES[state.place].draw?.() ?? trouble()),
  );
}

function trouble() {
  const run = () => {
    first = undefined;
    state.redraw();
  };
  return first?.trouble && h('div.room-trouble', {},
    h('p', { attrs: { role: 'alert' } }, first.trouble),
    control('key.gold', { run }, say('page.try-again')),
  );
}

/** Lays the docked sheet over the place's berth. It cannot be drawn there, as it must outlast every place. */
export function fitSheet() {
  const berth = document.querySelector('.berth');
  if (!berth) return;
  const box = berth.getBoundingClientRect();
  for (const side of /** @type {const} */ (['top', 'left', 'width', 'height'])) {
    byId('sheet').style.setProperty(`--berth-${side}`, `${box[side]}px`);
  }
}

export function placeBar() {
  const names = /** @type {PlaceName[]} */ (Object.keys(PLACES));
  return h('nav.places', { attrs: { 'aria-label': say('page.menu') } }, names.map(placeButton));
}

/** @param {PlaceName} name */
function placeButton(name) {
  const { label } = places[name];
  const beckons = PLACES[name].beckons?.();
  const attrs = { 'aria-current': name === state.place && 'page', 'aria-label': dotted(label, beckons && say('page.waits')) };
  return h(`button.to.to-${name}`, { attrs, is: { beckons }, on: { click: () => goTo(name) } }, h('i.to-icon'), text('span', label));
}
