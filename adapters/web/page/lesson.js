// Draws the lesson of a first decision one line at a time, which leaves a phone room for the cards that it is about.

import { h, text } from './dom.js';
import { control } from './press.js';
import { state } from './state.js';

/** The lesson that was last drawn, and which of its lines is on show. */
let drawn = '';
let step = 0;

/** @param {string[]} [lines] */
export function lesson(lines = []) {
  if (lines.length === 0) return null;
  const whole = lines.join('\n');
  if (whole !== drawn) step = 0;
  drawn = whole;
  const run = () => {
    step = (step + 1) % lines.length;
    state.redraw();
  };
  const progress = lines.length > 1 && `\u2002${step + 1}/${lines.length}\u00a0›`;
  return control('own-notes.lesson', { run, attrs: { 'aria-live': 'polite' } },
    h('span', {}, text('span', `🎓 ${lines[step]}`), text('b', progress)),
  );
}
