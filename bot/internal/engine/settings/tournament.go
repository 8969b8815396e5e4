package settings

import (
	"slices"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/tournament"
)

// Tournament is what its starter chooses about a tournament.
type Tournament struct {
	Game  game.ID     `json:"game"`
	Hands int         `json:"hands"`
	BuyIn games.Chips `json:"buy_in"`
	Stack games.Chips `json:"stack"`
	Prize games.Chips `json:"prize"`
	// Knockout and Format together hold the format, which chosenFormat reads. Format is set only for one that
	// Knockout cannot express, so that a release which knows only Knockout can read the others.
	Knockout bool              `json:"knockout"`
	Format   tournament.Format `json:"format"`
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
		t.formatSetting(),
		arg.Chips("prize", &t.Prize, 0, MostChips).Suggest("0", "1000", "10000"),
	}
}

func (t *Tournament) chosenFormat() tournament.Format {
	switch {
	case t.Format != "":
		return t.Format
	case t.Knockout:
		return tournament.Knockout
	default:
		return tournament.Points
	}
}

func (t *Tournament) setFormat(format tournament.Format) {
	t.Knockout = format == tournament.Knockout
	t.Format = ""
	if t.chosenFormat() != format {
		t.Format = format
	}
}

func (t *Tournament) formatSetting() arg.Spec {
	var chosen tournament.Format
	spec := arg.OneOf("format", &chosen, "format", tournament.Formats()...).At(arg.Anywhere).Then(func() { t.setFormat(chosen) })
	spec.Get = func() string { return string(t.chosenFormat()) }
	return spec
}

// CheckFormat refuses a format that the game cannot be played in.
func (t *Tournament) CheckFormat(s *Settings) error {
	if _, duplicable := s.Games[t.Game].(game.Duplicable); t.Format == tournament.Duplicate && !duplicable {
		return text.Refuse("tournament.no-duplicate", text.Var("game", t.Game.Title()))
	}
	return nil
}

// KnowsFormat reports whether this release can play a stored format. An empty one is older than the choice.
func KnowsFormat(format tournament.Format) bool {
	return format == "" || slices.Contains(tournament.Formats(), format)
}
