// Remembers things in the browser. One that forbids storage only forgets them on a reload.

/**
 * @param {'sessionStorage' | 'localStorage'} storage
 */
function shelf(storage) {
  // Two bots may be served under one host.
  const prefix = `croupier ${location.pathname} `;
  return {
    /** @param {string} name */
    get(name) {
      try {
        return JSON.parse(window[storage].getItem(prefix + name) ?? 'null');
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
        window[storage].setItem(prefix + name, JSON.stringify(value));
      } catch {
        // The page works without it.
      }
    },
  };
}

export const thisTab = shelf('sessionStorage');
export const thisBrowser = shelf('localStorage');
