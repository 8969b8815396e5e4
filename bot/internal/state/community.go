package state

import (
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/text"
	"croupier/games"
)

// The keys of the records that a community has one of.
const (
	CommunityKey = "community"
	LedgerKey    = "ledger"
)

// Community is a community's settings, address and calendar.
type Community struct {
	Settings settings.Settings `json:"settings"`
	// Founded is set once the community has its first language.
	Founded bool `json:"founded,omitempty"`
	Greeted bool `json:"greeted,omitempty"`
	// ForwardTo, if set, makes this record only a pointer to where the community began.
	ForwardTo *Origin `json:"forward_to,omitempty"`
	// Address is the chat to post to after a move. Records keep the first chat's id for good.
	Address string `json:"address,omitempty"`

	Season int `json:"season,omitempty"`
	// Periods are the boards' periods that have had play.
	Periods []Period `json:"periods,omitempty"`
	// Span numbers the stretch between two posts of a leaderboard on a cron schedule.
	Span int `json:"span,omitempty"`
	// Posted is the period of the last scheduled leaderboard.
	Posted          string  `json:"posted,omitempty"`
	NextLeaderboard Instant `json:"next_leaderboard,omitempty"`
	NextTournament  Instant `json:"next_tournament,omitempty"`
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
	for _, period := range c.Periods {
		due = Earlier(due, period.Expires)
	}
	return due
}

// Community returns the community's record.
func (tx *Tx) Community() *Community {
	community, _ := open(tx, CommunityKey, func(c *Community) { c.Settings = settings.Default() })
	return community
}

// Settings returns the community's settings.
func (tx *Tx) Settings() *settings.Settings { return &tx.Community().Settings }

// Lang returns the community's language.
func (tx *Tx) Lang() text.Lang { return tx.Settings().Language }

// Local returns an instant in the community's time zone.
func (tx *Tx) Local(at Instant) time.Time { return at.Time().In(tx.Settings().Location()) }

// Found gives a new community its language.
func (tx *Tx) Found(locale string) {
	if community := tx.Community(); !community.Founded {
		community.Founded, community.Settings.Language = true, text.Match(locale)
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

// Ledger closes the chip equation: wallets + stakes held + House = Issued.
type Ledger struct {
	untimed
	Issued games.Chips `json:"issued"`
	House  games.Chips `json:"house"`
}

// Ledger returns the community's ledger.
func (tx *Tx) Ledger() *Ledger {
	ledger, _ := open[Ledger](tx, LedgerKey, nil)
	return ledger
}

// Lease is a claim by one process, kept in a community of its own.
type Lease struct {
	untimed
	Holder string  `json:"holder"`
	Until  Instant `json:"until"`
}

// Lease returns the lease that this community stands for.
func (tx *Tx) Lease() *Lease {
	lease, _ := open[Lease](tx, LeaseKey, nil)
	return lease
}

// LeaseKey is the key of a Lease.
const LeaseKey = "lease"
