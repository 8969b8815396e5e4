// Draws Me: the links to the viewer's own records and to the table's, and the way to invite a friend.

import { h, text } from './dom.js';
import { offerCard } from './offer.js';
import { control, press, toast } from './press.js';
import { request } from './server.js';
import { current, state } from './state.js';
import { inTelegram, shareInTelegram } from './telegram.js';
import { say, shelves } from './words.js';

/** @type {string | undefined} The link for friends, once the server has said. It is empty at a table that has none. */
let invitation;
/** Says that the link is written out, for a browser that can neither share nor copy it. */
let writtenOut = false;

export async function findInvitation() {
  try {
    invitation ??= (await (await request('invite')).json()).link;
    state.redraw();
  } catch {
    // The next visit asks again.
  }
}

export function me() {
  return [
    ...shelves.map(({ title, links }) => h('section.shelf', { key: title }, text('h2', title), h('div.links', {}, links.map(link)))),
    Boolean(invitation) && inviteCard(),
  ];
}

/** @param {Link} general */
function link({ label, data, mark }) {
  const aboutTable = current()?.board.links?.find((own) => own.label === label);
  return control('link', { key: label, run: () => press(aboutTable?.data ?? data) },
    h('i', { attrs: { 'aria-hidden': true } }, mark),
    text('span', label),
  );
}

function inviteCard() {
  const attrs = { readonly: true, value: invitation, 'aria-label': say('page.invite-link') };
  return h('section.shelf.inviting', {},
    offerCard({ mark: '💌', spans: [{ style: 'plain', text: say('page.invite-how') }] }, control('key.gold.invite', { run: invite }, say('page.invite'))),
    writtenOut && h('input.invite-link', { attrs }),
  );
}

async function invite() {
  const url = /** @type {string} */ (invitation);
  if (inTelegram()) return shareInTelegram(url);
  try {
    await navigator.share({ url });
  } catch (error) {
    // Plain HTTP has no sharing, and nor have most desktops. Someone who has cancelled wants no copy either.
    if (!(error instanceof DOMException && error.name === 'AbortError')) copy();
  }
}

// navigator.clipboard is missing on a local network, where there is no HTTPS.
function copy() {
  writtenOut = true;
  state.redraw();
  const field = /** @type {HTMLInputElement} */ (document.querySelector('.invite-link'));
  field.focus();
  field.select();
  if (document.execCommand('copy')) toast(say('page.copied'), false);
}
