package games_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/blackjack"
	"croupier/games/cards"
	"croupier/games/internal/gametest"
	"croupier/games/niuniu"
	"croupier/games/tournament"
)

// variant is one kind of Table for the suite that every Table must pass.
type variant struct {
	name  string
	fresh func(*rand.Rand) games.Table
	spots []games.Spot
}

func anyBlackjack(random *rand.Rand) games.Table {
	flip := func() bool { return random.IntN(2) == 0 }
	rules := blackjack.Rules{
		Decks: 1 + random.IntN(8), Penetration: 25 + random.IntN(66), Hands: 2 + random.IntN(3),
		HitSoft17: flip(), DoubleAfterSplit: flip(), NoHole: flip(), ResplitAces: flip(), Sides: flip(),
		EarlySurrender: oneOf(random, "", "", blackjack.EarlyAgainstAll, blackjack.EarlyUpToTen),
		DoubleFrom:     oneOf(random, 0, 0, 9, 10),
		SplitAces:      oneOf(random, "", blackjack.AcesHit, blackjack.AcesDouble),
		NaturalPays:    oneOf(random, 0, 0, 1, 2),
		Charlie:        oneOf(random, 0, 0, 5, 5, 6, 7),
	}
	rules.LateSurrender = rules.EarlySurrender == "" && flip()
	rules.SixToFive = rules.NaturalPays == 0 && flip()
	return blackjack.NewTable(rules)
}

func oneOf[T any](random *rand.Rand, values ...T) T { return values[random.IntN(len(values))] }

func anyBaccarat(random *rand.Rand) games.Table {
	table := baccarat.NewTable(1 + random.IntN(8))
	table.SetRules(baccarat.Rules{NoCommission: random.IntN(2) == 0, Sides: random.IntN(4) > 0})
	return table
}

func anyNiuniu(random *rand.Rand, banker niuniu.Mode) niuniu.Rules {
	pays := []niuniu.PayTable{niuniu.Standard, niuniu.Classic, niuniu.Crazy}
	return niuniu.Rules{Banker: banker, Extras: random.IntN(2) == 0, Pays: pays[random.IntN(len(pays))]}
}

func niuniuIn(mode niuniu.Mode, spots ...games.Spot) variant {
	return variant{"niuniu-" + string(mode), func(random *rand.Rand) games.Table { return niuniu.NewTable(anyNiuniu(random, mode)) }, spots}
}

var variants = []variant{
	{"blackjack", anyBlackjack, []games.Spot{""}},
	{"baccarat", anyBaccarat, baccarat.Rules{Sides: true}.Spots()},
	niuniuIn(niuniu.House, ""), niuniuIn(niuniu.Pot, ""), niuniuIn(niuniu.Grab, ""), niuniuIn(niuniu.Crowd, niuniu.CrowdSpots()...),
}

func tournamentOf(v variant) variant {
	return variant{"tournament-" + v.name, func(random *rand.Rand) games.Table {
		return tournament.New(tournament.Config{
			Hands: 1 + random.IntN(12), BuyIn: games.Chips(random.IntN(50)) * games.Chip, Stack: 1000 * games.Chip,
			Prize: games.Chips(random.IntN(1000)), Knockout: random.IntN(2) == 0, Seats: 7, Spot: v.spots[0],
		}, v.fresh(random))
	}, v.spots}
}

var players = []games.Player{"a", "b", "c", "d", "e", "f", "g", "h"}

func TestRandomPlay(t *testing.T) {
	rounds := 100_000
	if testing.Short() {
		rounds = 3000
	}
	for at, v := range append(slices.Clone(variants), tournamentOf(variants[0]), tournamentOf(variants[1]), tournamentOf(variants[2])) {
		t.Run(v.name, func(t *testing.T) {
			t.Parallel()
			s := &session{variant: v, random: rand.New(rand.NewPCG(2026, uint64(at))), Room: gametest.NewRoom(t, nil, "")}
			for s.settled < rounds {
				s.playTable()
			}
		})
	}
}

type session struct {
	variant
	*gametest.Room
	random  *rand.Rand
	issued  games.Chips
	settled int
}

