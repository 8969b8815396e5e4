// Lets the viewer build a bet from chips. Nothing is staked until the one button that shows the amount is pressed.

import { h, text } from './dom.js';
import { stake } from './hands.js';
import { control, press } from './press.js';
import { state } from './state.js';
import { pressesPaused } from './steady.js';
import { CHIP, brief, chips, say } from './words.js';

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

/** A Slip is the viewer's draft, read against the offer that it is for. */
class Slip {
  /**
   * @param {Table} table
   * @param {Offer} offer
   */
  constructor(table, offer) {
    this.table = table;
    this.offer = offer;
    this.spots = offer.spots?.map((spot) => spot.id) ?? [MAIN_SPOT];
    this.placed = withSpots(table.you.wagers);
    /** Says that there is only one bet to make, and so no chips to tap. */
    this.fixed = offer.least === offer.most && !offer.spots;
    // Someone else's bet may have settled the mode or the amount since the chips were tapped.
    table.draft.taps = table.draft.taps.filter((tap) => !this.fixed && this.spots.includes(tap.spot ?? MAIN_SPOT));
    this.taps = table.draft.taps;
    this.chip = offer.chips.find((chip) => chip === table.draft.chip) ?? offer.chips[0];
  }

  /**
   * Returns what is staked on a spot already, if a new bet goes on top of it.
   * @param {string} spot
   */
  beneath(spot) {
    return this.offer.adds ? sum(this.placed, spot) : 0;
  }

  /** Returns the most that the viewer's chips can cover. */
  funds() {
    const cover = this.offer.cover || 1;
    const replaced = this.offer.adds ? 0 : sum(this.placed) * cover;
    const available = (this.table.you.stack ?? state.balance) + replaced;
    return Math.floor(available / cover / CHIP) * CHIP;
  }

  /**
   * Returns how much more a spot can take.
   * @param {string} spot
   */
  room(spot) {
    const toLimit = (this.offer.most ?? Infinity) - this.beneath(spot) - sum(this.taps, spot);
    return Math.min(toLimit, this.funds() - sum(this.taps));
  }

  /**
   * @param {string} spot
   * @param {number} amount
   */
  add(spot, amount) {
    this.taps.push({ spot, amount: Math.min(amount, this.room(spot)) });
    state.redraw();
  }

  /** Returns the bet to have ready before any chip is tapped: the only one allowed, or else the last. */
  ready() {
    const { least, most } = this.offer;
    if (this.placed.length > 0) return [];
    if (this.fixed) return [{ spot: MAIN_SPOT, amount: least }];
    const last = withSpots(this.table.you.last);
    const fits = last.every(({ spot, amount }) => this.spots.includes(spot) && amount >= least && amount <= (most ?? Infinity));
    return fits && sum(last) <= this.funds() ? last : [];
  }

  /** Returns what the button would bet, with one wager to a spot. */
  wagers() {
    const chosen = this.taps.length > 0 ? this.taps : this.ready();
    return this.spots.map((spot) => ({ spot, amount: sum(chosen, spot) })).filter((wager) => wager.amount > 0);
  }

  /** Says that there are chips on a side bet and none on the main one. */
  lacksMain() {
    const staked = [...this.placed, ...this.wagers()];
    return this.spots.includes(MAIN_SPOT) && staked.length > 0 && sum(staked, MAIN_SPOT) === 0;
  }

  async send() {
    const { prefix, suffix, adds } = this.offer;
    const amounts = this.wagers().flatMap(({ spot, amount }) => [spot, `${adds ? '+' : ''}${amount / CHIP}`]);
    if (!await press([prefix, ...amounts, suffix].filter(Boolean).join(' '))) return;
    this.table.draft.taps = [];
    state.redraw();
  }
}

/** @param {Table} table */
export function betting(table) {
  const offers = table.board.offers ?? [];
  if (!table.you.may_bet || offers.length === 0) return null;
  // "Bet again" must mean the game that was just played.
  const lastPlayed = table.outcome?.you.net === undefined ? undefined : table.outcome.result.scene.mode;
  const mode = table.draft.mode ?? lastPlayed;
  const slip = new Slip(table, offers.find((offer) => offer.name === mode) ?? offers[0]);
  return h('div.betting', {},
    offers.length > 1 && modes(slip, offers),
    spots(slip, false),
    spots(slip, true),
    rack(slip),
    !(slip.fixed && slip.placed.length > 0) && confirmation(slip),
  );
}

