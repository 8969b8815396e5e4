package blackjack_test

import (
	"strings"
	"testing"
	"time"

	"croupier/bot/internal/modules"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/cards"
	"croupier/internal/testkit/bottest"
)

func TestAFirstHandsTipExplainsTheMovesOnOffer(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("9S AH 7D 8C 9H AD 7C 8D")
	expect := func(want string) {
		t.Helper()
		h.Wait(time.Second)
		posts := h.Posts()
		if _, tip, _ := strings.Cut(posts[len(posts)-1].Text, "💡"); !strings.Contains(tip, want) || want == "" && tip != "" {
			t.Errorf("the tip is %q, want %q", tip, want)
		}
	}
	h.Do("alice /deal 100", "alice /dealnow")
	expect("pays 2:1")
	h.Do("alice /insurance no")
	expect("Hit takes a card")
	h.Do("alice /stand", "alice /deal 100", "alice /dealnow")
	expect("")
}

func TestHandsAreNamed(t *testing.T) {
	all := modules.Get()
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
