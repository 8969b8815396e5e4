// Draws the blocks that answers, and some tables, are made of. bot/internal/output/scene says what each kind holds.

import { directory } from './directory.js';
import { h, text } from './dom.js';
import { fairness } from './fairness.js';
import { formBlock } from './form.js';
import { grid } from './grid.js';
import { cardsOf, deck, seatWithCards } from './hands.js';
import { lookVars, ownBack, player, ribbon } from './looks.js';
import { offerCard } from './offer.js';
import { answered, countdown, steps } from './training.js';
import { signed, withMinus } from './words.js';

const SPAN_TAGS = { plain: 'span', bold: 'b', code: 'code', block: 'pre' };
const PODIUM_STEPS = 3;
const MEDALS = ['first', 'second', 'third'];
const DECK_SIZE = 52;

/**
 * @param {Block} block
 * @param {number} [own] The index of the viewer's own row, in a list of a table's seats.
 * @param {import('./sheet.js').Press} [press] Without it any buttons are off.
 * @returns {import('./dom.js').Child}
 */
export function drawBlock(block, own = -1, press) {
  const { kind, words, aside, tone, name, spans = [], rows = [], hands = [], tray, bars = [] } = block;
  const { squares, form, groups = [], shuffles, timer } = block;
  switch (kind) {
    case 'heading': return h('header.title', {}, name ? text('bdi.name', name) : text('h2', words), text('span', aside));
    case 'subheading': return h('div.subheading', {}, text('h3', words), text('b', aside && withMinus(aside)));
    case 'banner': return h('p.verdict', { key: words }, words);
    case 'note': return text(`p.note.${tone ?? 'faint'}`, words && withMinus(words));
    case 'prose': return h('div.said', {}, spans.flatMap(paragraphs));
    case 'figures': return h('dl.figures', {}, rows.map((row) => h('div', {}, text('dt', row.name), figure(row))));
    case 'list': return list(rows, own);
    case 'plaques':
    case 'card-list': return list(rows, -1);
    case 'podium': return h('div.standings', {}, podium(rows), list(rows, own));
    case 'cards': return h('ul.seats', {}, hands.map((hand) => seatWithCards({ name: hand.spot ?? '', hands: [hand] }, false)));
    case 'deck': return deck();
    case 'discards': return tray && discards(tray);
    case 'looks': return samples(words, rows, press);
    case 'grid': return squares && grid(words, squares);
    case 'tiles': return tiles(rows);
    case 'tags': return h('ul.term-tags', {}, rows.map((row) => text('li', row.name)));
    case 'chart': return chart(words, bars);
    case 'offer': return offerCard(block);
    case 'form': return form && formBlock(words, form);
    case 'directory': return directory(groups);
    case 'fairness': return shuffles && fairness(shuffles);
    case 'steps': return steps(words, rows);
    case 'countdown': return timer && countdown(timer);
    case 'answered': return answered(words, hands);
    default: return null;
  }
}

/**
 * Draws a span with a break between its lines, which a sheet spaces as paragraphs.
 * @param {Span} span
 */
function paragraphs({ style, text: words }) {
  if (style === 'block') return [text(SPAN_TAGS[style], words)];
  return words.split('\n').flatMap((line, at) => [at > 0 && h('i.break'), text(SPAN_TAGS[style], line)]);
}

/** @param {Row} row */
function figure({ value: words, gain = 0 }) {
  return words && h('dd', { is: { win: gain > 0, loss: gain < 0 } }, withMinus(words));
}

/**
 * @param {Row[]} rows
 * @param {number} own
 */
function list(rows, own) {
  return rows.length > 0 && h('ol.rows', {}, rows.map((row, at) => h('li.row',
    { key: row.name, is: { own: at === own, marked: row.marked }, vars: lookVars(row.look) },
    place(row),
    mark(row),
    h('div.row-label', {}, player(row), h('span.detail', {}, row.detail)),
    value(row),
    meter(row),
    row.hands && h('div.plays', {}, row.hands.map(played)),
    row.notes && h('div.notes', {}, row.notes.map((note) => text('p', withMinus(note)))),
  )));
}

/** @param {Hand} hand */
function played(hand) {
  return h('div.held', {}, text('span.whose', hand.spot), cardsOf(hand), text('b.figure', hand.figure));
}

/** @param {Row} row */
function mark(row) {
  return row.mark && h('i.row-mark', { attrs: { 'aria-hidden': true } }, row.mark);
}

/**
 * A screen reader has the row's value instead.
 * @param {Row} row
 */
function meter({ meter: bar, gain = 0 }) {
  return bar && h('i.row-meter', { vars: { from: bar.from, to: bar.to }, is: { win: gain > 0, loss: gain < 0 } });
}

/** @param {Row[]} rows */
function tiles(rows) {
  return h('ul.mark-tiles', {}, rows.map((row) => h('li', { is: { marked: row.marked } }, mark(row), text('span', row.name), value(row))));
}

/** @param {Row} row */
function place({ place: nth = 0, no_medal: plain }) {
  const medal = !plain && MEDALS[nth - 1];
  return nth > 0 && text(medal ? `b.place.medal.${medal}` : 'b.place', String(nth));
}

/** @param {Row} row */
function value({ value: words, gain = 0 }) {
  return words && h('b.value', { is: { win: gain > 0, loss: gain < 0 } }, withMinus(words));
}

/** @param {Row[]} rows */
function podium(rows) {
  const medallists = rows.slice(0, PODIUM_STEPS).filter((row) => !row.no_medal);
  return medallists.length > 0 && h('ol.podium', {}, medallists.map((row) => h('li',
    { vars: { place: row.place ?? PODIUM_STEPS }, is: { first: row.place === 1 } },
    text('bdi.name', row.name),
    value(row),
    text('span.note', row.detail),
    text('b.step', String(row.place)),
  )));
}

/**
 * Draws a sample of each row's look, above its button, which says its name and its value.
 * @param {string | undefined} title
 * @param {Row[]} rows
 * @param {import('./sheet.js').Press} [press]
 */
function samples(title, rows, press) {
  return h('figure', {}, text('figcaption.note', title), h('ul.samples', {}, rows.map((row) => h('li',
    { key: row.name, is: { marked: row.marked }, vars: lookVars(row.look) },
    ownBack(row.look),
    ribbon(row.look),
    row.button ? rowButton(row.button, press) : [text('span', row.name), value(row)],
  ))));
}

/**
 * @param {Button} button
 * @param {import('./sheet.js').Press} [press]
 */
function rowButton({ label, data, colour }, press) {
  const click = () => press?.(data);
  return h('button.key', { attrs: { 'aria-disabled': !press }, is: { [colour || 'plain']: true }, on: { click } }, label);
}

/**
 * Draws the discards in a holder that fits the whole shoe, beside one deck for scale.
 * @param {Tray} tray
 */
function discards({ cards, room, label, deck_label: deckLabel }) {
  return h('div.tray', {},
    h('figure', {}, h('div.discards.holder', { vars: { share: cards / room } }), text('figcaption.note', label)),
    h('figure', {}, h('div.discards', { vars: { share: DECK_SIZE / room } }), text('figcaption.note', deckLabel)),
  );
}

/**
 * @param {string | undefined} title
 * @param {number[]} results
 */
function chart(title, results) {
  const largest = Math.max(1, ...results.map(Math.abs));
  return h('figure', {}, text('figcaption.note', title), h('ol.bars', {}, results.map((net) => h('li',
    { vars: { share: net / largest }, is: { win: net > 0, loss: net < 0 } },
    net === 0 ? '0' : signed(net),
  ))));
}
