// Remembers things in the browser.

// Two bots may be served under one host.
const PREFIX = `croupier ${location.pathname} `;

/** The latest of what this tab has kept, whichever entry of its history it is at. */
let kept = history.state?.kept ?? {};

/** Keeps things in the tab's history, which outlasts a reload even where storage is forbidden, as it may be in a frame. */
export const thisTab = {
  /** @param {string} name */
  get(name) {
    return kept[name] ?? null;
  },
  /**
   * @param {string} name
   * @param {unknown} value
   */
  set(name, value) {
    // Safari throws at a page that rewrites its history very often.
    if (thisTab.get(name) === value) return;
    kept = { ...kept, [name]: value };
    thisTab.carryOver();
  },
  /** Writes everything into the present entry, which after Back holds what was true when it was left. */
  carryOver() {
    history.replaceState({ ...history.state, kept }, '');
  },
};

/** Keeps things for later visits, unless the browser forbids storage. */
export const thisBrowser = {
  /** @param {string} name */
  get(name) {
    try {
      return JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null');
    } catch {
      return null;
    }
  },
  /**
   * @param {string} name
   * @param {unknown} value
   */
  set(name, value) {
    try {
      localStorage.setItem(PREFIX + name, JSON.stringify(value));
    } catch {
      // The page works without it.
    }
  },
};
