package simtable

import (
	"math"
	"math/rand/v2"
	"testing"

	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/strategy"
	"croupier/games/cards"
	"croupier/games/internal/gametest"
	"croupier/games/simulate"
)

// seating is a simulated player as a real table would see them. With indices they play by the count.
type seating struct {
	Setup
	indices *count.Indices
}

func seat(tb testing.TB, typed string, system count.System, play string) seating {
	rules := gametest.Blackjack(tb, typed)
	basic := &exact.BasicStrategy(rules).Chart
	s := seating{Setup: Setup{Rules: rules, Cut: rules.Cut(), OthersChart: basic, System: system, Playbook: Playbook{{Chart: basic}}}}
	switch play {
	case "random":
		s.Playbook = nil
	case "dealer":
		s.Playbook[0].Chart = strategy.MimicDealer(rules)
	case "indices":
		s.indices = exact.Indices(rules, system)
		s.Playbook = PlaybookOf(s.indices)
		fallthrough
	case "ramp":
		// Every bucket has its own bet, so that a round in the wrong one shows.
		s.Bets = new([simulate.Buckets]int64)
		for at := range s.Bets {
			s.Bets[at] = int64(1 + at)
		}
	}
	return s
}

// stackedPlayer deals the shoes that real tables make from gametest.Seeds.
func stackedPlayer(e *Engine) *player {
	p := &player{Engine: e}
	for i := range p.tables {
		var shoe cards.Shoe
		source := cards.Source{NewSeed: gametest.Seeds(byte(i))}
		p.tables[i].stack = func(values []byte, from uint) {
			// A new shoe drops what was never dealt of the last one.
			shoe.EndRound(from == 0)
			for i := range values {
				values[i] = byte(shoe.Draw(e.Rules.Decks, source).Value())
			}
		}
	}
	p.Start(rand.PCG{})
	return p
}

// playAt plays one round, and returns the last seat's result in hundredths of a base bet.
func (s seating) playAt(room *gametest.Room) int64 {
	table := room.Table.(*blackjack.Table)
	counted := func() float64 { return s.System.Count(table.Seen(), s.Rules.Decks) }
	bet := int64(1)
	if s.Bets != nil {
		step := int(math.Floor(gametest.Step(s.System, counted(), s.Rules.Decks)))
		bet = s.Bets[min(max(ZeroBucket+step, 0), simulate.Buckets-1)]
	}
	seats := []games.Player{"a", "b", "c", "d", "e", "f", "own"}[MaxSeats-1-s.Others:]
	for _, who := range seats {
		room.Wallets[who] = games.MaxChips
		room.Bet(who, games.Chips(bet))
	}
	room.Move("", games.Deal)
	for table.Live != nil {
		for _, who := range seats {
			facing, deciding := table.Situation(who, games.MaxChips)
			if !deciding {
				continue
			}
			move := s.OthersChart.Play(facing)
			switch {
			case who != "own":
			case s.indices == nil:
				move = s.Playbook[0].Chart.Play(facing)
			case facing.Allows(blackjack.Insure) && counted() >= s.indices.Insurance:
				move = blackjack.Insure
			default:
				move = s.indices.Chart(counted()).Play(facing)
			}
			room.Move(who, move)
			break
		}
	}
	return int64(room.Last.Settled.Seat("own").Net)
}

func (s seating) expectSameAsRealTables(t *testing.T, rounds int64) {
	engine := Compile(s.Setup)
	stepwise, rooms := stackedPlayer(engine), map[*table]*gametest.Room{}
	for i := range stepwise.tables {
		room := gametest.NewRoom(t, blackjack.NewTable(s.Rules), "")
		room.Source.NewSeed = gametest.Seeds(byte(i))
		rooms[&stepwise.tables[i]] = room
	}
	var byRound, atOnce, atTable simulate.Tally
	for round := range rounds {
		before := byRound.Net
		stepwise.Play(1, &byRound)
		room := rooms[stepwise.finished]
		want := s.playAt(room)
		atTable.Add(0, want)
		if byRound.Net-before != want {
			t.Fatalf("round %d: the simulator won %d, the table %d: %+v", round, byRound.Net-before, want, room.Last.Settled)
		}
		if table := room.Table.(*blackjack.Table); table.Seen().Total() == int(stepwise.dealt()) {
			if want := int(s.System.RunningCount(table.Seen(), s.Rules.Decks)); stepwise.Count() != want {
				t.Fatalf("round %d: the count is %d, and at the table %d", round, stepwise.Count(), want)
			}
		}
		// A real table cannot be cut as shallow as a simulated one, so its shoe is retired for it.
		if shoe := room.Table.Shoe(); s.Cut < s.Rules.Cut() {
			shoe.EndRound(int(engine.size)-len(shoe.Undealt) > s.Cut)
		}
	}
	if stackedPlayer(engine).Play(rounds, &atOnce); atOnce != byRound || atOnce.Drawdown != atTable.Drawdown || atOnce.Squares != atTable.Squares {
		t.Error("the tallies differ")
	}
}

