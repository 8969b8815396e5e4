package niuniu_test

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"croupier/bot/chat"
	"croupier/bot/internal/modules"
	"croupier/games"
	"croupier/games/cards"
	"croupier/games/niuniu"
	"croupier/internal/testkit/bottest"
)

func TestEveryHandHasAName(t *testing.T) {
	labels := []string{niuniu.LabelFourBomb}
	for _, class := range (niuniu.Rules{Extras: true}).Classes() {
		labels = append(labels, class.String())
	}
	all := modules.Get()
	for _, label := range labels {
		if worth, _ := all.Games.Find("niuniu").NameHand(all.Catalog.Default(), games.Hand{Label: label}); strings.Contains(worth, "⟦") {
			t.Errorf("%s is called %s", label, worth)
		}
	}
}

func TestThePublicTableIsTheSameWhateverCardsAreHidden(t *testing.T) {
	var shown [][]chat.Post
	for _, hidden := range []string{"KS QS JS 3S 7S 2H 3H 4D 6C 9H", "AC 2C 3C 4C 5C KD QD JD TD 9D"} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Options.Cards.NewSeed = func() cards.Seed { return cards.Seed{1} }
		h.Restart()
		h.Stack(hidden)
		h.Do("alice /niuniu 100 grab", "bob /niuniu")
		h.Wait(10 * time.Second)
		h.Do("alice /grab 2", "bob /grab 0")
		h.Wait(0)
		if len(h.Posted("Banker x2")) != 1 {
			t.Fatal(h.Posted(""))
		}
		shown = append(shown, h.Posts())
	}
	if diff := cmp.Diff(shown[0], shown[1]); diff != "" {
		t.Error(diff)
	}
}
