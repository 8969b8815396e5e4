// Draws how a shoe has gone.

import { h, text } from './dom.js';

/** @param {Road} [shoe] */
export function road(shoe) {
  if (!shoe?.marks) return null;
  const marks = shoe.marks.map((mark) => h(`i.mark.${mark.c}`,
    { key: `${mark.x} ${mark.y}`, vars: { x: mark.x + 1, y: mark.y + 1 }, is: { tied: Boolean(mark.t), 'red-dot': mark.r, 'blue-dot': mark.b } },
    (mark.t ?? 0) > 1 ? String(mark.t) : mark.i,
  ));
  return h('figure.road', {}, h('div.grid', { attrs: { 'aria-hidden': true } }, marks), text('figcaption', shoe.tally));
}
