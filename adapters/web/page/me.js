// Draws Me: the links to the viewer's own records and to the table's, and the way to invite a friend.

import { h, text } from './dom.js';
import { offerCard } from './offer.js';
import { control, press, toast } from './press.js';
import { request } from './server.js';
import { current, state } from './state.js';
import { inTelegram, shareInTelegram } from './telegram.js';
import { say, shelves } from './words.js';

/** The link for friends is empty until the server has said, and at a table that has none. */
let invitation = { link: '', toChannel: false };
/** Says that the link is written out, for a browser that can neither share nor copy it. */
let writtenOut = false;

export async function findInvitation() {
  try {
    if (!invitation.link) invitation = await (await request('invite')).json();
    state.redraw();
  } catch {
    // The next visit asks again.
  }
}

export function me() {
  return [
    ...shelves.map(({ title, links }) => h('section.shelf', { key: title }, text('h2', title), h('div.links', {}, links.map(link)))),
    Boolean(invitation.link) && inviteCard(),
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

/** Returns what a friend is sent. A channel's link does not open the table, so it comes with a line that says what does. */
function message() {
  return { text: invitation.toChannel ? say('page.invite-line') : undefined, url: invitation.link };
}

function inviteCard() {
  const { text: line, url } = message();
  const attrs = { readonly: true, value: line ? `${line} ${url}` : url, 'aria-label': say('page.invite-link') };
  const how = say(invitation.toChannel ? 'page.invite-channel' : 'page.invite-how');
  return h('section.shelf.inviting', {},
    offerCard({ mark: '💌', spans: [{ style: 'plain', text: how }] }, control('key.gold.invite', { run: invite }, say('page.invite'))),
    writtenOut && h('input.invite-link', { attrs }),
  );
}

async function invite() {
  if (inTelegram()) return shareInTelegram(invitation.link);
  try {
    await navigator.share(message());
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
