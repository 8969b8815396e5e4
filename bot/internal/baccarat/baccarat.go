// Package baccarat is baccarat's chat side: its commands, settings, scene and words.
package baccarat

import (
	"embed"
	"io/fs"

	"croupier/bot/chat"
	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/game"
	"croupier/bot/internal/odds"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/simulation"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/cards"
)

const id game.ID = "baccarat"

// Game is baccarat. It is also an odds.Quoter.
type Game struct{}

var _ odds.Quoter = Game{}

var info = game.Info{
	ID:              id,
	BetCommand:      "baccarat",
	Spots:           baccarat.Spots(),
	DefaultSpot:     baccarat.Banker,
	Sides:           [2]games.Spot{baccarat.Banker, baccarat.Player},
	HouseSpots:      []games.Spot{baccarat.Player, baccarat.Banker},
	Colours:         map[games.Spot]chat.Colour{baccarat.Banker: chat.Red, baccarat.Player: chat.Blue, baccarat.Tie: chat.Green},
	Goal:            "baccarat.goal",
	TournamentSeats: 30,
}

// Info implements game.Game.
func (Game) Info() game.Info { return info }

//go:embed words
var words embed.FS

// Words implements game.Game.
func (Game) Words() fs.FS { return words }

// Commands returns the game's commands.
func (Game) Commands() []command.Spec {
	return []command.Spec{
		{
			Name: "baccarat", Section: id.Title(), Private: true, Personal: true, Funded: true, Stakes: true,
			New: command.New[bet], Unnamed: new(info.SpotChoices()),
		},
		{Name: "roads", Section: id.Title(), New: command.Plain(roads)},
		{Name: "baccarat", Parent: odds.Parent, New: command.New[spotOdds]},
		{Name: "baccarat", Parent: simulation.Parent, New: command.New[sim]},
	}
}

// Explain implements game.Game.
func (Game) Explain(lang *text.Language, table games.Table) string {
	return lang.Say("rules.baccarat", text.Count(table.(*baccarat.Table).Decks))
}

// rules are the settings as they are stored.
type rules struct {
	Decks int `json:"decks"`
}

// DefaultRules implements game.Game.
func (Game) DefaultRules() game.Rules { return &rules{Decks: baccarat.DefaultDecks} }

// rulesOf returns a copy, which arguments may change.
func rulesOf(s *settings.Settings) rules { return *s.Games[id].(*rules) }

func (r *rules) Settings() arg.List {
	return arg.List{arg.Int("decks", &r.Decks, 1, cards.MaxDecks).Suggest("1", "6", "8")}
}

// decksArg declares the one rule as an argument.
func (r *rules) decksArg() arg.Spec {
	decks := game.Overrides(id, r)[0]
	decks.Summary = "option.decks"
	return decks
}

func (r *rules) NewTable() games.Table           { return baccarat.NewTable(r.Decks) }
func (r *rules) NewTournamentTable() games.Table { return r.NewTable() }
func (r *rules) Apply(table games.Table)         { table.(*baccarat.Table).SetDecks(r.Decks) }
