// Package recap remembers what is worth telling: a period's highlights for the scheduled post, and each player's bests.
//
// A settled round changes only its players' own records. The two records that a community shares have a fixed size, and
// change only on a rare event or with a post. The rest of a recap is read from the boards when it is written.
package recap

import (
	"embed"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/command/people"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/boards"
	"croupier/bot/internal/module"
)

//go:embed words
var words embed.FS

// Module is the scheduled post, /recap and /bests. The schedule and its settings are the boards'.
var Module = module.Module{
	Words: words,
	Records: []state.Kind{
		{Prefix: bestsPrefix, New: state.New[bests], Personal: true, Prefetched: true},
		{Prefix: journalKey, New: state.New[journal], NamesAnyone: true, InPlace: readJournal, Expire: expire},
		{Prefix: standingsKey, New: state.New[standings], NamesAnyone: true},
	},
	Hooks: []state.Hook{
		state.On(noteRound), state.On(noteHand), state.On(noteBadge), state.On(noteDuel), state.On(noteTournament),
		state.On(post), state.On(forget), state.On(clearIfOff),
	},
	Commands: []command.Spec{{
		Name: "bests", Section: command.ChipsSection, Private: true, Who: command.Person, Open: command.ToBanned, View: command.Serves,
		New: people.AboutOrAsker(showBests),
	}, {
		Name: "recap", Section: command.ChipsSection, Private: true, Open: command.ToBanned, New: command.Plain(about),
	}},
}

// readJournal spares a round that has a rare hand a round trip of its own.
func readJournal(*state.Schema, chat.Place) []string { return []string{journalKey} }

func forget(tx *state.Tx, person bank.Forgetting) {
	journalOf(tx).drop(person.Player)
	standingsOf(tx).drop(person.Player)
}

// clearIfOff keeps nothing for a post that will not come.
func clearIfOff(tx *state.Tx, _ state.SettingsChanged) {
	if _, scheduled := boards.Of(tx).Scheduled(); !scheduled {
		tx.Delete(journalKey)
		tx.Delete(standingsKey)
	}
}
