package blackjack_test

import (
	"strings"
	"testing"

	"croupier/bot/internal/lineup"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/cards"
)

func TestHandsAreNamed(t *testing.T) {
	all := lineup.Get()
	for _, c := range []struct{ cards, label, want string }{
		{"AS 6D", "", "soft 17"},
		{"AS 5D 5C", "", "21"},
		{"8S", "", ""},
		{"AS KD", blackjack.LabelNatural, "Blackjack"},
		{"KS 6D 9C", blackjack.LabelBust, "25 Bust"},
		{"KS 6D", blackjack.LabelSurrendered, "16 Surrendered"},
		{"KS 6D", blackjack.LabelTimedOut, "16 (timed out)"},
	} {
		held, _ := cards.Parse(c.cards)
		worth, note := all.Games.Find("blackjack").NameHand(all.Catalog.Default(), games.Hand{Cards: held, Label: c.label})
		if got := strings.TrimSpace(worth + " " + note); got != c.want {
			t.Errorf("%s is called %q, want %q", c.cards, got, c.want)
		}
	}
}