/**
 * @param {Slip} slip
 * @param {Offer[]} offers
 */
function modes({ table, offer: chosen }, offers) {
  return h('div.modes', { attrs: { role: 'group', 'aria-label': say('page.mode') } }, offers.map((offer) => {
    const run = () => {
      table.draft.mode = offer.name;
      state.redraw();
    };
    return control('mode', { key: offer.name, run, attrs: { 'aria-pressed': String(offer === chosen) } }, offer.name);
  }));
}

/**
 * @param {Slip} slip
 * @param {boolean} side
 */
function spots(slip, side) {
  const row = (slip.offer.spots ?? []).filter((spot) => Boolean(spot.side) === side);
  const wagers = slip.wagers();
  return row.length > 0 && h('div.spots', { key: String(side), is: { side } }, row.map((spot) => {
    const own = sum(slip.placed, spot.id);
    const drafted = sum(wagers, spot.id);
    const run = () => slip.add(spot.id, slip.chip);
    return control('spot', { key: spot.id, run, off: slip.room(spot.id) <= 0, is: { [spot.colour]: true } },
      text('b', spot.name),
      text('small', spot.pays),
      !side && stake(spot.staked),
      h('span.piles', {},
        own > 0 && text('span.pile', `✓ ${brief(own)}`),
        drafted > 0 && h('span.pile.drafted', { key: drafted, is: { faint: slip.taps.length === 0 } }, brief(drafted)),
      ),
    );
  }));
}

/**
 * Draws the chips. Where there are spots a chip is picked up, and otherwise it is put straight down.
 * @param {Slip} slip
 */
function rack(slip) {
  const { offer, table } = slip;
  if (slip.fixed) return null;
  /** @param {number} chip */
  const take = (chip) => {
    if (!offer.spots) return slip.add(MAIN_SPOT, chip);
    table.draft.chip = chip;
    state.redraw();
  };
  const off = !offer.spots && slip.room(MAIN_SPOT) <= 0;
  const inTournament = table.you.stack !== undefined;
  return h('div.rack', { attrs: { role: 'group', 'aria-label': say('page.rack') } },
    offer.chips.map((chip, at) => {
      const attrs = { 'aria-label': say('page.chips', chips(chip)), 'aria-pressed': offer.spots && String(chip === slip.chip) };
      const options = { key: chip, off, attrs, shortcut: String(at + 1), run: () => take(chip) };
      return control(`chip.chip-${at % CHIP_COLOURS}`, options, brief(chip));
    }),
    inTournament && allIn(slip),
  );
}

/**
 * Draws a chip that is worth all the rest, on the spot that was tapped last.
 * @param {Slip} slip
 */
function allIn(slip) {
  const spot = slip.offer.spots ? slip.taps.at(-1)?.spot : MAIN_SPOT;
  const off = spot === undefined || slip.room(spot) <= 0;
  return control('chip.all-in', { off, run: () => slip.add(spot ?? MAIN_SPOT, Infinity) }, say('page.all-in'));
}

/** @param {Slip} slip */
function confirmation(slip) {
  const { offer, taps } = slip;
  const wagers = slip.wagers();
  const total = sum(wagers);
  const short = wagers.some(({ spot, amount }) => slip.beneath(spot) + amount < offer.least);
  const undo = () => {
    taps.pop();
    state.redraw();
  };
  let note = offer.cover > 1 && total > 0 && say('page.holds', chips(total * offer.cover));
  if (short) note = say('page.at-least', chips(offer.least));
  if (slip.lacksMain()) note = say('page.needs-main');
  const off = total === 0 || short || slip.lacksMain() || pressesPaused();
  return h('div.confirmation', {},
    control('key.undo', { run: undo, off: taps.length === 0, shortcut: 'U' }, say('page.undo')),
    control('key.gold.bet', { run: () => slip.send(), off, shortcut: 'B' },
      text('span', betLabel(slip, total)),
      text('small', note),
    ),
  );
}

/**
 * @param {Slip} slip
 * @param {number} total
 */
function betLabel(slip, total) {
  const { offer, taps, placed } = slip;
  if (total === 0 && placed.length === 0 && slip.funds() < offer.least) return say('page.too-few-chips');
  if (total === 0) return say(offer.spots ? 'page.tap-spot' : 'page.tap-chips');
  if (placed.length > 0) return say(offer.adds ? 'page.add' : 'page.change-bet', chips(total));
  return say(taps.length === 0 && offer.least !== offer.most ? 'page.repeat' : 'page.bet', chips(total));
}
