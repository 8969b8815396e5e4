// Draws the blocks that answers, and some tables, are made of. bot/internal/output/scene says what each kind holds.

import { directory } from './directory.js';
import { h, text } from './dom.js';
import { formBlock } from './form.js';
import { cardsOf, deck, seatWithCards } from './hands.js';
import { lookVars, ownBack, player, ribbon } from './looks.js';
import { signed, withMinus } from './words.js';

const SPAN_TAGS = { plain: 'span', bold: 'b', code: 'code', block: 'pre' };
const PODIUM_STEPS = 3;
const MEDALS = ['first', 'second', 'third'];
const DECK_SIZE = 52;

/**
 * @param {Block} block
 * @param {number} [own] The index of the viewer's own row, in a list of a table's seats.
 * @returns {import('./dom.js').Child}
 */
export function drawBlock({ kind, words, aside, tone, name, spans = [], rows = [], hands = [], tray, bars = [], form, groups = [] }, own = -1) {
  switch (kind) {
    case 'heading': return h('header.title', {}, name ? text('bdi.name', name) : text('h2', words), text('span', aside));
    case 'banner': return h('p.verdict', { key: words }, words);
    case 'note': return text(`p.note.${tone ?? 'faint'}`, words && withMinus(words));
    case 'prose': return h('div.said', {}, spans.map((span) => text(SPAN_TAGS[span.style], span.text)));
    case 'figures': return h('dl.figures', {}, rows.map((row) => h('div', {}, text('dt', row.name), text('dd', row.value))));
    case 'list': return list(rows, own);
    case 'plaques':
    case 'card-list': return list(rows, -1);
    case 'podium': return h('div.standings', {}, podium(rows), list(rows, own));
    case 'cards': return h('ul.seats', {}, hands.map((hand) => seatWithCards({ name: hand.spot ?? '', hands: [hand] }, false)));
    case 'deck': return deck();
    case 'discards': return tray && discards(tray);
    case 'looks': return samples(words, rows);
    case 'chart': return chart(words, bars);
    case 'form': return form && formBlock(words, form);
    case 'directory': return directory(groups);
    default: return null;
  }
}

/**
 * @param {Row[]} rows
 * @param {number} own
 */
function list(rows, own) {
  return rows.length > 0 && h('ol.rows', {}, rows.map((row, at) => h('li.row',
    { key: row.name, is: { own: at === own, marked: row.marked }, vars: lookVars(row.look) },
    place(row),
    player(row),
    h('span.detail', {}, row.detail),
    value(row),
    row.hands && h('div.plays', {}, row.hands.map((hand) => h('div.held', {}, cardsOf(hand), text('b.figure', hand.figure)))),
    row.notes && h('div.notes', {}, row.notes.map((note) => text('p', withMinus(note)))),
  )));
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
  return h('ol.podium', {}, rows.slice(0, PODIUM_STEPS).map((row) => h('li',
    { vars: { place: row.place ?? PODIUM_STEPS }, is: { first: row.place === 1 } },
    text('bdi.name', row.name),
    value(row),
    text('span.note', row.detail),
    text('b.step', String(row.place)),
  )));
}

/**
 * Draws a sample of each row's look, above its value.
 * @param {string | undefined} title
 * @param {Row[]} rows
 */
function samples(title, rows) {
  return h('figure', {}, text('figcaption.note', title), h('ul.samples', {}, rows.map((row) => h('li',
    { key: row.name, is: { marked: row.marked }, vars: lookVars(row.look) },
    ownBack(row.look),
    ribbon(row.look) ?? text('span', row.name),
    value(row),
  ))));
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
    signed(net),
  ))));
}
