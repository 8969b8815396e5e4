// Celebrates a result's rare hands and new badges.

import { h, text } from './dom.js';

const MOST_NAMED = 3;

/**
 * Says that a result has a rare hand of a seat's, or of anyone's if no seat is given.
 * @param {Scene} scene
 * @param {Seat} [seat]
 */
export function isRare({ cheers: all = [] }, seat) {
  return all.some(({ rare, name }) => rare && (!seat || name === seat.name));
}

/**
 * Names the first few, and counts the rest.
 * @param {Cheer[]} alike
 */
function names(alike) {
  const named = alike.slice(0, MOST_NAMED).map(({ name }) => text('bdi.name', name));
  return [...named, alike.length > MOST_NAMED && text('span.name', `+${alike.length - MOST_NAMED}`)];
}

/**
 * Draws each thing once, after the names of those who did it. The rare hands come first.
 * @param {Cheer[]} [all]
 */
export function cheers(all = []) {
  const distinct = all.filter((cheer, at) => all.findIndex(({ words }) => words === cheer.words) === at);
  distinct.sort((a, b) => Number(b.rare ?? false) - Number(a.rare ?? false));
  return all.length > 0 && h('ul.cheers', {}, distinct.map(({ words, mark, rare }) => h('li', { key: words, is: { rare } },
    mark && h('i', { attrs: { 'aria-hidden': true } }, mark),
    h('p', {}, names(all.filter((cheer) => cheer.words === words)), text('span', words)),
  )));
}
