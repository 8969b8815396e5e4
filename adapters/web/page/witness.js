// Remembers what this browser was promised and what it saw dealt, for the check of fair play.

import { decode } from './cards.js';
import { thisBrowser } from './memory.js';

/**
 * @typedef {object} SeenShoe
 * @property {number} number
 * @property {string} commitment The first that was given. No later one takes its place.
 * @property {string} [saltBefore] The last that was given before the deal. It is set only if the commitment came in time.
 * @property {string} [salt] The one that was given with the cards.
 * @property {SeenRound[]} rounds
 *
 * @typedef {object} SeenRound
 * @property {number} number
 * @property {Dealing} [dealing]
 * @property {boolean} [first] Says that it began at the top of the shoe.
 * @property {boolean} [ranked] Says that the seats were shown by their standing, and not as they were dealt to.
 * @property {number[][]} seats The cards of each seat that had any.
 * @property {number[][]} house
 *
 * @typedef {{id: string, shoes: SeenShoe[]}} SeenTable
 */

const STORAGE_KEY = 'witnessed';
const TABLES_KEPT = 20;
// They are the three that the server reveals, two that one round may draw from, and the next.
const SHOES_KEPT = 6;
// Eight decks hold no more rounds of four cards.
const ROUNDS_KEPT = 104;

/** @type {{version: number, tables: SeenTable[]}} It stands in for storage that is blocked or full. */
let held = { version: 0, tables: [] };

/** Returns the tables, the last to have changed last. Another tab may have seen more. */
function recall() {
  const stored = thisBrowser.get(STORAGE_KEY);
  if (stored?.version > held.version && Array.isArray(stored.tables)) held = stored;
  return held.tables;
}

/** @param {string} id */
export function shoesSeenAt(id) {
  return recall().find((table) => table.id === id)?.shoes ?? [];
}

/**
 * Changes what is remembered of a table's shoes.
 * @param {string} id
 * @param {(shoes: SeenShoe[]) => void} change
 */
function revise(id, change) {
  const shoes = shoesSeenAt(id);
  const before = JSON.stringify(shoes);
  change(shoes);
  if (JSON.stringify(shoes) === before) return;
  const latest = shoes.sort((a, b) => a.number - b.number).slice(-SHOES_KEPT);
  const others = held.tables.filter((table) => table.id !== id);
  held = { version: held.version + 1, tables: [...others, { id, shoes: latest }].slice(-TABLES_KEPT) };
  thisBrowser.set(STORAGE_KEY, held);
}

/**
 * Takes in one of the feed's updates.
 * @param {Update} update
 */
export function witness({ words, tables = [], results = [] }) {
  // Only a feed's first update has words. Its results are old ones, which were not dealt in front of this browser.
  const dealt = words ? [] : results;
  for (const { public: board } of tables) {
    const shuffles = board?.shuffles;
    if (!shuffles) continue;
    const own = dealt.filter(({ public: result }) => result.slot === board.slot && result.view === board.view);
    revise(shuffles.table, (shoes) => {
      forgetRewound(shoes, shuffles.next);
      // The cards go first, so that a commitment which comes with them is not taken for one that came before.
      for (const { public: result, you } of own) noteResult(shoes, shuffles, result.scene, you);
      notePromises(shoes, shuffles);
    });
  }
}

/**
 * Takes in the commitments of an answer.
 * @param {Shuffles} shuffles
 */
export function witnessPromises(shuffles) {
  revise(shuffles.table, (shoes) => notePromises(shoes, shuffles));
}

/**
 * Starts afresh at a table whose count of shuffles has gone back, as when it has been deleted.
 * @param {SeenShoe[]} shoes
 * @param {Pledge} [next]
 */
function forgetRewound(shoes, next) {
  if (!next || shoes.every(({ number }) => number <= next.number)) return;
  // A tab whose feed lags behind another's is only told what is known already.
  if (shoes.every(({ commitment }) => commitment !== next.commitment)) shoes.length = 0;
}

/**
 * @param {SeenShoe[]} shoes
 * @param {Shuffles} shuffles
 */
function notePromises(shoes, { secret = [], next }) {
  for (const pledge of secret) noteStarted(shoes, pledge);
  if (!next) return;
  const shoe = remember(shoes, next);
  if (shoe.salt === undefined) shoe.saltBefore = next.salt;
}

/**
 * @param {SeenShoe[]} shoes
 * @param {Pledge} pledge
 */
function noteStarted(shoes, pledge) {
  remember(shoes, pledge).salt ??= pledge.salt;
}

/**
 * Returns what is remembered of a shoe, which is the pledge if nothing was.
 * @param {SeenShoe[]} shoes
 * @param {Pledge} pledge
 */
function remember(shoes, { number, commitment }) {
  const known = shoes.find((shoe) => shoe.number === number);
  if (known) return known;
  /** @type {SeenShoe} */
  const shoe = { number, commitment, rounds: [] };
  shoes.push(shoe);
  return shoe;
}

/**
 * @param {SeenShoe[]} shoes
 * @param {Shuffles} shuffles
 * @param {Scene} scene
 * @param {You} you
 */
function noteResult(shoes, { dealing, settled_in: settledIn }, scene, you) {
  if (!scene.stage.endsWith('settled')) return;
  const started = scene.shuffles ?? [];
  for (const pledge of started) noteStarted(shoes, pledge);
  const shoe = shoes.find(({ number }) => number === (started.at(-1)?.number ?? settledIn));
  const round = roundOf(scene, you, dealing);
  if (!shoe || !round || shoe.rounds.length === ROUNDS_KEPT) return;
  if (shoe.rounds.every(({ number }) => number !== round.number)) shoe.rounds.push(round);
}

/**
 * Returns the cards of a result, unless they cannot be placed in one shoe.
 * @param {Scene} scene
 * @param {You} you
 * @param {Dealing} [dealing]
 * @returns {SeenRound | undefined}
 */
function roundOf({ round = 0, seats = [], house = [], shuffles = [], tournament }, you, dealing) {
  // A tournament's table is an ordinary one again by the time that its last hand is shown.
  const shared = dealing === 'shared' || Boolean(tournament?.duplicate);
  // Where everyone has their own copy of the cards, the viewer is shown only theirs.
  const hands = shared ? [you] : seats;
  const dealtTo = hands.map((seat) => seat.hands?.flatMap((hand) => decode(hand.cards)) ?? []).filter((cards) => cards.length);
  const partlyShown = !shared && dealtTo.length > 0 && tournament?.unlisted;
  if (partlyShown || shuffles.some((pledge) => pledge.mid_round)) return undefined;
  return {
    number: round,
    dealing: shared ? 'shared' : dealing,
    first: shared || shuffles.length > 0,
    ranked: Boolean(tournament),
    seats: dealtTo,
    house: house.map((hand) => decode(hand.cards)),
  };
}
