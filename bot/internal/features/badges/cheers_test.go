package badges_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/badges"
	"croupier/bot/internal/module"
	"croupier/bot/internal/modules"
	"croupier/games"
	"croupier/internal/testkit/bottest"
	"croupier/store"
)

const (
	day = 24 * time.Hour
	// bomb is a player's hand at niuniu, and then the house's.
	bomb   = "9S 9H 9C 9D KS " + noBull
	noBull = "KH QH 2D 4D AC"
)

// heard is the events of a community, as a module that listens for them keeps them.
type heard struct {
	state.Untimed
	Events []string `json:"events,omitempty"`
}

func TestMain(m *testing.M) {
	note := func(tx *state.Tx, event string) {
		all := state.Open[heard](tx, "heard")
		all.Events = append(all.Events, event)
	}
	modules.All = append(modules.All, module.Module{
		Records: []state.Kind{{Prefix: "heard", New: state.New[heard]}},
		Hooks: []state.Hook{
			state.On(func(tx *state.Tx, earned badges.Earned) { note(tx, fmt.Sprint(earned)) }),
			state.On(func(tx *state.Tx, hand badges.RareHand) { note(tx, fmt.Sprint(hand)) }),
		},
	})
	m.Run()
}

func newHouse(t *testing.T) *bottest.House {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Holds.Pictures = false
	return h
}

// solo plays some cards at ann's own table, and returns the last screen.
func solo(h *bottest.House, cards, bet string, moves ...string) string {
	h.Helper()
	h.Stack(cards)
	last := h.Say("ann", "/solo "+bet)
	for _, move := range moves {
		last = h.Say("ann", "/"+move)
	}
	h.Wait(time.Second)
	return last.Text
}

func wantIn(h *bottest.House, shown string, parts ...string) {
	h.Helper()
	for _, part := range parts {
		if !strings.Contains(shown, part) {
			h.Errorf("%q is not in:\n%s", part, shown)
		}
	}
}

func wantBadges(h *bottest.House, who string, want ...badges.ID) {
	h.Helper()
	if got := stored[struct{ Earned []badges.ID }](h, badges.Key(games.Player(who))).Earned; !slices.Equal(got, want) {
		h.Errorf("%s has %q, want %q", who, got, want)
	}
}

func TestARareHandIsCheeredInItsResultEachTimeAndItsBadgeOnce(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		for range 2 {
			h.Stack(bomb)
			h.Do("ann /niuniu 10", "ann /dealnow")
			h.Wait(time.Minute)
			h.ExpectLast("+50", "Bomb · 1 in 4,332")
			h.Restart()
		}
		h.WantPosts("1 in 4,332", 2)
		h.WantPosts("new badge", 1)
		hand := "{ann niuniu hand.bomb [9S 9H 9C 9D KS] 4332}"
		if got := stored[heard](h, "heard").Events; !slices.Equal(got, []string{"{ann hand.bomb 💣}", hand, hand}) {
			h.Errorf("heard %q", got)
		}
	})
}

func TestACommonerHandIsCheeredOnlyForItsBadgeAndStillFiresItsEvent(t *testing.T) {
	h := newHouse(t)
	wantIn(h, solo(h, "AS 9H KD 9C", "blackjack 10"), "Blackjack · 1 in 21 · new badge")
	if again := solo(h, "AS 9H KD 9C", "blackjack 10"); strings.Contains(again, "1 in") {
		t.Error(again)
	}
	if events := stored[heard](h, "heard").Events; len(events) != 3 || events[2] != "{ann blackjack hand.natural [AS KD] 21}" {
		t.Errorf("heard %q", events)
	}
}

