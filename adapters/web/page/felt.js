// Draws what everyone sees of a table: the house, the other players and the next round's bets.

import { drawBlock } from './blocks.js';
import { cheers, isRare } from './cheers.js';
import { useRack } from './chips.js';
import { h, text } from './dom.js';
import { markChanges } from './effects.js';
import { fit } from './fit.js';
import { caption, deck, hasCards, houseCards, listStakes } from './hands.js';
import { backVars } from './looks.js';
import { coverUnseenCards } from './own.js';
import { road } from './road.js';
import { backers, bettors, cardHolders } from './seats.js';
import { outcomeOnShow, state } from './state.js';
import { chips, dotted, say } from './words.js';

/**
 * @typedef {import('./reveal.js').Reveal} Reveal
 * @typedef {import('./state.js').Table} Table
 */

window.addEventListener('resize', () => state.redraw());

/** @param {Table} table */
export function felt(table) {
  useRack(table.board);
  coverUnseenCards(table);
  const outcome = outcomeOnShow(table);
  const { scene, blocks, deck: back } = outcome?.result ?? table.board;
  const you = outcome?.you ?? table.you;
  const reveal = outcome?.reveal;
  const revealing = reveal?.done === false;
  const attrs = { 'aria-label': table.board.title, tabindex: 0, 'data-stage': revealing ? 'revealing' : scene.stage };
  queueMicrotask(() => finishDrawing(table, `${table.board.slot} ${scene.round} ${attrs['data-stage']} ${reveal?.betsClosing}`));
  // A table at which nobody has a card back of their own is dealt with the viewer's.
  const vars = backVars(back ?? state.wallet.look?.back);
  return h('section.felt', { key: table.board.slot, attrs, vars },
    (!blocks || blocks.some(isFelt)) && round(scene, you, reveal, Boolean(blocks)),
    blocks && !revealing && belowFelt(blocks, you),
    !revealing && nextRound(table.board.scene, Boolean(outcome)),
    !outcome && text('p.note.goal', scene.goal),
  );
}

/**
 * Does what has to wait until the felt and the dock are in the document.
 * @param {Table} table
 * @param {string} moment
 */
function finishDrawing(table, moment) {
  const element = document.querySelector('.felt');
  if (!(element instanceof HTMLElement) || !element.parentElement) return;
  fit(element, moment);
  markChanges(element.parentElement, table);
}

/** @param {Block} block */
function isFelt({ kind }) {
  return kind === 'felt';
}

/**
 * Draws a table's blocks. Its heading is in the frame, and the viewer's own cards are in the dock.
 * @param {Block[]} blocks
 * @param {You} you
 */
function belowFelt(blocks, you) {
  const shown = blocks.filter(({ kind }) => kind !== 'heading' && !(kind === 'cards' && you.hands?.some(hasCards)));
  return h(blocks.some(isFelt) ? 'div.blocks' : 'div.blocks.invitation', {}, shown.map((block) => drawBlock(block, you.seat)));
}

/**
 * @param {Scene} scene
 * @param {You} you
 * @param {Reveal | undefined} reveal Is set for a result.
 * @param {boolean} hasBlocks Says that blocks list the players, and tell of the shoe.
 */
function round(scene, you, reveal, hasBlocks) {
  if (reveal?.betsClosing) return invitation(scene, say('page.bets-closed'), reveal.before?.road);
  const dealt = scene.house?.length || scene.seats?.some((seat) => seat.hands?.some(hasCards));
  if (!reveal && !dealt) {
    // Only a run whose stakes are fixed gives its player no slip between hands.
    const prompt = scene.contest && !you.slips ? 'page.ready' : 'page.place-bets';
    if (scene.host?.paused) return invitation(scene, say('page.paused'), scene.road);
    // The controls say why someone cannot bet, and the felt must not ask them to.
    return invitation(scene, you.no_bet ? '' : say(prompt), scene.road);
  }
  const settled = Boolean(reveal?.done);
  const holders = cardHolders(scene, you, reveal);
  const squeezing = !settled && (reveal?.backed || reveal?.turningOwn);
  return h('div.round', { key: scene.round },
    h('div.ring', {},
      h('div.centre', { is: { flanked: holders?.props.is?.flanking } },
        house(scene, reveal),
        squeezing && text('p.note', say('page.squeeze')),
        !squeezing && !scene.spots?.length && text('p.motto', scene.motto),
      ),
      holders,
    ),
    settled && text('p.verdict', scene.verdict),
    settled && tieBreaks(scene),
    settled && cheers(scene.cheers),
    h('div.abreast', {},
      road(reveal && !settled ? reveal.before?.road : scene.road),
      !holders && !hasBlocks && backers(scene, you, settled),
    ),
    settled && crowdResult(scene.crowd),
    settled && scene.shoe_ended && !hasBlocks && text('p.note', say('page.shoe-ended')),
  );
}

