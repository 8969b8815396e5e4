// Draws the blocks that go with a run of questions: how far it has come, the time left, and the last answer.

import { h, patch, text } from './dom.js';
import { cardsOf } from './hands.js';
import { serverTime } from './server.js';
import { say, withMinus } from './words.js';

const TICK_MS = 200;
const URGENT_SECONDS = 5;

/**
 * @param {string | undefined} words
 * @param {Row[]} rows
 */
export function steps(words, rows) {
  return h('div.steps', { attrs: { role: 'img', 'aria-label': words } }, rows.map(({ gain = 0, marked }, at) => h('i',
    { key: at, is: { right: gain > 0, wrong: gain < 0, now: marked } },
  )));
}

/** @param {Clock} timer */
export function countdown(timer) {
  /** @param {HTMLElement} element */
  const mounted = (element) => {
    const ticking = setInterval(() => {
      if (element.isConnected && element.closest('dialog[open]')) patch(element, timeLeft(timer));
      else clearInterval(ticking);
    }, TICK_MS);
  };
  return h('div.countdown', { key: timer.ends, attrs: { role: 'timer' }, mounted }, timeLeft(timer));
}

/** @param {Clock} timer */
function timeLeft({ ends, seconds }) {
  const left = Math.min(seconds, Math.max(0, (ends - serverTime()) / 1000));
  const is = { urgent: left <= URGENT_SECONDS };
  return [h('i', { is, vars: { share: left / seconds } }), h('b', { is }, say('page.seconds', Math.ceil(left)))];
}

/**
 * @param {string | undefined} words
 * @param {Hand[]} hands
 */
export function answered(words, hands) {
  return h('div.answered', {}, hands.map((hand) => cardsOf(hand)), text('p', words && withMinus(words)));
}
