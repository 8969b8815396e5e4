package main

import (
	"math"
	"slices"
	"testing"
)

func TestRulesAsSurveysWriteThemGiveTheKnownEdges(t *testing.T) {
	t.Parallel()
	for typed, edge := range map[string]float64{"6D H17 DAS LS RSA 75%": 0.4590, "2d, s17, das": 0.1789, "8-deck H17 DAS LS RSA 6-5": 1.8408} {
		if ev := figuresOf[struct{ EV float64 }](t, "odds blackjack "+typed).EV; math.Abs(100*ev+edge) > 0.00005 {
			t.Errorf("%s has an EV of %v, want an edge of %v%%", typed, ev, edge)
		}
	}
}

func TestEachWayOfWritingGivesTheSameAnswer(t *testing.T) {
	t.Parallel()
	const sim = "sim blackjack rounds=2000 seed=1 "
	for _, c := range []struct {
		command, plain string
		written        []string
	}{
		{sim, "decks=8 penetration=75", []string{"6/8", "8D 6/8", "8d pen=6/8", "8 decks 3/4 pen", "8d pen=0.75", "6/8 decks=8"}},
		{sim, "decks=6 penetration=75", []string{"4.5/6", "--rules 4.5/6"}},
		{sim, "penetration=80", []string{"PEN:80%", "80%", "pen 80", "~80% penetration", "Pen: 80%,", "渗透率80%"}},
		{sim, "decks=2 spread=1-6 base=10 bankroll=5000", []string{
			"2d spread=$10-$60 bankroll=5000", "2d spread=$10 to $60 bankroll=$5,000", "2d spread=10-60 chips bankroll=5000 chips",
			"2d ramp=€10-€60 bankroll=5k", "2d spread=$60 bankroll=5000", "2副 spread=10到60元 bankroll=5000", "2d spread:$10-60 bankroll:5000",
		}},
		{sim, "spread=3-20 base=5", []string{"spread=$15-$100", "spread=$15-$100 base=$5"}},
		{sim, "spread=1-10 base=100", []string{"spread=$100-$1,000", "ramp=$100-$1,000", "spread=1 to 10 base=100"}},
		{sim, "ramp=1,5,15 base=100", []string{"ramp=$100,$500,$1,500", "ramp=$100,500,1500", "ramp=1, 5, 15 base=100"}},
		{"odds blackjack ", "payout=6:5", []string{"6 to 5", "6/5", "BJ pays 6:5", "payout=6 to 5", "payout=6-5", "6赔5"}},
		{"odds blackjack ", "soft17=hit surrender=late", []string{
			"6D/H17/DAS/LS", "(6d,h17,ds,sur)", "6-deck shoe | H17 | late surrender | BJ 3:2", "soft17=hit, ls", "h17 DAS: yes, Surrender: late",
			"six decks, dealer hits soft 17, double after split, surrender allowed", "6副牌，软17要牌，可投降",
		}},
		{"odds blackjack ", "decks=2 das=off splits=3", []string{"DD S17 DA2 NDAS NS SPL2", "double-deck no-DAS split to 3 hands", "2 das: no sp3"}},
		{"odds baccarat ", "decks=6 commission=none", []string{"6 decks, no commission", "6副 免佣"}},
		{"odds martingale ", "bankroll=2000 base=5 limit=500", []string{"bankroll=$2,000 base=5 chips limit=500 dollars"}},
		{"hint ", "9 7 vs 10", []string{"9-7 vs 10", "9 - 7 v. 10", "9/7 vs dealer 10", "9–7对庄家10"}},
		{"hint ", "A 6 vs 2", []string{"A-6 vs 2", "A&6 vs 2d", "soft-17 vs 2", "Ah 6d vs 2"}},
		{"hint ", "6 5 vs 10 decks=2 soft17=hit payout=6:5", []string{"6-5 vs 10 2d h17 6-5", "6d 5d vs 10, 2D, H17, 6 to 5", "h17 6:5 6-5 vs 10 decks 2"}},
		{"niuniu ", "10 J Q A 2", []string{"10-J-Q-A-2"}},
	} {
		want := croupier(t.Context(), "", c.command+c.plain)
		for _, written := range c.written {
			if got := croupier(t.Context(), "", c.command+written); got.status != 0 || got != want {
				t.Errorf("%s%s: %+v\nwant %+v", c.command, written, got, want)
			}
		}
	}
}

