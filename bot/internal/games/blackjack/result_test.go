package blackjack_test

import (
	"strings"
	"testing"

	"croupier/internal/markup"
	"croupier/internal/testkit/bottest"
)

func TestAResultSaysWhy(t *testing.T) {
	for _, c := range []struct{ settings, cards, moves, want string }{
		{"", "KS 9H 9D 9C", "stand", "K♠ 9♦ · 19 (10+9) · beats the dealer's 18"},
		{"", "9S KH 8D 9C", "stand", "9♠ 8♦ · 17 · under the dealer's 19"},
		{"", "AS 9H 6D 9C AD", "hit,stand", "soft 18 (11+6+1) · ties the dealer's 18"},
		{"", "KS 9H 6D 9C QD", "hit", "26 Bust (10+6+10) · over 21"},
		{"", "9S 9H 3D 7C QD", "stand", "12 · the dealer busts"},
		{"", "9S 9H 3D 7C QD", "stand", "Dealer: 9♥ 7♣ Q♦ · 26 Bust (9+7+10)"},
		{"payout=6:5", "AS 9H KD 7C", "", "Blackjack (11+10) · pays 6:5"},
		{"", "AS KH KD AC", "", "the dealer has one too"},
		{"surrender=late", "TS KH 6D 7C", "surrender", "gave up half the bet"},
		{"surrender=late hole=none", "TS KH 6D AC", "surrender", "Surrendered · dealer has blackjack"},
		{"charlie=5", "2S KH 2D KC 2H 2C 3S", "hit,hit,hit", "5 cards, no bust"},
		{"", "TS AH 9D KC", "insurance", "dealer has blackjack · -100\n\u2003Insurance 50: pays 2:1 +100"},
		{"blackjack.sides=on", "TS AH TD 8C", "insurance,stand", "19 · +100\n\u2003Perfect Pairs 10: mixed pair +60\n\u2003Insurance 50: no blackjack -50"},
		{"", "8S 9H 8D 9C TS 3D KD", "split,stand,double", "ties the dealer's 18 · ±0\n\u20038♦ 3♦ K♦ · 21 (8+3+10) · beats the dealer's 18 · +200"},
	} {
		t.Run(c.cards, func(t *testing.T) {
			h := bottest.New(t, bottest.Bolt(t))
			h.Holds.Tables = true
			h.Stack(c.cards)
			bet := "ann /deal 100"
			if c.settings == "blackjack.sides=on" {
				bet += " pairs=10"
			}
			h.Do("admin /settings "+c.settings, bet, "ann /dealnow")
			for move := range strings.FieldsFuncSeq(c.moves, func(r rune) bool { return r == ',' }) {
				h.Do("ann /" + move)
			}
			h.Wait(0)
			h.ExpectLast(c.want)
		})
	}
}

func TestAHintLeadsWithTheMoveAndThenGivesChips(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("TS 6H TD 9C")
	h.Do("ann /deal 250", "ann /dealnow")
	own, typed := h.Say("ann", "/hint"), h.Say("bob", "/hint 10 10 vs 6")
	for _, c := range []struct{ said, bet, double string }{
		{own.Text, "250", "-426.13"}, {own.Alert, "250", "-426.13"}, {typed.Text, "100", "-170.45"},
	} {
		said := markup.Strip(c.said)
		if !strings.HasPrefix(said, "⭐ Stand. Another card would bust you") || !strings.Contains(said, " on "+c.bet+" chips:\nStand +") ||
			!strings.HasSuffix(said, "\nDouble "+c.double) {
			t.Errorf("on %s the hint is:\n%s", c.bet, said)
		}
	}
}
