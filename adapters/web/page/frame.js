// Draws what is around every table: the tabs, the heading with the balance, and the bottom bar.

import { h, text } from './dom.js';
import { lookVars, player } from './looks.js';
import { control, press } from './press.js';
import { choose, outcomeOnShow, state, tabs } from './state.js';
import { chips, dotted, explain, footer, say, walletLink } from './words.js';

/** @typedef {import('./state.js').Table} Table */

export function tabBar() {
  return h('nav.tabs', { attrs: { 'aria-label': say('page.tables') } }, tabs().map(tab));
}

/** @param {Table} table */
export function heading(table) {
  const { scene, blocks } = outcomeOnShow(table)?.result ?? table.board;
  const { host } = scene;
  const nth = host?.rounds ? `${host.round}/${host.rounds}` : scene.round;
  const { words, aside } = blocks?.find(({ kind }) => kind === 'heading') ?? {
    words: dotted(scene.game, scene.mode),
    aside: dotted(scene.solo && say('page.solo'), nth && say('page.round', nth), host && say('page.hosted')),
  };
  return h('header.heading', {}, h('div', {}, text('h1', words), text('p', aside)), wallet());
}

function wallet() {
  const { look } = state.wallet;
  const balance = { key: state.balance, attrs: { role: 'img', 'aria-label': say('page.chips', chips(state.balance)) } };
  return control('wallet', { run: () => press(walletLink.data) },
    h('b.stake.balance', balance, chips(state.balance)),
    h('span.under', {},
      h('span.owner', { is: { painted: Boolean(look?.colour) }, vars: lookVars(look) }, player(state.wallet)),
      text('span.lead', walletLink.label),
    ),
  );
}

/** @param {Table} table */
function tab({ board, you }) {
  const label = dotted(board.title, you.awaited ? say('page.your-move') : board.busy && say('page.in-play'));
  const attrs = { 'aria-current': board.slot === state.slot, 'aria-label': label };
  const is = { busy: board.busy, awaited: you.awaited };
  const click = () => {
    choose(board.slot);
    state.redraw();
  };
  return h('button.tab', { key: board.slot, attrs, is, on: { click } }, board.title);
}

export function notice() {
  const words = state.trouble === 'unavailable' ? say('page.reconnecting') : explain(state.trouble);
  return state.trouble && h('p.notice', { attrs: { role: 'status' } }, words);
}

/** @param {Table} [table] */
export function bottomBar(table) {
  const links = footer.map((link) => table?.board.links?.find(({ label }) => label === link.label) ?? link);
  return h('nav.bottom', { attrs: { 'aria-label': say('page.menu') } },
    links.map(({ label, data }) => control('link', { key: label, run: () => press(data) }, label)),
  );
}
