package computer_test

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/blackjack"
	"croupier/games/cards"
	"croupier/games/computer"
	"croupier/games/internal/gametest"
	"croupier/games/niuniu"
	"croupier/games/tournament"
)

var (
	atBlackjack = []games.Strategy{computer.Chart, computer.Counter, computer.Martingale, computer.Mimic}
	bettors     = []games.Strategy{computer.Flat, computer.Martingale}
)

func seedsFrom(random *rand.PCG) func() cards.Seed {
	return func() (seed cards.Seed) {
		binary.BigEndian.PutUint64(seed[:], random.Uint64())
		return seed
	}
}

func invite(player games.Player, mode niuniu.Mode, count int) games.Action {
	computers := games.Computers(count, []games.Strategy{computer.Bidder})
	return games.Action{Player: player, Move: games.Bet, Mode: string(mode), Wagers: []games.Wager{{Amount: stake}}, Computers: computers}
}

// playComputers makes every move that is a computer's to make.
func playComputers(room *gametest.Room) (made []games.Action) {
	for action, due := computer.Next(room.Table); due; action, due = computer.Next(room.Table) {
		room.Do(action)
		made = append(made, action)
	}
	return made
}

// start begins a tournament of a person called a, and some computers.
func start(t *testing.T, config tournament.Config, table games.Table, stacked string, computers []games.Player) (*gametest.Room, *tournament.Tournament) {
	config.BuyIn, config.Stack, config.Seats = 100*games.Chip, 1000*games.Chip, 9
	contest := tournament.New(config, table)
	room := gametest.NewRoom(t, contest, stacked, "a")
	for _, player := range append(computers, "a") {
		room.Move(player, tournament.Join)
	}
	room.Move("", games.Deal)
	return room, contest
}

func TestTheMartingaleDoublesAfterALossUntilItIsAllIn(t *testing.T) {
	const lose, tie, win = "9S KS TS QS ", "9S 9H TS QS ", "KS 9S TS QS "
	config := tournament.Config{Hands: 91, Spot: baccarat.Banker}
	stacked := lose + tie + lose + win + strings.Repeat(lose, 6)
	room, _ := start(t, config, baccarat.NewTable(8), stacked, games.Computers(1, []games.Strategy{computer.Martingale}))
	var bets []string
	for range 10 {
		bets = append(bets, playComputers(room)[0].Wagers[0].Amount.String())
		room.Move("a", games.Timeout)
	}
	if got, want := strings.Join(bets, " "), "20 40 40 80 28 56 112 224 448 148"; got != want {
		t.Errorf("it bet %s, want %s", got, want)
	}
}

func TestTwinsBackOppositeSides(t *testing.T) {
	config := tournament.Config{Hands: 5, Spot: baccarat.Banker, Sides: [2]games.Spot{baccarat.Banker, baccarat.Player}}
	room, _ := start(t, config, baccarat.NewTable(8), "", games.Computers(2, []games.Strategy{computer.Flat}))
	if bets := playComputers(room); bets[0].Wagers[0].Spot != baccarat.Banker || bets[1].Wagers[0].Spot != baccarat.Player {
		t.Errorf("they bet %+v", bets)
	}
}

func TestTheCounterBetsByTheCardsShown(t *testing.T) {
	rules := blackjack.DefaultRules()
	rules.Decks = 8
	table := blackjack.NewTable(rules)
	room, contest := start(t, tournament.Config{Hands: 5}, table, "", games.Computers(2, atBlackjack))
	table.Cards.Draw(rules.Decks, room.Source)
	// A running count of 24 with 7.5 decks left is a true count of 3, for which the ramp has 8 units.
	table.Shown = cards.Counts{1: 12, 2: 12}
	least, bets := contest.MinimumBet(), playComputers(room)
	if chart, counter := bets[0].Wagers[0].Amount, bets[1].Wagers[0].Amount; chart != least || counter != 8*least {
		t.Errorf("the chart bet %s and the counter %s, at a minimum of %s", chart, counter, least)
	}
}

func TestTheChartStandsWhereTheMimicDraws(t *testing.T) {
	computers := games.Computers(2, []games.Strategy{computer.Chart, computer.Mimic})
	room, _ := start(t, tournament.Config{Hands: 5}, blackjack.NewDuplicate(blackjack.DefaultRules()), "TS 6H 4D 9C 5S", computers)
	playComputers(room)
	room.Move("a", games.Timeout)
	want := []games.Action{
		{Player: computers[0], Move: blackjack.Stand},
		{Player: computers[1], Move: blackjack.Hit},
		{Player: computers[1], Move: blackjack.Stand},
	}
	if got := playComputers(room); !reflect.DeepEqual(got, want) {
		t.Errorf("with 14 against a 6 they played %+v", got)
	}
}

// disguise returns a copy of a table in which all that a player may not know is different.
func disguise(t *testing.T, table games.Table, player games.Player, random *rand.Rand) games.Table {
	twin := reflect.New(reflect.TypeOf(table).Elem()).Interface().(games.Table)
	saved, _ := json.Marshal(table)
	if contest, wraps := table.(*tournament.Tournament); wraps {
		copied := *contest
		copied.Table = disguise(t, contest.Table, player, random)
		return &copied
	}
	if err := json.Unmarshal(saved, twin); err != nil {
		t.Fatal(err)
	}
	change := func(hidden []cards.Card) {
		for at := range hidden {
			hidden[at] = cards.Card(random.IntN(cards.DeckSize))
		}
	}
	change(twin.Shoe().Undealt)
	twin.Shoe().NextSeed[0]++
	twin.Shoe().Current.Seed[0]++
	for _, sealed := range twin.View("").Waiting {
		// The view shares its wagers with the table.
		sealed.Wagers[0].Amount += games.Chips(1+random.IntN(500)) * games.Chip
	}
	if twin.View("").Phase != games.Playing {
		return twin
	}
	switch twin := twin.(type) {
	case *blackjack.Table:
		change(twin.Live.Dealer[1:])
	case *blackjack.Duplicate:
		change(twin.Live.Dealer[1:])
		for _, other := range twin.Live.Copies {
			if other.Seat.Player == player {
				change(twin.Live.Front[other.Drawn:])
				continue
			}
			for _, hand := range other.Seat.Hands {
				change(hand.Cards[1:])
			}
		}
	case *niuniu.Table:
		for _, seat := range twin.Live.Seats {
			if change(seat.Cards[niuniu.HandSize-1:]); seat.Player != player {
				change(seat.Cards)
			}
		}
	}
	return twin
}

