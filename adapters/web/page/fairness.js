// Draws the check of fair play: a yes or a no, the cards that it rests on, and each shuffle's evidence.

import { card, nameCard } from './cards.js';
import { h, text } from './dom.js';
import { foremost, judge, verdictOf } from './judge.js';
import { commitmentOf } from './shuffle.js';
import { shoesSeenAt, witnessPromises } from './witness.js';
import { dotted, say } from './words.js';

/** @typedef {import('./judge.js').Finding} Finding */

const VERDICTS = {
  yes: { mark: '✓', long: 'page.fair-yes', short: 'page.fair-matches' },
  no: { mark: '✕', long: 'page.fair-no', short: 'page.fair-differs' },
  unknown: { mark: '?', long: 'page.fair-unknown', short: 'page.fair-unchecked' },
};

const REASONS = {
  sound: 'page.fair-sound',
  'other-commitment': 'page.fair-other-commitment',
  'other-seed': 'page.fair-other-seed',
  'other-salt': 'page.fair-other-salt',
  'other-cards': 'page.fair-other-cards',
  undealt: 'page.fair-undealt',
  unfinished: 'page.fair-unfinished',
  'no-commitment': 'page.fair-no-commitment',
  'no-cards': 'page.fair-no-cards',
};

const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];

/** @type {WeakMap<Shuffles, Finding[]>} An answer is drawn more than once, and judged only the first time. */
const judged = new WeakMap();

/** @param {Shuffles} shuffles */
export function fairness(shuffles) {
  witnessPromises(shuffles);
  const findings = judged.get(shuffles) ?? judge(shuffles, shoesSeenAt(shuffles.table));
  judged.set(shuffles, findings);
  const chief = foremost(findings);
  return chief && h('div.fairness', {}, ruling(chief), exhibit(chief), h('div.shoes', {}, findings.map(evidence)));
}

/** @param {Finding} finding */
function ruling(finding) {
  const verdict = verdictOf(finding);
  return h(`div.ruling.${verdict}`, { attrs: { 'data-reason': finding.reason } },
    h('i.seal', { attrs: { 'aria-hidden': true } }, VERDICTS[verdict].mark),
    text('strong', say(VERDICTS[verdict].long)),
    text('p', say(REASONS[finding.reason], finding.number)),
    verdict === 'yes' && text('p.tally', say('page.fair-checked', finding.placed.flat().length)),
  );
}

/**
 * Sets the cards of one round above those that the seed gives: the round that does not fit, or else the last.
 * @param {Finding} finding
 */
function exhibit({ reason, seen, order, placed }) {
  if (!seen || (reason !== 'sound' && reason !== 'other-cards')) return null;
  const round = seen.rounds[reason === 'sound' ? placed.length - 1 : placed.length];
  const hands = [...round.seats, ...round.house];
  const start = (placed.at(-1)?.at(-1) ?? -1) + 1;
  const due = reason === 'sound' ? placed[placed.length - 1].map((at) => order[at]) : order.slice(start, start + hands.flat().length);
  return h('div.exhibit', {},
    spread(say('page.fair-saw', round.number), hands),
    spread(say('page.fair-gives'), due.map((value) => [value])),
  );
}

/**
 * @param {string} title
 * @param {number[][]} hands
 */
function spread(title, hands) {
  return h('figure', {},
    text('figcaption.note', title),
    h('div.spread', {}, hands.map((cards) => h('div.fan', { vars: { count: cards.length } }, cards.map((value, at) => card(value, { at }))))),
  );
}

/** @param {Finding} finding */
function evidence(finding) {
  const { number, reason, seen, proof, order } = finding;
  const verdict = verdictOf(finding);
  const isNext = reason === 'undealt';
  const salt = proof?.salt ?? seen?.salt ?? seen?.saltBefore;
  const saltCameLate = seen?.saltBefore !== undefined && salt !== seen.saltBefore;
  return h(`details.shoe.${verdict}`, { key: number },
    h('summary', {},
      text('span', dotted(say('page.fair-shuffle', number), isNext && say('page.fair-next'))),
      text('b', say(isNext ? 'page.fair-noted' : VERDICTS[verdict].short)),
    ),
    text('p', say(REASONS[reason], number)),
    h('dl', {},
      code(say('page.fair-commitment'), seen?.commitment),
      code(say('page.fair-seed'), proof?.seed),
      code(say('page.fair-hash'), proof && commitmentOf(proof.seed)),
      code(say(saltCameLate ? 'page.fair-late-salt' : 'page.fair-salt'), salt),
    ),
    order.length > 0 && wholeShoe(finding),
  );
}

/**
 * @param {string} name
 * @param {string} [value]
 */
function code(name, value) {
  return value && h('div', {}, text('dt', name), h('dd', {}, text('code', value)));
}

/** @param {Finding} finding */
function wholeShoe({ order, placed }) {
  const matched = new Set(placed.flat());
  return h('figure', {}, text('figcaption.note', say('page.fair-order')), h('ol.order', {}, order.map((value, at) => {
    const suit = Math.floor(value / RANKS.length);
    const is = { matched: matched.has(at), warm: suit % 2 === 1 };
    const attrs = { 'aria-label': dotted(nameCard(value), is.matched && say('page.fair-matches')) };
    return h('li', { key: at, is, attrs }, text('span', RANKS[value % RANKS.length]), h(`i.suit.suit-${suit}`));
  })));
}
