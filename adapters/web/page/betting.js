// Lets the viewer build a bet from chips. Nothing is staked until the one button that shows the amount is pressed.
// The server says what each spot may take, so no rule of betting is written here.

import { stack } from './chips.js';
import { h, text } from './dom.js';
import { stake } from './hands.js';
import { control, press, toast } from './press.js';
import { putAway, state } from './state.js';
import { pressesPaused } from './steady.js';
import { CHIP, brief, chips, dotted, say } from './words.js';

/** @typedef {import('./state.js').Table} Table */

const CHIP_COLOURS = 6;
/** The id of the main bet's spot, which is the only one in a game that lists none. */
const MAIN_SPOT = '';

/**
 * @param {Wager[]} wagers
 * @param {string} [spot] Leaves out every other spot.
 */
export function sum(wagers, spot) {
  const counted = wagers.filter((wager) => spot === undefined || wager.spot === spot);
  return counted.reduce((total, wager) => total + wager.amount, 0);
}

/**
 * Names the spot of each wager, which the server leaves out for the main one.
 * @param {Wager[]} [wagers]
 */
function withSpots(wagers = []) {
  return wagers.map(({ spot = MAIN_SPOT, amount }) => ({ spot, amount }));
}

/** A Draft is the chips that the viewer has put down, kept within the slip that the server has priced for them. */
class Draft {
  /**
   * @param {Table} table
   * @param {Offer} offer
   * @param {Slip} slip
   */
  constructor(table, offer, slip) {
    this.table = table;
    this.offer = offer;
    this.slip = slip;
    this.spots = offer.spots?.map((spot) => spot.id) ?? [MAIN_SPOT];
    this.placed = withSpots(table.you.wagers);
    this.chip = offer.chips.find((chip) => chip === table.draft.chip) ?? offer.chips[0];
  }

  get taps() {
    return this.table.draft.taps;
  }

  /** @param {string} spot */
  bounds(spot) {
    return this.slip.rooms[this.spots.indexOf(spot)];
  }

  /**
   * Returns the taps that can stand beside one on a spot.
   * @param {string} spot
   */
  beside(spot) {
    const opposed = this.offer.spots?.find((each) => each.id === spot)?.opposes;
    return this.taps.filter((tap) => tap.spot !== opposed);
  }

  /**
   * Returns how much more a spot can take.
   * @param {string} spot
   */
  room(spot) {
    const { least, most } = this.bounds(spot);
    const taps = this.beside(spot);
    const room = Math.min(most - sum(taps, spot), this.slip.funds - sum(taps));
    const lacksMain = this.slip.needs_main && spot !== MAIN_SPOT && sum(taps, MAIN_SPOT) === 0;
    return lacksMain || sum(taps, spot) + room < least ? 0 : room;
  }

  /**
   * Puts a chip down, or as near to it as the spot takes.
   * @param {string} spot
   * @param {number} chip
   */
  add(spot, chip) {
    const toLeast = this.bounds(spot).least - sum(this.taps, spot);
    const amount = Math.min(Math.max(chip, toLeast), this.room(spot));
    this.table.draft.taps = [...this.beside(spot), { spot, amount }];
    this.table.draft.voided = false;
    // The first chip of the next round clears the last one from the table.
    if (this.table.outcome) putAway(this.table.outcome);
    state.redraw();
  }

  /** Returns what the button would bet, with one wager to a spot. Before any chip is tapped, that is the last bet. */
  wagers() {
    const chosen = this.taps.length > 0 || this.table.draft.voided ? this.taps : withSpots(this.slip.ready);
    return this.spots.map((spot) => ({ spot, amount: sum(chosen, spot) })).filter((wager) => wager.amount > 0);
  }

  /**
   * Returns the chips that a spot would lose by being taken back: those put down on it, or else those staked there.
   * @param {string} spot
   */
  takenBack(spot) {
    const replacing = this.table.you.stack !== undefined && this.taps.length > 0;
    return sum(this.wagers(), spot) || (replacing ? 0 : sum(this.placed, spot));
  }

