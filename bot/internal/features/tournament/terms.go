package tournament

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/tournament"
)

// terms are what its starter chooses about a tournament.
type terms struct {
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

// defaultTerms returns the terms of a tournament whose starter chooses nothing.
func defaultTerms(offered game.List) terms {
	return terms{Game: offered[0].Info().ID, Hands: 10, BuyIn: 100 * games.Chip, Stack: 1000 * games.Chip}
}

// args declares the choices about a tournament.
func (t *terms) args(offered game.List) arg.List {
	return arg.List{
		offered.Arg(&t.Game),
		arg.Int("hands", &t.Hands, 1, 50).Suggest("5", "10", "20"),
		arg.Chips("buyin", &t.BuyIn, 0, settings.MostChips).Suggest("0", "100", "500", "1000"),
		arg.Chips("stack", &t.Stack, 100, 1_000_000).Suggest("500", "1000", "5000"),
		t.formatSetting(),
		arg.Chips("prize", &t.Prize, 0, settings.MostChips).Suggest("0", "1000", "10000"),
	}
}

func (t *terms) chosenFormat() tournament.Format {
	switch {
	case t.Format != "":
		return t.Format
	case t.Knockout:
		return tournament.Knockout
	default:
		return tournament.Points
	}
}

func (t *terms) setFormat(format tournament.Format) {
	t.Knockout = format == tournament.Knockout
	t.Format = ""
	if t.chosenFormat() != format {
		t.Format = format
	}
}

func (t *terms) formatSetting() arg.Spec {
	var chosen tournament.Format
	spec := arg.OneOf("format", &chosen, "format", tournament.Formats()...).At(arg.Anywhere).Then(func() { t.setFormat(chosen) })
	spec.Get = func() string { return string(t.chosenFormat()) }
	return spec
}

// checkFormat refuses a format that the game cannot be played in.
func (t *terms) checkFormat(s *settings.Settings) error {
	if _, duplicable := s.Games[t.Game].(game.Duplicable); t.Format == tournament.Duplicate && !duplicable {
		return text.Refuse("tournament.no-duplicate", text.Var("game", t.Game.Title()))
	}
	return nil
}

// checkStoredFormat refuses a format that this release cannot play. An empty one is older than the choice.
func checkStoredFormat(format tournament.Format) error {
	if format != "" && !slices.Contains(tournament.Formats(), format) {
		return state.Unknown("tournament format", string(format))
	}
	return nil
}

var section = settings.Section{
	Name: "tournament", Title: "game.tournament", Order: 2,
	Defaults: func(offered game.List) settings.Values { return &recurring{Terms: defaultTerms(offered)} },
}

// recurring is when and where a tournament is held by itself, and on what terms.
type recurring struct {
	settings.Schedule `json:"recurring"`
	Terms             terms `json:"tournament"`
}

func recurringIn(s *settings.Settings) *recurring { return settings.Of[recurring](s) }

// Fields implements settings.Values.
func (r *recurring) Fields(offered game.List, here chat.Place) []settings.Field {
	return append(r.WhenAndWhere(here, settings.Evenings...), settings.FieldsOf(r.Terms.args(offered)...)...)
}

// Validate implements settings.Checked.
func (r *recurring) Validate(s *settings.Settings) error { return r.Terms.checkFormat(s) }

// CheckStored implements settings.Checked.
func (r *recurring) CheckStored(s *settings.Settings) error {
	if s.Games[r.Terms.Game] == nil {
		return state.Unknown("game", string(r.Terms.Game))
	}
	return checkStoredFormat(r.Terms.Format)
}

// Upcoming implements admin.Planner.
func (*recurring) Upcoming(tx *state.Tx) (text.Key, state.Instant) {
	return "settings.next-tournament", state.Part[plan](tx).Lobby
}
