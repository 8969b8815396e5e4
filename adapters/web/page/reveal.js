// Paces the showing of a result, which the server sends all at once.

import { decode } from './cards.js';

const CLOSED_MS = 1300;
const CARD_MS = 550;
const SQUEEZE_MS = 3000;
const VERDICT_MS = 650;
const LINGER_MS = 2500;
// With more cards than this, they turn a hand at a time.
const MOST_TURNED_SINGLY = 8;

/**
 * @typedef {object} HouseCard
 * @property {number} hand
 * @property {number} card Its position in that hand.
 * @property {boolean} drawn Says that it came after the deal.
 * @property {boolean} turned
 */

export class Reveal {
  /** Says that the beat between the last bet and the first card is on. */
  betsClosing = false;
  /** Says that every card is up and the verdict is on show. */
  done = true;
  /** Says that the result has not been on show for long enough to make way. */
  lingering = false;
  /** @type {Scene | undefined} The table before the result, whose road does not give it away. */
  before;
  /** @type {HouseCard[]} The house's cards in the order that they turn. */
  #places = [];
  #timer = 0;
  #scene;
  #changed;

  /**
   * @param {Scene} scene
   * @param {() => void} changed
   */
  constructor(scene, changed) {
    this.#scene = scene;
    this.#changed = changed;
    /** Says that the viewer may turn the cards, as in a game where the house's hands are what is backed. */
    this.squeezed = Boolean(scene.spots?.length && scene.house?.length);
  }

  /**
   * Starts from the cards that were face up before.
   * @param {Scene} before
   * @param {boolean} played Gives the viewer time to turn the cards themselves.
   */
  play(before, played) {
    const dealt = this.#scene.backs ?? 2;
    const places = (this.#scene.house ?? []).flatMap((hand, at) => {
      const known = before.round === this.#scene.round ? decode(before.house?.[at]?.cards).length : 0;
      return decode(hand.cards).map((_, card) => ({ hand: at, card, drawn: card >= dealt, turned: card < known }));
    });
    this.#places = places.sort((a, b) => Number(a.drawn) - Number(b.drawn));
    this.before = before;
    this.done = false;
    this.lingering = true;
    this.betsClosing = Boolean(this.#scene.host) && before.stage === 'betting';

    const wait = this.squeezed && played ? SQUEEZE_MS : CARD_MS;
    if (!this.betsClosing) return this.#turnAfter(wait);
    this.#after(CLOSED_MS, () => {
      this.betsClosing = false;
      this.#turnAfter(wait);
    });
  }

  /**
   * Says how one of the house's cards lies. A drawn card is not there until all before it have turned.
   * @param {number} hand
   * @param {number} card
   * @returns {'up' | 'down' | 'absent'}
   */
  lie(hand, card) {
    const place = this.#find(hand, card);
    if (this.done || !place || place.turned) return 'up';
    return place.drawn && place !== this.#faceDown()[0] ? 'absent' : 'down';
  }

  /**
   * Turns a card for the viewer, who then has time for the next.
   * @param {number} hand
   * @param {number} card
   */
  turn(hand, card) {
    const place = this.#find(hand, card);
    if (this.done || !place) return;
    place.turned = true;
    this.#turnAfter(SQUEEZE_MS);
    this.#changed();
  }

  /** Keeps the cards from turning by themselves while the viewer has a finger on one. */
  hold() {
    if (!this.done) this.#turnAfter(SQUEEZE_MS);
  }

  turnAll() {
    for (const place of this.#places) place.turned = true;
    this.betsClosing = false;
    this.hold();
    this.#changed();
  }

  stop() {
    clearTimeout(this.#timer);
    this.betsClosing = false;
    this.done = true;
    this.lingering = false;
  }

  /**
   * @param {number} hand
   * @param {number} card
   */
  #find(hand, card) {
    return this.#places.find((place) => place.hand === hand && place.card === card);
  }

  #faceDown() {
    return this.#places.filter((place) => !place.turned);
  }

  /** @param {number} ms */
  #turnAfter(ms) {
    const [next, ...rest] = this.#faceDown();
    if (!next) return this.#after(VERDICT_MS, () => this.#finish());
    this.#after(ms, () => {
      const together = this.#places.length > MOST_TURNED_SINGLY ? rest.filter((place) => place.hand === next.hand) : [];
      for (const place of [next, ...together]) place.turned = true;
      this.#turnAfter(CARD_MS);
    });
  }

  #finish() {
    this.done = true;
    this.#after(LINGER_MS, () => this.stop());
  }

  /**
   * @param {number} ms
   * @param {() => void} step
   */
  #after(ms, step) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      step();
      this.#changed();
    }, ms);
  }
}
