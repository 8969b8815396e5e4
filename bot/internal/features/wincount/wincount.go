// Package wincount is a whole feature that only the tests use. It counts each player's wins, and starts the count
// afresh at midnight. Copy it to add a feature.
package wincount

import (
	"embed"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/module"
	"croupier/bot/internal/text"
	"croupier/games"
)

//go:embed words
var words embed.FS

const (
	name   = "wins"
	prefix = name + "/"
)

// Module is the feature. Its record is Personal, so /forget erases it.
var Module = module.Module{
	Words:    words,
	Commands: []command.Spec{{Name: name, Section: command.ChipsSection, Private: true, Who: command.Person, New: command.Plain(tell)}},
	Settings: &settings.Section{Name: name, Title: "group.wins", Order: 5, Defaults: func(game.List) settings.Values { return &choices{} }},
	Records:  []state.Kind{{Prefix: prefix, New: state.New[tally], Personal: true, Expire: startAfresh}},
	Hooks:    []state.Hook{state.On(countWins)},
}

type choices struct {
	Ties bool `json:"wins_ties"`
}

func (c *choices) Fields(game.List, chat.Place) []settings.Field {
	return settings.FieldsOf(arg.OnOff("ties", &c.Ties))
}

type tally struct {
	Today int `json:"today,omitempty"`
	Ever  int `json:"ever,omitempty"`
	// Midnight is when Today ends, if it has any wins.
	Midnight state.Instant `json:"midnight,omitempty"`
}

func (t *tally) Due() state.Instant { return t.Midnight }

func tallyOf(tx *state.Tx, player games.Player) *tally {
	return state.Open[tally](tx, prefix+string(player))
}

func countWins(tx *state.Tx, settled dealer.RoundSettled) {
	tiesCount := settings.Of[choices](tx.Settings()).Ties
	for _, seat := range settled.Round.Seats {
		if seat.Net > 0 || seat.Net == 0 && tiesCount {
			own := tallyOf(tx, seat.Player)
			own.Today++
			own.Ever++
			own.Midnight = state.At(settings.DayStart(tx.Local(tx.Now), 1))
		}
	}
}

// startAfresh is the nightly job. Like any job it may run early or twice.
func startAfresh(tx *state.Tx, key string) {
	if own := state.Open[tally](tx, key); own.Midnight.DueBy(tx.Now) {
		own.Today, own.Midnight = 0, 0
	}
}

func tell(c *command.Call) (command.Outcome, error) {
	own := tallyOf(c.Tx, c.Player)
	return c.Say("wins.count", text.Var("today", own.Today), text.Var("ever", own.Ever)), nil
}
