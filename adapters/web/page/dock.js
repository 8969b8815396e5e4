// Draws the viewer's own end of the table: their hand, the clock, and what they can do.

import { betting, sum } from './betting.js';
import { h, text } from './dom.js';
import { hasCards } from './hands.js';
import { moveKeys } from './keys.js';
import { lesson } from './lesson.js';
import { ownPlace, sayNet } from './own.js';
import { botButton, control } from './press.js';
import { serverTime } from './server.js';
import { hasGoneOn, nextBetClock, notesOnShow, outcomeOnShow, putAway, recall, revealing, state } from './state.js';
import { pressesPaused } from './steady.js';
import { chips, dotted, say, withMinus } from './words.js';

/** @typedef {import('./state.js').Table} Table */

const URGENT_SECONDS = 5;
const SECOND_MS = 1000;

/** Redraws a control that is waiting for its time. */
let waitTimer = 0;

/** @param {Table} table */
export function dock(table) {
  return h('section.dock', { key: table.board.slot, attrs: { id: 'dock', tabindex: -1, 'aria-label': say('page.your-place') } },
    ownPlace(table),
    controlsOnShow(table),
  );
}

/** @param {Table} table */
function controlsOnShow(table) {
  const outcome = outcomeOnShow(table);
  if (revealing(table)) return duringReveal(table);
  return outcome?.interrupts ? underResult(table, outcome) : controls(table);
}

/**
 * Keeps the bet button away while cards turn, so that a second tap on a move cannot land on it.
 * @param {Table} table
 */
function duringReveal(table) {
  const reveal = table.outcome?.reveal;
  return h('div.controls.paused', {},
    nextRoundGauge(table),
    reveal?.squeezed && !reveal.betsClosing && control('key.turn-all', { run: () => reveal.turnAll(), shortcut: 'T' }, say('page.turn-all')),
  );
}

/**
 * Keeps the next round's controls from standing under the last round's cards.
 * @param {Table} table
 * @param {import('./state.js').Outcome} outcome
 */
function underResult(table, outcome) {
  const run = () => {
    putAway(outcome);
    state.redraw();
  };
  return h('div.controls.paused', {},
    nextRoundGauge(table),
    actionRow(outcome.you.actions ?? []),
    control('key.plain.onward', { key: 'onward', run, off: pressesPaused(), shortcut: 'N' }, say('page.next-round')),
  );
}

/** @param {Table} table */
function nextRoundGauge(table) {
  const running = nextBetClock(table);
  return running && h('div.gauge', {}, text('p.status', say('page.bets')), clock(running));
}

/**
 * Draws the way back to the viewer's last result, where the table went on without asking them.
 * @param {Table} table
 */
function lastResult(table) {
  const { board, you, played } = table;
  if (!played || outcomeOnShow(table) || !board.between || !hasGoneOn(board) || you.wagers?.length) return null;
  const run = () => {
    recall(table, played);
    state.redraw();
  };
  const { scene, blocks } = played.result;
  const nth = scene.host?.rounds ? `${scene.host.round}/${scene.host.rounds}` : scene.round;
  const round = blocks?.find(({ kind }) => kind === 'heading')?.aside ?? say('page.round', nth);
  return control('action.recall', { key: 'recall', run }, `↩ ${dotted(round, sayNet(played.you.net ?? 0))}`);
}

/**
 * @param {Control[]} actions
 * @param {import('./dom.js').Child} [more]
 */
function actionRow(actions, more) {
  const buttons = actions.map((action) => botButton(withWait(action), 'action'));
  return (buttons.length > 0 || more) && h('div.actions', {}, buttons, more);
}

/**
 * Returns a control as it stands just now, if it is off only until some time.
 * @param {Control} action
 */
function withWait(action) {
  if (!action.until) return action;
  const left = Math.ceil((action.until - serverTime()) / SECOND_MS);
  if (left <= 0) return { ...action, off: false, note: '' };
  clearTimeout(waitTimer);
  waitTimer = setTimeout(() => state.redraw(), SECOND_MS);
  return { ...action, note: action.note?.replace('{n}', sayTime(left)) };
}

/** @param {Table} table */
function controls(table) {
  const { board, you, outcome } = table;
  const deciding = Boolean(you.moves?.length);
  const actions = [...(you.actions ?? []), ...((outcomeOnShow(table) && outcome?.you.actions) || [])];
  const distinct = actions.filter((action, at) => actions.findIndex((other) => other.label === action.label) === at);
  // Someone with cards in play is watching those, and bets again when they have a result.
  const inRound = !outcomeOnShow(table) && you.hands?.some(hasCards);
  return h('div.controls', {},
    notes(table),
    lesson(board.scene.lesson),
    h('div.gauge', {}, status(table, Boolean(inRound)), clock(you.clock ?? board.clock)),
    deciding ? moves(you.moves ?? [], distinct) : [
      !inRound && betting(table),
      actionRow(distinct, lastResult(table)),
    ],
  );
}

/**
 * Draws what the table has to tell the viewer. On the felt, a road could push it out of sight.
 * @param {Table} table
 */
function notes(table) {
  const lines = notesOnShow(table);
  return lines.length > 0 && h('div.own-notes', {}, lines.map((line) => text('p', withMinus(line))));
}

/**
 * @param {Table} table
 * @param {boolean} inRound
 */
function status({ board, you }, inRound) {
  const staked = sum(you.wagers ?? []);
  const watching = board.blocks && board.scene.round && board.busy && you.seat < 0 && you.stack === undefined;
  return text('p.status', dotted(
    you.moves?.length ? board.scene.asked ?? say('page.your-move') : inRound && say('page.waiting'),
    you.stack !== undefined && say('page.your-stack', chips(you.stack)),
    staked > 0 && say('page.your-bet', chips(staked)),
    you.queued && say('page.queued', you.queued),
    watching && !inRound && say('page.watching'),
  ));
}

/** @param {Clock} [running] */
function clock(running) {
  if (!running) return null;
  const left = Math.max(0, Math.ceil((running.ends - serverTime()) / SECOND_MS));
  // The bar takes a second to get where it is sent.
  const share = Math.min(1, Math.max(0, left - 1) / running.seconds);
  return h('div.clock', { key: running.ends, attrs: { role: 'timer' }, is: { urgent: left <= URGENT_SECONDS } },
    h('div.track', {}, h('i', { vars: { share } })),
    text('span', sayTime(left)),
  );
}

/** @param {number} seconds */
function sayTime(seconds) {
  if (seconds < 100) return say('page.seconds', seconds);
  const minutes = Math.round(seconds / 60);
  return minutes < 100 ? say('page.minutes', minutes) : say('page.hours', Math.round(minutes / 60));
}

/**
 * @param {Control[]} legal
 * @param {Control[]} actions Share the moves' rows, which leaves more of a phone for the table.
 */
function moves(legal, actions) {
  // A move with no shortcut of its own has its initial. B, T and U are kept for betting, turning all and undoing.
  const letters = legal.map(({ shortcut, label }) => shortcut ?? label.toUpperCase().match(/^[AC-SV-Z]/)?.[0]);
  const keys = legal.map((move, at) => {
    // Of two moves with one letter, the first has it.
    const letter = letters.indexOf(letters[at]) === at ? letters[at] : undefined;
    return botButton(move, 'key.move', moveKeys(letter, at));
  });
  const is = { many: legal.length + actions.length > 4 };
  return h('div.moves', { is }, keys, actions.map((action) => botButton(action, 'key.aside')));
}
