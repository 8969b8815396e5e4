// Draws an amount as a stack of chips.

import { h } from './dom.js';
import { CHIP } from './words.js';

const CHIP_COLOURS = 6;
const TALLEST = 8;

/** The chips of the latest rack, smallest first. A table offers none while its cards are out. */
let rack = [10, 50, 100, 500, 1000].map((worth) => worth * CHIP);

/**
 * Makes stacks of the chips that a table offers, so that a chip keeps its colour when it is put down.
 * @param {Board} board
 */
export function useRack({ offers }) {
  if (offers?.[0]?.chips.length) rack = offers[0].chips;
}

/**
 * Returns the colours of the fewest chips that come to an amount, from the bottom up. Any odd remainder is one more.
 * @param {number} amount
 */
export function chipColours(amount) {
  const colours = [];
  for (let left = amount; left > 0 && colours.length < TALLEST;) {
    const affordable = rack.filter((chip) => chip <= left).length;
    const at = Math.max(0, affordable - 1);
    colours.push(at % CHIP_COLOURS);
    left -= rack[at];
  }
  return colours;
}

/**
 * Draws amounts one on another. It is only a picture, so the figure must be written beside it.
 * @param {number[]} amounts
 */
export function stack(...amounts) {
  const apart = amounts.flatMap(chipColours);
  const colours = apart.length <= TALLEST ? apart : chipColours(amounts.reduce((total, amount) => total + amount, 0));
  return colours.length > 0 && h('span.stack', { attrs: { 'aria-hidden': true }, vars: { height: colours.length } },
    colours.map((colour, at) => h(`i.disc.clay-${colour}`, { key: at, vars: { at } })),
  );
}
