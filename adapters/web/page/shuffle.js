// Repeats a shuffle from its seed, as docs/fairness.md describes it and games/cards does it.

import { hmac, sha256 } from './sha256.js';

const DECK_SIZE = 52;
const MOST_DECKS = 8;
const WORD_VALUES = 2 ** 32;

/**
 * Says that a proof is one that a shuffle could have come from.
 * @param {Proof} proof
 */
export function isWellFormed({ seed, decks }) {
  return /^[0-9a-f]{64}$/.test(seed) && Number.isInteger(decks) && decks >= 1 && decks <= MOST_DECKS;
}

/** @param {string} hex */
function bytesOf(hex) {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

/** @param {string} seed */
export function commitmentOf(seed) {
  return Array.from(sha256(bytesOf(seed)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * @param {Proof} proof
 * @returns {Generator<number, never>}
 */
function* randomWords({ seed, salt }) {
  const key = bytesOf(seed);
  for (let counter = 0; ; counter++) {
    const block = new DataView(hmac(key, new TextEncoder().encode(`${salt}:${counter}`)).buffer);
    for (let at = 0; at < block.byteLength; at += 4) yield block.getUint32(at);
  }
}

/**
 * Draws a number below a bound. It skips the top words, which would favour small results.
 * @param {number} bound
 * @param {Iterator<number, never>} words
 */
export function below(bound, words) {
  const limit = WORD_VALUES - (WORD_VALUES % bound);
  for (;;) {
    const word = words.next().value;
    if (word < limit) return word % bound;
  }
}

/**
 * Returns a shoe's cards, the first to be dealt first.
 * @param {Proof} proof
 */
export function orderOf(proof) {
  const order = Array.from({ length: proof.decks * DECK_SIZE }, (_, at) => at % DECK_SIZE);
  const words = randomWords(proof);
  for (let at = order.length - 1; at > 0; at--) {
    const other = below(at + 1, words);
    [order[at], order[other]] = [order[other], order[at]];
  }
  return order;
}
