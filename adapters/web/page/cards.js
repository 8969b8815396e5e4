// Draws cards, deals them in, and lets a finger peel one.

import { h } from './dom.js';
import { say } from './words.js';

/** @typedef {{turn: () => void, hold: () => void}} Squeeze */

const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const SUIT_NAMES = ['page.spades', 'page.hearts', 'page.clubs', 'page.diamonds'];
/** @type {Record<string, string>} */
const RANK_NAMES = { A: 'page.ace', J: 'page.jack', Q: 'page.queen', K: 'page.king' };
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

/** @param {string} [cards] Base64, with one byte to a card. */
export function decode(cards = '') {
  return Array.from(atob(cards), (byte) => byte.charCodeAt(0));
}

/** @param {number} value */
export function nameCard(value) {
  const rank = RANKS[value % 13];
  return say(SUIT_NAMES[Math.floor(value / 13)], rank in RANK_NAMES ? say(RANK_NAMES[rank]) : rank);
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

/** @param {number} value */
function face(value) {
  const suit = Math.floor(value / 13);
  return h('div.face', { key: value, is: { warm: suit % 2 === 1 } },
    h('b', {}, RANKS[value % 13]),
    h(`i.suit.index.suit-${suit}`),
    h(`i.suit.pip.suit-${suit}`),
  );
}

/**
 * @param {number | undefined} value Is undefined for a card that lies face down.
 * @param {{at: number, apart?: boolean, newest?: boolean, squeeze?: Squeeze}} options A squeeze covers the face.
 */
export function card(value, { at, apart, newest, squeeze }) {
  const down = value === undefined;
  const attrs = squeeze
    ? { role: 'button', tabindex: 0, 'aria-label': say('page.turn-card') }
    : { role: 'img', 'aria-label': down ? say('page.face-down') : nameCard(value) };
  const is = { down, apart, newest, covered: Boolean(squeeze) };
  return h('div.card', { key: at, attrs, is, vars: { at }, on: squeeze && peeling(squeeze), mounted: deal },
    h('div.flip', { attrs: { 'aria-hidden': true } }, !down && face(value), h('div.back'), h('div.cover')),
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
