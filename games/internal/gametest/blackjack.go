package gametest

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/cards"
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
	if err := CheckRules(rules); err != nil {
		tb.Fatal(err)
	}
	return rules
}

// CheckRules reports a rule outside its range.
func CheckRules(r blackjack.Rules) error {
	switch {
	case r.Decks < 1 || r.Decks > cards.MaxDecks:
		return errors.New("blackjack: decks must be 1 to 8")
	case r.Penetration < blackjack.MinPenetration || r.Penetration > blackjack.MaxPenetration:
		return errors.New("blackjack: penetration must be 25 to 90")
	case r.Hands < blackjack.MinHands || r.Hands > blackjack.MaxHands:
		return errors.New("blackjack: hands must be 2 to 4")
	case !slices.Contains([]blackjack.EarlyRule{"", blackjack.EarlyAgainstAll, blackjack.EarlyUpToTen}, r.EarlySurrender):
		return errors.New("blackjack: unknown rule for early surrender")
	case r.EarlySurrender != "" && r.LateSurrender:
		return errors.New("blackjack: surrender must be early or late, not both")
	case !slices.Contains([]int{0, 9, 10}, r.DoubleFrom):
		return errors.New("blackjack: a limit on doubling must start from 9 or 10")
	case !slices.Contains([]blackjack.AceRule{"", blackjack.AcesHit, blackjack.AcesDouble}, r.SplitAces):
		return errors.New("blackjack: unknown rule for split aces")
	case r.NaturalPays < 0 || r.NaturalPays > 2 || r.NaturalPays > 0 && r.SixToFive:
		return errors.New("blackjack: a blackjack must pay 3:2, 6:5, 1:1 or 2:1")
	case r.Charlie != 0 && (r.Charlie < 5 || r.Charlie > 7):
		return errors.New("blackjack: a Charlie must have 5 to 7 cards")
	}
	return nil
}

// Step returns the step of a count, which System.CountAt turns back into the count.
func Step(s count.System, counted float64, decks int) float64 {
	inTags, pivot := counted*float64(s.Scale()), float64(s.Imbalance())
	if pivot == 0 {
		return inTags / float64(s.Level)
	}
	return (pivot*float64(decks) + 2*(inTags-pivot)) / float64(decks*s.Level)
}
