// Draws a grid of cells: a table to look things up in, or a drawing of marks.

import { h, text } from './dom.js';
import { withMinus } from './words.js';

/**
 * @param {string | undefined} title
 * @param {Squares} squares
 */
export function grid(title, { columns, lines = [], keys = [] }) {
  return h('div.squares', {},
    lines.length > 0 && (columns ? lookUp(title, columns, lines) : drawing(title, lines)),
    keys.length > 0 && h('ul.legend', {}, keys.map(({ name, cells }) => h('li', {},
      h('span.legend-cells', {}, cells.map((each) => cell('span', each))),
      text('span', name),
    ))),
  );
}

/**
 * @param {string | undefined} title
 * @param {string[]} columns
 * @param {Line[]} lines
 */
function lookUp(title, columns, lines) {
  return h('table', {},
    text('caption', title),
    h('thead', {}, h('tr', {}, h('td'), columns.map((name) => h('th', { attrs: { scope: 'col' } }, name)))),
    h('tbody', {}, lines.map(({ name, cells }) => h('tr', {},
      h('th', { attrs: { scope: 'row' } }, name),
      cells.map((each) => cell('td', each)),
    ))),
  );
}

/**
 * A screen reader is given the marks' letters, down each column in turn.
 * @param {string | undefined} title
 * @param {Line[]} lines
 */
function drawing(title, lines) {
  const cells = lines[0].cells.flatMap((_, column) => lines.map((line) => line.cells[column]));
  const spoken = [title, ...cells.map(({ words }) => words)].filter(Boolean).join(' ');
  return h('figure', {},
    text('figcaption', title),
    h('div.paper', { attrs: { role: 'img', 'aria-label': spoken }, vars: { columns: lines[0].cells.length, lines: lines.length } },
      cells.map((each, at) => cell('span', each, at)),
    ),
  );
}

/**
 * @param {string} tag
 * @param {Cell} described
 * @param {number} [key]
 */
function cell(tag, { words, aside, paint, left_paint: left = paint, shape, small, struck, red_dot: red, blue_dot: blue }, key) {
  if (!paint || !left) return h(`${tag}.cell`, { key });
  const vars = { paint: hex(paint), left: hex(left) };
  if (shape) {
    const is = { shrunk: small, struck, 'pair-red': red, 'pair-blue': blue };
    return h(`${tag}.cell`, { key }, h(`i.shape.shape-${shape}`, { vars, is }, words));
  }
  return h(`${tag}.cell.painted-cell`, { key, vars, is: { halved: left !== paint } }, text('b', words), text('small', aside && withMinus(aside)));
}

/** @param {number} paint */
function hex(paint) {
  return `#${paint.toString(16).padStart(6, '0')}`;
}
