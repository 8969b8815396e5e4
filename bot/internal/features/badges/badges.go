// Package badges remembers what players have achieved, and celebrates their rare hands. Each badge is declared, and
// awarded, by the module that knows of it.
package badges

import (
	"embed"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/module"
	"croupier/bot/internal/text"
)

//go:embed words
var words embed.FS

// Module is /badges. Its record is Prefetched, so that a result can look for news in it without a round trip.
var Module = module.Module{
	Words:   words,
	Records: []state.Kind{{Prefix: prefix, New: state.New[record], Personal: true, Prefetched: true}},
	Hooks:   []state.Hook{state.On(cheerRound)},
	Commands: []command.Spec{
		{Name: "badges", Section: command.ChipsSection, Private: true, Who: command.Person, Open: command.ToBanned, View: command.Serves, New: newLookUp},
	},
}

// ID names a badge in records, and never changes.
type ID string

// Badge is something that a player earns once. None may be for losing, staking more or playing longer.
type Badge struct {
	ID   ID
	Kind Kind
	// Mark is an emoji.
	Mark string
	// Title names it, and How says in a short line what earns it.
	Title, How text.Key
	// Goal, if set, is the count that earns it. How is given it as {{.count}}.
	Goal int
}

// Explain says what earns the badge.
func (b Badge) Explain(lang *text.Language) string { return lang.Say(b.How, text.Count(b.Goal)) }

// Kind is what a badge is for.
type Kind string

// The kinds.
const (
	Skill     Kind = "skill"
	Habit     Kind = "habit"
	Computers Kind = "computers"
	Rare      Kind = "rare"
)

// Kinds are in the order in which they are shown.
var Kinds = []Kind{Skill, Habit, Computers, Rare}

var kindTitles = map[Kind]text.Key{Skill: "badges.skill", Habit: "badges.habit", Computers: "badges.computers", Rare: "badges.rare"}

// Title names the kind.
func (k Kind) Title() text.Key { return kindTitles[k] }

// listing is the event of every module being asked for its badges.
type listing struct{ all *[]Badge }

// Declare returns the hook by which a module makes its badges known.
func Declare(own ...Badge) state.Hook {
	return state.On(func(_ *state.Tx, asked listing) { *asked.all = append(*asked.all, own...) })
}

// Declared returns every badge, in the order of their modules.
func Declared(schema *state.Schema) (all []Badge) {
	state.Fire(&state.Tx{Schema: schema}, listing{all: &all})
	return all
}