  /**
   * Clears one spot, and leaves the others as they are.
   * @param {string} spot
   */
  takeBack(spot) {
    const { draft, you } = this.table;
    const drafted = this.wagers();
    const isDrafted = sum(drafted, spot) > 0;
    const data = you.take_backs?.[spot];
    if (data && !isDrafted) return void press(data);
    // A bet that is changed only as a whole is drafted again without the spot.
    const untapped = isDrafted ? drafted : this.placed;
    const rest = this.taps.length > 0 ? this.taps : untapped;
    draft.taps = rest.filter((tap) => tap.spot !== spot);
    state.redraw();
  }

  /** Returns the chips that the wagers take. */
  held() {
    return sum(this.wagers()) * this.offer.cover;
  }

  /** Says that the taps are still within the slip, which may have changed since they were made. */
  fits() {
    /** @param {{spot: string, amount: number}} wager */
    const isWithin = ({ spot, amount }) => amount >= this.bounds(spot).least && amount <= this.bounds(spot).most;
    const lacksMain = this.slip.needs_main && this.taps.length > 0 && sum(this.taps, MAIN_SPOT) === 0;
    return !lacksMain && sum(this.taps) <= this.slip.funds && this.wagers().every(isWithin);
  }

  /** The press carries the price that the button showed, and the server takes no more. */
  async send() {
    const { prefix, suffix } = this.offer;
    const amounts = this.wagers().flatMap(({ spot, amount }) => [spot, `${this.slip.sign ?? ''}${amount / CHIP}`]);
    const { draft } = this.table;
    const command = [prefix, ...amounts, suffix].filter(Boolean).join(' ');
    // The table may change because of this very bet, which voids nothing.
    const taps = draft.taps;
    draft.sending = true;
    const accepted = await press(`${command}|${this.held() / CHIP}`);
    draft.sending = false;
    if (accepted && draft.taps === taps) draft.taps = [];
    state.redraw();
  }
}

/**
 * Returns the viewer's draft at a table, or nothing if they cannot bet there.
 * @param {Table} table
 */
function draftAt(table) {
  const offers = table.board.offers ?? [];
  // "Bet again" must mean the game that was just played.
  const lastPlayed = table.outcome?.you.net === undefined ? undefined : table.outcome.result.scene.mode;
  const mode = table.draft.mode ?? lastPlayed;
  const at = Math.max(0, offers.findIndex((offer) => offer.name === mode));
  const slip = table.you.slips?.[at];
  return slip && new Draft(table, offers[at], slip);
}

/**
 * Takes back the chips that were put down under terms which no longer hold, so that the button never stakes on others.
 * @param {Table} table
 */
export function reviewDraft(table) {
  const { draft } = table;
  const current = draftAt(table);
  const terms = current && JSON.stringify([current.offer.name, current.offer.cover, current.spots]);
  const changed = draft.terms !== undefined && terms !== draft.terms;
  draft.terms = terms;
  if (!changed && current?.fits() !== false) return;
  if (draft.taps.length > 0 && !draft.sending) toast(say('page.terms-changed'), true);
  draft.taps = [];
  draft.voided = Boolean(current) && changed;
}

/** @param {Table} table */
export function betting(table) {
  const draft = draftAt(table);
  if (!draft) return text('p.no-bet', table.you.no_bet);
  const offers = table.board.offers ?? [];
  return h('div.betting', {},
    takeBacks(draft),
    offers.length > 1 && modes(draft, offers),
    spots(draft, false),
    spots(draft, true),
    rack(draft),
    confirmation(draft),
  );
}

/**
 * Draws a way to clear each of several spots. It is above them, so that they stay under the finger when it appears.
 * @param {Draft} draft
 */
function takeBacks(draft) {
  const { offer, table: { you } } = draft;
  const backed = (offer.spots ?? []).filter((spot) => draft.takenBack(spot.id) > 0);
  // A bet that waits for a seat is given up whole.
  if (backed.length < 2 || you.queued) return null;
  return h('div.actions', { key: 'take-backs' }, backed.filter((spot) => spot.id !== MAIN_SPOT).map((spot) => {
    const wager = `${spot.name} ${chips(draft.takenBack(spot.id))}`;
    const attrs = { 'aria-label': dotted(say('page.undo'), wager) };
    return control('action.take-back', { key: spot.id, attrs, off: pressesPaused(), run: () => draft.takeBack(spot.id) }, `✕ ${wager}`);
  }));
}

