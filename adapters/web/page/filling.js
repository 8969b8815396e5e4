// Keeps what has been entered in a form, has it priced, and submits it.

import { press, toast } from './press.js';
import { codeOf, quote, submit } from './server.js';
import { closeSheet, openSheet } from './sheet.js';
import { chooseView } from './state.js';
import { PAUSE_MS } from './steady.js';
import { explain } from './words.js';

/** A price is asked for once typing has paused this long, which keeps within the rate of commands. */
const QUOTE_MS = 300;

/** A Filling is one opening of a form. */
export class Filling {
  /** @type {Map<string, string>} */
  values = new Map();
  /** @type {Map<string, import('./picker.js').Picking>} */
  pickings = new Map();
  unfolded = false;
  /** @type {Button | undefined} Is missing while the price is not known. */
  button;
  /** @type {{words: string, field?: string} | undefined} */
  refusal;
  /** @type {{done?: number, stopping?: boolean, stop: () => Promise<unknown>} | undefined} Has no done until it proves slow. */
  work;
  /** @type {Answer | undefined} Is shown in place of the fields. */
  answer;
  /** Counts the changes, so that the price of an earlier state is dropped. */
  changes = 0;

  /**
   * @param {Form} form
   * @param {{redraw: () => void, settle: () => void, isOnShow: () => boolean}} screen Settle moves the focus to what is new.
   */
  constructor(form, screen) {
    this.form = form;
    this.screen = screen;
    for (const { name, value, hands } of form.fields) {
      this.values.set(name, value);
      if (hands) this.pickings.set(name, { hands: hands.map(({ cards = [] }) => [...cards]), at: 0 });
    }
    if (form.priced || form.repeats) this.reprice();
    // The second half of the tap that opened the form must not act on its defaults.
    else setTimeout(() => this.offer(form.submit), PAUSE_MS);
  }

  /** @param {Button} button */
  offer(button) {
    this.button = button;
    this.screen.redraw();
  }

  /** @param {Field} field */
  valueOf({ name }) {
    const hands = this.pickings.get(name)?.hands.filter((cards) => cards.length > 0);
    return hands?.map((cards) => cards.join(' ')).join(' vs ') ?? this.values.get(name) ?? '';
  }

  /** Leaves out what was not changed, since giving an option at all can change what a command does. */
  options() {
    return this.form.fields
      .filter((field) => ![field.default, ''].includes(this.valueOf(field).trim()))
      .map((field) => ({ name: field.name, value: this.valueOf(field) }));
  }

  /**
   * @param {Field} field
   * @param {string} [value] Is left out for picked cards, which are changed in place.
   */
  change(field, value = '') {
    this.values.set(field.name, value);
    if (!this.refusal?.field || this.refusal.field === field.name) this.refusal = undefined;
    this.reprice();
    this.screen.redraw();
  }

  reprice() {
    const change = ++this.changes;
    this.button = this.form.priced ? undefined : this.form.submit;
    if (!this.form.priced) return;
    setTimeout(async () => {
      if (change !== this.changes) return;
      const { answer } = await quote(this.form.submit.data, this.options()).catch(failure);
      if (change !== this.changes) return;
      // A form that cannot be priced is sent with no price. That takes nothing, and its refusal says why.
      this.offer(answer.buttons?.[0]?.[0] ?? this.form.submit);
    }, QUOTE_MS);
  }

  async submit() {
    if (this.work || !this.button) return;
    const { outcome, stop } = submit(this.button.data, this.options(), (done) => this.progress(done));
    this.work = { stop };
    this.refusal = undefined;
    this.screen.redraw();
    const { answer, field } = await outcome.catch(failure);
    this.work = undefined;
    const words = (answer.spans ?? []).map((span) => span.text).join('');
    if (!this.screen.isOnShow()) {
      // What was done with chips must be told, even to someone who has moved on.
      if (!this.form.repeats) toast(words, Boolean(answer.failed));
    } else if (answer.failed) {
      this.refuse(words, field);
    } else if (answer.receipt || answer.view || !words) {
      closeSheet();
      if (answer.view) chooseView();
      else toast(words, false);
    } else if (this.form.repeats) {
      this.answer = answer;
      this.screen.settle();
    } else {
      // It may ask for a confirmation, which the sheet guards from a double tap.
      openSheet(answer, press);
    }
  }

  /**
   * @param {string} words
   * @param {string} [name]
   */
  refuse(words, name) {
    const field = this.form.fields.find((one) => one.name === name);
    this.refusal = { words, field: field?.name };
    this.unfolded ||= Boolean(field?.folded);
    this.answer = undefined;
    // The terms may be what has changed.
    this.reprice();
    this.screen.settle();
  }

  /** @param {number} done */
  progress(done) {
    if (!this.work) return;
    this.work.done = done;
    // A person has one job at a time, so one that they have walked away from must not hold up their next.
    if (this.screen.isOnShow()) this.screen.redraw();
    else this.stop();
  }

  async stop() {
    const { work } = this;
    if (!work || work.stopping) return;
    work.stopping = true;
    this.screen.redraw();
    work.stopping = await work.stop().then(() => true, () => false);
  }

  edit() {
    this.answer = undefined;
    this.screen.settle();
  }
}

/**
 * @param {unknown} error
 * @returns {FormOutcome}
 */
function failure(error) {
  return { answer: { failed: true, spans: [{ style: 'plain', text: explain(codeOf(error)) }] } };
}
