// Package niuniu is niuniu's chat side: its commands, settings, scene and words.
package niuniu

import (
	"embed"
	"io/fs"

	"croupier/bot/chat"
	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/format"
	"croupier/bot/internal/game"
	"croupier/bot/internal/odds"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/simulation"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/niuniu"
)

const id game.ID = "niuniu"

// Game is niuniu.
type Game struct{}

var modes = []niuniu.Mode{niuniu.House, niuniu.Pot, niuniu.Grab}

var info = game.Info{
	ID:         id,
	BetCommand: "niuniu",
	Moves: []game.Move{
		{ID: niuniu.Bid, Command: "grab", Levels: true, Pass: "button.pass", Prompt: "table.bid", Colour: chat.Blue},
		{ID: niuniu.Raise, Command: "raise", Levels: true, Prompt: "table.raise", Colour: chat.Green},
	},
	Modes:           format.Each(modes, func(mode niuniu.Mode) string { return string(mode) }),
	Goal:            "niuniu.goal",
	TournamentSeats: niuniu.MaxSeats,
}

// Info implements game.Game.
func (Game) Info() game.Info { return info }

//go:embed words
var words embed.FS

// Words implements game.Game.
func (Game) Words() fs.FS { return words }

// Commands returns the game's commands.
func (Game) Commands() []command.Spec {
	section := id.Title()
	return []command.Spec{
		{Name: "niuniu", Section: section, Shell: true, Stakes: true, New: command.New[betOrName]},
		{Name: "grab", Section: section, Private: true, Personal: true, Anywhere: true, Moves: true, New: newMove(niuniu.Bid, 0, niuniu.MaxBid)},
		{Name: "raise", Section: section, Private: true, Personal: true, Anywhere: true, Moves: true, New: newMove(niuniu.Raise, 1, niuniu.MaxRaise)},
		{Name: "cards", Section: section, Private: true, Personal: true, Anywhere: true, New: command.Plain(ownCards)},
		{Name: "niuniu", Parent: odds.Parent, New: command.New[census]},
		{Name: "niuniu", Parent: simulation.Parent, New: command.New[sim]},
	}
}

// Explain implements game.Game.
func (Game) Explain(lang *text.Language, table games.Table) string {
	inForce := table.(*niuniu.Table).Rules
	return lang.Say("rules.niuniu",
		text.Var("small", text.Either(inForce.SmallUnder5, "rules.small-under5", "rules.small-sum")),
		text.Var("flower", text.Either(inForce.FlowerFaces, "rules.flower-faces", "rules.flower-tens")),
		text.Var("mode", game.ModeKey(string(inForce.Banker))),
	)
}

// rules are the settings as they are stored. They convert to niuniu.Rules, so the compiler keeps the two in step.
type rules struct {
	Banker      niuniu.Mode `json:"banker"`
	SmallUnder5 bool        `json:"small_under5"`
	FlowerFaces bool        `json:"flower_faces"`
}

// DefaultRules implements game.Game.
func (Game) DefaultRules() game.Rules { return new(rules(niuniu.DefaultRules())) }

// rulesOf returns a copy, which arguments may change.
func rulesOf(s *settings.Settings) rules { return *s.Games[id].(*rules) }

func (r *rules) Settings() arg.List {
	return arg.List{
		arg.OneOf("banker", &r.Banker, "mode", modes...),
		arg.Toggle("small", &r.SmallUnder5, "", "sum", "under5").Glossed("sum", "rules.small-sum").Glossed("under5", "rules.small-under5"),
		arg.Toggle("flower", &r.FlowerFaces, "", "tens", "faces").Glossed("tens", "rules.flower-tens").Glossed("faces", "rules.flower-faces"),
	}
}

// arg declares the rules as arguments that change them for one answer.
func (r *rules) arg() arg.Spec { return arg.Group("rules", game.Overrides(id, r)) }

func (r *rules) NewTable() games.Table   { return niuniu.NewTable(niuniu.Rules(*r)) }
func (r *rules) Apply(table games.Table) { table.(*niuniu.Table).SetRules(niuniu.Rules(*r)) }

// NewTournamentTable plays against the house, since the other modes need equal stakes.
func (r *rules) NewTournamentTable() games.Table {
	againstHouse := *r
	againstHouse.Banker = niuniu.House
	return againstHouse.NewTable()
}
