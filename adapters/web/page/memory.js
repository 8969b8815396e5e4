// Remembers things in the browser.

// Two bots may be served under one host.
const PREFIX = `croupier ${location.pathname} `;

/** Keeps things in the tab's history, which outlasts a reload even where storage is forbidden, as it may be in a frame. */
export const thisTab = {
  /** @param {string} name */
  get(name) {
    return history.state?.[name] ?? null;
  },
  /**
   * @param {string} name
   * @param {unknown} value
   */
  set(name, value) {
    // Safari throws at a page that rewrites its history very often.
    if (thisTab.get(name) !== value) history.replaceState({ ...history.state, [name]: value }, '');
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
