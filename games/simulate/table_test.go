package simulate

import (
	"slices"
	"strconv"
	"testing"

	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/cards"
	"croupier/games/internal/gametest"
	"croupier/games/niuniu"
)

// expectSameAtOnce checks a tally that was made a round at a time against the same rounds played in one go.
func expectSameAtOnce(t *testing.T, player Player, want Tally) {
	t.Helper()
	var got Tally
	player.Start(Stream(1, 0))
	if player.Play(want.Rounds, &got); got != want {
		t.Errorf("the simulator's tally is %+v, and the table's %+v", got, want)
	}
}

func TestBaccaratEqualsTheRealTable(t *testing.T) {
	for at, spot := range (baccarat.Rules{Sides: true}).Spots() {
		for _, noCommission := range []bool{false, true} {
			rules, decks := baccarat.Rules{Sides: true, NoCommission: noCommission}, 1+at%cards.MaxDecks
			table := baccarat.NewTable(decks)
			table.SetRules(rules)
			room := gametest.NewRoom(t, table, "", "own")
			p := BaccaratUnder(rules, decks, spot).(*baccaratPlayer)
			p.Start(Stream(1, 0))
			var byRound, atTable Tally
			for round := range 3000 {
				p.Play(1, &byRound)
				// The table takes a shoe only when its own has ended, so the two must also end together.
				if !table.Cards.InUse() {
					*room.Source.Stacked = slices.Clone(p.deck.Cards[p.deck.Left:p.deck.Size])
				}
				room.Do(games.Action{Player: "own", Move: games.Bet, Wagers: []games.Wager{{Spot: spot, Amount: games.Chip}}})
				room.Move("", games.Deal)
				atTable.Add(Unit, int64(room.Last.Settled.Seat("own").Net))
				if byRound != atTable || !slices.Equal(p.shoe, *room.Source.Stacked) {
					t.Fatalf("%s under %+v, round %d: the simulator has won %d, the table %d", spot, rules, round, byRound.Net, atTable.Net)
				}
			}
			expectSameAtOnce(t, p, atTable)
		}
	}
}

func TestNiuniuEqualsTheRealTable(t *testing.T) {
	for seats := 1; seats <= niuniu.MaxSeats; seats++ {
		rules := niuniu.Rules{
			Banker:      niuniu.House,
			Pays:        []niuniu.PayTable{niuniu.Standard, niuniu.Classic, niuniu.Crazy}[seats%3],
			Extras:      seats&1 != 0,
			SmallUnder5: seats&2 != 0,
			FlowerFaces: seats&4 != 0,
		}
		room := gametest.NewRoom(t, niuniu.NewTable(rules), "")
		room.Seats = seats
		p := NiuniuTable(rules, seats).(*niuniuPlayer)
		p.Start(Stream(1, 0))
		var byRound, atTable Tally
		for round := range 2000 {
			p.Play(1, &byRound)
			*room.Source.Stacked = slices.Clone(p.deck.Cards[p.deck.Left:p.deck.Size])
			if playNiuniuAt(room, rules, seats, &atTable); byRound != atTable {
				t.Fatalf("%+v, round %d: the simulator has %+v, the table %+v", rules, round, byRound, atTable)
			}
		}
		expectSameAtOnce(t, p, atTable)
	}
}

// playNiuniuAt plays one round at a real table, and tallies it as NiuniuTable says.
func playNiuniuAt(room *gametest.Room, rules niuniu.Rules, seats int, tally *Tally) {
	for seat := range seats {
		who := games.Player(strconv.Itoa(seat))
		room.Wallets[who] = games.MaxChips
		room.Bet(who, 1)
	}
	room.Move("", games.Deal)
	results := room.Last.Settled.Seats
	for at, seat := range results {
		tally.Buckets[rules.Classify([niuniu.HandSize]cards.Card(seat.Hands[0].Cards)).Class].Rounds++
		tally.Buckets[FirstSeat+at].Net += int64(seat.Net)
		if seat.Net > 0 {
			tally.Buckets[FirstSeat+at].Rounds++
		}
	}
	if !slices.ContainsFunc(results, func(seat games.Seat) bool { return seat.Net > 0 }) {
		tally.Marked++
	}
	tally.Add(Unit, int64(results[0].Net))
}