// playTable plays a new table for a while, or a tournament to its end. Some wallets are nearly empty.
func (s *session) playTable() {
	s.Table, s.House, s.issued = s.fresh(s.random), 0, 0
	for _, player := range players {
		s.Wallets[player] = games.Chips(s.random.IntN(1 + []int{30_000, 2_000_000}[s.random.IntN(2)]))
		s.issued += s.Wallets[player]
	}
	contest, _ := s.Table.(*tournament.Tournament)
	for steps, idle, view := 0, 0, s.Table.View(""); contest == nil && steps < 1000 || contest != nil && contest.Open(); steps++ {
		// New rules must never change what a waiting bet holds.
		if table, isNiuniu := s.Table.(*niuniu.Table); isNiuniu && s.random.IntN(100) == 0 {
			table.SetRules(anyNiuniu(s.random, table.Rules.Banker))
		}
		action := s.choose(view)
		var saved []byte
		if s.random.IntN(150) == 0 {
			saved = s.reload()
			contest, _ = s.Table.(*tournament.Tournament)
			s.checkSecrets()
		}
		if err := s.Try(action); err != nil {
			if saved != nil && !bytes.Equal(saved, s.save()) {
				s.TB.Fatalf("refusing %+v changed the table", action)
			}
			if action.Move == games.Timeout && view.Awaits(action.Player) {
				s.TB.Fatalf("a timeout was refused: %v", err)
			}
			continue
		}
		view = s.Table.View("")
		s.checkBooks(view)
		if idle++; s.Last.Settled != nil {
			s.checkSides(*s.Last.Settled)
			s.settled, idle = s.settled+1, 0
		} else if idle > 500 && view.Phase == games.Playing {
			s.TB.Fatal("a round does not end")
		}
	}
}

// choose is mostly a sensible action, and sometimes any action by anyone.
func (s *session) choose(view games.View) games.Action {
	action := games.Action{Player: players[s.random.IntN(len(players))], Move: games.Bet, Level: s.random.IntN(6)}
	action.Wagers = []games.Wager{{Spot: s.spots[s.random.IntN(len(s.spots))], Amount: games.Chips(s.random.IntN(260)-2) * games.Chip}}
	action.Wagers = s.withSides(action.Wagers)
	var waiting []games.Seat
	for _, seat := range view.Seats {
		if len(seat.Options) > 0 {
			waiting = append(waiting, seat)
		}
	}
	_, isContest := s.Table.(*tournament.Tournament)
	switch roll := s.random.IntN(100); {
	case roll < 6:
		moves := []games.Move{games.Bet, games.Deal, games.Timeout, blackjack.Split, blackjack.Double, blackjack.Insure, niuniu.Bid, niuniu.Raise, tournament.Join, games.Leave}
		action.Move = moves[s.random.IntN(len(moves))]
	case roll < 8 && !isContest:
		// A lone niuniu bettor may change the round to a mode with other spots. Other games refuse.
		action.Mode, action.Wagers[0].Spot = string(niuniu.Crowd), niuniu.North
		if view.WaitingMode == action.Mode {
			action.Mode, action.Wagers[0].Spot = string(niuniu.Grab), ""
		}
	case roll < 12 && !isContest:
		// Only niuniu's pot and grab take computers. They are then played at random, like anyone else.
		action.Computers = games.Computers(s.random.IntN(7), []games.Strategy{"any"})
	case len(waiting) > 0:
		seat := waiting[s.random.IntN(len(waiting))]
		option := seat.Options[s.random.IntN(len(seat.Options))]
		if action.Player, action.Move, action.Level = seat.Player, option.Move, option.Level; roll < 15 {
			action.Move = games.Timeout
		}
	case view.Phase == games.Playing:
		s.TB.Fatal("a round is being played but awaits nobody")
	case roll < 28:
		action.Move = games.Deal
	case isContest:
		action.Move = tournament.Join
	}
	return action
}

// withSides often adds a side bet at a blackjack table that takes them, and now and then leaves it on its own.
func (s *session) withSides(main []games.Wager) []games.Wager {
	table, isBlackjack := s.Table.(*blackjack.Table)
	if !isBlackjack || !table.Rules.Sides || s.random.IntN(2) == 0 {
		return main
	}
	side := games.Wager{Spot: oneOf(s.random, blackjack.Pairs, blackjack.Trio), Amount: games.Chips(1+s.random.IntN(20)) * games.Chip}
	if s.random.IntN(8) == 0 {
		return []games.Wager{side}
	}
	return append(main, side)
}

// checkSides expects each side bet to have a main bet, and a seat's result to be the sum of its parts.
func (s *session) checkSides(settled games.View) {
	for _, seat := range settled.Seats {
		if len(seat.Sides) == 0 {
			continue
		}
		insured := seat.Net
		for _, bet := range slices.Concat(seat.Hands, seat.Sides) {
			insured -= bet.Net
		}
		if seat.Hands[0].Amount == 0 || insured != -seat.Insurance && insured != 2*seat.Insurance {
			s.TB.Fatalf("side bets went wrong in %+v", seat)
		}
	}
}

