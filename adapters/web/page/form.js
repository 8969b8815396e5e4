// Draws a command's form, then its progress, and then its answer.

import { drawBlock } from './blocks.js';
import { h, patch, text } from './dom.js';
import { drawField } from './fields.js';
import { Filling } from './filling.js';
import { press } from './press.js';

/** @type {WeakMap<Form, import('./dom.js').Props & {content: () => import('./dom.js').Child[]}>} */
const opened = new WeakMap();
let serial = 0;

/**
 * What has been entered lasts as long as the answer that the form came in, however often that is drawn.
 * @param {string | undefined} title
 * @param {Form} form
 */
export function formBlock(title, form) {
  const { content, ...props } = opened.get(form) ?? open(title, form);
  return h('form.form', props, content());
}

/**
 * @param {string | undefined} title
 * @param {Form} form
 */
function open(title, form) {
  /** @type {HTMLElement | undefined} */
  let host;
  const content = () => [...(filling.answer ? result(filling, filling.answer) : fields(filling)), foot(filling)];
  const redraw = () => host && patch(host, content());
  const settle = () => {
    redraw();
    if (host) focusNews(host);
  };
  const filling = new Filling(form, { redraw, settle, isOnShow: () => Boolean(host?.getClientRects().length) });
  const made = {
    content,
    key: ++serial,
    attrs: { novalidate: true, tabindex: -1, 'aria-label': title },
    mounted: (/** @type {HTMLElement} */ element) => {
      host = element;
    },
    on: {
      submit(/** @type {Event} */ event) {
        event.preventDefault();
        filling.submit();
      },
    },
  };
  opened.set(form, made);
  return made;
}

/**
 * Goes to the field that was refused, or else to the top. A refusal of the whole form is in view already.
 * @param {HTMLElement} host
 */
function focusNews(host) {
  if (host.querySelector('.form-foot .form-refusal')) return;
  const refused = host.querySelector('.field-refused');
  const target = refused?.querySelector('input, select, button') ?? host;
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  if (refused) refused.scrollIntoView({ block: 'center' });
  else host.scrollIntoView();
}

/** @param {Filling} filling */
function fields(filling) {
  const { form, unfolded } = filling;
  /** @param {boolean} folded */
  const draw = (folded) => form.fields.filter((field) => Boolean(field.folded) === folded).map((field) => drawField(filling, field));
  /** @param {Event} event */
  const click = ({ currentTarget: button }) => {
    filling.unfolded = !unfolded;
    filling.screen.redraw();
    // The new fields are below the button, which is often the last thing in view.
    if (filling.unfolded && button instanceof HTMLElement) button.scrollIntoView();
  };
  const attrs = { type: 'button', 'aria-expanded': String(unfolded) };
  const folds = form.fields.some((field) => field.folded);
  return [...draw(false), folds && h('button.form-more', { attrs, on: { click } }, form.words.more), ...(unfolded ? draw(true) : [])];
}

/**
 * @param {Filling} filling
 * @param {Answer} answer
 */
function result({ form }, { spans, blocks = [{ kind: 'prose', spans }], picture, buttons = [] }) {
  const plot = picture && h('img', { attrs: { src: picture, alt: form.words.plot } });
  const choices = buttons.flat().filter(({ role }) => role !== 'poll' && role !== 'chat');
  // The sheet has the form's heading already, so only what the answer's adds to that is kept.
  const drawn = blocks.map((block, at) => (at === 0 && block.kind === 'heading' ? text('p.note', block.aside) : drawBlock(block)));
  return [
    h('div.form-answer', {}, drawn, plot),
    choices.length > 0 && h('div.form-keys', {}, choices.map(({ label, data, colour }) => key(label, () => press(data), colour))),
  ];
}

/** @param {Filling} filling */
function foot(filling) {
  const { form, work, answer, refusal } = filling;
  if (work?.done !== undefined && form.repeats) return progress(filling, work.done, Boolean(work.stopping));
  if (answer) return h('div.form-foot', {}, key(form.words.change, () => filling.edit()));
  const { label } = filling.button ?? form.submit;
  return h('div.form-foot', {},
    refusal && !refusal.field && h('p.form-refusal', { attrs: { role: 'alert' } }, refusal.words),
    h('button.key.green.form-submit', { attrs: { type: 'submit', 'aria-disabled': Boolean(work) || !filling.button } }, text('span', label)),
  );
}

/**
 * @param {Filling} filling
 * @param {number} done
 * @param {boolean} stopping
 */
function progress(filling, done, stopping) {
  const { words } = filling.form;
  const percent = Math.floor(100 * done);
  const attrs = { role: 'progressbar', 'aria-label': words.working, 'aria-valuenow': percent };
  const label = stopping ? words.stopping : words.stop;
  return h('div.form-foot', {},
    h('div.form-progress', { attrs, vars: { done } }, text('span', words.working), done > 0 && text('b', `${percent}%`)),
    // It is the submit button's element, so the keyboard keeps its place.
    h('button.key.green.form-submit', { is: { 'form-stop': true }, attrs: { type: 'button' }, on: { click: () => filling.stop() } }, text('span', label)),
  );
}

/**
 * @param {string} label
 * @param {() => void} click
 * @param {string} [colour]
 */
function key(label, click, colour) {
  return h('button.key', { key: label, is: { [colour || 'plain']: true }, attrs: { type: 'button' }, on: { click } }, text('span', label));
}
