// Keeps the table silent until its viewer asks for sound, and remembers that they did.

import { h } from './dom.js';
import { thisBrowser } from './memory.js';
import { state } from './state.js';
import { say } from './words.js';

/** @typedef {'card' | 'chip' | 'prompt' | 'win' | 'loss' | 'rare'} Sound */

let wanted = thisBrowser.get('sound') === true;
/** @type {AudioContext | undefined} */
let speaker;

/** A browser lets sound start only in answer to a tap or a key, and a phone stops it again when it is locked. */
function wake() {
  if (!wanted) return;
  speaker ??= new AudioContext();
  if (speaker.state !== 'running') speaker.resume();
}

/** @param {Sound} sound */
export function play(sound) {
  const output = speaker;
  if (!wanted || !output || document.hidden) return;
  // A sound that cannot be fetched is not worth an error.
  import('./synth.js').then(({ synthesise }) => synthesise(output, sound), () => {});
}

export function soundSwitch() {
  const change = () => {
    wanted = !wanted;
    thisBrowser.set('sound', wanted);
    wake();
    play('chip');
    state.redraw();
  };
  const attrs = { type: 'checkbox', role: 'switch', checked: wanted, 'aria-label': say('page.sound'), title: say('page.sound') };
  return h('input.sound', { attrs, on: { change } });
}

document.addEventListener('click', wake);
document.addEventListener('keydown', wake);