func TestASpreadInMoneyRisksWhatItSays(t *testing.T) {
	t.Parallel()
	got := figuresOf[struct {
		Ramp []int
		Ruin float64 `json:"risk_of_ruin"`
	}](t, "sim blackjack 2d spread=$10-$60 bankroll=5000 rounds=10m seed=1")
	if !slices.Equal(got.Ramp, []int{1, 2, 3, 4, 5, 6}) || got.Ruin < 0.05 || got.Ruin > 0.2 {
		t.Errorf("%+v", got)
	}
}

func TestWhatIsUnclearIsAskedAboutAndWhatIsLackingIsNamed(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"sim blackjack ramp=1-3-2-6":            "betting system 1-3-2-6",
		"sim blackjack ramp=1326":               "betting system 1326",
		"sim blackjack ramp=$10,$30,$20,$60":    "betting system",
		"sim blackjack spread=25-300":           "For chips write spread=1-12 base=25",
		"sim blackjack ramp=100,500,1,000":      "For chips write ramp=1,5,10 base=100",
		"sim blackjack spread=$15-$100 base=10": "15 is not, with a base of 10",
		"sim blackjack spread=$1-$5000":         "at most 1,000",
		"sim blackjack spread=1-5000":           "0 to 1,000",
		"sim blackjack hilo speed=$50":          "speed must be a whole number",
		"sim blackjack hilo ruin=5":             "Did you mean ruin=5%?",
		"sim blackjack kelly=50":                "Did you mean kelly=50%?",
		"odds kelly edge=1":                     "Did you mean edge=1%?",
		"odds kelly edge=0.5":                   "Did you mean edge=0.5%?",
		"odds kelly edge=1.5":                   "Did you mean edge=1.5%?",
		"odds kelly p=55":                       "Did you mean p=55%?",
		"odds kelly p=55% pays=$150":            "pays must be a number",
		"odds blackjack 1.5/6":                  "or the part that is cut off?",
		"odds blackjack 2d 4.5/6":               `"decks" is given twice`,
		"odds blackjack das not allowed":        `didn't understand "not"`,
		"odds blackjack 7:5":                    "not a value for payout",
		"odds blackjack 6d h17 push22":          `"push22" is a rule that is not offered`,
		"odds blackjack dealer pushes on 22":    "is a rule that is not offered",
		"sim blackjack CSM":                     `"csm" is a rule that is not offered`,
		"chart --csm on":                        `"csm" is a rule that is not offered`,
		"odds baccarat csm":                     `"csm" is a rule that is not offered`,
		"niuniu 10 J Q A joker":                 "Jokers and wild cards are not offered",
		"niuniu 10JQA大王":                        "Jokers and wild cards are not offered",
		"odds niuniu jokers=2":                  "Jokers and wild cards are not offered",
		"hint 10 6 vs -2":                       "not a card",
	} {
		croupier(t.Context(), "", line).expect(t, 2, want)
	}
	croupier(t.Context(), "", "sim blackjack hilo ramp=1-3-2-6 rounds=100").expect(t, 0, "of 10: 1,3,2,6")
	croupier(t.Context(), "", "sim blackjack ramp=10,20 base=1 rounds=100").expect(t, 0, "of 1: 10,20")
	croupier(t.Context(), "", "odds kelly edge=0.01").expect(t, 0, "+1.00%")
}
