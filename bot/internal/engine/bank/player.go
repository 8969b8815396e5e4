package bank

import (
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/games"
	"croupier/internal/markup"
)

const (
	playerPrefix = "player/"
	nameLength   = 20
)

// Player is a wallet and its owner.
type Player struct {
	state.Untimed
	// Name is empty until the player has a wallet.
	Name    string      `json:"name"`
	Handle  string      `json:"handle,omitempty"`
	Balance games.Chips `json:"balance"`
	Staked  games.Chips `json:"staked,omitempty"`
	// Tables counts the tables and tournaments that the player is at.
	Tables int `json:"tables,omitempty"`
	// SeatedAt has the keys of tables at which they have been noted, and may have left since.
	SeatedAt []string `json:"seated_at,omitempty"`
	// View is the key of the table that their private view showed last.
	View string `json:"view,omitempty"`
	// Pledged counts the rounds that may yet take more chips from the wallet. It is frozen meanwhile.
	Pledged int `json:"pledged,omitempty"`
	// Banned players may not play. Departed ones have left the community. Neither is ranked or pinged.
	Banned   bool `json:"banned,omitempty"`
	Departed bool `json:"departed,omitempty"`
	// Resets counts the community's resets of every wallet that have reached this one. ResetDue says that the
	// latest is waiting for a round to end.
	Resets   int  `json:"resets,omitempty"`
	ResetDue bool `json:"reset_due,omitempty"`
	// LinkUsed is the time of issue of the newest personal link to the live page that they have used.
	LinkUsed state.Instant `json:"link_used,omitempty"`
	Allowance
	// Carried is the accuracy from before a /forget, until the next graded hand takes it up.
	Carried Tallies `json:"carried,omitempty"`
	// LastBet is the amount of the latest bet, and LastWagers the latest at each game.
	LastBet    games.Chips               `json:"last_bet,omitempty"`
	LastWagers map[game.ID][]games.Wager `json:"last_wagers,omitempty"`
	LastPress  Press                     `json:"last_press,omitzero"`
	Outfit     Outfit                    `json:"outfit,omitzero"`
	// Language is the tag of the one that they have chosen, if any.
	Language string `json:"language,omitempty"`
}

// Item is the id of something that a player can wear.
type Item string

// Outfit is what a player wears at a table. Any part may be empty.
type Outfit struct {
	Back   Item `json:"back,omitempty"`
	Colour Item `json:"colour,omitempty"`
	Title  Item `json:"title,omitempty"`
}

// Allowance is what a player has to wait for. It outlasts /forget, so that no wait can be cut short.
type Allowance struct {
	// DailyOn is a date in the community's time zone, and DailyAt the same claim's time. Older records have only the date.
	DailyOn   string        `json:"daily_on,omitempty"`
	DailyAt   state.Instant `json:"daily_at,omitempty"`
	RescuedAt state.Instant `json:"rescued_at,omitempty"`
	// GaveAt is when they last gave chips away, which puts off a rescue.
	GaveAt state.Instant `json:"gave_at,omitempty"`
	// Streak counts the days in a row on which the daily chips were taken, up to DailyOn.
	Streak int `json:"daily_streak,omitempty"`
	// PuzzleTried is the number of the last puzzle that they answered.
	PuzzleTried int `json:"puzzle_tried,omitempty"`
	// BreakUntil is when they may stake again, having shut themselves out.
	BreakUntil state.Instant `json:"break_until,omitempty"`
}

// OnBreak reports whether the player has shut themselves out of staking at a time.
func (a *Allowance) OnBreak(now state.Instant) bool { return a.BreakUntil > now }

// Press is a button press and its receipt, kept to answer a double tap.
type Press struct {
	Data    string        `json:"data"`
	At      state.Instant `json:"at"`
	Receipt string        `json:"receipt"`
}

// Exists reports whether the player has a wallet.
func (p *Player) Exists() bool { return p.Name != "" }

// Worth returns all the player's chips, staked or not.
func (p *Player) Worth() games.Chips { return p.Balance + p.Staked }

// Ranked reports whether the player is shown on the boards.
func (p *Player) Ranked() bool { return !p.Banned && !p.Departed }

// Present reports whether the player has a wallet, and is neither banned nor departed.
func (p *Player) Present() bool { return p.Exists() && p.Ranked() }

// Available reports whether the player may be asked to play.
func (p *Player) Available(now state.Instant) bool { return p.Present() && !p.OnBreak(now) }

// Board returns where the player's score on a board is kept.
func (p *Player) Board(name string) string {
	if p.Ranked() {
		return name
	}
	return Bench(name)
}

// Bench returns the twin of a board, which is never shown. It keeps the scores of those who are not ranked.
func Bench(board string) string { return board + "/bench" }

// PlayerKey returns the key of a Player.
func PlayerKey(id games.Player) string { return playerPrefix + string(id) }

// DisplayName returns what to call a user. One whose name shows nothing goes by their handle or the end of their id.
func DisplayName(user chat.User) string {
	for _, name := range []string{user.Name, user.Handle} {
		words := strings.Fields(strings.ReplaceAll(markup.Clean(name), string(markup.Computer), ""))
		name = markup.Clip(strings.Join(words, " "), nameLength)
		if markup.Visible(strings.TrimSuffix(name, "…")) {
			return name
		}
	}
	const idLength = 4
	return "#" + markup.Clean(user.ID[max(0, len(user.ID)-idLength):])
}

// NoteBet remembers a player's standing wagers at a game, for /again.
func (p *Player) NoteBet(id game.ID, wagers []games.Wager) {
	if p.LastWagers == nil {
		p.LastWagers = map[game.ID][]games.Wager{}
	}
	p.LastWagers[id] = wagers
}

// NoteSeat remembers a table's key, so that it can be found from another channel. Others is how many Tables the player has apart
// from that one.
func (p *Player) NoteSeat(table string, others int) {
	if others == 0 {
		p.SeatedAt = nil
	}
	if !slices.Contains(p.SeatedAt, table) {
		p.SeatedAt = append(p.SeatedAt, table)
	}
}
