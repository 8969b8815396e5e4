// Starts the page, and redraws it whenever anything changes.
//
// A tap goes to the server through press.js and server.js, whose answer is only a receipt or a refusal. The table
// comes back through feed.js into state.js, and draw() then describes the whole page afresh for dom.js to patch.

import { followHistory, recordDepth } from './back.js';
import { reviewDraft } from './betting.js';
import { beginDeal } from './cards.js';
import { dock } from './dock.js';
import { byId, h, patch } from './dom.js';
import { enter, recall, showRefusal, takePass } from './door.js';
import { follow } from './feed.js';
import { felt } from './felt.js';
import { fitToasts, heading, notice, tabBar } from './frame.js';
import { pressShortcut } from './keys.js';
import { feelTaps, followPlay } from './miniapp.js';
import { depth, fitSheet, goBack, place, placeBar, restorePlace, settlePlace } from './places.js';
import { dropStaleAdvice } from './press.js';
import { codeOf, request, useSession } from './server.js';
import { closeSheet } from './sheet.js';
import { announce } from './speech.js';
import { absorb, choose, current, moveOn, revealing, state, tabs } from './state.js';
import { noteControls } from './steady.js';
import { greetTelegram, inTelegram, isMinimised, showBackButton } from './telegram.js';
import { banner, followToday } from './today.js';

const TICK_MS = 250;
/** A session that ends with one of these may be replaced, if the pass is still good. */
const LAPSED = ['expired', 'bad-link'];

/** The table that was on show at the last drawing. */
let drawnSlot = '';
/** The table and revision that the server has last been told are on show. */
let reported = '';
/** Says that a session's feed has begun, so that the table is on show and not the door. */
let seated = false;

function draw() {
  if (!seated) return;
  moveOn();
  dropStaleAdvice();
  settlePlace();
  if (state.place === 'tables') drawTables();
  else drawPlace();
  fitToasts();
  // A frame shares its history with the client around it, which has a Back button of its own.
  if (inTelegram()) showBackButton(depth() > 0);
  else recordDepth(depth());
  followPlay();
}

function drawPlace() {
  const focusWasInPlace = document.activeElement?.closest('.room, #sheet');
  patch(byId('app'), [banner(), notice(), place(), placeBar()]);
  fitSheet();
  drawnSlot = '';
  if (focusWasInPlace && document.activeElement === document.body) document.querySelector('h1')?.focus();
}

function drawTables() {
  const table = current();
  if (table) reviewDraft(table);
  if (table) noteControls(table);
  const focusWasInDock = document.activeElement?.closest('.dock');
  beginDeal(drawnSlot === state.slot);
  patch(byId('app'), [
    banner(),
    tabBar(),
    notice(),
    h('main.table', {}, table && [heading(table), felt(table), dock(table)]),
    placeBar(),
  ]);
  if (drawnSlot !== state.slot) {
    document.querySelector('.tab[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }
  drawnSlot = state.slot;
  if (!table) return;
  // Focus goes to the dock and not to a button in it, where a repeated key could stake chips.
  if (focusWasInDock && document.activeElement === document.body) byId('dock').focus({ preventScroll: true });
  announce(table);
  reportSeen(table);
}

/**
 * Starts the viewer's clock, once they can see what it is for.
 * @param {import('./state.js').Table} table
 */
function reportSeen(table) {
  const { slot, revision } = table.board;
  const moment = `${slot} ${revision}`;
  if (!table.you.unseen || document.hidden || isMinimised() || state.trouble || revealing(table) || reported === moment) return;
  reported = moment;
  request('seen', { body: { table: slot, revision } }).catch(() => {
    // The next drawing tries again.
    reported = '';
  });
}

function sharedTablesWaiting() {
  return tabs().filter(({ board, you }) => you.awaited && !board.view).map(({ board }) => board.slot);
}

/**
 * Plays until the session ends, and returns the code that says why it did.
 * @param {string} session
 */
async function play(session) {
  useSession(session);
  /** @param {Update} update */
  const updated = (update) => {
    const wasAwaited = current()?.you.awaited;
    const awaitedBefore = sharedTablesWaiting();
    absorb(update);
    followToday(update);
    // Neither a sheet nor a place may hide a decision whose clock is about to start.
    const newlyWaiting = sharedTablesWaiting().find((slot) => !awaitedBefore.includes(slot));
    if (newlyWaiting && state.place !== 'tables') choose(newlyWaiting);
    if (!wasAwaited && current()?.you.awaited && state.place === 'tables') closeSheet();
    seated = true;
    draw();
  };
  const code = await follow(updated, (trouble) => {
    state.trouble = trouble;
    if (seated) draw();
    else showRefusal(trouble);
  });
  seated = false;
  closeSheet();
  showBackButton(false);
  return code;
}

/** Plays with a remembered session, or else with a new one, and returns the code that says why play ended. */
async function visit() {
  const pass = takePass();
  restorePlace();
  if (pass?.initData) {
    greetTelegram({ goBack, redraw: draw });
    feelTaps();
  }
  const known = recall(pass);
  let code = known ? await play(known) : 'bad-link';
  if (!pass || !LAPSED.includes(code)) return code;
  // A page that is left open may outlast several sessions.
  do code = await play(await enter(pass));
  while (code === 'expired');
  return code;
}

state.redraw = draw;
document.addEventListener('keydown', pressShortcut);
document.addEventListener('keydown', ({ key }) => {
  // A modal sheet closes by itself.
  if (key === 'Escape' && state.place !== 'tables') goBack();
});
followHistory(goBack);
window.addEventListener('resize', draw);
// The sheet opens, closes and goes back by itself. Each of its answers names it afresh.
new MutationObserver(draw).observe(byId('sheet'), { attributeFilter: ['open', 'aria-label'] });
new MutationObserver(fitToasts).observe(byId('toast'), { childList: true });
// Opening another link in this tab changes only the fragment, which loads nothing.
window.addEventListener('hashchange', () => location.reload());
setInterval(() => {
  if (!document.hidden && document.querySelector('.clock, .running')) draw();
}, TICK_MS);
visit().catch(codeOf).then(showRefusal);
