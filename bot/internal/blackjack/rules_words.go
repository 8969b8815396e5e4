package blackjack

import (
	"strings"

	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/blackjack"
)

// Explain implements game.Game.
func (Game) Explain(lang *text.Language, table games.Table) string {
	played, _ := inForce(table)
	lines := text.Lines{Lang: lang}
	lines.Say("rules.blackjack")
	switch {
	case played.NoHole:
		lines.Say("rules.explain-no-hole")
	case played.PeeksLate():
		lines.Say("rules.explain-late-peek")
	default:
		lines.Say("rules.explain-peek")
	}
	if played.SplitAces == "" {
		lines.Say("rules.explain-aces")
	}
	if played.Charlie > 0 {
		lines.Say("rules.explain-charlie", text.Count(played.Charlie))
	}
	lines.Add(describeRules(lang, played))
	lines.Say("rules.shuffle", text.Var("percent", played.Penetration))
	if played.Sides {
		explainSides(&lines, played)
	}
	return lines.String()
}

func payout(r blackjack.Rules) string { return new(rules(r)).payoutSetting().Get() }

func dealerRule(r blackjack.Rules) text.Key {
	return text.Either(r.HitSoft17, "rules.h17", "rules.s17")
}

func describeSurrender(r blackjack.Rules) text.Key {
	switch r.EarlySurrender {
	case blackjack.EarlyAgainstAll:
		return "rules.early"
	case blackjack.EarlyUpToTen:
		return "rules.early10"
	default:
		return text.Either(r.LateSurrender, "rules.surrender", "rules.no-surrender")
	}
}

// describeRules gives the common rules, and the rarer ones only where they are in force.
func describeRules(lang *text.Language, r blackjack.Rules) string {
	said := []string{
		lang.Say("rules.decks", text.Count(r.Decks)),
		lang.Say(dealerRule(r)),
		lang.Say("rules.payout", text.Var("payout", payout(r))),
		lang.Say(text.Either(r.DoubleAfterSplit, "rules.das", "rules.no-das")),
		lang.Say("rules.splits", text.Count(r.Hands)),
		lang.Say(describeSurrender(r)),
	}
	if r.NoHole {
		said = append(said, lang.Say("rules.no-hole"))
	}
	if r.DoubleFrom > 0 {
		said = append(said, lang.Say("rules.double-from", text.Var("points", r.DoubleFrom)))
	}
	if r.ResplitAces {
		said = append(said, lang.Say("rules.rsa"))
	}
	if r.SplitAces != "" {
		said = append(said, lang.Say(text.Either(r.SplitAces == blackjack.AcesHit, "rules.aces-hit", "rules.aces-double")))
	}
	if r.Charlie > 0 {
		said = append(said, lang.Say("rules.charlie", text.Count(r.Charlie)))
	}
	return strings.Join(said, " · ")
}