// playBlind plays a table until it is idle, with a at random. Each move of a computer must be legal, and the same whatever
// is hidden from it. No chip may be made or lost, and no computer may have a wallet.
func playBlind(t *testing.T, room *gametest.Room, spot games.Spot, random *rand.Rand) (moves int) {
	for view := room.Table.View("a"); view.Phase != games.Idle; view = room.Table.View("a") {
		action, due := computer.Next(room.Table)
		switch {
		case due && (!view.Awaits("a") || random.IntN(2) == 0):
			if blind, _ := computer.Next(disguise(t, room.Table, action.Player, random)); !reflect.DeepEqual(blind, action) {
				t.Fatalf("%+v became %+v when only secrets changed", action, blind)
			}
			room.Do(action)
			moves++
		case view.Awaits("a"):
			options := view.Seat("a").Options
			option := options[random.IntN(len(options))]
			wagers := []games.Wager{{Spot: spot, Amount: games.Chips(1+random.IntN(200)) * games.Chip}}
			if room.Try(games.Action{Player: "a", Move: option.Move, Level: option.Level, Wagers: wagers}) != nil {
				room.Move("a", games.Timeout)
			}
		default:
			t.Fatalf("nobody can move at %+v", view)
		}
		if chips := room.Wallets["a"] + room.House + room.Table.View("").Held(); chips != 10_000*games.Chip || len(room.Wallets) > 1 {
			t.Fatalf("there are %s chips, and the wallets are %v", chips, room.Wallets)
		}
	}
	return moves
}

func TestTournamentComputersSeeNoSecrets(t *testing.T) {
	unusual := blackjack.DefaultRules()
	unusual.LateSurrender, unusual.EarlySurrender, unusual.Charlie, unusual.ResplitAces = false, blackjack.EarlyAgainstAll, 5, true
	for name, c := range map[string]struct {
		table      func() games.Table
		strategies []games.Strategy
		spot       games.Spot
	}{
		"blackjack": {func() games.Table { return blackjack.NewTable(blackjack.DefaultRules()) }, atBlackjack, ""},
		"variants":  {func() games.Table { return blackjack.NewTable(unusual) }, atBlackjack, ""},
		"duplicate": {func() games.Table { return blackjack.NewDuplicate(blackjack.DefaultRules()) }, atBlackjack, ""},
		"baccarat":  {func() games.Table { return baccarat.NewTable(8) }, bettors, baccarat.Banker},
		"niuniu":    {func() games.Table { return niuniu.NewTable(niuniu.DefaultRules()) }, bettors, ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(1, 2))
			for seed := range 40 {
				config := tournament.Config{Hands: 1 + seed%12, Spot: c.spot, Knockout: seed%3 == 0, AwayAfter: 2}
				room, contest := start(t, config, c.table(), "", games.Computers(1+seed%8, c.strategies))
				room.Source.NewSeed = gametest.Seeds(byte(seed))
				if moves := playBlind(t, room, c.spot, random); moves == 0 || contest.Stage != tournament.Finished {
					t.Fatalf("seed %d is %s after %d moves by computers", seed, contest.Stage, moves)
				}
				room.Won("a", 0)
			}
		})
	}
}

func TestBiddersSeeNoSecrets(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for seed := range uint64(500) {
		room := gametest.NewRoom(t, niuniu.NewTable(niuniu.DefaultRules()), "", "a")
		room.Source.NewSeed = seedsFrom(rand.NewPCG(seed, 0))
		computers := 1 + random.IntN(niuniu.MaxComputers)
		room.Do(invite("a", niuniu.Grab, computers))
		room.Move("", games.Deal)
		if moves := playBlind(t, room, "", random); moves < computers {
			t.Fatalf("seed %d: %d computers made %d moves", seed, computers, moves)
		}
	}
}

func Example() {
	stacked, _ := cards.Parse("2S 3H 4D 6C 8S  KS QS JS 9H 9S")
	env := games.Env{
		Funds:  func(games.Player) games.Chips { return 10_000 * games.Chip },
		Source: cards.Source{NewSeed: func() cards.Seed { return cards.Seed{1} }, Stacked: &stacked},
	}
	table := niuniu.NewTable(niuniu.DefaultRules())
	bet := games.Action{Player: "p1", Move: games.Bet, Mode: "grab", Wagers: []games.Wager{{Amount: 100 * games.Chip}}}
	bet.Computers = games.Computers(1, []games.Strategy{computer.Bidder})
	for _, action := range []games.Action{bet, {Move: games.Deal}, {Player: "p1", Move: niuniu.Bid}} {
		if _, err := table.Step(action, env); err != nil {
			fmt.Println(err)
		}
	}
	action, _ := computer.Next(table)
	fmt.Println(action.Player, action.Move, action.Level)
	// Output: #bidder#1 grab 4
}
