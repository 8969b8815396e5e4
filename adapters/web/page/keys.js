// Gives moves their keys, and presses whichever control has the key that is typed.

/**
 * Returns a move's keys, as aria-keyshortcuts lists them.
 * @param {string | undefined} letter
 * @param {number} at Its position among the moves, from 0.
 */
export function moveKeys(letter, at) {
  return letter ? `${letter} ${at + 1}` : String(at + 1);
}

/** @param {KeyboardEvent} event */
export function pressShortcut(event) {
  // A held Enter would press the focused button again and again.
  if (event.repeat && event.key === 'Enter') event.preventDefault();
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  // An open sheet takes every key, so that none reaches the table behind it.
  const front = document.querySelector('dialog[open]') ?? document;
  const controls = /** @type {HTMLElement[]} */ ([...front.querySelectorAll('[aria-keyshortcuts]')]);
  const key = event.key.toUpperCase();
  controls.find((each) => each.getAttribute('aria-keyshortcuts')?.split(' ').includes(key))?.click();
}
