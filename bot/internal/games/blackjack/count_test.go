package blackjack_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"croupier/internal/testkit/bottest"
)

func TestEachSystemCountsTheTablesOwnShoe(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("5S 7H 2D KC 4D")
	h.Do("alice /deal 100", "alice /dealnow", "alice /hit")
	// The king is still face down.
	for typed, want := range map[string]string{
		"":                                "Hi-Lo: running +3, true +0.5",
		"ko":                              "KO: running -16\n",
		"system=halves":                   "Wong Halves: running +3.5, true +0.6",
		"all":                             "Zen: running +6, true +1.0",
		"tags=0,0,0,0,1,0,0,0,0,-0.5":     "Custom: running +21\n",
		"quiz zen":                        "leave the system out",
		"zen tags=-1,1,1,1,1,1,0,0,0,-1 ": "not both",
	} {
		h.Hears("alice", "/count "+typed, want)
	}
}

func TestTheEdgeInAShoesLastRoundIsThatOfANewShoe(t *testing.T) {
	// One deck at 25% ends with its thirteenth card. The first round takes nine low ones, or seven.
	const nine, seven = "5S 6S 5H 2C 5D 2S 2H 2D 4C ", "5S 6S 5H 6H 5D 2S 4H "
	for name, c := range map[string]struct{ rules, cards, meanwhile, fresh string }{
		"the hole card is the last":     {"hole=peek", nine + "3S 3H 3D 3C", "", "decks=1"},
		"the dealer is owed the last":   {"hole=none", "5S 6S 5H 5D 2C 2S 2H 2D 4C 3S 3H 3D", "", "decks=1 hole=none"},
		"a split hand is owed the last": {"hole=peek", seven + "3S 3H 3D 3C 2D", "alice /split", "decks=1"},
		"the rules have changed":        {"hole=peek", seven + "3S 3H 3D 3C", "admin /settings blackjack.decks=8", "decks=8"},
	} {
		t.Run(name, func(t *testing.T) {
			h := bottest.New(t, bottest.Bolt(t))
			h.Do("admin /settings blackjack.decks=1 penetration=25 " + c.rules)
			h.Stack(c.cards)
			h.Do("alice /deal 100", "alice /dealnow")
			h.Hears("alice", "/count", "on the cards so far")
			h.Do("alice /hit", "alice /stand", "alice /deal 100", "alice /dealnow")
			if c.meanwhile != "" {
				h.Do(c.meanwhile)
			}
			h.Hears("alice", "/count", "The next round uses a new shoe.\nYour exact edge")
			if live, fresh := h.Say("alice", "/odds blackjack shoe").Text, h.Say("alice", "/odds blackjack "+c.fresh).Text; live != fresh {
				t.Errorf("the table's shoe gives\n%s\nand a new one\n%s", live, fresh)
			}
		})
	}
}

func TestTheCountAdvisesOneStake(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings blackjack.decks=2 payout=1:1")
	h.Stack("5S 6S 5H 6H 5D 4S 4H")
	h.Do("alice /deal 100", "alice /dealnow", "alice /hit", "alice /stand")
	reply := h.Say("alice", "/count all")
	h.Contains(reply, "Hi-Lo: running +7, true +3.8\n")
	h.Contains(reply, "No edge, so the Kelly stake is the minimum")
	if strings.Contains(reply.Text, "bet") {
		t.Errorf("a second stake is advised:\n%s", reply.Text)
	}
}

func TestAHintOn21ListsStandingAndWhatBeatsIt(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	for typed, want := range map[string][]string{
		"A K vs 5 6:5 tc=18":      {"Stand", "Double"},
		"A K vs 5":                {"Stand"},
		"A 2 3 5 vs 10 charlie=5": {"Hit", "Stand"},
	} {
		reply := h.Say("alice", "/hint "+typed)
		listed := slices.DeleteFunc([]string{"Hit", "Stand", "Double"}, func(move string) bool {
			return !regexp.MustCompile(move + `\W+\d`).MatchString(reply.Text)
		})
		if !slices.Equal(listed, want) {
			t.Errorf("%s lists %v:\n%s", typed, listed, reply.Text)
		}
	}
}

func TestTheCountQuizOffersTheSameRowEachTime(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("alice /deal 100", "alice /dealnow")
	first := h.Say("alice", "/count quiz").Buttons[0]
	for range 8 {
		if again := h.Say("alice", "/count quiz").Buttons[0]; !slices.Equal(again, first) {
			t.Fatalf("%v and then %v", first, again)
		}
	}
}

func TestSettingsShowTheVariantsAsTheyAreTyped(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings surrender=late payout=6:5", "admin /settings surrender=early10 payout=1:1 hole=enhc double=9-11 aces=hit charlie=6")
	h.Restart()
	for _, want := range []string{"surrender=early10", "payout=1:1", "hole=none", "double=9-11", "aces=hit", "charlie=6", "rsa=off"} {
		key, _, _ := strings.Cut(want, "=")
		h.Hears("admin", "/settings blackjack."+key, "blackjack."+want)
	}
	if chart := h.Say("alice", "/chart"); !strings.Contains(chart.Alt, "With 5 cards, stand from") {
		t.Errorf("the chart in words is %s", chart.Alt)
	}
}

func TestASpreadMayHaveSpacesInAChat(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Hears("ann", "/sim blackjack spread=1 to 12 rounds=1000", "1,2,5,7,10,12")
	h.Hears("bob", "/sim blackjack spread=1 - 12 rounds=1000", "1,2,5,7,10,12")
}

func TestASimulationOfFewRoundsWarnsOfItsMargin(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	const warning = "So few rounds"
	h.Hears("ann", "/sim blackjack rounds=1", warning)
	if reply := h.Say("bob", "/sim blackjack rounds=100"); strings.Contains(reply.Text, warning) {
		t.Errorf("100 rounds gave %q", reply.Text)
	}
}
