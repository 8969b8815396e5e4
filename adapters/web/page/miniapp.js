// Keeps the Telegram client in step with play: what closing would abandon, and what should be felt.

import { byId } from './dom.js';
import { serverTime } from './server.js';
import { revealing, state } from './state.js';
import { buzz, confirmClosing } from './telegram.js';

/** When the page first showed a table, by the server's clock. */
let openedAt = 0;
let wasAwaited = false;
/** @type {WeakSet<import('./state.js').Outcome>} The results that have had their buzz, or are too old for one. */
const felt = new WeakSet();

/** @param {import('./state.js').Table} table */
function hasLiveBet({ board, you }) {
  return Boolean(you.wagers?.length || (you.hands?.length && !board.between));
}

export function feelTaps() {
  document.addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('button:not([aria-disabled])')) buzz('tap');
  }, { capture: true });
  new MutationObserver(() => {
    if (byId('toast').querySelector('.failed')) buzz('refusal');
  }).observe(byId('toast'), { childList: true });
}

export function followPlay() {
  openedAt ||= serverTime();
  const tables = [...state.tables.values()];
  confirmClosing(tables.some(hasLiveBet));

  const awaited = tables.some(({ board, you }) => you.awaited && !board.view);
  if (awaited && !wasAwaited) buzz('turn');
  wasAwaited = awaited;

  for (const table of tables) {
    const { outcome } = table;
    // A buzz must not give away a card that is still being squeezed.
    if (!outcome || felt.has(outcome) || revealing(table)) continue;
    felt.add(outcome);
    if (outcome.you.net && outcome.result.at >= openedAt) buzz(outcome.you.net > 0 ? 'win' : 'loss');
  }
}
