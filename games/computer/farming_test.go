package computer_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"croupier/games"
	"croupier/games/internal/gametest"
	"croupier/games/niuniu"
)

var sweep = flag.Int("farm", 0, "try to farm every size of table, pay table and wallet, with so many deals to learn from")

const (
	stake = 100 * games.Chip
	// grades is how many kinds of four cards the farmer tells apart.
	grades = 16
)

// farm is a person alone with some bidders. Their wallet is the same at every deal, as if a friend kept the rest.
type farm struct {
	rules     niuniu.Rules
	computers int
	// wallet is in bets, each with all that it holds.
	wallet games.Chips
}

// bidding is what the farmer has seen by the time that they must raise.
type bidding struct{ grade, ownBid, bankersBid, bankersSeat int }

// farmer learns the best reply to the bidders by trying every bid on the same deals.
type farmer struct {
	farm
	room      *gametest.Room
	prospects *niuniu.Prospects
	// duels adds up what was won at x1 after each bidding. The farmer raises all that they can where that is a gain.
	duels map[bidding]games.Chips
	// won adds up what each bid has won with each grade.
	won [grades][niuniu.MaxBid + 1]games.Chips
}

func (f *farmer) deal() (table *niuniu.Table, grade int) {
	table = f.room.Table.(*niuniu.Table)
	f.room.Wallets["a"] = f.wallet * stake * games.Chips(f.rules.TopMultiplier())
	f.room.Do(invite("a", niuniu.Grab, f.computers))
	f.room.Move("", games.Deal)
	worth := f.prospects.Worth(table.View("a").Seats[0].Hands[0].Cards)
	return table, min(max(int((worth+0.7)*10), 0), grades-1)
}

// reachable returns the levels that the farmer can afford, lowest first.
func reachable(view games.View) (levels []int) {
	for _, option := range view.Seats[0].Options {
		if !option.OutOfReach {
			levels = append(levels, option.Level)
		}
	}
	return levels
}

// finish plays a round from the bid on. It returns the net, and the bidding if a computer banked.
func (f *farmer) finish(grade, bid int, raises bool) (games.Chips, *bidding) {
	f.room.Do(games.Action{Player: "a", Move: niuniu.Bid, Level: bid})
	playComputers(f.room)
	var seen *bidding
	if view := f.room.Table.View("a"); view.Awaits("a") {
		banker := slices.IndexFunc(view.Seats, func(s games.Seat) bool { return s.Banker })
		seen = &bidding{grade: grade, ownBid: bid, bankersBid: view.Seats[banker].Level, bankersSeat: banker}
		raise := games.Action{Player: "a", Move: niuniu.Raise, Level: 1}
		if raises && f.duels[*seen] > 0 {
			raise.Level = slices.Max(reachable(view))
		}
		f.room.Do(raise)
		playComputers(f.room)
	}
	return f.room.Last.Settled.Seats[0].Net, seen
}

// tryEveryBid deals the same cards once for each bid.
func (f *farmer) tryEveryBid(seed uint64, try func(grade, bid int)) {
	for bid := 0; bid <= niuniu.MaxBid; bid++ {
		f.room.Table = niuniu.NewTable(f.rules)
		f.room.Source.NewSeed = seedsFrom(rand.NewPCG(seed, 0))
		table, grade := f.deal()
		if slices.Contains(reachable(table.View("a")), bid) {
			try(grade, bid)
		}
	}
}

func (f *farmer) learn(deals uint64) {
	for seed := range deals {
		f.tryEveryBid(seed, func(grade, bid int) {
			if net, seen := f.finish(grade, bid, false); seen != nil {
				f.duels[*seen] += net
			}
		})
	}
	for seed := range deals {
		f.tryEveryBid(deals+seed, func(grade, bid int) {
			net, _ := f.finish(grade, bid, true)
			f.won[grade][bid] += net
		})
	}
}

// harvest plays new deals, and returns the mean result in stakes with its standard error.
func (f *farmer) harvest(rounds int) (mean, standardError float64) {
	f.room.Table = niuniu.NewTable(f.rules)
	f.room.Source.NewSeed = gametest.Seeds(9)
	var sum, squares float64
	for range rounds {
		table, grade := f.deal()
		best := slices.MaxFunc(reachable(table.View("a")), func(a, b int) int { return int(f.won[grade][a] - f.won[grade][b]) })
		net, _ := f.finish(grade, best, true)
		stakes := float64(net) / float64(stake)
		sum += stakes
		squares += stakes * stakes
	}
	mean = sum / float64(rounds)
	return mean, math.Sqrt((squares/float64(rounds) - mean*mean) / float64(rounds))
}

func everyFarm() (farms []farm) {
	for _, rules := range []niuniu.Rules{{Pays: niuniu.Standard}, {Pays: niuniu.Classic, Extras: true}, {Pays: niuniu.Crazy}} {
		for computers := 1; computers <= niuniu.MaxComputers; computers++ {
			// These are enough for a bet, for the top bid, and for anything.
			for _, wallet := range []games.Chips{1, niuniu.MaxBid, 60} {
				farms = append(farms, farm{rules: rules, computers: computers, wallet: wallet})
			}
		}
	}
	return farms
}

func TestNobodyFarmsTheBidders(t *testing.T) {
	standard := niuniu.Rules{Pays: niuniu.Standard}
	farms, deals := []farm{{standard, 1, 60}, {standard, 2, 60}, {standard, 2, niuniu.MaxBid}}, 500
	if *sweep > 0 {
		farms, deals = everyFarm(), *sweep
	}
	for _, tried := range farms {
		t.Run(fmt.Sprintf("%s/%d computers/wallet of %d", tried.rules.Pays, tried.computers, int(tried.wallet)), func(t *testing.T) {
			t.Parallel()
			f := &farmer{farm: tried, room: gametest.NewRoom(t, nil, ""), prospects: niuniu.NewProspects(tried.rules), duels: map[bidding]games.Chips{}}
			f.learn(uint64(deals))
			mean, standardError := f.harvest(10 * deals)
			t.Logf("%+.3f ± %.3f stakes a round", mean, standardError)
			if mean > 2*standardError {
				t.Error("the farmer wins")
			}
		})
	}
}
