package blackjack

import (
	"strings"

	"croupier/bot/internal/arg"
	"croupier/bot/internal/game"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/cards"
)

// rules are the settings as they are stored. They convert to blackjack.Rules, so the compiler keeps the two in step.
type rules struct {
	Decks            int  `json:"decks"`
	Penetration      int  `json:"penetration"`
	HitSoft17        bool `json:"hit_soft17"`
	SixToFive        bool `json:"six_to_five"`
	DoubleAfterSplit bool `json:"das"`
	Hands            int  `json:"hands"`
	LateSurrender    bool `json:"surrender"`
}

// DefaultRules implements game.Game.
func (Game) DefaultRules() game.Rules { return new(rules(blackjack.DefaultRules())) }

// rulesOf returns a copy, which arguments may change.
func rulesOf(s *settings.Settings) rules { return *s.Games[id].(*rules) }

// Decks implements fair.Shoed.
func (Game) Decks(s *settings.Settings) int { return rulesOf(s).Decks }

func (r *rules) engine() blackjack.Rules { return blackjack.Rules(*r) }

func (r *rules) decksSetting() arg.Spec {
	return arg.Int("decks", &r.Decks, 1, cards.MaxDecks).Suggest("1", "2", "4", "6", "8")
}

func (r *rules) Settings() arg.List {
	penetration := arg.Int("penetration", &r.Penetration, blackjack.MinPenetration, blackjack.MaxPenetration)
	return arg.List{
		r.decksSetting(),
		penetration.Marked("percent").Suggest("50", "65", "75", "85"),
		arg.Toggle("soft17", &r.HitSoft17, "", "stand", "hit"),
		arg.Toggle("payout", &r.SixToFive, "", "3:2", "6:5"),
		arg.Toggle("das", &r.DoubleAfterSplit, "", "off", "on"),
		arg.Int("splits", &r.Hands, blackjack.MinHands, blackjack.MaxHands).Suggest("2", "3", "4"),
		arg.Toggle("surrender", &r.LateSurrender, "", "none", "late"),
	}
}

// arg declares the rules as arguments that change them for one answer.
func (r *rules) arg() arg.Spec { return arg.Group("rules", game.Overrides(id, r)) }

func (r *rules) NewTable() games.Table   { return blackjack.NewTable(r.engine()) }
func (r *rules) Apply(table games.Table) { table.(*blackjack.Table).SetRules(r.engine()) }

// NewTournamentTable has the largest shoe, to deal to so many seats.
func (r *rules) NewTournamentTable() games.Table {
	largest := *r
	largest.Decks = cards.MaxDecks
	return largest.NewTable()
}

// Explain implements game.Game.
func (Game) Explain(lang *text.Language, table games.Table) string {
	played, _ := inForce(table)
	lines := text.Lines{Lang: lang}
	lines.Say("rules.blackjack")
	lines.Add(describeRules(lang, played))
	lines.Say("rules.shuffle", text.Var("percent", played.Penetration))
	return lines.String()
}

func payout(r blackjack.Rules) string {
	if r.SixToFive {
		return "6:5"
	}
	return "3:2"
}

func dealerRule(r blackjack.Rules) text.Key {
	return text.Either(r.HitSoft17, "rules.h17", "rules.s17")
}

func describeRules(lang *text.Language, r blackjack.Rules) string {
	return strings.Join([]string{
		lang.Say("rules.decks", text.Count(r.Decks)),
		lang.Say(dealerRule(r)),
		lang.Say("rules.payout", text.Var("payout", payout(r))),
		lang.Say(text.Either(r.DoubleAfterSplit, "rules.das", "rules.no-das")),
		lang.Say("rules.splits", text.Count(r.Hands)),
		lang.Say(text.Either(r.LateSurrender, "rules.surrender", "rules.no-surrender")),
	}, " · ")
}
