// Draws what players wear: a card back, a seat's colour and a title. The server says what each looks like.

import { h, text } from './dom.js';

/** A custom property with this value is unset, even where an element further out has set it. */
const UNSET = 'initial';

/** @param {number} [paint] */
function colour(paint) {
  return paint ? `#${paint.toString(16).padStart(6, '0')}` : UNSET;
}

/**
 * Returns the custom properties that give a back to every card inside an element.
 * @param {Back} [back]
 */
export function backVars(back) {
  return {
    'back-ground': colour(back?.ground),
    'back-ink': colour(back?.ink),
    'back-emblem': back ? `var(--emblem-${back.emblem})` : UNSET,
    'back-weave': back ? 'transparent' : UNSET,
  };
}

/**
 * Returns the custom properties of an element that is one player's.
 * @param {Look} [look]
 */
export function lookVars(look) {
  return { seat: colour(look?.colour), ...backVars(look?.back) };
}

/**
 * Draws the small card that lies by a name, inside an element that has the look's properties.
 * @param {Look} [look]
 */
export function ownBack(look) {
  return look?.back && h('i.own-back', { attrs: { 'aria-hidden': true } }, h('i.back'));
}

/** @param {Look} [look] */
export function ribbon(look) {
  return text('span.ribbon', look?.title);
}

/**
 * Draws a name between its card back and its title.
 * @param {{name: string, look?: Look}} wearer
 */
export function player({ name, look }) {
  return [ownBack(look), text('bdi.name', name), ribbon(look)];
}
