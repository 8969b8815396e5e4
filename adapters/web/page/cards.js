// Draws cards, deals them in, and lets a finger peel one.

import { h } from './dom.js';
import { say } from './words.js';

/** @typedef {{turn: () => void, hold: () => void}} Squeeze */

const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const SUIT_NAMES = ['page.spades', 'page.hearts', 'page.clubs', 'page.diamonds'];
/** @type {Record<string, string>} */
const RANK_NAMES = { A: 'page.ace', J: 'page.jack', Q: 'page.queen', K: 'page.king' };
const COURTS = ['jack', 'queen', 'king'];
const FIRST_COURT = 10;
/** Where the pips of an ace to a ten lie: in the left, middle or right column, and so many twelfths of the way down. */
const PIPS = [
  'm6', 'm0 m12', 'm0 m6 m12', 'l0 r0 l12 r12', 'l0 r0 m6 l12 r12', 'l0 r0 l6 r6 l12 r12', 'l0 r0 m3 l6 r6 l12 r12',
  'l0 r0 m3 l6 r6 m9 l12 r12', 'l0 r0 l4 r4 m6 l8 r8 l12 r12', 'l0 r0 m2 l4 r4 l8 r8 m10 l12 r12',
];
const STAGGER_MS = 70;
const LONGEST_STAGGER_MS = 600;
// A card that is peeled further than this turns when it is let go, as does one that has hardly moved.
const PEELED = 0.6;
const TAPPED = 0.06;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
let moving = false;
let dealtNow = 0;

/**
 * Starts a drawing of the page. Cards that were on a table before the viewer came to it do not move.
 * @param {boolean} sameTable
 */
export function beginDeal(sameTable) {
  moving = sameTable && !reducedMotion.matches;
  dealtNow = 0;
}

/** Says that this drawing may move things about. */
export function inMotion() {
  return moving;
}

/** @param {string} [cards] Base64, with one byte to a card. */
export function decode(cards = '') {
  return Array.from(atob(cards), (byte) => byte.charCodeAt(0));
}

/**
 * @param {number} value
 * @param {boolean} [suitless]
 */
export function nameCard(value, suitless) {
  const rank = RANKS[value % 13];
  const name = rank in RANK_NAMES ? say(RANK_NAMES[rank]) : rank;
  return suitless ? name : say(SUIT_NAMES[Math.floor(value / 13)], name);
}

/** @param {HTMLElement} element */
function deal(element) {
  // The cards in an answer may be a question against the clock, so they are there at once.
  if (!moving || element.closest('#sheet')) return;
  const delay = Math.min(STAGGER_MS * dealtNow++, LONGEST_STAGGER_MS);
  const fromShoe = { opacity: 0, transform: 'translate(70px, -110px) rotate(24deg)' };
  element.animate([fromShoe, { opacity: 1, offset: 0.3 }, {}], { delay, duration: 340, easing: 'ease-out', fill: 'backwards' });
  if (element.matches('.down, .covered')) return;
  const faceDown = { transform: 'rotateY(180deg)' };
  element.firstElementChild?.animate([faceDown, {}], { delay: delay + 160, duration: 280, fill: 'backwards' });
}

/**
 * @param {number} value
 * @param {boolean} [large] A large card has all its pips, which are what a squeeze is read by.
 */
function face(value, large) {
  const suit = Math.floor(value / 13);
  const rank = value % 13;
  let picture = h(`i.suit.pip.suit-${suit}`);
  if (rank >= FIRST_COURT) picture = h(`i.court.${COURTS[rank - FIRST_COURT]}`);
  else if (large) picture = pips(rank, suit);
  return h('div.face', { key: value, is: { warm: suit % 2 === 1, large } },
    h('b', { is: { wide: RANKS[rank].length > 1 } }, RANKS[rank]),
    h(`i.suit.index.suit-${suit}`),
    picture,
  );
}

/**
 * @param {number} rank
 * @param {number} suit
 */
function pips(rank, suit) {
  return h('div.pips', {}, PIPS[rank].split(' ').map((place) => {
    const down = Number(place.slice(1)) / 12;
    return h(`i.suit.suit-${suit}`, { is: { inverted: down > 0.5 }, vars: { across: 'lmr'.indexOf(place[0]) / 2, down } });
  }));
}

/**
 * @typedef {object} Lie
 * @property {number} at
 * @property {number} [key] Follows a card that changes places in its hand.
 * @property {boolean} [lead] Says that it is in the group that the hand starts with.
 * @property {boolean} [apart] Says that it is the first after that group.
 * @property {boolean} [newest]
 * @property {boolean} [large]
 * @property {boolean} [suitless] Shows only the rank.
 * @property {Squeeze} [squeeze] Covers the face.
 */

/**
 * @param {number | undefined} value Is undefined for a card that lies face down.
 * @param {Lie} lie
 */
export function card(value, { at, key = at, lead, apart, newest, large, suitless, squeeze }) {
  const down = value === undefined;
  const attrs = squeeze
    ? { role: 'button', tabindex: 0, 'aria-label': say('page.turn-card') }
    : { role: 'img', 'aria-label': down ? say('page.face-down') : nameCard(value, suitless) };
  const is = { down, lead, apart, newest, suitless, covered: Boolean(squeeze) };
  return h('div.card', { key, attrs, is, vars: { at }, on: squeeze && peeling(squeeze), mounted: deal },
    h('div.flip', { attrs: { 'aria-hidden': true } }, !down && face(value, large), h('div.back'), h('div.cover')),
  );
}

/**
 * @param {Squeeze} squeeze
 * @returns {import('./dom.js').Props['on']}
 */
function peeling(squeeze) {
  /** @param {Event} event */
  const target = (event) => /** @type {HTMLElement} */ (event.currentTarget);
  /** @param {PointerEvent} event */
  const peeled = (event) => {
    const { dataset, offsetHeight } = target(event);
    return Math.min(1, Math.hypot(event.clientX - Number(dataset.x), event.clientY - Number(dataset.y)) / offsetHeight);
  };
  return {
    pointerdown(event) {
      target(event).setPointerCapture(event.pointerId);
      target(event).dataset.x = String(event.clientX);
      target(event).dataset.y = String(event.clientY);
      squeeze.hold();
    },
    pointermove(event) {
      if (!target(event).hasPointerCapture(event.pointerId)) return;
      target(event).style.setProperty('--peel', String(peeled(event)));
      squeeze.hold();
    },
    pointerup(event) {
      if (peeled(event) > PEELED || peeled(event) < TAPPED) squeeze.turn();
    },
    lostpointercapture(event) {
      target(event).style.removeProperty('--peel');
    },
    // A screen reader clicks without a pointer.
    click(event) {
      if (event.detail === 0) squeeze.turn();
    },
    keydown(event) {
      if (event.key === 'Enter' || event.key === ' ') squeeze.turn();
    },
  };
}
