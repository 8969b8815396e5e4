// Celebrates a result's rare hands and new badges.

import { h, text } from './dom.js';

/**
 * Draws each thing once, after the names of all who did it. The rare hands come first.
 * @param {Cheer[]} [all]
 */
export function cheers(all = []) {
  const distinct = all.filter((cheer, at) => all.findIndex(({ words }) => words === cheer.words) === at);
  distinct.sort((a, b) => Number(b.rare ?? false) - Number(a.rare ?? false));
  return all.length > 0 && h('ul.cheers', {}, distinct.map(({ words, mark, rare }) => h('li', { key: words, is: { rare } },
    mark && h('i', { attrs: { 'aria-hidden': true } }, mark),
    h('p', {}, all.filter((cheer) => cheer.words === words).map(({ name }) => text('bdi.name', name)), text('span', words)),
  )));
}
