// Turns the link that opened the page into a session, asking a guest for a name.

import { byId, h, patch, text } from './dom.js';
import { thisBrowser, thisTab } from './memory.js';
import { codeOf, pause, request, useSession } from './server.js';
import { inTelegram, openInTelegram } from './telegram.js';
import { explain, learn, say } from './words.js';

/**
 * @typedef {{link?: string, invite?: string, initData?: string}} Pass
 * @typedef {{ticket: string, session: string, lasting?: boolean, renewal?: string}} Visit A lasting ticket is an
 * invitation. Any other is a personal link, which works once, and after that its renewal does.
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
    thisTab.set('renewal', null);
    break;
  }
  // A bookmark has no pass, so the one that this browser last came by stands in.
  const [latest] = visits();
  if (latest && !thisTab.get('pass')) thisTab.set('pass', { [latest.lasting ? 'invite' : 'link']: latest.ticket });
  return thisTab.get('pass');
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
  return thisTab.get('session') ?? visitBy(pass)?.session;
}

/** @param {Pass | null} pass */
function visitBy(pass) {
  const ticket = pass?.link ?? pass?.invite;
  return visits().find((visit) => !pass || visit.ticket === ticket);
}

/**
 * @param {Pass} pass
 * @param {string} session
 * @param {string} [renewal]
 */
function remember(pass, session, renewal) {
  thisTab.set('session', session);
  thisTab.set('renewal', renewal ?? null);
  // Telegram's accounts share one browser, and each opening brings a new pass anyway.
  const ticket = pass.link ?? pass.invite;
  if (!ticket) return;
  const others = visits().filter((visit) => visit.ticket !== ticket);
  thisBrowser.set('visits', [{ ticket, session, renewal, lasting: Boolean(pass.invite) }, ...others].slice(0, VISITS_KEPT));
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
    const renewal = thisTab.get('renewal') ?? visitBy(pass)?.renewal;
    try {
      const entered = await (await request('enter', { body: { ...pass, name, renewal } })).json();
      remember(pass, entered.session, entered.renewal ?? renewal);
      return entered.session;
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
  const refusal = h('p.refusal', { attrs: { role: 'alert' } }, explain(code));
  showDoor(refusal, code === 'expired' && await wayBack());
}

/** Draws a link to where the holder of an expired session gets a new way in, if there is such a place. */
async function wayBack() {
  const session = recall(thisTab.get('pass'));
  if (!session) return false;
  useSession(session);
  // The refusal says what to do even without the link.
  const { link, toChannel } = await request('way-back').then((response) => response.json()).catch(() => ({}));
  /** @param {Event} event */
  const click = (event) => {
    if (!inTelegram()) return;
    event.preventDefault();
    openInTelegram(link);
  };
  const label = say(toChannel ? 'page.to-discord' : 'page.to-telegram');
  return Boolean(link) && h('a.key.gold', { attrs: { href: link }, on: { click } }, label);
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
