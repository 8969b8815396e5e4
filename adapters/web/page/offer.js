// Draws one thing that is on offer, as a card with its buttons.

import { h, text } from './dom.js';
import { botButton } from './press.js';

/** A lone button goes beside the words, unless there are more characters in them than this. */
const SHORT = 56;

/**
 * @param {Pick<Block, 'mark' | 'spans' | 'buttons' | 'urgency'>} offer
 * @param {import('./dom.js').Child} [own] A control of the page's own, which follows the bot's.
 */
export function offerCard({ mark, spans = [], buttons = [], urgency }, own) {
  const keys = [...buttons.map((button) => botButton(button, 'key')), own].filter(Boolean);
  const compact = keys.length === 1 && spans.map((span) => span.text).join('').length <= SHORT;
  return h('article.offer', { key: buttons[0]?.data ?? mark, is: { waits: Boolean(urgency), 'one-line': compact } },
    h('i.offer-mark', { attrs: { 'aria-hidden': true } }, mark),
    h('p', {}, spans.map((span) => text(span.style === 'bold' ? 'b' : 'span', span.text))),
    keys.length > 0 && h('div.offer-keys', {}, keys),
  );
}