func TestEachRareHandHasItsOddsUnderTheTablesRules(t *testing.T) {
	for _, c := range []struct {
		rules, cards, bet, move, want string
		earns                         []badges.ID
	}{
		{"", "AS 9H JS 9C", "blackjack 10", "", "Ace and jack of spades · 1 in 1,348 · new badge", []badges.ID{"natural", "spade-natural"}},
		{"blackjack.decks=1", "AS 9H JS 9C", "blackjack 10", "", "1 in 1,326", []badges.ID{"natural", "spade-natural"}},
		{"", "AS KH KD AC", "blackjack 10", "", "Blackjack against blackjack · 1 in 462", []badges.ID{"natural"}},
		{"", "7S TH 7D 9C 7H", "blackjack 10", "hit", "Three sevens · 1 in 2,477 · new badge", []badges.ID{"sevens"}},
		{"", "6S TH 8S 9C 7S", "blackjack 10", "hit", "Suited 6-7-8 · 1 in 5,802", []badges.ID{"six-seven-eight"}},
		// The chart stands on 14 against a 5.
		{"", "6S 5H 8D TC 7S 3D", "blackjack 10", "hit", "6-7-8 · 1 in 363", nil},
		{"", "KS KH 6H 2H 5C", "baccarat banker 10", "", "Dragon 7 · 1 in 44 · new badge", []badges.ID{"dragon"}},
		{"", "3S KH 3H KD 7C", "baccarat banker 10", "", "A pair on each side · 1 in 179", []badges.ID{"dragon"}},
		{"", "KH KS 2H 7H 6C", "baccarat player 10", "", "Panda 8 · 1 in 29 · new badge", []badges.ID{"panda"}},
		{"", "KS 4H 9H 5C", "baccarat player 10", "", "Nine all · 1 in 111 · new badge", []badges.ID{"two-nines"}},
		{"", "2S 2H 2C 2D KS QS", "baccarat player 10", "", "Four of a kind · 1 in 2,631", nil},
		{"", "KS QH TC JD KS QS", "baccarat player 10", "", "Six cards worth nothing · 1 in 1,280", nil},
		{"", "KS QS JS 4H 6H " + noBull, "niuniu 10", "", "Bull bull · 1 in 14 · new badge", []badges.ID{"bull-bull"}},
		{"", "KS QS JS JH KC " + noBull, "niuniu 10", "", "Five flower · 1 in 602", []badges.ID{"five-flower"}},
		{"niuniu.flower=faces", "KS QS JS JH KC " + noBull, "niuniu 10", "", "Five flower · 1 in 3,384", []badges.ID{"five-flower"}},
		{"", "AS AH 2S 2H 3C " + noBull, "niuniu 10", "", "Five small · 1 in 3,065", []badges.ID{"five-small"}},
		{"niuniu.extras=on", "5S 6S 7S 8S 9S " + noBull, "niuniu 10", "", "Straight flush · 1 in 72,193", nil},
		{"language=zh", bomb, "niuniu 10", "", "炸弹牛 · 概率 1/4,332 · 新徽章", []badges.ID{"bomb"}},
		{"language=zh-hant", bomb, "niuniu 10", "", "炸彈牛 · 機率 1/4,332 · 新徽章", []badges.ID{"bomb"}},
	} {
		t.Run(c.want, func(t *testing.T) {
			h := newHouse(t)
			h.Do("admin /settings " + c.rules)
			wantIn(h, solo(h, c.cards, c.bet, strings.Fields(c.move)...), c.want)
			wantBadges(h, "ann", c.earns...)
		})
	}
}

func TestASplitHandIsNeverRare(t *testing.T) {
	h := newHouse(t)
	wantIn(h, solo(h, "AS 9H AD 9C JS KD", "blackjack 10", "split"), "+20")
	wantBadges(h, "ann")
}

