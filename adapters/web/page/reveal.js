// Paces the showing of a result, which the server sends all at once.

import { decode } from './cards.js';

const CLOSED_MS = 1300;
const CARD_MS = 550;
const FLICK_MS = 220;
const SQUEEZE_MS = 3000;
const VERDICT_MS = 650;
const LINGER_MS = 2500;
// With more cards than this, they turn a hand at a time.
const MOST_TURNED_SINGLY = 8;

/** OWN stands for the viewer's hand, where the house's hands are numbered from 0. */
export const OWN = -1;

/**
 * @typedef {object} Place
 * @property {number} hand
 * @property {number} card Its position in that hand.
 * @property {boolean} drawn Says that it came after the deal.
 * @property {boolean} turned
 */

/**
 * Orders the 52 cards with no regard to rank or suit, since 53 is prime.
 * @param {number} card
 */
function scramble(card) {
  return card * 23 % 53;
}

export class Reveal {
  /** Says that the beat between the last bet and the first card is on. */
  betsClosing = false;
  /** Says that every card is up and the verdict is on show. */
  done = true;
  /** Says that the result has not been on show for long enough to make way. */
  lingering = false;
  /** @type {Scene | undefined} The table before the result, whose road does not give it away. */
  before;
  /** @type {number[] | undefined} The viewer's cards in the order that they lie until all are up, if they have any to turn. */
  own;
  /** @type {Place[]} The cards in the order that they turn. */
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
    /** Says that the house's hands are what is backed, so that the viewer may turn those. */
    this.backed = Boolean(scene.spots?.length && scene.house?.length);
  }

  /** Says that the viewer has cards to turn, or had. */
  get squeezed() {
    return this.backed || Boolean(this.own);
  }

  /** Says that some of the viewer's own cards are still face down. */
  get turningOwn() {
    return !this.done && this.#faceDown()[0]?.hand === OWN;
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

    const wait = this.backed && played ? SQUEEZE_MS : CARD_MS;
    if (!this.betsClosing) return this.#turnAfter(wait);
    this.#after(CLOSED_MS, () => {
      this.betsClosing = false;
      this.#turnAfter(wait);
    });
  }

  /**
   * Puts the viewer's own cards before the house's. All but the last turn by themselves.
   * @param {number[]} cards
   * @param {number[]} seen Those that were face up while the round was played.
   */
  dealOwn(cards, seen) {
    const unseen = cards.filter((card) => !seen.includes(card));
    if (this.done || this.own || unseen.length === 0) return;
    // A result's cards come grouped, and to turn them in that order would give the group away.
    this.own = [...seen, ...unseen.sort((a, b) => scramble(a) - scramble(b))];
    this.#places.unshift(...this.own.map((_, card) => ({ hand: OWN, card, drawn: false, turned: card < seen.length })));
    if (!this.betsClosing) this.#turnAfter(unseen.length > 1 ? CARD_MS : SQUEEZE_MS);
  }

  /**
   * Says how a card lies. A drawn card is not there until all before it have turned.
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
    this.hold();
    this.#changed();
  }

  /** Keeps the cards from turning by themselves while the viewer has a finger on one. */
  hold() {
    if (!this.done) this.#turnAfter(this.backed || this.turningOwn ? SQUEEZE_MS : CARD_MS);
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
      const byHand = next.hand !== OWN && this.#places.length > MOST_TURNED_SINGLY;
      const together = byHand ? rest.filter((place) => place.hand === next.hand) : [];
      for (const place of [next, ...together]) place.turned = true;
      this.#turnAfter(this.#pace());
    });
  }

  /** Returns how long the next card waits, when the one before it has turned by itself. */
  #pace() {
    const ownLeft = this.#faceDown().filter((place) => place.hand === OWN).length;
    if (ownLeft === 0) return CARD_MS;
    return ownLeft === 1 ? SQUEEZE_MS : FLICK_MS;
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
