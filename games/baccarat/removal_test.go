package baccarat

import (
	_ "embed"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"croupier/games"
	"croupier/games/internal/gametest"
)

//go:embed testdata/shoes.tsv
var shoes string

func TestPartShoesMatchTheReference(t *testing.T) {
	header, rows := gametest.Rows(t, shoes)
	for _, row := range rows {
		column := func(name string) string { return row[slices.Index(header, name)] }
		shoe := FullShoe(8)
		for i, gone := range strings.Split(column("removed_A_to_K"), ",") {
			n, _ := strconv.Atoi(gone)
			shoe[i] -= n
		}
		odds, err := Enumerate(shoe)
		if err != nil {
			t.Fatal(err)
		}
		for _, spot := range []games.Spot{Banker, Player, Tie, Dragon7, Panda8} {
			ev, _ := strconv.ParseFloat(column("ev_"+string(spot)), 64)
			if ways := strconv.FormatInt(odds.Ways(spot), 10); ways != column("ways_"+string(spot)) || math.Abs(odds.EV(spot)-ev) > 1e-9 {
				t.Errorf("%s, %s: %s ways, EV %v", column("name"), spot, ways, odds.EV(spot))
			}
		}
	}
}

func TestEffectsOfRemovalMatchTheReferenceAndSumToNothing(t *testing.T) {
	if eight := (Rules{}).Removal(8, Dragon7).Effects[7]; math.Abs(eight-0.005378) > 1e-6 {
		t.Error(eight)
	}
	if six := (Rules{}).Removal(8, Banker).Effects[5]; math.Abs(six-(0.010579057842-0.010692299291)) > 1e-9 {
		t.Error(six)
	}
	// A card that is burned unseen changes no bet's EV.
	for _, spot := range (Rules{Sides: true}).Spots() {
		var sum float64
		for place, effect := range (Rules{NoCommission: true}).Removal(6, spot).Effects {
			sum += effect * float64(ranksAt(place))
		}
		if math.Abs(sum) > 1e-12 {
			t.Errorf("%s: %v", spot, sum)
		}
	}
}

func TestTheNearestEdge(t *testing.T) {
	// With 78 tens gone, two ranks have 12 cards and two have 13, and 338 cards are left.
	pair := float64(9*32*31+2*12*11+2*13*12) / (338 * 337)
	if got := (Rules{}).Removal(8, BankerPair).Nearest; got.Place != 9 || got.Gone != 78 || math.Abs(got.EV-(12*pair-1)) > 1e-12 {
		t.Errorf("%+v", got)
	}
	// One deck's tie does best just before the last ten goes.
	if got := (Rules{}).Removal(1, Tie).Nearest; got.Place != 9 || got.Gone != 15 || got.EV >= 0 {
		t.Errorf("%+v", got)
	}
}
