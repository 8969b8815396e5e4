// Draws hands, and the seats that hold them.

import { card, decode } from './cards.js';
import { h, text } from './dom.js';
import { lookVars, ownBack, player, ribbon } from './looks.js';
import { chips, dotted, say, signed } from './words.js';

/** @typedef {import('./reveal.js').Reveal} Reveal */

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

/** @param {Hand} hand */
export function cardsOf(hand) {
  const shown = decode(hand.cards);
  const all = [...shown, ...Array(hand.hidden ?? 0).fill(undefined)];
  return fan(all.map((value, at) => card(value, {
    at,
    apart: at > 0 && at === hand.lead,
    newest: hand.newest && at === shown.length - 1,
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
  if (!reveal || values.every((_, at) => reveal.lie(nth, at) === 'up')) return { cards: cardsOf(hand), whole: true };
  const cards = values.flatMap((value, at) => {
    const lie = reveal.lie(nth, at);
    if (lie === 'absent') return [];
    if (lie === 'up') return card(value, { at });
    if (!reveal.squeezed) return card(undefined, { at });
    return card(value, { at, squeeze: { turn: () => reveal.turn(nth, at), hold: () => reveal.hold() } });
  });
  return { cards: fan(cards), whole: false };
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
  const several = hands.length > 1;
  return h('div.hand', { key: at, is: { out: hand.out, active: several && hand.active } },
    h('div.held', {}, cardsOf(hand), text('b.figure', hand.figure)),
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
 * Draws a player who holds cards.
 * @param {Seat} seat
 * @param {boolean} settled
 */
export function seatWithCards(seat, settled) {
  const is = { awaited: seat.awaited, won: settled && (seat.net ?? 0) > 0 };
  return h('li.seat', { key: seat.name, is, vars: lookVars(seat.look) },
    ribbon(seat.look),
    h('header', {}, ownBack(seat.look), text('bdi.name', seat.name), stake(totalStake(seat.hands))),
    (seat.hands ?? []).map(heldHand),
    sideBets(seat.sides, { brief: true }),
    h('footer', {},
      text('span.role', dotted(seat.role, seat.awaited && say('page.deciding'), settled && seat.capped && say('page.capped'))),
      settled && net(seat.net ?? 0),
    ),
  );
}

/**
 * Draws a player who has only stakes.
 * @param {Seat} seat
 * @param {{settled?: boolean, own?: boolean}} [options]
 */
export function seatWithStakes(seat, { settled, own } = {}) {
  return h('li.row', { key: seat.name, is: { own }, vars: lookVars(seat.look) },
    player(seat),
    h('span.detail', {}, listStakes(seat.hands)),
    settled && net(seat.net ?? 0),
  );
}
