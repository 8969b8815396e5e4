// Package highcard is the smallest whole game: the higher card wins. It is the one to copy when adding a game.
//
// It is not in the list of games, so no build has it. Its test adds it, which shows that the list is enough.
package highcard

import (
	"embed"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/module"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
)

const id game.ID = "highcard"

const seats = 10

// Game is high card.
type Game struct{}

// Info implements game.Game.
func (Game) Info() game.Info {
	return game.Info{ID: id, BetCommand: "highcard", TournamentSeats: seats}
}

//go:embed words
var words embed.FS

// Explain implements game.Game.
func (Game) Explain(sheet *scene.Sheet, played games.Table) {
	ties := text.Either(played.(*table).Rules.TiesLose, "highcard.ties-lose", "highcard.ties-push")
	sheet.Say("highcard.rules", text.Var("ties", ties))
}

// NameHand has nothing to add, since a card speaks for itself.
func (Game) NameHand(*text.Language, games.Hand) (worth, note string) { return "", "" }

// Dress has nothing to add to the usual scene and its buttons.
func (Game) Dress(*scene.Table, game.Moment) {}

type rules struct {
	TiesLose bool `json:"ties_lose"`
}

// DefaultRules implements game.Game.
func (Game) DefaultRules() game.Rules { return &rules{TiesLose: true} }

func (r *rules) Settings() arg.List {
	return arg.List{arg.Toggle("ties", &r.TiesLose, "", "push", "lose")}
}

func (r *rules) NewTable() games.Table           { return &table{Rules: *r} }
func (r *rules) NewTournamentTable() games.Table { return r.NewTable() }
func (r *rules) Apply(played games.Table)        { played.(*table).Rules = *r }

// Module is the game, with its commands.
var Module = module.Module{
	Game:     Game{},
	Words:    words,
	Commands: []command.Spec{{Name: "highcard", Section: id.Title(), Private: true, Who: command.Person, New: command.New[bet]}},
}

type bet struct{ amount parse.Amount }

func (b *bet) Args(command.Env) arg.List { return arg.List{arg.Amount("bet", &b.amount)} }

func (b *bet) Run(c *command.Call) (command.Outcome, error) {
	return play.Bet(c, id, "", parse.Bet{Amount: b.amount})
}
