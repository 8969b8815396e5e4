// Turns the link that opened the page into a session, asking a guest for a name.

import { byId, h, patch, text } from './dom.js';
import { thisBrowser, thisTab } from './memory.js';
import { codeOf, pause, request, useSession } from './server.js';
import { explain, learn, say } from './words.js';

/**
 * @typedef {{link?: string, invite?: string, initData?: string}} Pass
 * @typedef {{ticket: string, session: string, lasting?: boolean}} Visit A lasting ticket is an invitation.
 */

const VISITS_KEPT = 8;
const RETRY_MS = 2000;
const NAME_TROUBLES = ['name-needed', 'name-taken', 'bad-name'];

/**
 * Takes the pass out of the address, where it could be copied or shared by mistake.
 * @returns {Pass | null}
 */
export function takePass() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  history.replaceState(history.state, '', location.pathname + location.search);
  for (const [name, field] of [['link', 'link'], ['invite', 'invite'], ['tgWebAppData', 'initData']]) {
    const value = fragment.get(name);
    if (!value) continue;
    thisTab.set('pass', { [field]: value });
    thisTab.set('session', null);
    break;
  }
  // A bookmark has no pass, so the invitation that this browser last came by stands in for one.
  const [latest] = visits();
  return thisTab.get('pass') ?? (latest?.lasting ? { invite: latest.ticket } : null);
}

/** @returns {Visit[]} The latest is first. */
function visits() {
  return thisBrowser.get('visits') ?? [];
}

/**
 * Returns the session that this pass has already been given, or with no pass the latest one.
 * @param {Pass | null} pass
 * @returns {string | undefined}
 */
export function recall(pass) {
  const ticket = pass?.link ?? pass?.invite;
  return thisTab.get('session') ?? visits().find((visit) => !pass || visit.ticket === ticket)?.session;
}

/**
 * @param {Pass} pass
 * @param {string} session
 */
function remember(pass, session) {
  thisTab.set('session', session);
  // Telegram's accounts share one browser, and each opening brings a new pass anyway.
  const ticket = pass.link ?? pass.invite;
  if (!ticket) return;
  const others = visits().filter((visit) => visit.ticket !== ticket);
  thisBrowser.set('visits', [{ ticket, session, lasting: Boolean(pass.invite) }, ...others].slice(0, VISITS_KEPT));
}

/**
 * Exchanges a pass for a session, or throws the refusal.
 * @param {Pass} pass
 * @returns {Promise<string>}
 */
export async function enter(pass) {
  /** @type {string | undefined} */
  let name;
  for (;;) {
    // An earlier session lets a guest back in as themselves. Another tab may have got one since the last try.
    useSession(recall(pass) ?? recall(null) ?? '');
    try {
      const { session } = await (await request('enter', { body: { ...pass, name } })).json();
      remember(pass, session);
      return session;
    } catch (error) {
      const code = codeOf(error);
      if (NAME_TROUBLES.includes(code)) {
        name = await Promise.race([askName(code), seatedElsewhere(pass)]);
      } else if (code === 'unavailable') {
        await showRefusal(code);
        await pause(RETRY_MS);
      } else {
        throw error;
      }
    }
  }
}

/**
 * Waits for another tab to take a seat by the same pass.
 * @param {Pass} pass
 * @returns {Promise<undefined>}
 */
function seatedElsewhere(pass) {
  const known = recall(pass);
  return new Promise((resolve) => {
    window.addEventListener('storage', () => {
      if (recall(pass) !== known) resolve(undefined);
    });
  });
}

// Until the feed gives the viewer's language, the server's choice or else the browser's will do.
async function learnWords() {
  while (!say('page.enter')) {
    try {
      learn(await (await request(`words?lang=${encodeURIComponent(navigator.language)}`)).json());
    } catch {
      await pause(RETRY_MS);
    }
  }
}

/** @param {import('./dom.js').Child[]} content */
function showDoor(...content) {
  const emblem = h('div.emblem', { attrs: { 'aria-hidden': true } }, [0, 1, 2, 3].map((suit) => h(`i.suit.suit-${suit}`)));
  patch(byId('app'), [h('main.door', {}, emblem, text('h1', 'Croupier'), content, text('p.small', say('page.play-money')))]);
}

/** @param {string} code */
export async function showRefusal(code) {
  await learnWords();
  showDoor(h('p.refusal', { attrs: { role: 'alert' } }, explain(code)));
}

/**
 * @param {string} code Says why a name is wanted.
 * @returns {Promise<string>}
 */
async function askName(code) {
  await learnWords();
  return new Promise((resolve) => {
    /** @param {SubmitEvent} event */
    const submit = (event) => {
      event.preventDefault();
      resolve(/** @type {HTMLInputElement} */ (byId('name')).value.trim());
    };
    const attrs = { id: 'name', required: true, autocomplete: 'nickname', enterkeyhint: 'go', placeholder: say('page.name') };
    showDoor(h('form', { on: { submit } },
      h('label', { attrs: { for: 'name', 'aria-live': 'polite' }, is: { loss: code !== 'name-needed' } }, explain(code)),
      h('input', { attrs, mounted: (input) => input.focus() }),
      text('button.key.gold', say('page.enter')),
    ));
  });
}
