// Package web serves the live table: a page on which people play at the same tables as their chat.
//
// A Door makes the links that lead there, and a Site serves the routes under /web/. Links and sessions are signed
// and not stored, so any process that has the same tokens can serve any player.
//
// A press is posted to /web/act (act.go), which makes a chat.Request of it and answers with the bot's reply
// (answer.go). The table that results comes separately, over each open page's feed (feed.go).
package web

import (
	"context"
	"time"

	"croupier/bot/chat"
)

// Platform starts the id of a community that has no chat, and plays on the page alone.
const Platform = "web"

// These platforms have a way in. Their names are repeated here so that no adapter imports another.
const (
	discord  = "discord"
	telegram = "telegram"
)

// Discord is what the live table asks of Discord's adapter.
type Discord interface {
	// ChannelLink returns the address that opens a place in Discord, and whether other people can follow it.
	ChannelLink(chat.Place) (address string, shared bool)
	// HasMember reports whether a person is in a place's server now, or the place is their own.
	HasMember(ctx context.Context, place chat.Place, userID string) (bool, error)
}

// Telegram is what the live table asks of Telegram's adapter.
type Telegram interface {
	// MiniApp returns the address that opens the bot's Mini App, or "" if it has none.
	MiniApp() string
	// HasMember reports whether a person is in a place's group now, or returns chat.ErrUnconfirmed.
	HasMember(ctx context.Context, place chat.Place, userID string) (bool, error)
}

// DoorOptions say where the page is, and who may vouch for its visitors.
type DoorOptions struct {
	// URL is the page's public address, which ends in /web/.
	URL string
	// DiscordToken and TelegramToken are the bot's. A platform without one has no way in.
	DiscordToken, TelegramToken string
	// A Site needs Discord and Telegram each to be set if its token is.
	Discord  Discord
	Telegram Telegram
	// LocalSecret, if set, signs invitations to the communities of Platform.
	LocalSecret string
	// Now is the bot's clock, or nil for the system's.
	Now func() time.Time
}

// Door implements chat.Door.
type Door struct {
	options DoorOptions
	keys    keyring
}

// NewDoor returns a door that signs with a key for each token or secret that it is given.
func NewDoor(options DoorOptions) *Door {
	if options.Now == nil {
		options.Now = time.Now
	}
	keys := keyring{}
	keys.add(discord, options.DiscordToken)
	keys.add(telegram, options.TelegramToken)
	keys.add(Platform, options.LocalSecret)
	return &Door{options: options, keys: keys}
}

// Public returns an address that any member may be shown. Only Telegram has one, since its Mini App learns who
// opened it. On Discord the way is open, but each person needs a Personal address.
func (d *Door) Public(place chat.Place) (address string, open bool) {
	switch platform := place.Platform(); {
	case d.keys[platform] == nil:
		return "", false
	case platform == telegram:
		app := d.options.Telegram.MiniApp()
		if app == "" {
			return "", false
		}
		return app + "?startapp=" + d.keys.sign(forChannel, pass{Viewer: chat.Viewer{Place: place}}), true
	default:
		return "", platform == discord
	}
}

// Personal returns an address that lets one person in, once and soon.
// Its token is in the fragment, which a browser sends to no server, proxy or referrer.
func (d *Door) Personal(viewer chat.Viewer) string {
	return d.options.URL + "#link=" + d.keys.sign(forLink, pass{Viewer: viewer, issued: d.options.Now()})
}

// Invite returns a lasting address for a place on Platform. It lets in the viewer's User or, if that is
// blank, anyone who gives a name.
func (d *Door) Invite(viewer chat.Viewer) string {
	return d.options.URL + "#invite=" + d.keys.sign(forInvite, pass{Viewer: viewer})
}
