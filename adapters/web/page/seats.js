// Draws the other players around the felt.

import { decode } from './cards.js';
import { isRare } from './cheers.js';
import { stack } from './chips.js';
import { h, text } from './dom.js';
import { hasCards, heldHand, listStakes, net, sideBets, totalStake } from './hands.js';
import { lookVars, ownBack, player, ribbon } from './looks.js';
import { chips, dotted, say } from './words.js';

/** A phone seats from this many to that many down its two sides. Fewer make one arc, and more make rows. */
const FEWEST_FLANKING = 4;
const MOST_FLANKING = 6;

/**
 * Draws the players, if they hold cards. The viewer's own are in the dock.
 * @param {Scene} scene
 * @param {You} you
 * @param {import('./reveal.js').Reveal} [reveal]
 */
export function cardHolders(scene, you, reveal) {
  const { seats = [] } = scene;
  if (!seats.some((seat) => seat.hands?.some(hasCards))) return null;
  const others = seats.filter((_, at) => at !== you.seat);
  const count = others.length;
  const is = { flanking: count >= FEWEST_FLANKING && count <= MOST_FLANKING, packed: count > MOST_FLANKING };
  const settled = Boolean(reveal?.done);
  return h('ul.seats.around', { is, vars: { seats: count } }, others.map((seat, at) => {
    const shown = reveal?.turningOwn ? faceDown(seat) : seat;
    return holder(shown, placeOf(at, count), { settled, rare: settled && isRare(scene, seat) });
  }));
}

/**
 * Places a seat in the order of the deal: down the left side and up the right, or along an arc.
 * @param {number} at
 * @param {number} count
 */
function placeOf(at, count) {
  const onLeft = at < count / 2;
  const fromMiddle = count > 2 ? 2 * at / (count - 1) - 1 : 0;
  return { column: onLeft ? 1 : 3, row: onLeft ? at + 1 : count - at, lift: fromMiddle ** 2 };
}

/**
 * @param {Seat} seat
 * @returns {Seat}
 */
function faceDown(seat) {
  return { ...seat, hands: seat.hands?.map(({ stake, cards }) => ({ stake, hidden: decode(cards).length })) };
}

/**
 * @param {Seat} seat
 * @param {Record<string, number>} place
 * @param {{settled: boolean, rare: boolean}} options
 */
function holder(seat, place, { settled, rare }) {
  const { hands = [], look, awaited } = seat;
  const won = seat.net ?? 0;
  const staked = totalStake(hands);
  const is = { awaited, rare, won: settled && won > 0, split: hands.length > 1 };
  return h('li.seat', { key: seat.name, is, attrs: { 'data-net': settled && won }, vars: { ...lookVars(look), ...place } },
    h('header', {},
      ownBack(look),
      text('bdi.name', seat.name),
      settled ? net(won) : staked > 0 && h('span.wager', {}, stack(staked), text('b', chips(staked))),
    ),
    ribbon(look),
    hands.map(heldHand),
    sideBets(seat.sides, { brief: true }),
    text('span.role', dotted(seat.role, settled && seat.capped && say('page.capped'))),
    awaited && text('span.unseen', say('page.deciding')),
  );
}

/**
 * Draws the players who back the house's hands. A crowd's list is of its winners.
 * @param {Scene} scene
 * @param {You} you
 * @param {boolean} settled
 */
export function backers({ seats = [], crowd }, you, settled) {
  return (settled || !crowd) && h('ul.backers', {}, seats.map((seat, at) => {
    const own = at === you.seat;
    const attrs = { 'data-net': settled && !own && seat.net };
    return h('li.row', { key: seat.name, is: { own }, attrs, vars: lookVars(seat.look) },
      player(seat),
      settled && net(seat.net ?? 0),
      h('span.detail', {}, listStakes(seat.hands)),
    );
  }));
}

/**
 * Draws the players whose bets wait for a deal.
 * @param {Seat[]} [waiting]
 */
export function bettors(waiting = []) {
  return h('ul.bettors', {}, waiting.map((seat) => h('li', { key: seat.name, vars: lookVars(seat.look) },
    stack(totalStake(seat.hands)),
    player(seat),
    text('b', listStakes(seat.hands)),
  )));
}
