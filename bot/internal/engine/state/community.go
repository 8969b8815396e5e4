package state

import (
	"encoding/json"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
)

// The keys of the records that a community has one of.
const (
	CommunityKey = "community"
	ledgerKey    = "ledger"
)

// Community is a community's settings, address and calendar.
type Community struct {
	// Chosen are the settings that differ from the defaults.
	Chosen json.RawMessage `json:"settings,omitempty"`
	// Founded is set once the community has its first language.
	Founded bool `json:"founded,omitempty"`
	Greeted bool `json:"greeted,omitempty"`
	// ForwardTo, if set, makes this record only a pointer to where the community began.
	ForwardTo *Origin `json:"forward_to,omitempty"`
	// Address is the chat to post to after a move. Records keep the first chat's id for good.
	Address string `json:"address,omitempty"`
	// RemovedAt is when the platform reported the bot's removal, and NextReview when deletion is next considered.
	RemovedAt  Instant `json:"removed_at,omitempty"`
	NextReview Instant `json:"next_review,omitempty"`

	Season int `json:"season,omitempty"`
	// Reset is the latest reset of every wallet.
	Reset Reset `json:"reset,omitzero"`
	// Periods are the boards' periods that have had play.
	Periods []Period `json:"periods,omitempty"`
	// Span numbers the stretch between two posts of a leaderboard on a cron schedule.
	Span int `json:"span,omitempty"`
	// Posted is the period of the last scheduled leaderboard.
	Posted          string  `json:"posted,omitempty"`
	NextLeaderboard Instant `json:"next_leaderboard,omitempty"`
	NextTournament  Instant `json:"next_tournament,omitempty"`
	// NextEntries is when the next tournament is announced and starts to take entries.
	NextEntries Instant `json:"next_entries,omitempty"`
	// Clock is about when the community was last used. Rewound is when the clock was found to have gone back from
	// there, until the calendar has been planned again.
	Clock   Instant `json:"clock,omitempty"`
	Rewound Instant `json:"rewound,omitempty"`

	settings *settings.Settings
	// defaults is set once the settings may have been changed, and Chosen must be worked out again.
	defaults *settings.Settings
}

func (c *Community) marshal() (body []byte, err error) {
	if c.defaults != nil {
		if c.Chosen, err = encodeSettings(c.settings, c.defaults); err != nil {
			return nil, err
		}
	}
	return json.Marshal(c)
}

// unmarshal decodes a record only once, since every transaction reads it and few change it.
func (c *Community) unmarshal(body []byte, schema *Schema) error {
	known, found := schema.communities.Get(string(body))
	if !found {
		var err error
		if known, err = decodeCommunity(body, schema.Games); err != nil {
			return err
		}
		schema.communities.Add(string(body), known)
	}
	*c = known.clone()
	return nil
}

func decodeCommunity(body []byte, offered game.List) (c *Community, err error) {
	c = &Community{}
	if err = unmarshal(body, c); err == nil {
		c.settings, err = decodeSettings(c.Chosen, offered)
	}
	return c, err
}

// clone returns a copy that a transaction may change. The lists and rules in its settings stay shared, until
// EditSettings replaces them.
func (c *Community) clone() Community {
	own := *c
	own.Periods = slices.Clone(c.Periods)
	own.settings = new(*c.settings)
	if c.ForwardTo != nil {
		own.ForwardTo = new(*c.ForwardTo)
	}
	return own
}

// Origin is a community's first id and first chat.
type Origin struct {
	Community string `json:"community"`
	Chat      string `json:"chat"`
}

// Period is a stretch of time that has boards.
type Period struct {
	Name    string  `json:"name"`
	Expires Instant `json:"expires,omitempty"`
}

// Knows reports whether a period has boards.
func (c *Community) Knows(period string) bool {
	return slices.ContainsFunc(c.Periods, func(p Period) bool { return p.Name == period })
}

// Due returns the next scheduled post or expiry.
func (c *Community) Due() Instant {
	due := Earlier(c.NextLeaderboard, c.NextTournament)
	due = Earlier(due, c.NextEntries)
	due = Earlier(due, c.NextReview)
	due = Earlier(due, c.Rewound)
	due = Earlier(due, c.Reset.NextBatch)
	for _, period := range c.Periods {
		due = Earlier(due, period.Expires)
	}
	return due
}

// Community returns the community's record.
func (tx *Tx) Community() *Community {
	community, first := openWith(tx, CommunityKey, func(c *Community) { c.settings = settings.Default(tx.Games) })
	if first != nil {
		community.watchClock(tx.Now)
	}
	return community
}

// CreateCommunity gives a new community the language of a locale. It does nothing to one that exists.
func (tx *Tx) CreateCommunity(locale string) {
	if tx.Community().Founded {
		return
	}
	tx.Community().Founded = true
	tx.Community().Clock = tx.Now
	if language, _ := tx.Catalog.Match(locale); language.Tag != tx.Settings().Language {
		tx.EditSettings().Language = language.Tag
	}
}

// Address returns where to send a post for a place.
func (tx *Tx) Address(place chat.Place) chat.Place {
	place.Community = tx.ID
	if address := tx.Community().Address; address != "" {
		place.Chat = address
	}
	return place
}
