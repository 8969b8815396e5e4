// Draws what everyone sees of a table: the house, the other players and the next round's bets.

import { drawBlock } from './blocks.js';
import { cheers } from './cheers.js';
import { h, text } from './dom.js';
import { caption, deck, hasCards, houseCards, listStakes, seatWithCards, seatWithStakes } from './hands.js';
import { backVars, lookVars, player } from './looks.js';
import { road } from './road.js';
import { outcomeOnShow, state } from './state.js';
import { chips, dotted, say } from './words.js';

/**
 * @typedef {import('./reveal.js').Reveal} Reveal
 * @typedef {import('./state.js').Table} Table
 */

/** @param {Table} table */
export function felt(table) {
  const outcome = outcomeOnShow(table);
  const { scene, blocks, deck: back } = outcome?.result ?? table.board;
  const you = outcome?.you ?? table.you;
  const reveal = outcome?.reveal;
  const revealing = reveal?.done === false;
  const attrs = { 'aria-label': table.board.title, tabindex: 0, 'data-stage': revealing ? 'revealing' : scene.stage };
  // A table at which nobody has a card back of their own is dealt with the viewer's.
  const vars = backVars(back ?? state.wallet.look?.back);
  return h('section.felt', { key: table.board.slot, attrs, vars },
    (!blocks || blocks.some(isFelt)) && round(scene, you, reveal, Boolean(blocks)),
    blocks && !revealing && belowFelt(blocks, you),
    !revealing && nextRound(table.board.scene, Boolean(outcome)),
    !outcome && text('p.note', scene.goal),
  );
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
    return invitation(scene, say(scene.host?.paused ? 'page.paused' : prompt), scene.road);
  }
  const settled = Boolean(reveal?.done);
  const players = cardHolders(scene, you, settled) || (!hasBlocks && backers(scene, you, settled));
  return h('div.round', { key: scene.round },
    house(scene, reveal),
    reveal?.squeezed && !settled && text('p.note', say('page.squeeze')),
    settled && text('p.verdict', scene.verdict),
    settled && cheers(scene.cheers),
    settled && reasons(scene, you),
    !scene.spots?.length && text('p.motto', scene.motto),
    h('div.abreast', {}, road(reveal && !settled ? reveal.before?.road : scene.road), players),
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
    h('p.verdict', { key: banner }, banner),
    text('p.motto', scene.motto),
    text('p.note.warning', scene.warning),
    text('p.note', dotted(limits, scene.host?.asleep && !scene.host.paused && say('page.asleep'))),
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
      ));
      continue;
    }
    // Where a spot's colour says whether it won, the colour has to wait too.
    const colour = settled || !hand.note ? spot.colour : 'blue';
    backed.push(h('div.backed', { key: nth, is: { [colour]: true, won: settled && spot.won, lost: settled && !spot.won } },
      h('h2', {}, hand.spot, whole && text('b', hand.worth)),
      cards,
      hand.note && h('p.caption', {}, settled ? hand.note : ''),
    ));
  }
  return [...dealers, backed.length > 0 && h('div.showdown', { is: { many: backed.length > 2 } }, backed)];
}

/**
 * Draws the players, if they hold cards. The viewer's own are in the dock.
 * @param {Scene} scene
 * @param {You} you
 * @param {boolean} settled
 */
function cardHolders({ seats = [] }, you, settled) {
  if (!seats.some((seat) => seat.hands?.some(hasCards))) return null;
  return h('ul.seats', {}, seats.filter((_, at) => at !== you.seat).map((seat) => seatWithCards(seat, settled)));
}

/**
 * Draws the players who back the house's hands. A crowd's list is of its winners.
 * @param {Scene} scene
 * @param {You} you
 * @param {boolean} settled
 */
function backers({ seats = [], crowd }, you, settled) {
  return (settled || !crowd) && h('ul.rows', {}, seats.map((seat, at) => seatWithStakes(seat, { settled, own: at === you.seat })));
}

/**
 * Says how the house's totals are made, and why each of the viewer's own stakes won or lost.
 * @param {Scene} scene
 * @param {You} you
 */
function reasons({ house: hands = [], seats = [] }, you) {
  const own = seats.find((_, at) => at === you.seat)?.hands ?? you.hands ?? [];
  const explained = [...hands, ...own].filter((hand) => hand.sum || hand.why);
  return h('div', {}, explained.map((hand) => text('p.note', dotted(listStakes([hand]) || hand.spot, hand.sum, hand.why))));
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
    h('ul.bettors', {}, (scene.waiting ?? []).map((seat) => h('li', { key: seat.name, vars: lookVars(seat.look) },
      player(seat),
      text('span.stake', listStakes(seat.hands)),
    ))),
    scene.alone && text('p.note', say('page.alone')),
    scene.queued && text('p.note', dotted(say('page.queue', scene.queued), ...(scene.queue ?? []))),
  );
}
