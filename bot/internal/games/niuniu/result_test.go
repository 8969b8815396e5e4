package niuniu_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"croupier/internal/markup"
	"croupier/internal/testkit/bottest"
)

const (
	bull9     = "3S 7H KD 4C 5C "
	bull3     = "2S 8H QD AC 2C "
	bull3King = "4S 6H KH AD 2D "
	// This one's king is of a higher suit.
	bull3Spade = "5S 5H KS AH 2H "
	bull10     = "9S AS JD TC TD "
)

func TestAResultSaysWhy(t *testing.T) {
	for name, c := range map[string]struct {
		cards string
		lines []string
		want  []string
	}{
		"a win":   {bull9 + bull3, []string{"ann /niuniu 100"}, []string{"(3+7+K = 20, 4+5 = 9) · beats Bull 3 · its own x2 counts · 100 × 2 = 200"}},
		"a loss":  {bull9 + bull10, []string{"ann /niuniu 100"}, []string{"loses to Bull bull · the dealer's x3 counts · 100 × 3 = 300"}},
		"by rank": {bull3 + bull3King, []string{"ann /niuniu 100"}, []string{"loses tie: Q♦ under K♥ · the dealer's x1 counts\n"}},
		"by suit": {bull3Spade + bull3King, []string{"ann /niuniu 100"}, []string{"wins on suit: K♠ over K♥"}},
		"bombs":   {"5S 5H 5C 5D KS 9S 9H 9C 9D 2S", []string{"ann /niuniu 100"}, []string{"loses tie: 5s under 9s · the dealer's x5 counts"}},
		"a pot": {bull3 + bull9 + bull3King, []string{"ann /niuniu 100 pot", "bob /niuniu", "cat /niuniu"}, []string{
			"loses to Bull 9 · the winner's x2 counts · 100 × 2 = 200", "beats Bull 3 · its own x2 counts · 200 from each other hand",
		}},
		"a crowd": {bull9 + bull3 + bull3Spade + bull10 + bull3King, []string{"ann /niuniu north 100 east 50"}, []string{
			"loses x1 (2+8+Q = 20, A+2 = 3) · loses tie: Q♦ under K♥", "wins on suit: K♠ over K♥",
			"North 100 · its own x2 counts · +200", "East 50 · the house's x1 counts · -50",
		}},
	} {
		t.Run(name, func(t *testing.T) {
			h := bottest.New(t, bottest.Bolt(t))
			h.Holds.Tables = true
			h.Stack(c.cards)
			h.Do(c.lines...)
			h.Wait(10 * time.Second)
			h.ExpectLast(c.want...)
		})
	}
}

func TestAGrabResultShowsEveryMultiple(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack(bull9 + bull3 + bull10)
	h.Do("ann /niuniu 10 grab", "bob /niuniu", "cat /niuniu")
	h.Wait(10 * time.Second)
	h.Do("ann /grab 4", "bob /grab 0", "cat /grab 0", "bob /raise 3", "cat /raise 1")
	h.Wait(0)
	h.ExpectLast(
		"collects 240 from 1 hand · pays 120 to 1 hand",
		"loses to Bull 9 · the banker's x2 counts · 10 × 2 × grab 4 × raise 3",
		"beats Bull 9 · its own x3 counts · 10 × 3 × grab 4 × raise 1",
	)
}

func TestTheWorstLossIsToldBeforeTheStake(t *testing.T) {
	for settings, want := range map[string]string{
		"niuniu.pays=standard":                 "up to 5 times your bet",
		"niuniu.pays=classic":                  "up to 9 times your bet",
		"niuniu.pays=classic niuniu.extras=on": "up to 10 times your bet",
		"niuniu.banker=grab":                   "5 times your bet, and up to 60 times",
	} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Do("admin /settings "+settings, "ann /table niuniu")
		h.Wait(0)
		h.ExpectLast(want)
		h.Do("ann /niuniu 10")
		h.Wait(0)
		h.ExpectLast(want)
		// Whoever is alone plays the house.
		if own := h.Say("bob", "/solo niuniu").Text; !strings.Contains(own, "A loss can be up to") || strings.Contains(own, "60") {
			t.Errorf("with %s a solo table says:\n%s", settings, own)
		}
	}
}

func TestAFirstBetThatIsDealtAtOnceComesWithTheWarning(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	const warning = "A loss can be up to 5 times your bet"
	h.Hears("ann", "/solo niuniu 100", warning)
	if second := h.Say("ann", "/solo niuniu 100").Text; strings.Contains(second, warning) {
		t.Errorf("the second result says it again:\n%s", second)
	}
}

func TestAShortPlayerIsToldWhatWasCut(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack(bull10 + bull3)
	h.Do("ann /niuniu 500 grab", "bob /give ann 7000", "bob /niuniu")
	h.Wait(10 * time.Second)
	h.Do("ann /grab 4", "bob /grab 0", "bob /raise 1")
	h.Wait(0)
	h.ExpectLast("bob -3,000", "500 × 3 × grab 4 × raise 1 · cut from 6,000")
}

func TestTheReasonAgreesWithWhatWasPaid(t *testing.T) {
	said := regexp.MustCompile(`ann ([-+])(\d+) →.*\n.* · (beats|wins|loses) .* · (its own|the dealer's) x(\d+) counts`)
	for _, pays := range []string{"standard", "classic", "crazy"} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Shuffle(7)
		h.Do("admin /settings niuniu.extras=on niuniu.pays=" + pays)
		for range 40 {
			result := markup.Strip(h.Say("ann", "/solo niuniu 10").Text)
			parts := said.FindStringSubmatch(result)
			if parts == nil {
				t.Fatalf("no reason is given:\n%s", result)
			}
			won, chips, verb, whose, times := parts[1] == "+", parts[2], parts[3], parts[4], parts[5]
			if chips != times+"0" || won == (verb == "loses") || won != (whose == "its own") {
				t.Errorf("the reason is wrong:\n%s", result)
			}
		}
	}
}
