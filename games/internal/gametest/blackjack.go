package gametest

import (
	"strconv"
	"strings"
	"testing"

	"croupier/games/blackjack"
)

// BlackjackVariants has each rule that differs from the defaults, alone, and then some together.
var BlackjackVariants = []string{
	"soft17=hit", "das=off", "splits=2", "hole=none", "double=9-11", "double=10-11", "rsa=on", "aces=hit", "aces=double",
	"surrender=late", "surrender=early", "surrender=early10", "payout=6:5", "payout=1:1", "payout=2:1",
	"charlie=5", "charlie=6", "charlie=7",
	"hole=none surrender=late", "hole=none surrender=early", "hole=none surrender=early10 charlie=5",
	"rsa=on aces=double surrender=early charlie=5", "rsa=on splits=3 hole=none double=9-11",
}

// Blackjack reads rules as a player types them, such as "decks=1 hole=none".
func Blackjack(tb testing.TB, typed string) blackjack.Rules {
	tb.Helper()
	rules := blackjack.DefaultRules()
	numbers := map[string]*int{"decks": &rules.Decks, "penetration": &rules.Penetration, "splits": &rules.Hands, "charlie": &rules.Charlie}
	others := map[string]func(){
		"soft17=stand":      func() {},
		"soft17=hit":        func() { rules.HitSoft17 = true },
		"das=off":           func() { rules.DoubleAfterSplit = false },
		"hole=none":         func() { rules.NoHole = true },
		"double=9-11":       func() { rules.DoubleFrom = 9 },
		"double=10-11":      func() { rules.DoubleFrom = 10 },
		"rsa=on":            func() { rules.ResplitAces = true },
		"aces=hit":          func() { rules.SplitAces = blackjack.AcesHit },
		"aces=double":       func() { rules.SplitAces = blackjack.AcesDouble },
		"surrender=late":    func() { rules.LateSurrender = true },
		"surrender=early":   func() { rules.EarlySurrender = blackjack.EarlyAgainstAll },
		"surrender=early10": func() { rules.EarlySurrender = blackjack.EarlyUpToTen },
		"payout=6:5":        func() { rules.SixToFive = true },
		"payout=1:1":        func() { rules.NaturalPays = 1 },
		"payout=2:1":        func() { rules.NaturalPays = 2 },
		"sides=on":          func() { rules.Sides = true },
	}
	for rule := range strings.FieldsSeq(typed) {
		name, value, _ := strings.Cut(rule, "=")
		if number, err := strconv.Atoi(value); err == nil && numbers[name] != nil {
			*numbers[name] = number
		} else if set := others[rule]; set != nil {
			set()
		} else {
			tb.Fatalf("unknown rule %q", rule)
		}
	}
	if err := rules.Validate(); err != nil {
		tb.Fatal(err)
	}
	return rules
}