/**
 * @param {Scene} scene
 * @param {string} banner
 * @param {Road} [shoe]
 */
function invitation(scene, banner, shoe) {
  const limits = scene.min_bet && scene.max_bet && say('page.limits', `${chips(scene.min_bet)} – ${chips(scene.max_bet)}`);
  return h('div.invitation', {},
    !shoe?.marks && deck(scene.backs),
    banner !== '' && h('p.verdict', { key: banner }, banner),
    text('p.motto', scene.motto),
    text('p.note.warning', scene.warning),
    text('p.note', limits),
    road(shoe),
  );
}

/**
 * Draws the house's hands. One that can be backed lies on its spot's colour, below any that cannot.
 * @param {Scene} scene
 * @param {Reveal} [reveal]
 */
function house(scene, reveal) {
  const dealers = [];
  const backed = [];
  const settled = reveal?.done !== false;
  for (const [nth, hand] of (scene.house ?? []).entries()) {
    const spot = scene.spots?.find((each) => each.name === hand.spot);
    const { cards, whole } = houseCards(hand, nth, reveal);
    if (!spot) {
      dealers.push(h('div.dealer', { is: { out: whole && hand.out } },
        text('h2', hand.spot),
        h('div.held', {}, cards, whole && text('b.figure', hand.figure)),
        h('p.caption', {}, (whole && caption(hand)) || ''),
        text('p.sum', settled && hand.sum),
      ));
      continue;
    }
    // Where a spot's colour says whether it won, the colour has to wait too.
    const colour = settled || !hand.note ? spot.colour : 'blue';
    const won = settled && spot.won;
    const is = { [colour]: true, won, lost: settled && !won, rare: won && isRare(scene) };
    backed.push(h('div.backed', { key: nth, is },
      h('h2', {}, hand.spot, whole && text('b', hand.worth)),
      cards,
      hand.note && h('p.caption', {}, settled ? hand.note : ''),
      text('p.sum', settled && hand.sum),
    ));
  }
  return [...dealers, backed.length > 0 && h('div.showdown', { is: { many: backed.length > 2 } }, backed)];
}

/**
 * Names the card that settled each tie between the house's hands.
 * @param {Scene} scene
 */
function tieBreaks({ house: hands = [] }) {
  return hands.filter(({ why }) => why).map(({ spot, why }) => text('p.note', dotted(spot, why)));
}

/** @param {Crowd} [crowd] */
function crowdResult(crowd) {
  return crowd && text('p.note', dotted(say('page.winners', crowd.winners ?? 0), say('page.losers', crowd.losers ?? 0)));
}

/**
 * Draws the bets that wait for a deal, and the queue.
 * @param {Scene} scene
 * @param {boolean} underResult
 */
function nextRound(scene, underResult) {
  if (!scene.waiting?.length && !scene.queued) return null;
  const { crowd } = scene;
  return h('div.next', {},
    text('h2', say(underResult || scene.stage === 'playing' ? 'page.next-round' : 'page.bets')),
    crowd && text('p.note', dotted(say('page.players', crowd.players), listStakes(crowd.totals))),
    bettors(scene.waiting),
    scene.alone && text('p.note', say('page.alone')),
    scene.queued && text('p.note', dotted(say('page.queue', scene.queued), ...(scene.queue ?? []))),
  );
}
