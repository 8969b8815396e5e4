package tournament

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/play"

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
	// Window, if set, is how many seconds the entrants have to play in their own time.
	Window settings.Seconds `json:"window"`
	// Computers is how many computer players have seats.
	Computers int `json:"computers"`
}

const usualBuyIn = 100 * games.Chip

// defaultTerms returns the terms of a tournament whose starter chooses nothing.
func defaultTerms(offered game.List) terms {
	return terms{Game: offered[0].Info().ID, Hands: 10, BuyIn: usualBuyIn, Stack: 1000 * games.Chip}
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
		windowArg(&t.Window),
		arg.Int("computers", &t.Computers, 0, maxComputers).Suggest("0", "1", "3", "5"),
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

// check refuses terms that do not go together.
func (t *terms) check(s *settings.Settings) error {
	switch _, duplicable := s.Games[t.Game].(game.Duplicable); {
	case t.Format == tournament.Duplicate && !duplicable:
		return text.Refuse("tournament.no-duplicate", text.Var("game", t.Game.Title()))
	case t.Window > 0 && t.Knockout:
		return text.Refuse("window.no-knockout")
	case t.Window > 0 && t.Computers > 0:
		return text.Refuse("window.no-computers")
	default:
		return nil
	}
}

// config returns the terms as the rules take them.
func (t *terms) config() tournament.Config {
	return tournament.Config{Hands: t.Hands, BuyIn: t.BuyIn, Stack: t.Stack, Prize: t.Prize, Format: t.Format, Knockout: t.Knockout}
}

// repeated returns the terms of a rematch. Only an admin adds a prize, so that is left out.
func repeated(id game.ID, config tournament.Config) terms {
	return terms{Game: id, Hands: config.Hands, BuyIn: config.BuyIn, Stack: config.Stack, Format: config.Format, Knockout: config.Knockout}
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
func (r *recurring) Validate(s *settings.Settings) error { return r.Terms.check(s) }

// CheckStored implements settings.Checked.
func (r *recurring) CheckStored(s *settings.Settings) error {
	if s.Games[r.Terms.Game] == nil {
		return state.Unknown("game", string(r.Terms.Game))
	}
	return play.CheckFormat(r.Terms.Format)
}

// Upcoming implements admin.Planner.
func (*recurring) Upcoming(tx *state.Tx) (text.Key, state.Instant) {
	return "settings.next-tournament", state.Part[plan](tx).Lobby
}
