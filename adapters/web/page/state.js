// Holds what the page knows, and decides which table and which moment of it are on show.

import { thisTab } from './memory.js';
import { Reveal } from './reveal.js';
import { serverTime, setServerTime } from './server.js';
import { witness } from './witness.js';
import { learn } from './words.js';

/**
 * @typedef {object} Table
 * @property {Board} board
 * @property {You} you
 * @property {Outcome} [outcome] The latest result to have come on show.
 * @property {Outcome} [following] One that waits for it to be over.
 * @property {Outcome} [played] The latest that the viewer had a stake in.
 * @property {string} [latest] Tells the last result received from a new one.
 * @property {Draft} draft
 *
 * @typedef {object} Outcome
 * @property {Result} result
 * @property {You} you
 * @property {Reveal} reveal
 * @property {boolean} putAway
 * @property {boolean} interrupts Says that the table has gone on by itself, and that its controls wait behind this result.
 * @property {boolean} [hurried] Says that its cards were turned for the viewer, to leave them time for the next bet.
 * @property {boolean} [recalled] Says that the viewer has asked to see it again, so that it stays until they go back.
 *
 * @typedef {object} Draft A bet that is being built.
 * @property {Wager[]} taps
 * @property {string} [mode]
 * @property {number} [chip] The one that a tap on a spot puts down.
 * @property {string} [terms] Tells the offer that the taps were made on from any other.
 * @property {boolean} [voided] Says that the terms have changed, and that no chip has been tapped since.
 * @property {boolean} [sending] Says that the taps are on their way to the server.
 */

// A result that is older is drawn at once, and one that is much older not at all.
const FRESH_MS = 10_000;
const STALE_MS = 600_000;
// A squeeze ends once the next round's bets close this soon.
const HURRY_MS = 8000;

export const state = {
  /** @type {Map<string, Table>} In the order of their tabs. */
  tables: new Map(),
  /** @type {PlaceName} */
  place: 'tables',
  /** The table on show. */
  slot: '',
  /** Says that an answer has asked for the private view, which the feed has yet to bring. */
  viewWanted: false,
  /** @type {Wallet} */
  wallet: { name: '', balance: 0 },
  /** The balance on show, which lags while a reveal would be spoilt by the true one. */
  balance: 0,
  /** The error code of the feed while it is down. */
  trouble: '',
  /** Says that a press is waiting for its answer. */
  pressing: false,
  redraw: () => {},
};

/**
 * Takes in one of the feed's updates.
 * @param {Update} update
 */
export function absorb(update) {
  setServerTime(update.now);
  witness(update);
  if (update.words) learn(update.words);
  state.wallet = update.wallet ?? state.wallet;
  state.trouble = '';

  const before = new Map([...state.tables].map(([slot, table]) => [slot, table.board]));
  for (const { public: board, you } of update.tables ?? []) {
    absorbBoard(board ?? /** @type {Table} */ (state.tables.get(you.slot)).board, you);
  }
  for (const [slot, table] of state.tables) {
    const { view } = table.board;
    const results = update.results?.filter((shown) => shown.public.slot === slot && shown.public.view === view);
    const earlier = before.get(slot);
    if (results?.length) absorbResults(table, results, earlier?.view === view ? earlier?.scene : undefined);
  }
  if (state.viewWanted) chooseView();
  if (!tabs().includes(current())) state.slot = mostUrgent()?.board.slot ?? '';
}

/**
 * @param {Board} board
 * @param {You} you
 */
function absorbBoard(board, you) {
  const known = state.tables.get(board.slot);
  // A table that takes another's tab keeps neither its result nor its draft.
  const table = known && known.board.view === board.view ? known : { board, you, draft: { taps: [] } };
  const newlyAwaited = you.awaited && !table.you.awaited;
  table.board = board;
  table.you = you;
  state.tables.set(board.slot, table);
  if (newlyAwaited && !board.view && state.slot && !involved(current())) state.slot = board.slot;
}

/**
 * Takes a table's latest results. There are two when news follows a round, as final standings do.
 * @param {Table} table
 * @param {{public: Result, you: You}[]} results
 * @param {Scene} [before] The table as it last was, if the page has been following it.
 */
function absorbResults(table, results, before) {
  const { at, scene } = results[results.length - 1].public;
  const latest = `${at} ${scene.round} ${scene.stage}`;
  // A feed repeats them when it has connected again, or its language has changed.
  if (table.latest === latest) {
    reword(table, results);
    return;
  }
  table.latest = latest;
  // A round that the viewer has played ends with no draft, and its bet is ready to be made again.
  if (results[0].you.net !== undefined && table.draft.taps.length === 0) table.draft = { ...table.draft, terms: undefined, voided: false };

  const age = serverTime() - at;
  const watched = before && age < FRESH_MS && table.board.slot === state.slot;
  const outcomes = results.map(({ public: result, you }) => {
    const isOthersRound = isRound(result) && you.net === undefined;
    const isOver = result.stay === 'passing' || (age > STALE_MS && result.stay !== 'lasting');
    const reveal = new Reveal(result.scene, () => state.redraw());
    return { result, you, reveal, putAway: isOver || (isOthersRound && !watched), interrupts: hasGoneOn(table.board) };
  });
  const [first] = outcomes;
  table.outcome?.reveal.stop();
  table.outcome = first;
  table.following = outcomes.slice(1).at(-1);
  if (first.you.net !== undefined) table.played = first;
  // News ends a run of rounds, as final standings do.
  if (!isRound(results[results.length - 1].public)) table.played = undefined;
  if (watched && isRound(first.result)) first.reveal.play(before, first.you.net !== undefined);
}

