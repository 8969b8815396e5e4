package simulator

import (
	"math"
	"strconv"

	"croupier/bot/internal/command"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/blackjack/sim"
)

// namePlay names the strategy as it is typed, or else by its system.
func (s *simulated) namePlay(lang *text.Language) string {
	config := s.config
	name := lang.Say(arg.ChoiceKey("strategy", string(config.Strategy)))
	switch {
	case config.System == nil:
		// The strategy's own name says which system it counts by.
	case config.Strategy == sim.Kelly || !config.Strategy.Counts():
		name += " · " + s.system.Name(lang)
	default:
		name = s.system.Name(lang)
	}
	usesIndices := config.Indices || config.Strategy == sim.HiLoIndices
	saysSo := config.Strategy == sim.HiLoIndices && config.System == nil
	if usesIndices && !saysSo {
		return lang.Say("sim.with-indices", text.Var("play", name))
	}
	return name
}

func (s *simulated) sayTerms(r *command.Report) {
	config := s.config
	if s.given.Has("tags") {
		r.Add(phrase.Tags(r.Lang, config.CountingSystem(), config.Rules.Decks))
	}
	if config.Ramp != nil {
		r.Say(text.Either(s.ramp.optimal, "sim.optimal-ramp", "sim.ramp"),
			text.Var("ramp", format.Join(config.Ramp, ",", strconv.Itoa)), text.Var("base", s.trial.Base))
	}
	if s.given.Has("kelly") {
		r.Say("sim.kelly-share", text.Var("share", format.Percent(config.KellyShare)))
	}
	if config.SitOut != nil {
		r.Say("sim.sitout", text.Var("kind", phrase.CountKind(config.CountingSystem())), text.Var("at", s.nameStep(*config.SitOut+1)))
	}
	if config.Others > 0 {
		r.Say("sim.others", text.Count(config.Others))
	}
	if s.given.Has("sides") && config.Rules.Sides {
		r.Say("sim.no-sides")
	}
	if config.Cut > 0 {
		r.Say("sim.cut", text.Count(config.Cut))
	}
}

// nameStep writes the count at which a step starts. A running count goes up by whole tags.
func (s *simulated) nameStep(step int) format.Figure {
	system := s.config.CountingSystem()
	from := system.CountAt(float64(step), s.rules.Decks)
	if scale := float64(system.Scale()); system.Imbalance() != 0 {
		from = math.Ceil(from*scale) / scale
	}
	return phrase.Count(from)
}