func (s *session) checkBooks(view games.View) {
	total := s.House + view.Held()
	for _, chips := range s.Wallets {
		total += chips
	}
	if total != s.issued {
		s.TB.Fatalf("%s chips of %s", total, s.issued)
	}
	for _, seat := range view.Seats {
		for _, hand := range seat.Hands {
			if hand.Hidden > 0 && len(hand.Cards) > 0 {
				s.TB.Fatalf("the public view shows part of %s's private hand", seat.Player)
			}
		}
	}
	if len(view.House) > 0 && len(view.House[0].Cards) > 1 {
		s.TB.Fatal("the view shows the hole card")
	}
}

func (s *session) save() []byte {
	saved, err := json.Marshal(s.Table)
	if err != nil {
		s.TB.Fatal(err)
	}
	return saved
}

func blankLike(table games.Table) games.Table {
	if contest, ok := table.(*tournament.Tournament); ok {
		return &tournament.Tournament{Table: blankLike(contest.Table)}
	}
	return reflect.New(reflect.TypeOf(table).Elem()).Interface().(games.Table)
}

func (s *session) copyTable() games.Table {
	twin := blankLike(s.Table)
	if err := json.Unmarshal(s.save(), twin); err != nil {
		s.TB.Fatal(err)
	}
	return twin
}

// reload goes on with a table that has been saved and loaded.
func (s *session) reload() []byte {
	before, view := s.save(), asJSON(s.Table.View(players[0]))
	if s.Table = s.copyTable(); !bytes.Equal(before, s.save()) || view != asJSON(s.Table.View(players[0])) {
		s.TB.Fatal("the table did not survive saving")
	}
	return before
}

func asJSON(view games.View) string {
	view.Waiting = append(games.Book{}, view.Waiting...)
	encoded, _ := json.Marshal(view)
	return string(encoded)
}

// checkSecrets changes every card that a viewer may not know, and expects them to see no difference.
func (s *session) checkSecrets() {
	other := func(hidden []cards.Card) {
		for i := range hidden {
			hidden[i] = (hidden[i] + 5) % cards.DeckSize
		}
	}
	for _, viewer := range []games.Player{"", players[s.random.IntN(len(players))]} {
		twin := s.copyTable()
		other(twin.Shoe().Undealt)
		inner := twin
		if contest, ok := twin.(*tournament.Tournament); ok {
			inner = contest.Table
		}
		if table, ok := inner.(*blackjack.Table); ok && table.Live != nil {
			situation, _ := table.Situation(viewer, games.MaxChips)
			other(table.Live.Dealer[1:])
			if changed, _ := table.Situation(viewer, games.MaxChips); !reflect.DeepEqual(situation, changed) {
				s.TB.Fatal("what a hint is based on depends on the hole card")
			}
		}
		if table, ok := inner.(*niuniu.Table); ok && table.Live != nil {
			for _, seat := range table.Live.Seats {
				if other(seat.Cards[4:]); seat.Player != viewer {
					other(seat.Cards[:4])
				}
			}
		}
		if asJSON(twin.View(viewer)) != asJSON(s.Table.View(viewer)) {
			s.TB.Fatalf("the view of %q depends on a hidden card", viewer)
		}
	}
}

func TestChipsString(t *testing.T) {
	for chips, want := range map[games.Chips]string{0: "0", 5: "0.05", -50: "-0.50", 99_900: "999", -100_000: "-1,000", 123_456_789: "1,234,567.89"} {
		if got := chips.String(); got != want {
			t.Errorf("%d hundredths: %q, want %q", int64(chips), got, want)
		}
	}
}

func TestBadAmountsAreRefused(t *testing.T) {
	for _, v := range variants {
		room := gametest.NewRoom(t, v.fresh(rand.New(rand.NewPCG(1, 1))), "", "a")
		for _, amount := range []games.Chips{0, -games.Chip, games.Chip + 1, games.MaxChips + games.Chip, 1<<63 - 8} {
			room.Refuses(games.Action{Player: "a", Move: games.Bet, Wagers: []games.Wager{{Spot: v.spots[0], Amount: amount}}}, games.BadAmount)
		}
		room.Refuses(games.Action{Player: "a", Move: games.Bet, Wagers: []games.Wager{{Spot: v.spots[0], Amount: games.MaxChips}}}, games.ShortOfChips)
	}
}
