// Draws how a shoe has gone.

import { h, text } from './dom.js';

/** @param {Road} [shoe] */
export function road(shoe) {
  if (!shoe?.marks) return null;
  const marks = shoe.marks.map(({ x, y, c: colour, i: initial, t: ties = 0, r: redDot, b: blueDot }) => {
    const is = { tied: ties > 0, 'red-dot': redDot, 'blue-dot': blueDot };
    return h(`i.mark.${colour}`, { key: `${x} ${y}`, vars: { x: x + 1, y: y + 1 }, is }, ties > 1 ? String(ties) : initial);
  });
  return h('figure.road', {}, h('div.grid', { attrs: { 'aria-hidden': true } }, marks), text('figcaption', shoe.tally));
}
