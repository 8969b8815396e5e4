package blackjack_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/cards"
	"croupier/games/internal/gametest"
)

var copyists = []games.Player{"a", "b", "c", "d"}

func dealDuplicate(room *gametest.Room) {
	for at, player := range copyists {
		room.Bet(player, games.Chips(2+2*at))
	}
	room.Move("", games.Deal)
}

func TestDuplicatePaysEachCopyByItsOwnPlay(t *testing.T) {
	room := gametest.NewRoom(t, blackjack.NewDuplicate(blackjack.DefaultRules()), "8S 9H 8D 5C 3S KH TD 4C", copyists...)
	dealDuplicate(room)
	room.Move("a", blackjack.Stand)
	room.Move("b", blackjack.Hit, blackjack.Hit)
	room.Move("c", blackjack.Double)
	room.Move("d", blackjack.Split, blackjack.Double, blackjack.Stand)
	// The dealer makes 18, against 16, a bust, 19 doubled, and 21 doubled beside 18.
	for player, won := range map[games.Player]float64{"a": -2, "b": -4, "c": 12, "d": 16} {
		room.Won(player, won)
	}
}

func TestDuplicateDoesNotPeekUntilAllHaveAnswered(t *testing.T) {
	table := blackjack.NewDuplicate(blackjack.DefaultRules())
	room := gametest.NewRoom(t, table, "8S AH 8D KC", copyists...)
	dealDuplicate(room)
	room.Move("a", blackjack.Insure)
	room.Refuses(games.Action{Player: "a", Move: blackjack.Hit}, games.NothingToDo)
	if table.View("b").Seat("a").Insurance != 0 {
		t.Error("another's insurance shows")
	}
	for _, player := range copyists[1:] {
		room.Move(player, games.Timeout)
	}
	room.Won("a", 0)
	room.Won("b", -4)
}

// Each round is checked against its revealed shuffle alone, as a player would check it.
func TestDuplicateRandomPlay(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 1))
	for seed, variant := range gametest.BlackjackVariants {
		rules := gametest.Blackjack(t, variant)
		rules.Decks = 1 + seed%8
		table := blackjack.NewDuplicate(rules)
		room := gametest.NewRoom(t, table, "", copyists...)
		room.Source.NewSeed = gametest.Seeds(byte(seed))
		for range 34 {
			made := map[games.Player][]games.Move{}
			for dealDuplicate(room); room.Last.Settled == nil; {
				checkNothingShows(t, table)
				table = reloaded(t, table)
				room.Table = table
				player := copyists[random.IntN(len(copyists))]
				if options := table.View(player).Seat(player).Options; len(options) > 0 {
					move := options[random.IntN(len(options))].Move
					room.Move(player, move)
					made[player] = append(made[player], move)
				}
			}
			checkAgainstShuffle(t, table, *room.Last.Settled)
			checkReview(t, table, *room.Last.Settled, made)
		}
		chips := room.House
		for _, wallet := range room.Wallets {
			chips += wallet
		}
		if chips != 40_000*games.Chip {
			t.Errorf("seed %d ends with %s chips", seed, chips)
		}
	}
}

func reloaded(t *testing.T, table *blackjack.Duplicate) *blackjack.Duplicate {
	saved, err := json.Marshal(table)
	loaded := new(blackjack.Duplicate)
	if err != nil || json.Unmarshal(saved, loaded) != nil {
		t.Fatalf("%s: %v", saved, err)
	}
	return loaded
}

