// Draws hands, and the stakes on them.

import { card, decode } from './cards.js';
import { h, text } from './dom.js';
import { OWN } from './reveal.js';
import { chips, dotted, signed } from './words.js';

/** @typedef {import('./reveal.js').Reveal} Reveal */

/** A longer hand has no room for large cards. */
const MOST_LARGE = 3;

/** @param {Hand} hand */
export function hasCards(hand) {
  return Boolean(hand.cards || hand.hidden);
}

/** @param {number | undefined} amount */
export function stake(amount) {
  return amount ? text('span.stake', chips(amount)) : null;
}

/** @param {number} amount */
export function net(amount) {
  return h('b.net', { is: { win: amount > 0, loss: amount < 0 } }, signed(amount));
}

/** @param {Hand[]} [hands] */
export function listStakes(hands = []) {
  return dotted(...hands.map((hand) => hand.stake && `${hand.spot ?? ''} ${chips(hand.stake)}`.trim()));
}

/** @param {import('./dom.js').View[]} cards */
function fan(cards) {
  return h('div.fan', { vars: { count: cards.length } }, cards);
}

/**
 * @param {Hand} hand
 * @param {{order?: number[], large?: boolean}} [options] The order is that in which the cards lay before they were grouped.
 */
export function cardsOf(hand, { order, large } = {}) {
  const shown = decode(hand.cards);
  const all = [...shown, ...Array(hand.hidden ?? 0).fill(undefined)];
  return fan(all.map((value, at) => card(value, {
    at,
    key: order?.indexOf(value),
    lead: at < (hand.lead ?? 0),
    apart: at > 0 && at === hand.lead,
    newest: hand.newest && at === shown.length - 1,
    suitless: decode(hand.suitless).includes(value),
    large,
  })));
}

/** Draws some cards face down, for a table that has none out. */
export function deck(backs = 2) {
  return h('div.deck', { attrs: { 'aria-hidden': true } }, cardsOf({ hidden: backs }));
}

/**
 * Draws one of the house's hands as far as a reveal has come, and says whether that is all of it.
 * @param {Hand} hand
 * @param {number} nth
 * @param {Reveal} [reveal]
 */
export function houseCards(hand, nth, reveal) {
  const values = decode(hand.cards);
  const large = Boolean(reveal?.backed && !reveal.done && values.length <= MOST_LARGE);
  if (!reveal || values.every((_, at) => reveal.lie(nth, at) === 'up')) return { cards: cardsOf(hand, { large }), whole: true };
  const cards = values.flatMap((value, at) => {
    const lie = reveal.lie(nth, at);
    if (lie === 'absent') return [];
    if (lie === 'up') return card(value, { at, large });
    if (!reveal.backed) return card(undefined, { at });
    return card(value, { at, large, squeeze: squeeze(reveal, nth, at) });
  });
  return { cards: fan(cards), whole: false };
}

/**
 * Draws the viewer's hand as they turn it, and in its groups once they have.
 * @param {Hand} hand
 * @param {Reveal} reveal
 */
export function ownCards(hand, reveal) {
  const order = reveal.own ?? [];
  if (!reveal.turningOwn) return handWith(hand, cardsOf(hand, { order }));
  return handWith({}, fan(order.map((value, at) => {
    if (reveal.lie(OWN, at) === 'up') return card(value, { at });
    return at < order.length - 1 ? card(undefined, { at }) : card(value, { at, large: true, squeeze: squeeze(reveal, OWN, at) });
  })));
}

/**
 * @param {Reveal} reveal
 * @param {number} hand
 * @param {number} at
 */
function squeeze(reveal, hand, at) {
  return { turn: () => reveal.turn(hand, at), hold: () => reveal.hold() };
}

/**
 * Says what a hand is, apart from the figure beside it.
 * @param {Hand} hand
 */
export function caption(hand) {
  return hand.figure ? hand.status : [hand.worth, hand.note].filter(Boolean).join(' ');
}

/**
 * @param {Hand} hand
 * @param {number} at
 * @param {Hand[]} hands
 */
export function heldHand(hand, at, hands) {
  return handWith(hand, cardsOf(hand), at, hands.length > 1);
}

/**
 * @param {Hand} hand
 * @param {import('./dom.js').View} cards
 */
function handWith(hand, cards, at = 0, several = false) {
  return h('div.hand', { key: at, is: { out: hand.out, active: several && hand.active } },
    h('div.held', {}, cards, text('b.figure', hand.figure)),
    text('p.caption', dotted(several && hand.stake && chips(hand.stake), caption(hand))),
  );
}

/** @param {Hand[]} [hands] */
export function totalStake(hands = []) {
  return hands.reduce((sum, hand) => sum + (hand.stake ?? 0), 0);
}

/**
 * Says what each side bet made and won.
 * @param {Hand[]} [sides]
 * @param {{brief?: boolean}} [options] A small seat has room only for what a winner made, or for which bet lost.
 */
export function sideBets(sides, { brief } = {}) {
  /** @param {Hand} side */
  const name = (side) => {
    if (!brief) return dotted(listStakes([side]), side.worth);
    return (side.net ?? 0) > 0 ? side.worth : side.spot;
  };
  return sides && h('ul.sides', {}, sides.map((side) => h('li', { key: side.spot },
    text('span', name(side)),
    net(side.net ?? 0),
  )));
}

/**
 * Draws some hands under a name, as an answer shows them. Those at the table are drawn by seats.js.
 * @param {Seat} seat
 * @param {boolean} settled
 */
export function seatWithCards(seat, settled) {
  return h('li.seat', { key: seat.name },
    h('header', {}, text('bdi.name', seat.name), stake(totalStake(seat.hands))),
    (seat.hands ?? []).map(heldHand),
    settled && net(seat.net ?? 0),
  );
}
