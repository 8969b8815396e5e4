package niuniu_test

import (
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"croupier/games"
	"croupier/games/internal/gametest"
	"croupier/games/niuniu"
)

const (
	strongFour = " KS QH JC TD 2D"
	weakFour   = " 2S 4H 5C 7D 2D"
)

// adviceIn is the advice for the first player.
func adviceIn(t *testing.T, room *gametest.Room) niuniu.Advice {
	t.Helper()
	decision, deciding := room.Table.(*niuniu.Table).Decision("a", room.Wallets["a"])
	if !deciding {
		t.Fatal("there is nothing to decide")
	}
	return decision.Advise()
}

func TestAdviceValuesEachChoice(t *testing.T) {
	two, three := []games.Player{"a", "b"}, []games.Player{"a", "b", "c"}
	bid := func(player games.Player, size int) games.Action { return level(player, niuniu.Bid, size) }
	for name, c := range map[string]struct {
		stacked string
		players []games.Player
		chips   games.Chips
		before  []games.Action
		best    int
		// duels has what each level is worth, in duels for one bet.
		duels map[int]float64
	}{
		"good cards bank":      {strongFour, two, 50_000, nil, 4, map[int]float64{0: (1 + 3) / 2.0, 1: 1, 2: 2, 3: 3, 4: 4}},
		"bad cards pass":       {weakFour, three, 50_000, nil, 0, map[int]float64{0: (2 + 1 + 1) / 3.0, 1: 2, 2: 4, 3: 6, 4: 8}},
		"a top bid is left be": {strongFour, two, 50_000, []games.Action{bid("b", 4)}, 0, map[int]float64{0: 12, 1: 12, 2: 12, 3: 12, 4: (4 + 12) / 2}},
		"good cards raise":     {strongFour, two, 50_000, []games.Action{bid("a", 0), bid("b", 2)}, 3, map[int]float64{1: 2, 2: 4, 3: 6}},
		"bad cards do not":     {weakFour, two, 50_000, []games.Action{bid("a", 0), bid("b", 2)}, 1, map[int]float64{1: 2, 2: 4, 3: 6}},
		"a bid out of reach":   {strongFour, two, 1_200, nil, 2, map[int]float64{0: (1 + 2) / 2.0, 1: 1, 2: 2}},
		"a raise out of reach": {strongFour, two, 2_000, []games.Action{bid("a", 0), bid("b", 2)}, 2, map[int]float64{1: 2, 2: 4}},
	} {
		t.Run(name, func(t *testing.T) {
			room := dealt(t, niuniu.Grab, c.stacked, map[games.Player]games.Chips{"a": c.chips, "b": 50_000, "c": 50_000}, c.players...)
			for _, action := range c.before {
				room.Do(action)
			}
			advice := adviceIn(t, room)
			if advice.Choices[0].Level != c.best || len(advice.Choices) != len(c.duels) {
				t.Errorf("the choices are %+v, want %d of them led by x%d", advice.Choices, len(c.duels), c.best)
			}
			for _, choice := range advice.Choices {
				if want := 100 * c.duels[choice.Level] * advice.Outlook.EV(); math.Abs(choice.EV.Float()-want) > 0.01 || choice.Rough {
					t.Errorf("%+v, want an exact %.2f", choice, want)
				}
			}
		})
	}
}

func TestAdviceKnowsThatAShortSeatPlaysForWhatItHolds(t *testing.T) {
	room := dealt(t, niuniu.Grab, strongFour, map[games.Player]games.Chips{"a": 500}, "a", "b")
	room.Do(level("a", niuniu.Bid, 0))
	room.Do(level("b", niuniu.Bid, 4))
	advice := adviceIn(t, room)
	var want float64
	for stakes := -5; stakes <= 5; stakes++ {
		want += advice.Outlook.Chance(stakes) * float64(min(max(400*stakes, -500), 500))
	}
	if len(advice.Choices) != 1 || math.Abs(advice.Choices[0].EV.Float()-want) > 0.01 {
		t.Errorf("the choices are %+v, want one worth %.2f", advice.Choices, want)
	}

	room = dealt(t, niuniu.Grab, strongFour, map[games.Player]games.Chips{"a": 2_000}, "a", "b", "c")
	if choices := adviceIn(t, room).Choices; !choices[0].Rough {
		t.Errorf("a bank that may run short is valued exactly: %+v", choices)
	}
}

func TestAdviceSeesNoHiddenCard(t *testing.T) {
	choices := func(hidden string) []niuniu.Choice {
		return adviceIn(t, dealt(t, niuniu.Grab, "KS QH JC TD "+hidden, nil, "a", "b")).Choices
	}
	if one, other := choices("KH"+bomb), choices("AD 2S 4H 5C 7D 3D"); !slices.Equal(one, other) {
		t.Error(cmp.Diff(one, other))
	}
}

func TestOnlySomeoneWhoIsAwaitedHasADecision(t *testing.T) {
	room := dealt(t, niuniu.Grab, strongFour, nil, "a", "b")
	room.Do(level("a", niuniu.Bid, 1))
	for player, want := range map[games.Player]bool{"a": false, "b": true, "c": false} {
		if _, deciding := room.Table.(*niuniu.Table).Decision(player, 0); deciding != want {
			t.Errorf("%s is deciding: %t", player, deciding)
		}
	}
}