func checkNothingShows(t *testing.T, table *blackjack.Duplicate) {
	order := table.Shoe().Current.Order()
	for _, viewer := range []games.Player{"", "a"} {
		view := table.View(viewer)
		if !slices.Equal(view.House[0].Cards, order[1:2]) {
			t.Fatalf("the dealer shows %v", view.House)
		}
		var opening []games.Option
		for _, seat := range view.Seats {
			if seat.Player == viewer {
				continue
			}
			if len(seat.Hands) != 1 || !slices.Equal(seat.Hands[0].Cards, []cards.Card{order[0], order[2]}) {
				t.Fatalf("%q sees %+v", viewer, seat)
			}
			if len(seat.Options) > 0 && opening != nil && len(seat.Options) != len(opening) {
				t.Fatalf("%q can tell a draw from the moves %v", viewer, seat.Options)
			}
			if len(seat.Options) > 0 {
				opening = seat.Options
			}
		}
	}
}

func checkAgainstShuffle(t *testing.T, table *blackjack.Duplicate, settled games.View) {
	proof := table.Shoe().Revealed[len(table.Shoe().Revealed)-1]
	if proof.Number != table.Round || !slices.Equal(settled.Shuffles, []cards.Notice{proof.Notice()}) {
		t.Fatalf("round %d named %v and revealed %v", table.Round, settled.Shuffles, proof.Notice())
	}
	order := proof.Order()
	common, dealer := []cards.Card{order[0], order[2]}, []cards.Card{order[1], order[3]}
	front, back := order[4:], len(order)-1
	if table.Rules.NoHole {
		dealer[1] = order[back]
		front = order[3:]
		back--
	}
	for ; blackjack.TotalOf(common).Points() < 21 && table.Rules.DealerHits(blackjack.TotalOf(dealer)); back-- {
		dealer = append(dealer, order[back])
	}
	if !slices.Equal(settled.House[0].Cards, dealer) {
		t.Fatalf("the dealer has %v, want %v", settled.House[0].Cards, dealer)
	}
	for _, seat := range settled.Seats {
		var held []cards.Card
		for _, hand := range seat.Hands {
			held = append(held, hand.Cards...)
		}
		want := slices.Concat(common, front[:len(held)-2])
		if len(seat.Hands) > 1 {
			slices.Sort(held)
			slices.Sort(want)
		}
		if !slices.Equal(held, want) {
			t.Fatalf("%s holds %v, want %v", seat.Player, held, want)
		}
	}
}

func checkReview(t *testing.T, table *blackjack.Duplicate, settled games.View, made map[games.Player][]games.Move) {
	reviewed := map[games.Player][]games.Move{}
	table.Review(func(player games.Player, _ games.Chips, faced blackjack.Situation, move games.Move) {
		if !faced.Allows(move) {
			t.Fatalf("%s is not open in %+v", move, faced)
		}
		reviewed[player] = append(reviewed[player], move)
	})
	if !reflect.DeepEqual(reviewed, made) {
		t.Fatalf("reviewed %v, made %v", reviewed, made)
	}
	moves := made["a"]
	again, _ := table.Replay(2*games.Chip, func(blackjack.Situation) games.Move {
		move := moves[0]
		moves = moves[1:]
		return move
	})
	if !reflect.DeepEqual(again.Hands, settled.Seat("a").Hands) || again.Net != settled.Seat("a").Net {
		t.Fatalf("replayed %+v, played %+v", again, settled.Seat("a"))
	}
}

func TestAReviewLeavesOutWhatAPlayerCouldNotAfford(t *testing.T) {
	table := blackjack.NewDuplicate(blackjack.DefaultRules())
	room := gametest.NewRoom(t, table, "6S 6H 5D KC", "a", "b")
	room.Bet("a", 10_000)
	room.Bet("b", 10)
	room.Move("", games.Deal)
	room.Move("a", blackjack.Stand)
	room.Move("b", blackjack.Stand)
	mayDouble := map[games.Player]bool{}
	table.Review(func(player games.Player, _ games.Chips, faced blackjack.Situation, _ games.Move) {
		mayDouble[player] = faced.Allows(blackjack.Double)
	})
	if mayDouble["a"] || !mayDouble["b"] {
		t.Errorf("may double: %v", mayDouble)
	}
}
