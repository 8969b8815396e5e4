// Keeps a press that was meant for one control from landing on the one that has just taken its place.

import { outcomeOnShow, revealing, state } from './state.js';

/** PAUSE_MS is longer than the gap in a double tap, and shorter than it takes to read a card and decide. */
export const PAUSE_MS = 350;

/** A fingerprint of the controls as they were last drawn. */
let drawn = '';
let timer = 0;

/** Says that whatever stakes chips or makes a move is off. */
export function pressesPaused() {
  return state.pressing || timer !== 0;
}

export function pausePresses() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = 0;
    state.redraw();
  }, PAUSE_MS);
}

/**
 * Pauses if the dock's buttons are about to move, or to mean something else.
 * @param {import('./state.js').Table} table
 */
export function noteControls(table) {
  const { board, you } = table;
  const buttons = [...(you.moves ?? []), ...(you.actions ?? [])].map((button) => button.label);
  const offers = you.slips && board.offers?.map(({ name, chips }) => [name, chips[0]]);
  const result = [revealing(table), Boolean(outcomeOnShow(table)?.interrupts)];
  const next = JSON.stringify([board.slot, board.view, result, you.hands?.map((hand) => hand.cards), buttons, offers]);
  if (drawn && next !== drawn) pausePresses();
  drawn = next;
}
