package exact

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/cards"
	"croupier/games/internal/gametest"
)

func TestVariantHandsMatchTheReference(t *testing.T) {
	for _, r := range readTable(t, "variant_hand_ev.tsv") {
		rules, held := gametest.Blackjack(t, r.text("rules")), []int{int(r.number("card1")), int(r.number("card2"))}
		situation, _ := blackjack.NewSituation(rules, cards.FullShoe(rules.Decks), held, int(r.number("up")))
		values, err := Analyze(situation)
		if err != nil || situation.Peeked() != (r.text("given_no_blackjack") == "1") {
			t.Fatal(r.fields, err)
		}
		for _, move := range []games.Move{blackjack.Stand, blackjack.Hit, blackjack.Double, blackjack.Split, blackjack.Surrender} {
			if legal := r.text(string(move)) != "NA"; legal != situation.Allows(move) {
				t.Errorf("%v: the moves are %v", r.fields, situation.Legal)
			} else if legal && move != blackjack.Split {
				r.expect(string(move), values.Of(move), 1e-9)
			}
		}
		if situation.Allows(blackjack.Split) {
			// The reference always resplits.
			s := newSolver(rules, situation.Up, compositionOf(cards.FullShoe(rules.Decks)).without(situation.Up))
			once, always := s.split(held[0], rules.Hands)
			s.shoe, s.size = s.shoe.without(held...), s.size-2
			forgone := max(once, always) - always
			if situation.Peeked() {
				forgone /= s.noNatural()
			}
			r.expect("split", values.Of(blackjack.Split)-forgone, 1e-9)
		}
	}
}

func TestVariantRoundsMatchTheReference(t *testing.T) {
	t.Parallel()
	for _, r := range readTable(t, "variant_round_ev.tsv") {
		rules := gametest.Blackjack(t, r.text("rules"))
		basic := BasicStrategy(rules)
		if math.Abs(basic.EV-r.number("ev")) > 1e-7 {
			t.Errorf("%s: %.9f, want %s", r.text("rules"), basic.EV, r.text("ev"))
		}
		if rules.Decks == 6 && !rules.HitSoft17 {
			// A chart sees less than perfect play does, but with six decks that costs little.
			if short := basic.EV - ChartEV(rules, &basic.Chart); short < 0 || short > 0.0002 {
				t.Errorf("%s: the chart is %v short of perfect play", r.text("rules"), short)
			}
		}
	}
}

func TestEffectsOfRemovalAndCorrelationsMatchTheReference(t *testing.T) {
	t.Parallel()
	for _, r := range readTable(t, "effects_of_removal.tsv") {
		rules := gametest.Blackjack(t, r.text("rules"))
		effects := EffectsOfRemoval(rules)
		for i, effect := range effects {
			r.expect(r.header[2+i], effect, 1e-7)
		}
		for at, published := range readTable(t, "count_systems.tsv") {
			system := count.Systems()[at]
			var tags [10]float64
			for i := range tags {
				tags[i] = published.number(published.header[1+i])
			}
			if custom, err := count.Custom(tags); custom != system.System || system.Title != published.text("system") {
				t.Errorf("%s: its tags make %+v, %v", system.Title, custom, err)
			}
			published.expect("bc_"+strconv.Itoa(rules.Decks)+"d_s17", system.Correlation(effects), 0.001)
			published.expect("ic", system.InsuranceCorrelation(), 0.001)
		}
	}
}

func TestHiLoIndicesMatchTheReference(t *testing.T) {
	t.Parallel()
	for _, r := range readTable(t, "hilo_indices.tsv") {
		// The reference is for two cards, and with surrender only longer hands would come to stand on 16.
		rules := blackjack.DefaultRules()
		rules.LateSurrender = r.text("move") == "surrender"
		indices := Indices(rules, count.HiLo())
		at := slices.IndexFunc(indices.Plays, func(p count.Play) bool {
			up := strings.Replace(r.text("up"), "A", "1", 1)
			return p.Hand.String() == r.text("hand") && strconv.Itoa(p.Up) == up && string(p.Move) == r.text("move")
		})
		if at < 0 {
			t.Errorf("no play for %v", r.fields)
			continue
		}
		r.expect("break_even_s17", indices.Plays[at].Index, 0.5)
	}
	if from := Indices(blackjack.DefaultRules(), count.HiLo()).Insurance; from != 3 {
		t.Errorf("insurance from %v", from)
	}
}

func TestAHintAtAnIndexFindsItsTwoMovesLevel(t *testing.T) {
	t.Parallel()
	for at, typed := range map[int]string{0: "decks=1 soft17=hit", 1: "hole=none surrender=early10", 6: "decks=2 charlie=5"} {
		rules, system := gametest.Blackjack(t, typed), count.Systems()[at].System
		checked := 0
		for _, play := range Indices(rules, system).Plays[:40] {
			// Only these rows have a single hand of two cards. Longer hands have a say in whether to stand.
			hand, single := map[string][]int{"10,10": {10, 10}, "8,8": {8, 8}, "9,9": {9, 9}, "soft 18": {1, 7}, "soft 19": {1, 8}}[play.Hand.String()]
			if !single || play.About() == blackjack.Stand {
				continue
			}
			situation, _ := blackjack.NewSituation(rules, cards.FullShoe(rules.Decks), hand, play.Up)
			for offset, want := range map[float64]games.Move{-0.4: play.Below, 0.4: play.Move} {
				values, err := AnalyzeAtCount(situation, system, play.Index+offset)
				if err != nil || values.Of(want) < max(values.Of(play.Move), values.Of(play.Below)) {
					t.Errorf("%s: %+v, but at %+.1f from it %v, %v", typed, play, offset, values, err)
				}
			}
			checked++
		}
		if checked < 3 {
			t.Errorf("%s: only %d plays were checked", typed, checked)
		}
	}
}

func TestAnyTagsGiveIndicesOrNone(t *testing.T) {
	t.Parallel()
	rules := gametest.Blackjack(t, "decks=1")
	for _, tags := range [][10]float64{{4: 1}, {0: -1, 4: 1}, {9: 12}, {1, -1, -1, -1, -1, -1, 0, 0, 0, 1}} {
		system, _ := count.Custom(tags)
		for _, play := range Indices(rules, system).Plays {
			if !(math.Abs(play.Index) < 1000 && play.Gain >= 0) {
				t.Errorf("%v: %+v", tags, play)
			}
		}
		situation, _ := blackjack.NewSituation(rules, cards.FullShoe(1), []int{10, 6}, 10)
		if _, err := AnalyzeAtCount(situation, system, 900); !errors.Is(err, ErrExtremeCount) {
			t.Errorf("%v at a count of 900: %v", tags, err)
		}
	}
}

func BenchmarkIndices(b *testing.B) {
	for b.Loop() {
		deriveIndices(indicesKey{blackjack.DefaultRules(), newCountedShoe(blackjack.DefaultRules(), count.HiLo())})
	}
}
