package scenebuilder_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/modules"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/cards"
	"croupier/internal/testkit/bottest"
	"croupier/store"
)

const bettingTime = 10 * time.Second

// inspect builds scenes of one of the house's tables, as that stands.
func inspect(h *bottest.House, slot tables.Slot, build func(*state.Tx, *tables.Table) *scene.Table) (built *scene.Table) {
	h.Helper()
	runner := state.NewRunner(state.Options{Store: h.Options.Store, Schema: modules.Get().Schema, Now: h.Clock.Now, Wake: func(...store.Job) {}})
	err := runner.Run(h.Context(), state.Scope{Community: bottest.Place.Community}, func(tx *state.Tx) error {
		kept := build(tx, tables.Open(tx, bottest.Place, slot))
		built = kept.In(tx.Lang())
		built.Everyone = kept.Everyone
		return nil
	})
	if err != nil {
		h.Fatal(err)
	}
	return built
}

func asItStands(tx *state.Tx, table *tables.Table) *scene.Table {
	return scenebuilder.Table(tx, tx.Lang(), table)
}

func labels(rows ...[]chat.Button) string {
	return format.Join(slices.Concat(rows...), ", ", func(button chat.Button) string { return button.Label })
}

func names(seats []scene.Seat) string {
	return format.Join(seats, " ", func(seat scene.Seat) string { return seat.Name })
}

func TestATableCountsDownFromItsFirstBet(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	if empty := inspect(h, "blackjack", asItStands); empty.Stage != scene.Empty || empty.Seconds != 0 || len(empty.Bets) == 0 {
		t.Errorf("before any bet: %+v", empty)
	}
	h.Do("alice /deal 100")
	h.Wait(2500 * time.Millisecond)
	open := inspect(h, "blackjack", asItStands)
	if open.Stage != scene.Betting || open.Seconds != 8 || names(open.Waiting) != "alice" || open.Waiting[0].Staked() != 100*games.Chip {
		t.Errorf("after one: %+v", open)
	}
	if closed := inspect(h, "blackjack", scenebuilder.BetsClosed); closed.Stage != scene.Closed || labels(closed.Bets...)+labels(closed.Actions) != "" {
		t.Errorf("once closed: %+v", closed)
	}
}

func TestARoundInPlayHasEverySeatsMovesAndNoHiddenCard(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("8S 5H 9D 8C 6H KD")
	h.Do("alice /deal 100", "bob /deal 30")
	h.Wait(bettingTime)
	table := inspect(h, "blackjack", asItStands)
	if dealer := table.House[0]; format.Cards(dealer.Cards) != "9♦" || dealer.Hidden != 1 || dealer.Worth != "" {
		t.Errorf("the dealer has %+v", dealer)
	}
	// Both may double, each for their own stake, and only alice may split.
	if got, want := labels(table.Moves...), "Hit, Stand, Double · 30–100, Split · 100"; got != want {
		t.Errorf("the moves are %q, want %q", got, want)
	}
}

func TestACrowdIsSummedUpFromItsEleventhBet(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	for at := range 10 {
		h.Do(fmt.Sprint("p", at, " /baccarat player 10"))
	}
	if table := inspect(h, "baccarat", asItStands); table.Crowd != nil || len(table.Waiting) != 10 {
		t.Errorf("ten are %s, with %+v", names(table.Waiting), table.Crowd)
	}
	h.Do("last /baccarat banker 500")
	table := inspect(h, "baccarat", asItStands)
	totals := format.Join(table.Crowd.Totals, ", ", func(total scene.Hand) string { return total.Spot + " " + total.Stake.String() })
	if table.Crowd.Players != 11 || totals != "Banker 500, Player 100" || names(table.Waiting) != "p6 p7 p8 p9 last" {
		t.Errorf("eleven are %s, with %+v", names(table.Waiting), table.Crowd)
	}
}

func TestACrowdsResultNamesOnlyItsBiggestWinners(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	dealt, _ := cards.Parse("TS 9H")
	hands := []games.Hand{{Cards: dealt}}
	settled := games.View{House: hands}
	for at := range 12 {
		name := fmt.Sprint("p", at)
		h.Do(name + " /balance")
		request, _ := h.Request(name, "")
		settled.Seats = append(settled.Seats, games.Seat{Player: games.Player(request.User.ID), Hands: hands, Net: games.Chips(at-4) * games.Chip})
	}
	table := inspect(h, "blackjack", func(tx *state.Tx, table *tables.Table) *scene.Table {
		return scenebuilder.Result(tx, table, settled)
	})
	if crowd := table.Crowd; crowd.Winners != 7 || crowd.Won != 28*games.Chip || crowd.Losers != 4 || crowd.Lost != 10*games.Chip {
		t.Errorf("the crowd is %+v", crowd)
	}
	if names(table.Seats) != "p11 p10 p9 p8 p7" || len(table.Everyone) != 12 || !strings.Contains(labels(table.Actions), "My result") {
		t.Errorf("it names %s of %d, with %s", names(table.Seats), len(table.Everyone), labels(table.Actions))
	}
}
