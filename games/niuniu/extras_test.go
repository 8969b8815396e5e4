package niuniu_test

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"testing"

	"croupier/games/cards"
	"croupier/games/internal/gametest"
	"croupier/games/niuniu"
)

//go:embed testdata/extras.tsv
var reference string

func TestTheCensusWithExtrasMatchesTheReference(t *testing.T) {
	header, rows := gametest.Rows(t, reference)
	for _, row := range rows {
		rules := niuniu.Rules{Extras: true, SmallUnder5: row[0] == "under5", FlowerFaces: row[1] == "faces"}
		census := rules.Census()
		var names, counts []string
		for _, class := range rules.Classes() {
			names = append(names, class.String())
			counts = append(counts, strconv.Itoa(census.Of(class)))
		}
		if !slices.Equal(names, header[2:]) || !slices.Equal(counts, row[2:]) {
			t.Errorf("%+v: %v are %v", rules, names, counts)
		}
	}
}

func TestPayTables(t *testing.T) {
	for pays, want := range map[niuniu.PayTable]string{
		niuniu.Standard: "[5 5 5 4 4 4 4 3 2 2 2 1 1 1 1 1 1 1]",
		niuniu.Classic:  "[10 9 8 7 6 5 5 4 3 2 2 1 1 1 1 1 1 1]",
		niuniu.Crazy:    "[10 10 10 10 10 10 10 10 9 8 7 6 5 4 3 2 1 1]",
	} {
		rules := niuniu.Rules{Extras: true, Pays: pays}
		var multipliers []int
		for _, class := range rules.Classes() {
			multipliers = append(multipliers, rules.Multiplier(class))
		}
		if got := fmt.Sprint(multipliers); got != want || rules.TopMultiplier() != multipliers[0] {
			t.Errorf("%s pays %s, and holds %d", pays, got, rules.TopMultiplier())
		}
	}
}

func TestExtraHandsRankInOrder(t *testing.T) {
	rules := niuniu.Rules{Extras: true}
	var better niuniu.Hand
	for at, c := range []struct{ codes, class string }{
		{"KD QD JD TD 9D", "straight-flush"},
		{"AS 2S 3S 4S 5S", "straight-flush"},
		{"AS AH AD 2S 2H", "five-small"},
		{"3S 3H 3C 3D KS", "bomb"},
		{"JS JH JC TD TS", "full-house"},
		{"2H 9S 2S 9H 9C", "full-house"},
		{"KS 8H 8C KH 8S", "full-house"},
		{"AH KH QH JH TH", "flush"},
		{"TS TH JC QD KS", "five-flower"},
		{"9S TH JC QD KS", "straight"},
		{"AS 2H 3S 4S 5S", "straight"},
		{"KS QH JS 3S 7S", "bull-bull"},
		{"AS KH QS JS TS", "bull-1"},
	} {
		hand := rules.Classify([5]cards.Card(gametest.Cards(t, c.codes)))
		if hand.Class.String() != c.class || at > 0 && niuniu.Compare(better, hand) <= 0 {
			t.Errorf("%s is %s, and compares %d with the hand before", c.codes, hand.Class, niuniu.Compare(hand, better))
		}
		better = hand
	}
}
