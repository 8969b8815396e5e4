// Draws what is around every table: the tabs, the heading with the balance, and the notices.

import { h, text } from './dom.js';
import { lookVars, player } from './looks.js';
import { control, press } from './press.js';
import { serverTime } from './server.js';
import { choose, outcomeOnShow, state, tabs } from './state.js';
import { chips, dotted, explain, say, walletLink } from './words.js';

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

export function wallet() {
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

/** Draws each clock that is running for the viewer, as the way back to its table. */
export function clockStrip() {
  return tabs().map(({ board, you }) => {
    const running = you.clock ?? (Boolean(you.awaited || you.wagers?.length) && board.clock);
    if (!running || board.view) return null;
    const left = Math.max(0, Math.ceil((running.ends - serverTime()) / 1000));
    const click = () => {
      choose(board.slot);
      state.redraw();
    };
    return h('button.running', { key: board.slot, vars: { share: Math.min(1, left / running.seconds) }, on: { click } },
      text('span', dotted(board.title, say(you.awaited ? 'page.your-move' : 'page.next-round'))),
      h('b', { attrs: { role: 'timer' } }, say('page.seconds', left)),
    );
  });
}

/** Puts toasts and notices over the title beside the balance, where they hide nothing that is needed. */
export function fitToasts() {
  if (!document.querySelector('#toast p, .notice')) return;
  const balance = document.querySelector('.wallet');
  if (!balance?.parentElement) return;
  const bar = balance.parentElement.getBoundingClientRect();
  const left = document.querySelector('.room-back')?.getBoundingClientRect().right ?? bar.left;
  for (const [name, size] of Object.entries({ top: bar.top, left, width: balance.getBoundingClientRect().left - left })) {
    document.body.style.setProperty(`--toast-${name}`, `${size}px`);
  }
}
