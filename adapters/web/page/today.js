// Keeps up with what waits for the viewer, and draws it as Today and as a banner.

import { h, text } from './dom.js';
import { offerCard } from './offer.js';
import { control, press } from './press.js';
import { look } from './server.js';
import { answerOnShow } from './sheet.js';
import { choose, current, state, tabs } from './state.js';
import { pausePresses } from './steady.js';
import { places, say } from './words.js';

// The feed says when someone else changes the menu, but not when the viewer's own play or the hour does.
const AFTER_PLAY_MS = 20_000;
const AT_REST_MS = 300_000;

/** @type {Block[] | undefined} Is not set until the bot has first answered. */
let offers;
/** What the bot said in place of a menu. */
let refusal = '';
/** Counts the requests, so that a slow answer cannot replace a later one. */
let asked = 0;
let timer = 0;
let dueAt = Infinity;
/** The data of the banner's button, once the viewer has put that banner away. */
let dismissed = '';

/** @param {number} ms */
function refreshWithin(ms) {
  if (Date.now() + ms >= dueAt) return;
  dueAt = Date.now() + ms;
  clearTimeout(timer);
  timer = setTimeout(refreshToday, ms);
}

export async function refreshToday() {
  dueAt = Infinity;
  // A tab that is shown again reconnects, and asks then.
  if (document.hidden) return;
  refreshWithin(AT_REST_MS);
  const serial = ++asked;
  const answer = await look(places.today.data).catch(() => undefined);
  if (serial !== asked) return;
  if (!answer || answer.failed) {
    refusal = answer?.spans?.map((span) => span.text).join('') ?? say('page.unavailable');
    refreshWithin(AFTER_PLAY_MS);
  } else {
    // A card that moves must not take a press that was meant for another.
    if (state.place === 'today' && JSON.stringify(answer.blocks) !== JSON.stringify(offers)) pausePresses();
    offers = answer.blocks;
    refusal = '';
  }
  state.redraw();
}

/**
 * Asks for the menu again if an update may have changed it. The first of each connection has the words.
 * @param {Update} update
 */
export function followToday({ words, news, wallet, results }) {
  if (words || news) refreshToday();
  else if (wallet || results?.some((shown) => shown.public.view)) refreshWithin(AFTER_PLAY_MS);
}

/** Returns the shared tables at which a contest is taking entries. */
function lobbies() {
  return tabs().filter(({ board }) => board.scene.stage === 'lobby');
}

export function somethingWaits() {
  return lobbies().length > 0 || Boolean(offers?.some((offer) => offer.urgency));
}

export function today() {
  if (!offers) return [text('p.room-note', refusal)];
  const waiting = [...lobbies().map(lobbyCard), ...offers.filter((offer) => offer.urgency).map(card)];
  return [
    waiting.length > 0 ? section(say('page.waits'), waiting) : text('p.room-note', say('page.nothing-waits')),
    section(say('page.any-time'), offers.filter((offer) => !offer.urgency).map(card)),
  ];
}

/**
 * @param {string} title
 * @param {import('./dom.js').Child[]} cards
 */
function section(title, cards) {
  return h('section.shelf', { key: title }, text('h2', title), h('div.offers', {}, cards));
}

/** @param {Block} offer */
function card(offer) {
  return offerCard(offer);
}

/** @param {import('./state.js').Table} table */
function lobbyCard({ board }) {
  const run = () => {
    choose(board.slot);
    state.redraw();
  };
  /** @type {Span[]} */
  const spans = [{ style: 'bold', text: board.title }, { style: 'plain', text: `\n${say('page.lobby-open', board.scene.game)}` }];
  return offerCard({ mark: '🏆', spans, urgency: 'waiting' }, control('key.plain', { run }, say('page.go-there')));
}

/** Draws what will soon be gone, unless the viewer is following it already, or has a decision to make. */
export function banner() {
  const { mark, spans = [], buttons: [button] = [] } = offers?.find(({ urgency }) => urgency === 'passing') ?? {};
  const following = answerOnShow()?.buttons?.flat().some(({ role }) => role === 'poll');
  const deciding = state.place === 'tables' && current()?.you.awaited && !current().board.view;
  if (!button || button.data === dismissed || following || deciding || state.place === 'today') return null;
  const dismiss = () => {
    dismissed = button.data;
    state.redraw();
  };
  return h('aside.call', { key: button.data },
    h('p', { attrs: { role: 'alert' } }, `${mark} ${spans[0].text}`),
    control('call-join', { run: () => press(button.data) }, button.label),
    h('button.call-dismiss', { attrs: { 'aria-label': say('page.dismiss') }, on: { click: dismiss } }, '×'),
  );
}
