// Gives the browser's history an entry for each step away from the tables, so that Back undoes one and stays on the page.

import { thisTab } from './memory.js';

/** How many steps the page is from the tables. */
let wanted = 0;
/** Says that the page itself is going back through the history, which takes a moment. */
let rewinding = false;

/** @returns {number} */
function recorded() {
  return history.state?.depth ?? 0;
}

/** @param {number} depth */
export function recordDepth(depth) {
  wanted = depth;
  if (rewinding) return;
  // Each entry is made at the tap that leads there, since Chrome's Back skips one that was made without a tap.
  while (recorded() < wanted) history.pushState({ ...history.state, depth: recorded() + 1 }, '');
  if (recorded() > wanted) {
    rewinding = true;
    history.go(wanted - recorded());
  }
}

/** @param {() => void} goBack Undoes one step. */
export function followHistory(goBack) {
  window.addEventListener('popstate', () => {
    // Another link has been opened in this tab, and is about to be loaded.
    if (location.hash) return;
    thisTab.carryOver();
    const steps = rewinding ? 0 : wanted - recorded();
    // The drawings on the way must not touch the history.
    rewinding = true;
    for (let step = 0; step < steps; step++) goBack();
    rewinding = false;
    recordDepth(wanted);
  });
}
