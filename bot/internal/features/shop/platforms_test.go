package shop_test

import (
	"strings"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

// shopper does things in one room, and waits for the answers.
type shopper struct {
	*stage.Stage
	room fake.Room
}

func (s shopper) does(steps ...string) fake.Message {
	s.Helper()
	for _, step := range steps {
		if strings.HasPrefix(step, "/") {
			s.Platform.Say(s.room, stage.Alice, step)
		} else {
			s.Platform.Press(s.room, stage.Alice, step)
		}
		s.Wait(4 * time.Second)
	}
	history := s.History(s.room)
	return history[len(history)-1]
}

func TestAVisitFromTheBalanceTakesOneMessage(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		alice := shopper{Stage: s, room: s.Room}
		front := alice.does("/balance", "🛍 Shop")
		bought := alice.does("Card backs", "Buy Clover · 3,000")
		s.Contains(bought, "alice has", "You bought", "Clover ✓ Worn")
		if back := alice.does("« Back"); back.ID != front.ID || len(back.Picture) == 0 {
			s.Errorf("message %v became %v, with %d bytes of picture", front.ID, back.ID, len(back.Picture))
		}
		s.Balances(map[fake.Person]float64{stage.Alice: 7000})
	})
}

func TestAPrivateChatShopsForTheGroupThatItIsPlayingFor(t *testing.T) {
	s := stage.New(t, "telegram", "bolt").Start()
	private := shopper{Stage: s, room: fake.Room{Channel: stage.Alice.ID}}
	s.Contains(private.does("/shop colours", "Buy Plum · 8,000"), "Plum ✓ Worn")

	invitation := shopper{Stage: s, room: s.Room}.does("/solo")
	_, parameter, _ := strings.Cut(invitation.Buttons[0].URL, "?start=")
	s.Contains(private.does("/start "+parameter, "/shop"), "A group", "Plum 8,000")
	s.Contains(private.does("Titles", "Buy Regular · 5,000"), "A group", "Regular ✓ Worn")
	s.Contains(s.Ask(stage.Alice, "/shop"), "5,000 chips", "Regular ✓ Worn")
}