func (s seating) expectSameWithOthers(t *testing.T, others int, rounds int64) {
	// A real table lets the first seats play before the last has passed over an early surrender.
	if !s.Rules.PeeksLate() {
		s.Others = others
		s.expectSameAsRealTables(t, rounds)
	}
}

func TestEveryVariantEqualsTheRealTable(t *testing.T) {
	// One deck dealt to 90% often runs out in mid-round.
	shoes := []string{"decks=1 penetration=90", "decks=6", "decks=2 penetration=40", "decks=8 penetration=90"}
	for at, variant := range gametest.BlackjackVariants {
		typed, play := shoes[at%len(shoes)]+" "+variant, []string{"basic", "ramp", "basic", "ramp", "dealer"}[at%5]
		t.Run(typed+" "+play, func(t *testing.T) {
			t.Parallel()
			s := seat(t, typed, count.Systems()[at%7].System, play)
			s.expectSameAsRealTables(t, 4000)
			s.expectSameWithOthers(t, 1+at%(MaxSeats-1), 400)
		})
	}
}

func TestIndexPlaysEqualTheRealTable(t *testing.T) {
	for system, typed := range map[int]string{
		0: "decks=1 penetration=90 surrender=early rsa=on aces=hit",
		1: "decks=6 hole=none surrender=early10",
		5: "decks=2 penetration=90 soft17=hit surrender=late payout=6:5",
		6: "decks=1 penetration=90 hole=none charlie=5",
	} {
		t.Run(typed, func(t *testing.T) {
			t.Parallel()
			s := seat(t, typed, count.Systems()[system].System, "indices")
			s.expectSameAsRealTables(t, 12_000)
			s.expectSameWithOthers(t, system, 1000)
		})
	}
}

func TestShallowCutsEqualTheRealTable(t *testing.T) {
	for at, c := range []struct {
		typed, play string
		cut         int
	}{
		{"decks=6", "basic", 0},
		{"decks=1 rsa=on aces=hit", "ramp", 0},
		{"decks=8 hole=none charlie=5", "dealer", 3},
		{"decks=2 soft17=hit surrender=late", "indices", 9},
		{"decks=6 hole=none surrender=early10", "basic", 64},
		{"decks=4 payout=6:5", "ramp", 100},
	} {
		t.Run(c.typed, func(t *testing.T) {
			t.Parallel()
			s := seat(t, c.typed, count.HiLo(), c.play)
			s.Cut = c.cut
			if e := Compile(s.Setup); e.depth == e.size {
				t.Fatal("the whole shoe is shuffled")
			}
			s.expectSameAsRealTables(t, 4000)
			s.expectSameWithOthers(t, MaxSeats-1-at, 400)
		})
	}
}

// With five cards shuffled at a time, most rounds are played again, and some of those in the next shoe.
func TestARoundPlayedAgainEndsAsItWouldHave(t *testing.T) {
	t.Parallel()
	for _, play := range []string{"basic", "random"} {
		for _, others := range []int{0, MaxSeats - 1} {
			s := seat(t, "decks=1 penetration=90", count.HiLo(), play)
			s.Others = others
			whole, inParts := Compile(s.Setup), Compile(s.Setup)
			inParts.depth, inParts.reach, inParts.lastCounted = 5, 5, 5
			var want, got simulate.Tally
			stackedPlayer(whole).Play(5000, &want)
			if stackedPlayer(inParts).Play(5000, &got); got != want {
				t.Errorf("%s with %d others: %+v, want %+v", play, others, got, want)
			}
		}
	}
}

// Which table ends its shoe first depends on the cards, so tallying in that order would bias a short run.
func TestARunOfOneRoundIsUnbiased(t *testing.T) {
	t.Parallel()
	s := seat(t, "decks=1", count.HiLo(), "basic")
	p := Compile(s.Setup).NewPlayer()
	var tally simulate.Tally
	for seed := range uint64(300_000) {
		p.Start(*rand.NewPCG(seed, 1))
		p.Play(1, &tally)
	}
	if want := exact.ChartEV(s.Rules, s.Playbook[0].Chart); math.Abs(tally.EV()-want) > 3*tally.StdErr() {
		t.Errorf("the first round is worth %v ± %v, want %v", tally.EV(), tally.StdErr(), want)
	}
}

func TestAfterAnEarlySurrenderIsPassedOverTheOthersDrawsCount(t *testing.T) {
	t.Parallel()
	s := seat(t, "decks=1 surrender=early", count.HiLo(), "indices")
	s.Others, s.Bets = 1, nil
	engine := Compile(s.Setup)
	// The other seat has an ace and a 2, and draws small cards. The player wins only by the move that is named.
	for name, top := range map[string][]byte{
		"standing on 12 against a 3": {1, 10, 3, 2, 2, 10, 2, 2, 6, 10},
		"hitting 13 against a ten":   {1, 10, 10, 2, 3, 10, 2, 2, 6, 2, 2, 8},
	} {
		p := &player{Engine: engine}
		p.tables[0].stack = func(shoe []byte, _ uint) { copy(shoe, top) }
		p.Start(rand.PCG{})
		var tally simulate.Tally
		if p.Play(1, &tally); tally.Net != simulate.Unit {
			t.Errorf("%s won %d", name, tally.Net)
		}
	}
}
