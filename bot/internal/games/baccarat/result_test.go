package baccarat_test

import (
	"fmt"
	"testing"
	"time"

	"croupier/internal/testkit/bottest"
)

func TestAResultSaysWhy(t *testing.T) {
	for name, c := range map[string]struct {
		settings, cards, bets string
		want                  []string
	}{
		"a total over 9": {cards: "8S KH 6D 7C 8C", bets: "player 100", want: []string{
			"8♠ 6♦ 8♣ · 2 (8+6+8 = 22, last digit 2)", "K♥ 7♣ · 7 (0+7 = 7)", "The Banker hand wins, 7 to 2", "Player 100 · backed the lower hand",
		}},
		"each spot": {cards: "4S 9H 4D KC", bets: "banker 100 tie 20 pairs 10", want: []string{
			"\u2003Banker 100 · pays 1:1 less 5% · +95\n", "\u2003Tie 20 · no tie · -20\n",
			"\u2003Player pair 10 · pays 11:1 · +110", "\u2003Banker pair 10 · first two cards differ · -10",
		}},
		"a tie": {cards: "8S 8H KD QC", bets: "banker 100 tie 20", want: []string{
			"Tie at 8", "Banker 100 · a tie returns the bet · ±0", "Tie 20 · pays 8:1 · +160",
		}},
		"side bets": {settings: "baccarat.sides=on baccarat.commission=none", cards: "2S 3H 2D 3C AS", bets: "banker 100 lucky6 10 dragon7 10", want: []string{
			"Banker 100 · pays half on a 6 · +50", "Lucky 6 10 · pays 12:1 · +120", "Dragon 7 10 · needs a Banker win on a 3-card 7 · -10",
		}},
	} {
		t.Run(name, func(t *testing.T) {
			h := bottest.New(t, bottest.Bolt(t))
			h.Holds.Tables = true
			h.Stack(c.cards)
			h.Do("admin /settings "+c.settings, "ann /baccarat "+c.bets, "ann /dealnow")
			h.Wait(0)
			h.ExpectLast(c.want...)
		})
	}
}

func TestACrowdIsToldWhatEachSpotPaid(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Holds.Tables = true
	h.Stack("4S 9H 3D KC")
	for n := range 12 {
		h.Do(fmt.Sprintf("player%d /baccarat %s", n, []string{"banker 100", "player 20 tie 10"}[n%2]))
	}
	h.Wait(10 * time.Second)
	h.ExpectLast("Banker 600 · pays 1:1 less 5% · +570\n\u2003Player 120 · backed the lower hand · -120\n\u2003Tie 60 · no tie · -60")
}
