// Says things in the community's language.

/** CHIP is one chip, in the hundredths that amounts come in. */
export const CHIP = 100;

/** @type {Record<string, string>} */
let said = {};
const figures = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

/** @param {Words} words */
export function learn(words) {
  said = words.said;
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
 * Writes an amount short enough for the face of a chip.
 * @param {number} amount
 */
export function brief(amount) {
  return (amount / CHIP).toLocaleString('en', { notation: 'compact', maximumSignificantDigits: 3 });
}

/** @param {(string | false | 0 | undefined)[]} parts */
export function dotted(...parts) {
  return parts.filter(Boolean).join(' · ');
}

/** @type {Record<string, string>} */
const refusals = {
  'name-needed': 'page.name-needed',
  'name-taken': 'page.name-taken',
  'bad-name': 'page.bad-name',
  'bad-link': 'page.bad-link',
  'expired': 'page.expired',
  'link-used': 'page.link-used',
  'not-member': 'page.not-member',
  unconfirmed: 'page.unconfirmed',
  'shut-out': 'page.shut-out',
  'too-many': 'page.too-many',
  busy: 'page.too-busy',
  replaced: 'page.replaced',
  'too-big': 'page.too-big',
  'cross-site': 'page.cross-site',
};

/**
 * Says what to do about one of the server's error codes.
 * @param {string} code
 */
export function explain(code) {
  return say(refusals[code] ?? 'page.unavailable');
}
