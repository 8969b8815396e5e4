package state

import (
	"errors"
	"regexp"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/settings"
	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/blackjack"
	"croupier/games/niuniu"
	"croupier/games/tournament"
)

// TablePrefix starts the key of a Table.
const TablePrefix = "table/"

// Slot names one of a channel's tables: a game, or the tournament.
type Slot string

// TournamentSlot is the slot of a channel's tournament, whatever its game.
const TournamentSlot Slot = "tournament"

// Slots lists a channel's tables.
var Slots = []Slot{Slot(settings.Blackjack), Slot(settings.Baccarat), Slot(settings.Niuniu), TournamentSlot}

// Table is a game table, with the clocks and names that the game itself does without.
type Table struct {
	Slot  Slot          `json:"slot"`
	Game  settings.Game `json:"game"`
	Place chat.Place    `json:"place"`
	Play  games.Table   `json:"play"`
	// Private tables have nobody to wait for, and deal as soon as there is a bet.
	Private bool `json:"private,omitempty"`
	// Revision rises with each change that players should see.
	Revision int `json:"revision,omitempty"`
	// Names are those of the players at the table.
	Names map[games.Player]string `json:"names,omitempty"`
	// Closes is when the betting or the lobby ends.
	Closes Instant `json:"closes,omitempty"`
	Clocks []Clock `json:"clocks,omitempty"`
	// Regulars are the pseudonyms of the last round's players, and Starter that of who opened the tournament.
	Regulars []string `json:"regulars,omitempty"`
	Starter  string   `json:"starter,omitempty"`
}

// Clock times one decision.
type Clock struct {
	Player   games.Player `json:"player"`
	Round    int          `json:"round"`
	Decision int          `json:"decision"`
	Deadline Instant      `json:"deadline"`
	// Unshown is the revision that must reach the chat to start the clock, or 0 once it runs.
	Unshown int  `json:"unshown,omitempty"`
	Rearmed bool `json:"rearmed,omitempty"`
}

// Due returns the first deadline.
func (t *Table) Due() Instant {
	due := t.Closes
	for _, clock := range t.Clocks {
		due = Earlier(due, clock.Deadline)
	}
	return due
}

// Key returns the table's key.
func (t *Table) Key() string { return TableKey(t.Place, t.Slot) }

// Tournament returns the table's tournament, or nil for an ordinary table.
func (t *Table) Tournament() *tournament.Tournament {
	contest, _ := t.Play.(*tournament.Tournament)
	return contest
}

// TableKey returns the key of a Table.
func TableKey(place chat.Place, slot Slot) string {
	return TablePrefix + place.Channel() + "/" + string(slot)
}

// NewPlay returns an empty table of a game.
func NewPlay(game settings.Game, s *settings.Settings) games.Table {
	switch game {
	case settings.Baccarat:
		return baccarat.NewTable(s.BaccaratDecks)
	case settings.Niuniu:
		return niuniu.NewTable(s.Niuniu)
	default:
		return blackjack.NewTable(s.Blackjack)
	}
}

// AdoptRules brings an ordinary table's rules up to date, unless a round is being played.
func (t *Table) AdoptRules(s *settings.Settings) {
	switch play := t.Play.(type) {
	case *blackjack.Table:
		play.SetRules(s.Blackjack)
	case *baccarat.Table:
		play.SetDecks(s.BaccaratDecks)
	case *niuniu.Table:
		play.SetRules(s.Niuniu)
	}
}

// tableHead matches the start of a table's record. Slot and Game lead it for this purpose.
var tableHead = regexp.MustCompile(`^\{"slot":"(\w+)","game":"(\w+)"`)

// prepare gives Play its type, which JSON cannot work out.
func (t *Table) prepare(data []byte) error {
	head := tableHead.FindSubmatch(data[:min(len(data), 64)])
	if head == nil {
		return errors.New("a table must start with its slot and game")
	}
	t.Slot, t.Game = Slot(head[1]), settings.Game(head[2])
	if t.Play = NewPlay(t.Game, &settings.Settings{}); t.Slot == TournamentSlot {
		t.Play = &tournament.Tournament{Table: t.Play}
	}
	return nil
}

// Table returns one of a channel's tables. A channel that has had no tournament has one that is not open.
func (tx *Tx) Table(place chat.Place, slot Slot) *Table {
	rules := tx.Settings()
	table, first := open(tx, TableKey(place, slot), func(t *Table) {
		t.Slot, t.Game, t.Place = slot, settings.Game(slot), place
		if t.Play = NewPlay(t.Game, rules); slot == TournamentSlot {
			t.Game, t.Play = settings.Blackjack, &tournament.Tournament{Table: t.Play}
		}
	})
	// Bets already placed are played under the rules that they were placed under.
	if first != nil && table.Due() == 0 {
		table.AdoptRules(rules)
	}
	return table
}

// TableAt returns the table that has a key.
func (tx *Tx) TableAt(key string) *Table {
	place, slot := ParseTableKey(key)
	return tx.Table(place, slot)
}

// ParseTableKey undoes TableKey.
func ParseTableKey(key string) (chat.Place, Slot) {
	chatID, rest, _ := strings.Cut(strings.TrimPrefix(key, TablePrefix), "/")
	topic, slot, _ := strings.Cut(rest, "/")
	return chat.Place{Chat: chatID, Topic: topic}, Slot(slot)
}

// PlaceKeys returns the keys that an action in a channel may need.
func PlaceKeys(place chat.Place) []string {
	keys := append(make([]string, 0, 16), LedgerKey, OutboxKey(place.Chat))
	for _, slot := range Slots {
		keys = append(keys, TableKey(place, slot))
	}
	return keys
}
