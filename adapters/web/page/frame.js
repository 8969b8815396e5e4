// Draws what is around every table: the tabs, the balance and the bottom bar.

import { h, text } from './dom.js';
import { control, press } from './press.js';
import { choose, state, tabs } from './state.js';
import { chips, dotted, explain, say } from './words.js';

/** @typedef {import('./state.js').Table} Table */

export function top() {
  const balance = { key: state.balance, attrs: { role: 'img', 'aria-label': say('page.chips', chips(state.balance)) } };
  return h('header.top', {},
    h('nav.tabs', { attrs: { 'aria-label': say('page.tables') } }, tabs().map(tab)),
    h('div.wallet', {}, text('bdi.name', state.wallet.name), h('b.stake.balance', balance, chips(state.balance))),
  );
}

/** @param {Table} table */
function tab({ board, you }) {
  const label = dotted(board.title, you.awaited ? say('page.your-move') : board.busy && say('page.busy'));
  const attrs = { 'aria-current': board.slot === state.slot, 'aria-label': label };
  const is = { busy: board.busy, awaited: you.awaited };
  return h('button.tab', { key: board.slot, attrs, is, on: { click: () => choose(board.slot) } }, board.title);
}

export function notice() {
  const words = state.trouble === 'unavailable' ? say('page.reconnecting') : explain(state.trouble);
  return state.trouble && h('p.notice', { attrs: { role: 'status' } }, words);
}

/** @param {Table} [table] */
export function bottom(table) {
  const isGame = table && !table.board.lines && !table.board.scene.tournament;
  const commands = [
    ['page.ranks', 'leaderboard'],
    ['page.history', 'history'],
    ['page.stats', 'stats'],
    ['page.daily', 'daily'],
    ['page.rules', isGame ? `rules ${table.board.slot}` : 'rules'],
    ['page.fair', 'fair'],
  ];
  return h('nav.bottom', { attrs: { 'aria-label': say('page.menu') } },
    commands.map(([key, command]) => control('link', { key, run: () => press(`:0:${command}`) }, say(key))),
  );
}
