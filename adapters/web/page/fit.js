// Gives the cards as much room as the screen has, and takes it back until nothing on the felt is out of view.
//
// What a table needs depends on its players, its language and the frame around it, which no media query can know.
// The styles size everything by --room. A tight table loses its decoration, and a bare one its road as well.

/** The layouts to try, from the roomiest. Dropping the decoration wins back some room for the cards. */
const LAYOUTS = [
  ...[1, 0.85, 0.7, 0.5].map((room) => ({ room, tight: false, bare: false })),
  ...[0.7, 0.5, 0.35].map((room) => ({ room, tight: true, bare: false })),
  ...[0.5, 0.35, 0.17, 0].map((room) => ({ room, tight: true, bare: true })),
];
/** Offsets come in whole pixels, so a part that just fits may seem to be this much too tall. */
const ROUNDING = 1;

let step = 0;
let fittedTo = '';

/**
 * @param {HTMLElement} felt
 * @param {string} moment While it stays the same the layout only ever tightens, so that the cards do not pulse.
 */
export function fit(felt, moment) {
  const table = /** @type {HTMLElement} */ (felt.parentElement);
  const setting = `${moment} ${table.clientWidth} ${table.clientHeight}`;
  if (setting !== fittedTo) step = 0;
  fittedTo = setting;
  for (;; step++) {
    const { room, tight, bare } = LAYOUTS[step];
    table.style.setProperty('--room', String(room));
    table.toggleAttribute('data-tight', tight);
    table.toggleAttribute('data-bare', bare);
    if (step === LAYOUTS.length - 1 || !overflows(felt, table)) return;
  }
}

/**
 * Goes by the layout alone. A scroll height would count the cards that are still on their way from the shoe.
 * @param {HTMLElement} felt
 * @param {HTMLElement} table
 */
function overflows(felt, table) {
  const dock = table.querySelector('.dock');
  const isTooTall = (/** @type {Element | null} */ part) => part instanceof HTMLElement && lowestEdge(part) > part.clientHeight + ROUNDING;
  return isTooTall(felt) || isTooTall(dock);
}

/** @param {HTMLElement} part Is positioned, so that its children's offsets are from it. */
function lowestEdge(part) {
  const children = /** @type {HTMLElement[]} */ ([...part.children]);
  return Math.max(0, ...children.map((child) => child.offsetTop + child.offsetHeight));
}