func TestASharedHandBelongsToThoseWhoBackedIt(t *testing.T) {
	h := newHouse(t)
	h.Stack("KS KH 6H 2H 5C")
	h.Do("ann /baccarat banker 10", "bob /baccarat player 10")
	h.Wait(time.Minute)
	h.Stack("KS QS 2S 4S AS " + bomb + " KC QC 2C 4C AD KD QD 2H 4H AH")
	h.Do("ann /niuniu north 10", "bob /niuniu east 10")
	h.Wait(time.Minute)
	wantBadges(h, "ann", "dragon")
	wantBadges(h, "bob", "bomb")
}

func TestACrowdThatSharesAHandGetsOneResult(t *testing.T) {
	h := newHouse(t)
	h.Stack("KS 4H 9H 5C")
	for player := range 150 {
		h.Do(fmt.Sprint("p", player, " /baccarat banker 10"))
	}
	h.Wait(time.Minute)
	h.WantPosts("Nine all", 1)
	h.ExpectLast("150 players", "Nine all")
	wantBadges(h, "p149", "two-nines")
}

func TestAComputerIsNeitherCheeredNorGivenABadge(t *testing.T) {
	h := newHouse(t)
	h.Stack(noBull + " 9S 9H 9C 9D KS")
	h.Do("ann /niuniu 10 pot computers=1", "ann /dealnow")
	h.Wait(time.Minute)
	h.ExpectLast("Bomb")
	h.WantPosts("1 in", 0)
	if all := h.Everything(); strings.Contains(all, "badges/") || h.Record("heard") != "" {
		t.Error(all)
	}
}

func TestATournamentAndARunCheerTheirHands(t *testing.T) {
	h := newHouse(t)
	h.Do("ann /tournament start niuniu lobby=30", "ann /tournament join", "bob /tournament join")
	h.Wait(31 * time.Second)
	h.Stack(bomb + " KC QC 2C 4C AD")
	h.Do("ann /niuniu min", "bob /niuniu min")
	h.Wait(5 * time.Second)
	h.WantPosts("Bomb · 1 in 4,332 · new badge", 1)

	h.DoIn("other", "cat /tournament start niuniu window=1h buyin=0", "cat /tournament play")
	h.Stack(bomb)
	h.Contains(h.SayIn("other", "cat", "/tournament play min"), "Bomb · 1 in 4,332 · new badge")
}

func TestADuplicateRunGivesNoCardAway(t *testing.T) {
	h := newHouse(t)
	h.Do("bob /balance", "ann /duel @bob 10 blackjack", "bob /duel accept")
	h.Stack("AS 9H JS 9C")
	h.Hears("ann", "/duel play 100", "+150")
	wantBadges(h, "ann")
	if events := h.Record("heard"); events != "" {
		t.Error(events)
	}
}

// counted is a store whose round trips are counted.
type counted struct {
	store.Store
	trips int
}

func (c *counted) Load(ctx context.Context, community string, keys []string) (store.Snapshot, error) {
	c.trips++
	return c.Store.Load(ctx, community, keys)
}

func (c *counted) Commit(ctx context.Context, change store.Change) error {
	c.trips++
	return c.Store.Commit(ctx, change)
}

func TestSettlingARoundTakesOneRoundTripWithOrWithoutBadges(t *testing.T) {
	data := &counted{Store: bottest.Bolt(t)}
	h := bottest.New(t, data)
	solo(h, bomb, "niuniu 10")
	h.Stack("TS TH 9H TD TC 9C")
	h.Do("ann /deal", "bob /deal")
	h.Wait(15 * time.Second)
	h.Do("ann /stand")
	data.trips = 0
	if h.Do("bob /stand"); data.trips != 1 {
		t.Errorf("it took %d", data.trips)
	}
	h.Wait(time.Second)
	h.ExpectLast("+100")
}

// BenchmarkAHand is a whole solo hand, with its grading, by a player who has nothing left to earn in it.
func BenchmarkAHand(b *testing.B) {
	h := bottest.New(b, bottest.Bolt(b))
	h.Holds.Pictures = false
	for b.Loop() {
		solo(h, twenty, "blackjack 10", "stand")
	}
}
