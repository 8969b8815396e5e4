package tournament_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/blackjack"
	"croupier/games/internal/gametest"
	"croupier/games/tournament"
)

// standers is a duplicate table that counts every move but a stand as a mistake of one chip.
type standers struct{ blackjack.Duplicate }

func (s *standers) GivenAway() map[games.Player]games.Chips {
	costs := map[games.Player]games.Chips{}
	s.Review(func(player games.Player, _ games.Chips, _ blackjack.Situation, move games.Move) {
		if move != blackjack.Stand {
			costs[player] += games.Chip
		}
	})
	return costs
}

func newStanders() games.Table  { return &standers{*blackjack.NewDuplicate(blackjack.DefaultRules())} }
func newBaccarat() games.Table  { return baccarat.NewTable(8) }
func newBlackjack() games.Table { return blackjack.NewTable(blackjack.DefaultRules()) }

func TestRandomPlayInEveryFormat(t *testing.T) {
	for _, c := range []struct {
		name   string
		format tournament.Format
		table  func() games.Table
		spot   games.Spot
	}{
		{"blackjack", tournament.Points, newBlackjack, ""},
		{"blackjack", tournament.Knockout, newBlackjack, ""},
		{"blackjack", tournament.Duplicate, newStanders, ""},
		{"baccarat", tournament.Points, newBaccarat, baccarat.Banker},
		{"baccarat", tournament.Knockout, newBaccarat, baccarat.Banker},
	} {
		t.Run(c.name+" "+string(c.format), func(t *testing.T) {
			t.Parallel()
			abandoned := 0
			for seed := range 60 {
				config := tournament.Config{Format: c.format, Spot: c.spot, Hands: 1 + seed%8, AwayAfter: 2}
				if playAtRandom(t, config, c.table, 2+seed%11, byte(seed)).Abandoned() {
					abandoned++
				}
			}
			if abandoned == 0 || abandoned == 60 {
				t.Errorf("%d of 60 were abandoned, so some paths were not tried", abandoned)
			}
		})
	}
}

func TestRandomPlayWithTwoHundred(t *testing.T) {
	playAtRandom(t, tournament.Config{Format: tournament.Duplicate, Hands: 4, AwayAfter: 2}, newStanders, 200, 1)
	playAtRandom(t, tournament.Config{Format: tournament.Knockout, Spot: baccarat.Banker, Hands: 4, AwayAfter: 2}, newBaccarat, 200, 2)
}

func save(t *testing.T, contest *tournament.Tournament) string {
	saved, err := json.Marshal(contest)
	if err != nil {
		t.Fatal(err)
	}
	return string(saved)
}

// playAtRandom plays a tournament to its end, now and then from a saved copy, and checks every step.
func playAtRandom(t *testing.T, config tournament.Config, newTable func() games.Table, entrants int, seed byte) *tournament.Tournament {
	computers := games.Computers(int(seed)%3, []games.Strategy{"any"})
	config.BuyIn, config.Stack, config.Prize, config.Seats = 100*games.Chip, 500*games.Chip, 77, entrants+len(computers)
	random := rand.New(rand.NewPCG(uint64(seed), 15))
	var players []games.Player
	for at := range entrants {
		players = append(players, games.Player(fmt.Sprint("p", at)))
	}
	contest := tournament.New(config, newTable())
	room := gametest.NewRoom(t, contest, "", players...)
	room.Source.NewSeed = gametest.Seeds(seed)
	for _, player := range players {
		room.Move(player, tournament.Join)
	}
	for _, computer := range computers {
		room.Move(computer, tournament.Join)
	}
	idleness := random.Float64()
	for room.Move("", games.Deal); contest.Open(); {
		var before string
		if random.IntN(entrants) < 3 {
			before = save(t, contest)
			contest = &tournament.Tournament{Table: newTable()}
			if err := json.Unmarshal([]byte(before), contest); err != nil {
				t.Fatal(err)
			}
			room.Table = contest
		}
		action := randomAction(t, random, contest, idleness)
		if err := room.Try(action); err != nil && before != "" && save(t, contest) != before {
			t.Fatalf("seed %d: %+v was refused, yet changed the tournament", seed, action)
		}
		chips := room.House + contest.View("").Held()
		for _, wallet := range room.Wallets {
			chips += wallet
		}
		if chips != games.Chips(entrants)*10_000*games.Chip {
			t.Fatalf("seed %d: %+v left %s chips", seed, action, chips)
		}
		if slices.ContainsFunc(contest.Entrants, func(e tournament.Entrant) bool { return e.Stack < 0 }) {
			t.Fatalf("seed %d: %+v overdrew a stack", seed, action)
		}
	}
	if contest.Stage != tournament.Finished || room.House != -config.Prize || contest.Played > config.Hands+tournament.MaxExtraHands {
		t.Errorf("seed %d: %s after %d hands, and the house has %s", seed, contest.Stage, contest.Played, room.House)
	}
	return contest
}

// randomAction is usually a move of someone who is awaited, and sometimes anything from anyone.
func randomAction(t *testing.T, random *rand.Rand, contest *tournament.Tournament, idleness float64) games.Action {
	awaited := slices.DeleteFunc(contest.View("").Seats, func(seat games.Seat) bool { return len(seat.Options) == 0 })
	if len(awaited) == 0 {
		t.Fatal("the tournament is open, but waits for nobody")
	}
	seat := awaited[random.IntN(len(awaited))]
	if entrant := contest.Entrant(seat.Player); entrant.Exit > 0 || contest.Away(entrant) {
		t.Fatalf("the tournament waits for %+v", entrant)
	}
	wagers := []games.Wager{{Spot: contest.Config.Spot, Amount: games.Chips(1+random.IntN(300)) * games.Chip}}
	switch anyone := contest.Entrants[random.IntN(len(contest.Entrants))].Player; {
	case random.IntN(100) == 0:
		return games.Action{Player: anyone, Move: games.Leave}
	case random.IntN(8) == 0:
		moves := []games.Move{games.Bet, games.Deal, tournament.Return, tournament.Join, blackjack.Hit, blackjack.Split}
		return games.Action{Player: anyone, Move: moves[random.IntN(len(moves))], Wagers: wagers}
	case random.Float64() < idleness:
		return games.Action{Player: seat.Player, Move: games.Timeout}
	default:
		return games.Action{Player: seat.Player, Move: seat.Options[random.IntN(len(seat.Options))].Move, Wagers: wagers}
	}
}
