package exact

import (
	"encoding/csv"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/cards"
)

type row struct {
	t              *testing.T
	header, fields []string
}

func readTable(t *testing.T, name string) []row {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	reader := csv.NewReader(strings.NewReader(string(data)))
	reader.Comma = '\t'
	lines, err := reader.ReadAll()
	if err != nil || len(lines) < 2 {
		t.Fatalf("%s: %d lines, %v", name, len(lines), err)
	}
	var rows []row
	for _, fields := range lines[1:] {
		rows = append(rows, row{t, lines[0], fields})
	}
	return rows
}

func (r row) text(column string) string {
	if at := slices.Index(r.header, column); at >= 0 {
		return r.fields[at]
	}
	return ""
}

func (r row) number(column string) float64 {
	value, err := strconv.ParseFloat(r.text(column), 64)
	if err != nil {
		r.t.Fatal(err)
	}
	return value
}

func (r row) expect(column string, got, tolerance float64) {
	r.t.Helper()
	if want := r.number(column); !(math.Abs(got-want) <= tolerance) {
		r.t.Errorf("%v: %s = %.12f, want %.12f", r.fields[:len(r.fields)-2], column, got, want)
	}
}

func (r row) rulesAndShoe() (blackjack.Rules, cards.Counts) {
	rules := blackjack.DefaultRules()
	rules.HitSoft17, rules.DoubleAfterSplit = r.text("soft17") == "H17", r.text("das") == "1"
	rules.LateSurrender = r.text("surrender") == "late"
	if r.text("decks") != "" {
		rules.Decks = int(r.number("decks"))
		return rules, cards.FullShoe(rules.Decks)
	}
	var shoe cards.Counts
	for i, rank := range "A23456789T" {
		shoe[i] = int(r.number("n" + string(rank)))
	}
	return rules, shoe
}

func TestHandValuesMatchTheReference(t *testing.T) {
	for _, r := range append(readTable(t, "hand_ev.tsv"), readTable(t, "depleted_ev.tsv")...) {
		rules, shoe := r.rulesAndShoe()
		var held []int
		for card := range strings.SplitSeq(r.text("hand"), ",") {
			value, _ := strconv.Atoi(card)
			held = append(held, value)
		}
		up := int(r.number("upcard"))
		situation, _ := blackjack.NewSituation(rules, shoe, held, up)
		values, err := Analyze(situation)
		if err != nil {
			t.Fatal(r.fields, err)
		}
		for _, move := range []games.Move{blackjack.Stand, blackjack.Hit, blackjack.Double} {
			if r.text(string(move)) != "NA" {
				r.expect(string(move), values.Of(move), 1e-9)
			}
		}
		if situation.Allows(blackjack.Split) {
			s := newSolver(rules, up, compositionOf(shoe).without(up))
			once, always := s.split(held[0], rules.Hands)
			s.take(hand{}, held[0])
			s.take(hand{}, held[0])
			r.expect("split_noresplit", once/s.noNatural(), 1e-9)
			r.expect("split", always/s.noNatural(), 1e-9)
			if want := max(once, always) / s.noNatural(); math.Abs(values.Of(blackjack.Split)-want) > 1e-12 {
				t.Errorf("%v: the split is worth %v, not the better of its two ways", r.fields, values.Of(blackjack.Split))
			}
		}
	}
}

func TestRoundValuesMatchTheReference(t *testing.T) {
	for _, r := range readTable(t, "house_edge.tsv") {
		rules, shoe := r.rulesAndShoe()
		r.expect("ev", BasicStrategy(rules).EV, 1e-7)
		rules.Hands = 2
		ev, err := RoundEV(rules, shoe)
		if err != nil {
			t.Fatal(err)
		}
		r.expect("ev_noresplit", ev, 1e-7)
	}
}

func TestDealerChancesMatchTheReference(t *testing.T) {
	for _, r := range readTable(t, "dealer_probs.tsv") {
		rules, shoe := r.rulesAndShoe()
		up := int(r.number("upcard"))
		s, given := newSolver(rules, up, compositionOf(shoe).without(up)), 1.0
		if r.text("given_no_bj") == "1" {
			given = s.noNatural()
		}
		higher := 0.0
		for points := 21; points >= 17; points-- {
			threat := s.dealer.threat(s.plan, &s.shoe, s.size, points)
			chance := threat.to(points) - 2*higher
			r.expect("p"+strconv.Itoa(points), chance/given, 1e-11)
			higher += chance
		}
	}
}

func TestDealerPlansFitTheirArrays(t *testing.T) {
	for _, hits := range []bool{false, true} {
		for up := 1; up <= 10; up++ {
			plan := planFor(blackjack.Rules{HitSoft17: hits}, up, 1)
			if longest := slices.Max(plan.shapes).size(); len(plan.partial) > mostPartials || longest > mostDealerDraws {
				t.Errorf("upcard %d: %d partial hands, %d draws", up, len(plan.partial), longest)
			}
		}
	}
}
