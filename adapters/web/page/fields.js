// Draws the fields of a form.

import { h, text } from './dom.js';
import { picker } from './picker.js';

/** @typedef {import('./filling.js').Filling} Filling */

/** A choice among more than this is a drop-down list. */
const MOST_PILLS = 8;

/**
 * @param {Filling} filling
 * @param {Field} field
 */
export function drawField(filling, field) {
  const refusal = filling.refusal?.field === field.name && filling.refusal.words;
  const id = `field-${field.name}`;
  const attrs = { role: 'group', 'aria-labelledby': `${id}-label`, 'data-name': field.name };
  const named = { 'aria-labelledby': `${id}-label`, 'aria-invalid': Boolean(refusal), 'aria-describedby': refusal && `${id}-refusal` };
  const label = h('span.field-label', { attrs: { id: `${id}-label` }, is: { unseen: field.control === 'hands' } }, field.label);
  return h('div.field', { key: field.name, attrs, is: { 'field-refused': Boolean(refusal) } },
    field.control === 'switch' ? toggle(filling, field, label) : [label, ...controls(filling, field, named)],
    refusal && h('p.form-refusal', { attrs: { id: `${id}-refusal`, role: 'alert' } }, refusal),
  );
}

/**
 * @param {Filling} filling
 * @param {Field} field
 * @param {import('./dom.js').Props['attrs']} named The attributes that tie a control to its label and its refusal.
 */
function controls(filling, field, named) {
  const { control, choices = [], hands = [] } = field;
  const picking = filling.pickings.get(field.name);
  if (picking) return picker(hands, picking, filling.form.words, () => filling.change(field));
  if (control === 'words' || control === 'digits') return [input(filling, field, named), pills(filling, field)];
  if (choices.length === 0) return [text('p.note', filling.form.words.nobody)];
  return [choices.length > MOST_PILLS ? dropDown(filling, field, named) : pills(filling, field)];
}

/** @param {Event} event */
function targetOf(event) {
  return /** @type {HTMLInputElement} */ (event.currentTarget);
}

/**
 * @param {Filling} filling
 * @param {Field} field
 * @param {import('./dom.js').Props['attrs']} named
 */
function input(filling, field, named) {
  const attrs = {
    ...named,
    value: filling.valueOf(field),
    placeholder: field.default ?? field.range,
    inputmode: field.control === 'digits' && 'numeric',
    'aria-required': field.needed,
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
  };
  return h('input', { attrs, on: { input: (event) => filling.change(field, targetOf(event).value) } });
}

/**
 * @param {Filling} filling
 * @param {Field} field
 */
function pills(filling, field) {
  const { choices = [] } = field;
  return choices.length > 0 && h('div.field-pills', {}, choices.map(({ value, label }) => {
    const chosen = filling.valueOf(field) === value;
    /** @param {Event} event */
    const click = (event) => {
      // A second tap gives up a choice that need not be made.
      const next = chosen && !field.needed ? field.default ?? '' : value;
      // Once it has been typed in, a box no longer follows its attribute.
      const box = targetOf(event).closest('.field')?.querySelector('input');
      if (box) box.value = next;
      filling.change(field, next);
    };
    return h('button', { key: value, attrs: { type: 'button', 'aria-pressed': String(chosen) }, on: { click } }, text('bdi', label));
  }));
}

/**
 * @param {Filling} filling
 * @param {Field} field
 * @param {import('./dom.js').Props['attrs']} named
 */
function dropDown(filling, field, named) {
  const { choices = [] } = field;
  const all = field.default ? choices : [{ value: '', label: filling.form.words.choose }, ...choices];
  return h('select', { attrs: named, on: { change: (event) => filling.change(field, targetOf(event).value) } },
    all.map(({ value, label }) => h('option', { key: value, attrs: { value, selected: value === filling.valueOf(field) } }, label)),
  );
}

/**
 * @param {Filling} filling
 * @param {Field} field
 * @param {import('./dom.js').View} label
 */
function toggle(filling, field, label) {
  const attrs = { type: 'checkbox', checked: filling.valueOf(field) !== '' };
  /** @param {Event} event */
  const change = (event) => filling.change(field, targetOf(event).checked ? field.choices?.[0].value : '');
  return h('label.field-switch', {}, h('input', { attrs, on: { change } }), label);
}
