// Draws groups of buttons that each say what they lead to, as in the odds room.

import { h, text } from './dom.js';
import { press } from './press.js';

/** @param {TileGroup[]} groups */
export function directory(groups) {
  return h('div.directory', {}, groups.map((group) => h('section', { key: group.title },
    text('h3', group.title),
    h('div.directory-tiles', {}, group.tiles.map(({ label, summary, data }) => h('button.directory-tile',
      { key: data, attrs: { type: 'button', 'data-press': data }, on: { click: () => press(data) } },
      text('b', label),
      text('span', summary),
    ))),
  )));
}
