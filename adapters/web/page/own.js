// Draws the viewer's own place: their betting spot, their cards, and why each of their stakes won or lost.

import { decode } from './cards.js';
import { isRare } from './cheers.js';
import { stack } from './chips.js';
import { h, text } from './dom.js';
import { hasCards, heldHand, listStakes, net, ownCards, sideBets, totalStake } from './hands.js';
import { lookVars, ownBack, ribbon } from './looks.js';
import { soundSwitch } from './sound.js';
import { outcomeOnShow } from './state.js';
import { chips, dotted, say } from './words.js';

/** @typedef {import('./state.js').Table} Table */

/** @type {WeakMap<Table, {round?: number, cards: number[]}>} The cards that the viewer has seen of their hand in play. */
const seen = new WeakMap();

/**
 * Lets the viewer turn whichever of their cards a result is the first to show, in a game that deals them face down.
 * @param {Table} table
 */
export function coverUnseenCards(table) {
  const outcome = outcomeOnShow(table);
  if (!outcome) {
    seen.set(table, { round: table.board.scene.round, cards: decode(table.you.hands?.[0]?.cards) });
    return;
  }
  const { scene } = outcome.result;
  const cards = decode(outcome.you.hands?.[0]?.cards);
  const earlier = seen.get(table);
  if (cards.length === scene.backs) outcome.reveal.dealOwn(cards, earlier && earlier.round === scene.round ? earlier.cards : []);
}

/** @param {number} amount */
export function sayNet(amount) {
  if (amount === 0) return say('page.even');
  return say(amount > 0 ? 'page.won' : 'page.lost', chips(Math.abs(amount)));
}

/** @param {Table} table */
export function ownPlace(table) {
  const outcome = outcomeOnShow(table);
  const { scene } = outcome?.result ?? table.board;
  const you = outcome?.you ?? table.you;
  const reveal = outcome?.reveal;
  const hands = you.hands ?? [];
  const seat = scene.seats?.[you.seat];
  const won = reveal?.done ? you.net : undefined;
  const settled = won !== undefined;
  const held = hands.some(hasCards);
  // A result's side bets include the insurance, which would give the dealer's card away.
  const sides = reveal?.done === false ? sidesBefore(scene, you, reveal.before) : seat?.sides;
  const is = { settled, holding: held, rare: settled && held && isRare(scene, seat) };
  return h('div.yours', { key: scene.round, is, vars: lookVars(held ? seat?.look : undefined) },
    bettingSpot(table, hands, won),
    h('header', {},
      held && ownBack(seat?.look),
      settled && h('p.payout', { is: { win: won > 0, loss: won < 0 } }, sayNet(won)),
      !settled && (held ? text('h2', say('page.you')) : text('p.status', hands.length > 0 && say('page.your-bet', listStakes(hands)))),
      held && ribbon(seat?.look),
      held && text('span.role', seat?.role),
    ),
    soundSwitch(),
    held && h('div.hands', { is: { several: hands.length > 1 } },
      reveal?.own ? ownCards(hands[0], reveal) : hands.map(heldHand),
    ),
    settled && reasons(seat?.hands ?? hands, Boolean(sides)),
    sideBets(sides),
  );
}

/**
 * @param {Scene} scene
 * @param {You} you
 * @param {Scene} [before]
 */
function sidesBefore(scene, you, before) {
  return before?.round === scene.round ? before?.seats?.[you.seat]?.sides : undefined;
}

/**
 * Draws the chips that are down for the next round, or else those of this one. A stake that has lost is gone.
 * @param {Table} table
 * @param {Hand[]} hands
 * @param {number} [won]
 */
function bettingSpot({ board, you, draft }, hands, won) {
  const inPlay = hands.length > 0 && won === undefined;
  // Where there are several spots, the chips are stacked on those.
  const offer = board.offers?.find(({ name }) => name === draft.mode) ?? board.offers?.[0];
  const hasSpots = Boolean(offer?.spots);
  const next = hasSpots ? [] : [...(you.wagers ?? []), ...draft.taps].map(({ amount }) => amount);
  if (!hands.length && !next.length && (hasSpots || !you.slips)) return null;

  const staked = totalStake(hands);
  let amounts = next;
  if (inPlay) amounts = hands.map((hand) => hand.stake ?? 0);
  else if (!next.length && won !== undefined) amounts = won > 0 ? [staked, won] : [Math.max(0, staked + won)];
  const total = amounts.reduce((sum, amount) => sum + amount, 0);
  const paid = won !== undefined && !next.length;
  return h('div.circle', { attrs: { 'data-net': won } }, stack(...amounts), text('b', !paid && total > 0 && chips(total)));
}

/**
 * Gives each stake a line: how its cards add up, what decided it, and what it won if there are others.
 * @param {Hand[]} hands
 * @param {boolean} hasSides
 */
function reasons(hands, hasSides) {
  const several = hands.length > 1 || hasSides;
  const lines = hands.filter((hand) => several || hand.sum || hand.why).map((hand) => h('li', {},
    text('span', dotted((several || hand.spot) && listStakes([hand]), hand.sum, hand.why)),
    several && net(hand.net ?? 0),
  ));
  return lines.length > 0 && h('ul.reasons', { is: { several } }, lines);
}
