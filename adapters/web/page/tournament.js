// Draws what only a tournament has: its lobby, its standings and its podium.

import { h, text } from './dom.js';
import { cardsOf, hasCards, net } from './hands.js';
import { chips, dotted, say } from './words.js';

/** @type {Record<string, string>} The stages with no hand in them, and their banners. */
const BANNERS = {
  over: 'page.no-tournament',
  announced: 'page.announced',
  lobby: 'page.lobby',
  started: 'page.started',
  'entries-moved': 'page.lobby',
  cancelled: 'page.cancelled',
  undersubscribed: 'page.cancelled',
  finished: 'page.final',
};
const PODIUM_STEPS = 3;

/** @param {Scene} scene */
export function isNews(scene) {
  return scene.stage in BANNERS;
}

/**
 * @param {Scene} scene
 * @param {You} you
 * @param {string[]} [lines]
 */
export function news(scene, you, lines) {
  const listed = Boolean(scene.seats?.length);
  return h('div.invitation', {},
    !listed && h('div.deck', { attrs: { 'aria-hidden': true } }, cardsOf({ hidden: 2 })),
    text('p.verdict', say(BANNERS[scene.stage])),
    scene.stage === 'finished' ? podium(scene.seats ?? []) : listed && terms(scene.tournament),
    scene.tournament?.title_note && text('p.note', scene.tournament.title_note),
    standings(scene, you),
    scene.stage !== 'over' && report(lines, !listed),
  );
}

/**
 * Draws the standings and how the field played, below a hand.
 * @param {Scene} scene
 * @param {You} you
 * @param {string[]} [lines]
 */
export function entrants(scene, you, lines) {
  const inPlay = scene.seats?.some((seat) => seat.hands?.some(hasCards) && !seat.standing?.place);
  const plays = (scene.tournament?.plays ?? []).map((play) => h('li.row', { is: { own: play.best } },
    text('span.name', play.moves),
    text('span.detail', dotted(say('page.players', play.players ?? 0), play.best && say('page.best-play'))),
    play.hands.map(cardsOf),
  ));
  return h('div.field', {},
    scene.tournament?.cut_now && text('p.note.loss', say('page.cut-now')),
    plays.length > 0 && h('ul.rows.plays', {}, plays),
    !inPlay && standings(scene, you),
    report(lines, false),
  );
}

/** @param {Tournament} [tournament] */
function terms(tournament) {
  if (!tournament) return null;
  const facts = [
    [say('page.hands'), String(tournament.hands)],
    [say('page.stack'), chips(tournament.stack)],
    [say('page.buy-in'), chips(tournament.buy_in ?? 0)],
    [say('page.pool'), chips(tournament.pool ?? 0)],
  ];
  return h('dl.terms', {}, facts.map(([name, value]) => h('div', {}, text('dt', name), text('dd', value))));
}

/** @param {Seat[]} seats */
function podium(seats) {
  return h('ol.podium', {}, seats.slice(0, PODIUM_STEPS).map(({ name, standing }) => h('li',
    { vars: { place: standing?.place ?? PODIUM_STEPS }, is: { first: standing?.place === 1 } },
    text('bdi.name', name),
    standing?.prize && net(standing.prize),
    text('b.step', String(standing?.place)),
  )));
}

/**
 * @param {Scene} scene
 * @param {You} you
 */
function standings(scene, you) {
  const rows = (scene.seats ?? []).map((seat, at) => h('li.row', { key: seat.name, is: { own: at === you.seat, out: seat.standing?.out } },
    text('b.place', seat.standing?.place && String(seat.standing.place)),
    text('bdi.name', seat.name),
    h('span.detail', {}, progress(scene, seat)),
    seat.net && net(seat.net),
    (seat.chips || seat.standing?.place) && text('span.stake', chips(seat.chips ?? 0)),
  ));
  const unlisted = scene.tournament?.unlisted;
  return h('div.standings', {}, h('ol.rows', {}, rows), unlisted && text('p.note', say('page.more', unlisted)));
}

/**
 * @param {Scene} scene
 * @param {Seat} seat
 */
function progress({ stage }, { standing, awaited }) {
  if (standing?.away) return say('page.away');
  if (standing?.out || standing?.out_after || standing?.left) return say('page.out');
  if (awaited) return say('page.deciding');
  return stage === 'sealed-bets' || stage === 'common-playing' ? say('page.ready') : '';
}

/**
 * Gives the bot's own account, which is folded away where the drawing says most of it.
 * @param {string[] | undefined} lines
 * @param {boolean} open
 */
function report(lines, open) {
  if (!lines?.length) return null;
  const said = lines.map((line) => text('p.note', line));
  return open ? h('div.report', {}, said) : h('details.report', {}, text('summary', say('page.details')), said);
}
