package main

import (
	"crypto/rand"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
	"croupier/internal/testkit/webtest"
)

// stackedRound is a round for Alice and Bob, who bet and then move.
type stackedRound struct {
	cards string
	bets  [2]string
	moves [][2]string
	// alice and bob are their chips afterwards, and shown is how a page is told of Alice's.
	alice, bob float64
	shown      string
}

// roundOfEachGame is played in order, on the same wallets.
var roundOfEachGame = []stackedRound{
	{
		cards: "TS 9H 8D 5S 7C TD 6H", bets: [2]string{"deal 100", "deal 200"}, moves: [][2]string{{"hit", "stand"}},
		alice: 10_100, bob: 9800, shown: `"balance":1010000`,
	},
	{
		cards: "KH 9S QH TH", bets: [2]string{"baccarat banker 100", "baccarat player 50"},
		alice: 10_195, bob: 9750, shown: `"balance":1019500`,
	},
	{
		cards: "KC QC JC 3C 7C  2D 3D 4D 5D 7D", bets: [2]string{"niuniu 100 grab", "niuniu 100"},
		moves: [][2]string{{"grab 2", "grab 0"}, {"", "raise 3"}},
		alice: 11_995, bob: 7950, shown: `"balance":1199500`,
	},
}

// play has each command given by some means, and checks the wallets.
func (r stackedRound) play(s *stage.Stage, give func(who fake.Person, command string)) {
	giveBoth := func(commands [2]string, wait time.Duration) {
		for seat, who := range []fake.Person{alice, bob} {
			if commands[seat] != "" {
				give(who, commands[seat])
			}
		}
		s.Wait(wait)
	}
	s.Stack(r.cards)
	giveBoth(r.bets, 15*time.Second)
	for _, moves := range r.moves {
		giveBoth(moves, 4*time.Second)
	}
	s.Balances(map[fake.Person]float64{alice: r.alice, bob: r.bob})
}

func TestEveryGameIsPlayedInEachChatOnEachStore(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		buttons := map[string]string{"grab 2": "Grab x2", "grab 0": "Pass", "raise 3": "Raise x3"}
		for _, round := range roundOfEachGame {
			round.play(s, func(who fake.Person, command string) {
				if label := buttons[command]; label != "" {
					s.Act(who, "/"+command, label)
				} else {
					s.Say(who, "/"+command)
				}
			})
		}
		for _, result := range []string{"alice +100 → 10,100", "alice +95 → 10,195", "+1,800 → 11,995"} {
			s.Shows(result)
		}
	}, "bolt", "redis")
}

func TestEveryGameIsPlayedOnThePageOnEachStore(t *testing.T) {
	t.Parallel()
	for _, platform := range []string{"discord", "telegram"} {
		for _, store := range []string{"bolt", "redis"} {
			t.Run(platform+"-"+store, func(t *testing.T) {
				t.Parallel()
				playEveryGameOnThePage(stage.New(t, platform, store).WithLiveTable().Start())
			})
		}
	}
}

func playEveryGameOnThePage(s *stage.Stage) {
	pages := map[fake.Person]*webtest.Page{}
	for _, who := range []fake.Person{alice, bob} {
		pages[who] = enterAt(s.T, s.PageURL(who), "")
	}
	feed, _ := feedOf(s.T, pages[alice])
	for _, round := range roundOfEachGame {
		round.play(s, func(who fake.Person, command string) {
			press := commandPress(command)
			press.ID = rand.Text()
			mustSend(s.T, pages[who], press)
		})
		awaitUpdate(s.T, feed, round.shown)
	}
}

func TestAPlayerAloneOnThePageIsDealtAtOnce(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "bolt").WithLiveTable().Start()
	page := enterAt(t, s.PageURL(alice), "")
	feed, _ := feedOf(t, page)
	for _, wait := range []time.Duration{10 * time.Second, 3 * time.Second, 0} {
		s.Stack("2S 9H 3D KC")
		press := commandPress("baccarat banker +100 tie +10")
		press.ID = rand.Text()
		mustSend(t, page, press)
		s.Wait(wait)
	}
	s.Balances(map[fake.Person]float64{alice: 10_255})
	awaitUpdate(t, feed, `"balance":1025500`)
}
