package phrase

import (
	"math/big"
	"strings"

	"croupier/bot/internal/text"
	"croupier/games/blackjack"
)

// Payout writes what a blackjack pays, such as "3:2".
func Payout(r blackjack.Rules) string {
	odds := big.NewRat(int64(r.NaturalTenths()), 10)
	return odds.Num().String() + ":" + odds.Denom().String()
}

// DealerRule names what the dealer does on a soft 17.
func DealerRule(r blackjack.Rules) text.Key {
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

// Rules gives the common rules, and the rarer ones only where they are in force.
func Rules(lang *text.Language, r blackjack.Rules) string {
	said := []string{
		lang.Say("rules.decks", text.Count(r.Decks)),
		lang.Say(DealerRule(r)),
		lang.Say("rules.payout", text.Var("payout", Payout(r))),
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
