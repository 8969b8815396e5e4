// Draws the viewer's own end of the table: their hand, the clock, and what they can do.

import { betting, sum } from './betting.js';
import { h, text } from './dom.js';
import { hasCards, heldHand, listStakes, sideBets, stake, totalStake } from './hands.js';
import { moveKeys } from './keys.js';
import { lookVars, ownBack, ribbon } from './looks.js';
import { botButton, control } from './press.js';
import { serverTime } from './server.js';
import { notesOnShow, outcomeOnShow, revealing } from './state.js';
import { chips, dotted, say, withMinus } from './words.js';

/** @typedef {import('./state.js').Table} Table */

const URGENT_SECONDS = 5;

/** @param {Table} table */
export function dock(table) {
  const outcome = outcomeOnShow(table);
  const { scene } = outcome?.result ?? table.board;
  const you = outcome?.you ?? table.you;
  return h('section.dock', { key: table.board.slot, attrs: { id: 'dock', tabindex: -1, 'aria-label': say('page.your-place') } },
    ownHands(scene, you, outcome?.reveal.done ? you.net : undefined),
    revealing(table) ? duringReveal(table) : controls(table),
  );
}

/** @param {number} net */
export function sayNet(net) {
  if (net === 0) return say('page.even');
  return say(net > 0 ? 'page.won' : 'page.lost', chips(Math.abs(net)));
}

/**
 * @param {Scene} scene
 * @param {You} you
 * @param {number} [net]
 */
function ownHands(scene, { hands = [], seat }, net) {
  const held = hands.some(hasCards);
  const payout = net !== undefined && h('p.payout', { is: { win: net > 0, loss: net < 0 } }, sayNet(net));
  if (!held) {
    const bet = hands.length > 0 && say('page.your-bet', listStakes(hands));
    return h('div.yours', { key: scene.round }, payout || text('p.status', bet));
  }
  const look = scene.seats?.[seat]?.look;
  return h('div.yours', { key: scene.round, is: { settled: net !== undefined }, vars: lookVars(look) },
    h('header', {},
      ownBack(look),
      payout || text('h2', say('page.you')),
      ribbon(look),
      !payout && stake(totalStake(hands)),
      text('span.role', scene.seats?.[seat]?.role),
    ),
    h('div.hands', { is: { several: hands.length > 1 } }, hands.map(heldHand)),
    sideBets(scene.seats?.[seat]?.sides),
  );
}

/**
 * Keeps the bet button away while cards turn, so that a second tap on a move cannot land on it.
 * @param {Table} table
 */
function duringReveal({ outcome }) {
  const reveal = outcome?.reveal;
  return h('div.controls.paused', {},
    reveal?.squeezed && !reveal.betsClosing && control('key.turn-all', { run: () => reveal.turnAll(), shortcut: 'T' }, say('page.turn-all')),
  );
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
    h('div.gauge', {}, status(table, Boolean(inRound)), clock(you.clock ?? board.clock)),
    deciding ? moves(you.moves ?? [], distinct) : [
      !inRound && betting(table),
      distinct.length > 0 && h('div.actions', {}, distinct.map((action) => botButton(action, 'action'))),
    ],
  );
}

/**
 * Draws what a private view has to tell its player. On the felt, a road could push it out of sight.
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
  const left = Math.max(0, Math.ceil((running.ends - serverTime()) / 1000));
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
