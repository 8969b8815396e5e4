// Follows the server's updates, through dropped connections.

import { Refusal, codeOf, request } from './server.js';

// The server says something every 20 seconds.
const SILENCE_MS = 45_000;
const CONNECT_MS = 10_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;
const PASSING_TROUBLES = ['unavailable', 'too-many'];

/**
 * Follows the feed until the server refuses it for good, and returns the code of that refusal.
 * @param {(update: Update) => void} updated
 * @param {(code: string) => void} dropped
 */
export async function follow(updated, dropped) {
  let delay = FIRST_RETRY_MS;
  let connection = new AbortController();
  let stopWaiting = () => {};
  let away = false;
  // A phone that has slept may hold a connection that is dead without knowing it. A hidden tab gives its own up,
  // since a browser has only six for a plain HTTP host, and a press needs one.
  const reconnect = () => {
    away = document.hidden;
    delay = 0;
    connection.abort();
    if (!away) stopWaiting();
  };
  document.addEventListener('visibilitychange', reconnect);
  window.addEventListener('online', reconnect);

  for (;;) {
    connection = new AbortController();
    const code = await read(connection, (update) => {
      delay = FIRST_RETRY_MS;
      updated(update);
    }).catch(codeOf);
    if (!PASSING_TROUBLES.includes(code)) {
      document.removeEventListener('visibilitychange', reconnect);
      window.removeEventListener('online', reconnect);
      return code;
    }
    dropped(code);
    await new Promise((resolve) => {
      stopWaiting = () => resolve(undefined);
      // The random part spreads out the pages that a restart has dropped together.
      setTimeout(() => {
        // A hidden tab goes on waiting until it is shown.
        if (!away) resolve(undefined);
      }, delay * (0.5 + Math.random()));
    });
    delay = Math.min(Math.max(2 * delay, FIRST_RETRY_MS), LONGEST_RETRY_MS);
  }
}

/**
 * Reads one connection's events, and throws when it ends.
 * @param {AbortController} connection
 * @param {(update: Update) => void} updated
 * @returns {Promise<never>}
 */
async function read(connection, updated) {
  let watchdog = setTimeout(() => connection.abort(), CONNECT_MS);
  try {
    // Some tunnels hold back the answer to a GET until it is complete.
    const response = await request('feed', { body: {}, signal: connection.signal });
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    const decoder = new TextDecoder();
    let unread = '';
    for (;;) {
      const { done, value } = await reader.read();
      if (done) throw new Refusal('unavailable');
      clearTimeout(watchdog);
      watchdog = setTimeout(() => connection.abort(), SILENCE_MS);
      const events = (unread + decoder.decode(value, { stream: true })).split('\n\n');
      unread = events.pop() ?? '';
      for (const event of events) {
        const data = eventField(event, 'data');
        if (eventField(event, 'event') === 'end') throw new Refusal(data);
        if (data) updated(JSON.parse(data));
      }
    }
  } finally {
    clearTimeout(watchdog);
    connection.abort();
  }
}

/**
 * @param {string} event
 * @param {string} name
 */
function eventField(event, name) {
  const line = event.split('\n').find((each) => each.startsWith(`${name}:`));
  return line?.slice(name.length + 1).trim() ?? '';
}
