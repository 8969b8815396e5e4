// Marks what has changed since the last drawing with motion and sound. Nothing here says what the page does not.

import { inMotion } from './cards.js';
import { chipColours } from './chips.js';
import { play } from './sound.js';

/**
 * @typedef {object} Glance What a table looked like.
 * @property {string} slot
 * @property {number} faces
 * @property {number} staked
 * @property {boolean} deciding
 * @property {boolean} revealing
 *
 * @typedef {{x: number, y: number}} Point
 */

const FLIGHT_MS = 620;
const CHIP_GAP_MS = 55;
/** The house collects before it pays. */
const PAY_DELAY_MS = 380;
const REGROUP_MS = 380;
const SPARKS = 22;
const SPARK_MS = 1100;

/** @type {Glance | undefined} */
let last;
/** @type {WeakMap<Element, number>} Where each of the viewer's cards lay in its hand. */
const places = new WeakMap();

/**
 * @param {HTMLElement} element The table, with its felt and its dock.
 * @param {import('./state.js').Table} table
 */
export function markChanges(element, { board, you, draft, outcome }) {
  const before = last;
  const now = {
    slot: board.slot,
    faces: element.querySelectorAll('.card:not(.covered) .face').length,
    staked: [...draft.taps, ...(you.wagers ?? [])].reduce((total, { amount }) => total + amount, 0),
    deciding: Boolean(you.moves?.length),
    revealing: outcome?.reveal.done === false,
  };
  last = now;
  regroup(element);
  if (before?.slot !== now.slot) return;
  if (now.faces > before.faces) play('card');
  if (now.staked > before.staked) play('chip');
  if (now.deciding && !before.deciding) play('prompt');
  if (before.revealing && !now.revealing && outcome && !outcome.putAway) settle(element, outcome.you.net ?? 0);
}

/**
 * @param {HTMLElement} table
 * @param {number} net The viewer's.
 */
function settle(table, net) {
  const rare = table.querySelector('.cheers .rare');
  if (rare) play('rare');
  else if (net !== 0) play(net > 0 ? 'win' : 'loss');
  if (!inMotion()) return;
  moveChips(table);
  if (rare) sparkle(middle(rare));
}

/**
 * Sweeps the losers' chips to the house, which pays the winners. With no house they cross the middle of the felt.
 * @param {HTMLElement} table
 */
function moveChips(table) {
  const house = table.querySelector('.dealer, .showdown') ?? table.querySelector('.felt');
  if (!house) return;
  for (const player of /** @type {NodeListOf<HTMLElement>} */ (table.querySelectorAll('[data-net]'))) {
    const net = Number(player.dataset.net);
    const [from, to] = net > 0 ? [house, player] : [player, house];
    chipColours(Math.abs(net)).forEach((colour, nth) => {
      const delay = nth * CHIP_GAP_MS + (net > 0 ? PAY_DELAY_MS : 0);
      fly(`disc clay-${colour}`, middle(from), middle(to), { delay, duration: FLIGHT_MS, easing: 'ease-in-out' });
    });
  }
}

/** @param {Point} centre */
function sparkle(centre) {
  for (let nth = 0; nth < SPARKS; nth++) {
    const angle = 2 * Math.PI * nth / SPARKS;
    const reach = 70 + 45 * (nth % 3);
    const to = { x: centre.x + reach * Math.cos(angle), y: centre.y + reach * Math.sin(angle) };
    fly('spark', centre, to, { duration: SPARK_MS, easing: 'ease-out' });
  }
}

/**
 * @param {string} className
 * @param {Point} from
 * @param {Point} to
 * @param {KeyframeAnimationOptions} timing
 */
function fly(className, from, to, timing) {
  const piece = document.createElement('i');
  piece.className = `flying ${className}`;
  document.body.append(piece);
  const at = (/** @type {Point} */ { x, y }) => `translate(${x}px, ${y}px)`;
  const path = [{ transform: at(from), opacity: 1 }, { opacity: 1, offset: 0.85 }, { transform: at(to), opacity: 0 }];
  piece.animate(path, timing).onfinish = () => piece.remove();
}

/** @param {Element} element */
function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Slides those of the viewer's cards that have changed places in their hand.
 * @param {HTMLElement} table
 */
function regroup(table) {
  table.querySelectorAll('.yours .hands:not(.several) .card').forEach((card, place) => {
    const moved = (places.get(card) ?? place) - place;
    places.set(card, place);
    if (moved !== 0 && inMotion()) card.animate([{ transform: `translateX(${moved * 100}%)` }, {}], { duration: REGROUP_MS, easing: 'ease-out' });
  });
}