/**
 * @param {Draft} draft
 * @param {Offer[]} offers
 */
function modes({ table, offer: chosen }, offers) {
  return h('div.modes', { attrs: { role: 'group', 'aria-label': say('page.mode') } }, offers.map((offer) => {
    const run = () => {
      table.draft = { taps: [], mode: offer.name, chip: table.draft.chip };
      state.redraw();
    };
    return control('mode', { key: offer.name, run, attrs: { 'aria-pressed': String(offer === chosen) } }, offer.name);
  }));
}

/**
 * @param {Draft} draft
 * @param {boolean} side
 */
function spots(draft, side) {
  const row = (draft.offer.spots ?? []).filter((spot) => Boolean(spot.side) === side);
  const wagers = draft.wagers();
  return row.length > 0 && h('div.spots', { key: String(side), is: { side } }, row.map((spot) => {
    const own = sum(draft.placed, spot.id);
    const drafted = sum(wagers, spot.id);
    const run = () => draft.add(spot.id, draft.chip);
    return control('spot', { key: spot.id, run, off: draft.room(spot.id) <= 0, is: { [spot.colour]: true } },
      text('b', spot.name),
      text('small', spot.pays),
      !side && stake(spot.staked),
      h('span.piles', {},
        stack(own, ...draft.taps.filter((tap) => tap.spot === spot.id).map((tap) => tap.amount)),
        own > 0 && text('span.pile', `✓ ${brief(own)}`),
        drafted > 0 && h('span.pile.drafted', { key: drafted, is: { faint: draft.taps.length === 0 } }, brief(drafted)),
      ),
    );
  }));
}

/**
 * Draws the chips. Where there are spots a chip is picked up, and otherwise it is put straight down.
 * @param {Draft} draft
 */
function rack(draft) {
  const { offer, table } = draft;
  /** @param {number} chip */
  const take = (chip) => {
    if (!offer.spots) return draft.add(MAIN_SPOT, chip);
    table.draft.chip = chip;
    state.redraw();
  };
  const off = !offer.spots && draft.room(MAIN_SPOT) <= 0;
  const hasStack = table.you.stack !== undefined;
  return h('div.rack', { attrs: { role: 'group', 'aria-label': say('page.rack') } },
    offer.chips.map((chip, at) => {
      const attrs = { 'aria-label': say('page.chips', brief(chip)), 'aria-pressed': offer.spots && String(chip === draft.chip) };
      const options = { key: chip, off, attrs, shortcut: String(at + 1), run: () => take(chip) };
      return control(`chip.chip-${at % CHIP_COLOURS}`, options, brief(chip));
    }),
    hasStack && allIn(draft),
  );
}

/**
 * Draws a chip that is worth all the rest, on the spot that was tapped last.
 * @param {Draft} draft
 */
function allIn(draft) {
  const spot = draft.offer.spots ? draft.taps[draft.taps.length - 1]?.spot : MAIN_SPOT;
  const off = spot === undefined || draft.room(spot) <= 0;
  return control('chip.all-in', { off, run: () => draft.add(spot ?? MAIN_SPOT, Infinity) }, say('page.all-in'));
}

/** @param {Draft} draft */
function confirmation(draft) {
  const { offer, slip, taps } = draft;
  const total = sum(draft.wagers());
  const undo = () => {
    taps.pop();
    state.redraw();
  };
  let label = taps.length > 0 ? slip.label.replace('{n}', chips(total)) : say('page.repeat', chips(total));
  let note = dotted(draft.table.board.offers?.length === 1 && offer.name, offer.cover > 1 && say('page.holds', chips(draft.held())));
  if (total === 0) {
    label = say(offer.spots ? 'page.tap-spot' : 'page.tap-chips');
    note = slip.needs_main ? say('page.needs-main') : '';
  }
  return h('div.confirmation', {},
    control('key.undo', { run: undo, off: taps.length === 0, shortcut: 'U' }, say('page.undo')),
    control('key.gold.bet', { run: () => draft.send(), off: total === 0 || pressesPaused(), shortcut: 'B' },
      text('span', label),
      text('small', note),
    ),
  );
}
