package settings

import (
	"croupier/bot/internal/arg"
	"croupier/bot/internal/game"
	"croupier/games"
)

// Tournament is what its starter chooses about a tournament.
type Tournament struct {
	Game     game.ID     `json:"game"`
	Hands    int         `json:"hands"`
	BuyIn    games.Chips `json:"buy_in"`
	Stack    games.Chips `json:"stack"`
	Prize    games.Chips `json:"prize"`
	Knockout bool        `json:"knockout"`
}

// DefaultTournament returns the terms of a tournament whose starter chooses nothing.
func DefaultTournament(offered game.List) Tournament {
	return Tournament{Game: offered[0].Info().ID, Hands: 10, BuyIn: 100 * games.Chip, Stack: 1000 * games.Chip}
}

// Settings declares the choices about a tournament.
func (t *Tournament) Settings(offered game.List) arg.List {
	return arg.List{
		offered.Arg(&t.Game),
		arg.Int("hands", &t.Hands, 1, 50).Suggest("5", "10", "20"),
		arg.Chips("buyin", &t.BuyIn, 0, MostChips).Suggest("0", "100", "500", "1000"),
		arg.Chips("stack", &t.Stack, 100, 1_000_000).Suggest("500", "1000", "5000"),
		arg.Toggle("format", &t.Knockout, "format", "points", "knockout").At(arg.Anywhere),
		arg.Chips("prize", &t.Prize, 0, MostChips).Suggest("0", "1000", "10000"),
	}
}
