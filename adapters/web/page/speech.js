// Tells a screen reader what has just changed at the table on show.

import { decode, nameCard } from './cards.js';
import { byId } from './dom.js';
import { sayNet } from './own.js';
import { notesOnShow, outcomeOnShow } from './state.js';
import { dotted, say } from './words.js';

/** @param {Hand} hand */
function describe(hand) {
  return hand.cards && dotted(hand.spot, ...decode(hand.cards).map((value) => nameCard(value)), hand.worth, hand.status);
}

/** @param {import('./state.js').Table} table */
function summary(table) {
  const outcome = outcomeOnShow(table);
  if (outcome?.reveal.betsClosing) return say('page.bets-closed');
  if (outcome && !outcome.reveal.done) return '';
  const notes = notesOnShow(table);
  if (outcome) return dotted(outcome.you.net !== undefined && sayNet(outcome.you.net), ...(outcome.result.lines ?? []), ...notes);

  const { board: { scene }, you } = table;
  if (!you.hands?.length) return dotted(you.awaited && you.slips && say('page.place-bets'), ...notes);
  const asked = you.awaited && (scene.asked ?? say('page.your-move'));
  return dotted(...(scene.house ?? []).map(describe), say('page.you'), ...you.hands.map(describe), asked);
}

/** @param {import('./state.js').Table} table */
export function announce(table) {
  const words = summary(table);
  const region = byId('spoken');
  if (region.textContent !== words) region.textContent = words;
}