/**
 * Gives the results that a table has already their latest words, and leaves their reveals where they are.
 * @param {Table} table
 * @param {{public: Result, you: You}[]} results
 */
function reword(table, results) {
  for (const outcome of [table.outcome, table.following, table.played]) {
    const same = results.find((shown) => shown.public.at === outcome?.result.at);
    if (outcome && same) Object.assign(outcome, { result: same.public, you: same.you });
  }
}

/** @param {Result} result */
function isRound({ scene }) {
  return scene.stage.endsWith('settled');
}

/**
 * Says that a table's next round has begun. A private view waits for its player, however busy it is.
 * @param {Board} board
 */
export function hasGoneOn(board) {
  return !board.between || (Boolean(board.busy || board.scene.host) && !board.view);
}

/** Puts away the results that have had their time, and lets the balance catch up. */
export function moveOn() {
  for (const table of state.tables.values()) {
    if (table.following && !table.outcome?.reveal.lingering) {
      table.outcome = table.following;
      table.following = undefined;
    }
    const { board, you, outcome } = table;
    if (!outcome) continue;
    const overtaken = hasGoneOn(board) || Boolean(you.wagers?.length);
    // A decision will not wait for a show.
    if (you.moves?.length || (overtaken && !outcome.reveal.lingering && !outcome.recalled)) putAway(outcome);
    else hurry(table, outcome);
  }
  if (!revealing(current())) state.balance = state.wallet.balance;
}

/** @param {Outcome} outcome */
export function putAway(outcome) {
  outcome.reveal.stop();
  outcome.putAway = true;
}

/**
 * Turns the cards that are still face down, if the time for the viewer's next bet is running out.
 * @param {Table} table
 * @param {Outcome} outcome
 */
function hurry(table, outcome) {
  const clock = nextBetClock(table);
  if (!clock || outcome.reveal.done || outcome.hurried || clock.ends - serverTime() > HURRY_MS) return;
  outcome.hurried = true;
  outcome.reveal.turnAll();
}

/**
 * Returns the clock of the bets on the next round, if one is running.
 * @param {Table} table
 */
export function nextBetClock({ board, you }) {
  return board.between ? you.clock ?? board.clock : undefined;
}

/**
 * Brings back a result that the table has gone on from.
 * @param {Table} table
 * @param {Outcome} outcome
 */
export function recall(table, outcome) {
  table.outcome = { ...outcome, putAway: false, interrupts: true, recalled: true };
}

/** @param {string} slot */
export function choose(slot) {
  state.place = 'tables';
  state.slot = slot;
  state.viewWanted = false;
  thisTab.set('table', slot);
}

/** Goes to the private view as soon as it has a tab, since an answer may be ahead of the feed. */
export function chooseView() {
  const own = tabs().find((table) => table.board.view);
  if (own) choose(own.board.slot);
  else state.viewWanted = true;
}

export function current() {
  return /** @type {Table} */ (state.tables.get(state.slot));
}

export function tabs() {
  return [...state.tables.values()].filter((table) => !table.board.hidden || table.you.awaited);
}

/** @param {Table} table */
export function outcomeOnShow(table) {
  return table.outcome?.putAway ? undefined : table.outcome;
}

/**
 * Returns the notes of the result on show, and then those of the table as it stands.
 * @param {Table} table
 */
export function notesOnShow(table) {
  return [...(outcomeOnShow(table)?.result.scene.notes ?? []), ...(table.board.scene.notes ?? [])];
}

/** @param {Table} [table] */
export function revealing(table) {
  return Boolean(table?.outcome && !table.outcome.reveal.done);
}

/**
 * Says that the viewer is needed at a table. A private view has no clock, and so can always wait.
 * @param {Table} table
 */
function involved({ board, you, draft }) {
  return !board.view && Boolean(you.awaited || you.hands?.length || you.wagers?.length || draft.taps.length);
}

/** Returns the table to show when the viewer has not chosen one. */
function mostUrgent() {
  const all = tabs();
  const latest = [...all].sort((a, b) => (b.outcome?.result.at ?? 0) - (a.outcome?.result.at ?? 0));
  return all.find((table) => table.you.awaited && involved(table))
    ?? all.find(involved)
    ?? all.find((table) => table.board.slot === thisTab.get('table'))
    ?? all.find((table) => table.board.busy)
    ?? latest.at(0);
}
