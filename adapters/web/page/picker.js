// Has cards picked by tapping: a rank adds a card, a suit marks the latest, and a tap on a card takes it back.

import { h, text } from './dom.js';
import { say } from './words.js';

/** @typedef {{hands: string[][], at: number}} Picking The cards of each hand, as they could be typed, and the hand being picked. */

const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const SUITS = [
  { sign: '♠', name: 'page.spades' },
  { sign: '♥', name: 'page.hearts' },
  { sign: '♣', name: 'page.clubs' },
  { sign: '♦', name: 'page.diamonds' },
];

/** @param {string} card */
function read(card) {
  const suit = SUITS.findIndex(({ sign }) => card.endsWith(sign));
  return { rank: suit < 0 ? card : card.slice(0, -1), suit };
}

/**
 * @param {PickedHand[]} shapes
 * @param {Picking} picking
 * @param {FormWords} words
 * @param {() => void} changed
 */
export function picker(shapes, picking, words, changed) {
  /** @param {() => void} change */
  const tapping = (change) => ({
    click() {
      change();
      changed();
    },
  });
  const latest = picking.hands[picking.at].at(-1);

  /** @param {number} at */
  const drawHand = (at) => {
    const { label, most } = shapes[at];
    const cards = picking.hands[at];
    const choose = () => {
      picking.at = at;
    };
    /** @param {number} place */
    const takeBack = (place) => {
      choose();
      cards.splice(place, 1);
    };
    return h('div.picked', { key: at, is: { current: at === picking.at, lone: most === 1 } },
      h('button.picked-name', { attrs: { type: 'button', 'aria-pressed': String(at === picking.at) }, on: tapping(choose) }, label),
      h('div.picked-cards', { attrs: { 'aria-live': 'polite' } },
        cards.map((card, place) => drawCard(card, place, words, tapping(() => takeBack(place)))),
        cards.length < most && h('span.picked-gap', { attrs: { 'aria-hidden': true } }, '+'),
      ),
    );
  };

  const ranks = RANKS.map((rank) => h('button', { key: rank, attrs: { type: 'button' }, on: tapping(() => addCard(shapes, picking, rank)) }, rank));
  const suits = SUITS.map(({ sign, name }, suit) => {
    const attrs = { type: 'button', 'aria-label': say(name, latest ? read(latest).rank : ''), 'aria-disabled': !latest };
    return h('button', { key: sign, attrs, is: { warm: suit % 2 === 1 }, on: tapping(() => markSuit(picking, sign)) }, h(`i.suit.suit-${suit}`));
  });
  return [
    h('div.picked-hands', {}, shapes.map((_, at) => drawHand(at))),
    h('div.picker-ranks', {}, ranks),
    shapes[picking.at].suited && h('div.picker-suits', {}, suits),
  ];
}

/**
 * @param {string} card
 * @param {number} place
 * @param {FormWords} words
 * @param {import('./dom.js').Props['on']} on
 */
function drawCard(card, place, words, on) {
  const { rank, suit } = read(card);
  const attrs = { type: 'button', 'aria-label': `${words.take_back} ${suit < 0 ? rank : say(SUITS[suit].name, rank)}` };
  return h('button.picked-card', { key: place, attrs, is: { warm: suit % 2 === 1 }, on }, text('b', rank), suit >= 0 && h(`i.suit.suit-${suit}`));
}

/**
 * A card that a full hand has no room for goes to the next. In the last, it takes the place of the latest.
 * @param {PickedHand[]} shapes
 * @param {Picking} picking
 * @param {string} rank
 */
function addCard(shapes, picking, rank) {
  const isFull = () => picking.hands[picking.at].length >= shapes[picking.at].most;
  if (isFull() && picking.at < shapes.length - 1) picking.at++;
  if (isFull()) picking.hands[picking.at].pop();
  picking.hands[picking.at].push(rank);
}

/**
 * @param {Picking} picking
 * @param {string} sign
 */
function markSuit({ hands, at }, sign) {
  const latest = hands[at].pop();
  if (latest) hands[at].push(read(latest).rank + (latest.endsWith(sign) ? '' : sign));
}
