// Starts the page, and redraws it whenever anything changes.
//
// A tap goes to the server through press.js and server.js, whose answer is only a receipt or a refusal. The table
// comes back through feed.js into state.js, and draw() then describes the whole page afresh for dom.js to patch.

import { reviewDraft } from './betting.js';
import { beginDeal } from './cards.js';
import { dock } from './dock.js';
import { byId, h, patch } from './dom.js';
import { enter, recall, showRefusal, takePass } from './door.js';
import { follow } from './feed.js';
import { felt } from './felt.js';
import { bottomBar, heading, notice, tabBar } from './frame.js';
import { pressShortcut } from './keys.js';
import { dropStaleAdvice } from './press.js';
import { codeOf, request, useSession } from './server.js';
import { closeSheet } from './sheet.js';
import { announce } from './speech.js';
import { absorb, current, moveOn, revealing, state } from './state.js';
import { noteControls } from './steady.js';
import { greetTelegram } from './telegram.js';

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
  const table = current();
  if (table) reviewDraft(table);
  if (table) noteControls(table);
  const focusWasInDock = document.activeElement?.closest('.dock');
  beginDeal(drawnSlot === state.slot);
  patch(byId('app'), [
    tabBar(),
    notice(),
    h('main.table', {}, table && [heading(table), felt(table), dock(table)]),
    bottomBar(table),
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
  if (!table.you.unseen || document.hidden || state.trouble || revealing(table) || reported === moment) return;
  reported = moment;
  request('seen', { body: { table: slot, revision } }).catch(() => {
    // The next drawing tries again.
    reported = '';
  });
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
    absorb(update);
    // A sheet must not hide a decision whose clock is about to start.
    if (!wasAwaited && current()?.you.awaited) closeSheet();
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
  return code;
}

/** Plays with a remembered session, or else with a new one, and returns the code that says why play ended. */
async function visit() {
  const pass = takePass();
  if (pass?.initData) greetTelegram();
  const known = recall(pass);
  const code = known ? await play(known) : 'bad-link';
  if (!pass || !LAPSED.includes(code)) return code;
  // An earlier session lets a guest back in as themselves.
  useSession(known ?? recall(null) ?? '');
  return play(await enter(pass));
}

state.redraw = draw;
document.addEventListener('keydown', pressShortcut);
// Opening another link in this tab changes only the fragment, which loads nothing.
window.addEventListener('hashchange', () => location.reload());
setInterval(() => {
  if (!document.hidden && document.querySelector('.clock')) draw();
}, TICK_MS);
visit().catch(codeOf).then(showRefusal);
