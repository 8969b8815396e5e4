// Finds where a round's cards lie in a shoe, if they went to the hands that the order of dealing gives them to.

/** @typedef {import('./witness.js').SeenRound} SeenRound */

/**
 * Returns the positions in the shoe of each round's cards, as far as the first round that the shoe cannot have dealt.
 * @param {SeenRound[]} rounds
 * @param {number[]} order
 */
export function placeRounds(rounds, order) {
  /** @type {number[][]} */
  const placed = [];
  let dealt = 0;
  for (const [at, round] of rounds.entries()) {
    // Only a round that this browser missed can account for cards in between.
    const follows = round.first || rounds[at - 1]?.number === round.number - 1;
    const starts = follows ? [dealt] : span(dealt, order.length - dealt);
    const positions = round.dealing === 'shared' ? placeShared(round, order) : placeRun(round, order, starts);
    if (!positions) break;
    placed.push(positions);
    dealt = Math.max(...positions) + 1;
  }
  return placed;
}

/**
 * @param {number} start
 * @param {number} length
 */
function span(start, length) {
  return Array.from({ length }, (_, at) => start + at);
}

/**
 * Says that two lists have the same cards, in any order.
 * @param {number[]} some
 * @param {number[]} others
 */
function sameCards(some, others) {
  return [...some].sort().join() === [...others].sort().join();
}

/**
 * Places a round that took one unbroken run of cards.
 * @param {SeenRound} round
 * @param {number[]} order
 * @param {number[]} starts
 */
function placeRun(round, order, starts) {
  const shown = [...round.seats, ...round.house].flat();
  const start = starts.find((from) => {
    const run = order.slice(from, from + shown.length);
    return sameCards(run, shown) && isInTurn(round, run);
  });
  return start === undefined ? undefined : span(start, shown.length);
}

/**
 * @param {SeenRound} round
 * @param {number[]} run
 */
function isInTurn(round, run) {
  switch (round.dealing) {
    case 'around': return wentAround(round, run, true) || wentAround(round, run, false);
    case 'whole': return wentWhole(round, run);
    default: return true;
  }
}

/**
 * Says that each seat got what was due to its place.
 * @param {SeenRound} round
 * @param {(cards: number[], place: number) => boolean} fits
 */
function seatsFit({ seats, ranked }, fits) {
  if (!ranked) return seats.every(fits);
  /** @type {Map<number, number>} The seat that has each place. */
  const taken = new Map();
  /**
   * Finds a seat a place, and moves any other that has it, since two seats may fit the same one.
   * @param {number} seat
   * @param {Set<number>} tried
   * @returns {boolean}
   */
  const settle = (seat, tried) => seats.some((_, place) => {
    if (tried.has(place) || !fits(seats[seat], place)) return false;
    tried.add(place);
    const other = taken.get(place);
    if (other !== undefined && !settle(other, tried)) return false;
    taken.set(place, seat);
    return true;
  });
  return seats.every((_, seat) => settle(seat, new Set()));
}

/**
 * Checks a deal of one whole hand after another, the house's last.
 * @param {SeenRound} round
 * @param {number[]} run
 */
function wentWhole(round, run) {
  const size = run.length / (round.seats.length + round.house.length);
  /** @type {(cards: number[], place: number) => boolean} */
  const fits = (cards, place) => sameCards(cards, run.slice(place * size, (place + 1) * size));
  return seatsFit(round, fits) && round.house.every((cards, nth) => fits(cards, round.seats.length + nth));
}

/**
 * Checks a deal that goes twice around the seats and the house. The seats then draw in any order, and the house last.
 * @param {SeenRound} round
 * @param {number[]} run
 * @param {boolean} hole Says that the house has its second card before the seats draw.
 */
function wentAround(round, run, hole) {
  const { seats, house } = round;
  if (!hole && seats.length === 0) return false;
  const places = seats.length + house.length;
  /** @param {number} place */
  const firstTwo = (place) => [run[place], run[places + place]];
  const opening = hole ? 2 : 1;
  const draws = house.flatMap((cards) => cards.slice(opening));
  return seatsFit(round, (cards, place) => firstTwo(place).every((card) => cards.includes(card)))
    && house.every((cards, nth) => cards.slice(0, opening).join() === firstTwo(seats.length + nth).slice(0, opening).join())
    && draws.join() === run.slice(run.length - draws.length).join();
}

/**
 * Places a round in which every seat draws the same cards from the front of the shoe, and the house from its back.
 * @param {SeenRound} round
 * @param {number[]} order
 */
function placeShared({ seats, house: [dealer = []] }, order) {
  /** @param {number[]} positions */
  const cardsAt = (positions) => positions.map((at) => order[at]);
  // The house is dealt the second card, and the fourth if it has a hole card.
  for (const opening of [[1, 3], [1]]) {
    const draws = dealer.length - opening.length;
    const dealerAt = [...opening, ...span(order.length - draws, draws).reverse()];
    const seatsAt = seats.map((cards) => [0, 2, ...span(2 + opening.length, cards.length - 2)]);
    const fits = cardsAt(dealerAt).join() === dealer.join() && seats.every((cards, nth) => sameCards(cards, cardsAt(seatsAt[nth])));
    if (fits) return [...new Set([...dealerAt, ...seatsAt.flat()])].sort((a, b) => a - b);
  }
  return undefined;
}
