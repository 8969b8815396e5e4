// Makes requests of the server, and keeps its time.

const PATIENCE_MS = 8000;
/** Covers a simulation and its wait for a turn. */
const WORK_PATIENCE_MS = 130000;
const RETRY_DELAYS_MS = [300, 1000, 2500];

let session = '';
let clockOffset = 0;

/** A Refusal carries the server's error code. A server that cannot be reached is "unavailable". */
export class Refusal extends Error {}

/** @param {unknown} error */
export function codeOf(error) {
  return error instanceof Refusal ? error.message : 'unavailable';
}

/** @param {string} token */
export function useSession(token) {
  session = token;
}

/** @param {number} now */
export function setServerTime(now) {
  clockOffset = now - Date.now();
}

export function serverTime() {
  return Date.now() + clockOffset;
}

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * Stands in for AbortSignal.timeout, which iOS 15 lacks.
 * @param {number} ms
 */
function abortAfter(ms) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}

/**
 * Gets a path, or posts to it if there is a body.
 * @param {string} path
 * @param {{body?: object, signal?: AbortSignal}} [options]
 */
export async function request(path, { body, signal = abortAfter(PATIENCE_MS) } = {}) {
  const headers = new Headers();
  if (session) headers.set('Authorization', `Bearer ${session}`);
  if (body) headers.set('Content-Type', 'application/json');
  const method = body ? 'POST' : 'GET';
  // Under the page's own policy of no referrer, an older browser may withhold the origin that the server checks.
  const referrerPolicy = 'same-origin';
  const response = await fetch(path, { method, headers, signal, referrerPolicy, body: JSON.stringify(body), cache: 'no-store' });
  if (response.ok) return response;
  // A proxy's own error page is not JSON.
  const refusal = await response.json().catch(() => ({}));
  throw new Refusal(refusal.error ?? 'unavailable');
}

/**
 * Sends a press. Every try has the same id and time, so the server acts once, and not at all if it is too late.
 * @param {string} data
 * @returns {Promise<Answer>}
 */
export function act(data) {
  const body = { id: randomId(), data, at: Math.round(serverTime()) };
  return retrying(async () => (await request('act', { body })).json());
}

/**
 * Sends a form as act does a press, and returns its coming answer and the way to stop its work.
 * @param {string} data
 * @param {Filled[]} options
 * @param {(done: number) => void} progress Is told the share that is done, while the work lasts.
 */
export function submit(data, options, progress) {
  const id = randomId();
  const body = { id, data, at: Math.round(serverTime()), form: 'submit', options };
  const sent = retrying(() => request('act', { body, signal: abortAfter(WORK_PATIENCE_MS) }));
  return {
    outcome: sent.then((response) => readOutcome(response, progress)),
    stop: () => retrying(() => request('act', { body: { id, form: 'stop' } })),
  };
}

/**
 * Asks what a form would take as it stands.
 * @param {string} data
 * @param {Filled[]} options
 */
export async function quote(data, options) {
  return readOutcome(await request('act', { body: { data, repeatable: true, form: 'quote', options } }));
}

/**
 * @param {Response} response
 * @param {(done: number) => void} [progress]
 * @returns {Promise<FormOutcome>}
 */
async function readOutcome(response, progress) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  const decoder = new TextDecoder();
  let unfinished = '';
  for (;;) {
    const { value, done } = await reader.read();
    if (done) throw new Refusal('unavailable');
    const lines = (unfinished + decoder.decode(value, { stream: true })).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines.map((json) => JSON.parse(json))) {
      if (line.answer) return line;
      progress?.(line.done);
    }
  }
}

/**
 * @template T
 * @param {() => Promise<T>} attempt
 */
async function retrying(attempt) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      // A busy server says that the press did nothing, which it cannot know of an earlier try.
      const code = tries > 0 && codeOf(error) === 'busy' ? 'unavailable' : codeOf(error);
      if (code !== 'unavailable' || tries === RETRY_DELAYS_MS.length) throw new Refusal(code);
      await pause(RETRY_DELAYS_MS[tries]);
    }
  }
}

/**
 * Sends a press that changes nothing, and so need not be remembered or tried again.
 * @param {string} data
 * @returns {Promise<Answer>}
 */
export async function look(data) {
  const response = await request('act', { body: { data, repeatable: true } });
  return response.json();
}

// crypto.randomUUID is missing on a local network, where there is no HTTPS.
function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
