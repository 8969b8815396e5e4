// Says things in the viewer's language.

/** CHIP is one chip, in the hundredths that amounts come in. */
export const CHIP = 100;

/** @type {Record<string, string>} */
let said = {};
/** The buttons along the bottom. */
export let places = /** @type {Words['places']} */ ({});
/** @type {Shelf[]} The links under Me. */
export let shelves = [];
/** @type {Button} Where a tap on the balance leads. */
export let walletLink = { label: '', data: '' };
let figures = figuresOf('en');
// Other languages spell out their thousands, which would not fit on a chip.
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/**
 * Writes figures as the bot does: in Latin digits, and with a separator even in four of them.
 * @param {string} language
 */
function figuresOf(language) {
  return new Intl.NumberFormat(language, { maximumFractionDigits: 2, numberingSystem: 'latn', useGrouping: true });
}

/** @param {Words} words */
export function learn(words) {
  said = words.said;
  places = words.places;
  shelves = words.shelves;
  walletLink = words.wallet;
  figures = figuresOf(words.language);
  document.documentElement.lang = words.language;
}

/**
 * @param {string} key
 * @param {string | number} [n] Fills the message's placeholder.
 */
export function say(key, n = '') {
  return (said[key] ?? '').replace('{n}', () => String(n));
}

/** @param {number} amount */
export function chips(amount) {
  return figures.format(amount / CHIP);
}

/** @param {number} amount */
export function signed(amount) {
  if (amount === 0) return say('page.even');
  return (amount > 0 ? '+' : '−') + chips(Math.abs(amount));
}

/**
 * Gives the bot's negative figures the minus sign that the page's own have.
 * @param {string} words
 */
export function withMinus(words) {
  return words.replace(/(^|\s)-(?=\d)/g, '$1−');
}

/**
 * Writes an amount short enough for the face of a chip.
 * @param {number} amount
 */
export function brief(amount) {
  return compact.format(amount / CHIP).replace(/[\d.]+/, (digits) => figures.format(Number(digits)));
}

/** @param {(string | false | 0 | undefined)[]} parts */
export function dotted(...parts) {
  return parts.filter(Boolean).join(' · ');
}

/**
 * Says what to do about one of the server's error codes.
 * @param {string} code
 */
export function explain(code) {
  return say(`page.${code}`) || say('page.unavailable');
}
