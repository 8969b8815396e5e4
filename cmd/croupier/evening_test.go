package main

import (
	"slices"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

// bystander returns what someone who never plays finds in the room.
func bystander(s *stage.Stage) []fake.Message {
	return slices.DeleteFunc(s.Shown(s.Room), func(m fake.Message) bool { return m.Private })
}

// readAsBystander logs what is left in the room, and checks how much that is and how often the room has rung.
func readAsBystander(s *stage.Stage, mostLeft, rings int) {
	s.Helper()
	left, rung := bystander(s), s.Rung(s.Room)
	for _, message := range left {
		s.Logf("%s, with a picture: %t\n%s", message.At.UTC().Format(time.TimeOnly), message.Picture != nil, message.Text)
	}
	s.Logf("%d messages are left, and %d rang", len(left), len(rung))
	if len(left) > mostLeft || len(rung) != rings {
		s.Errorf("want at most %d left, and %d rings", mostLeft, rings)
	}
}

// awaitBetting moves the clock until a hosted table takes bets.
func awaitBetting(s *stage.Stage) {
	s.Helper()
	for range 60 {
		if len(s.Showing("Place your bets")) > 0 {
			return
		}
		s.Wait(time.Second)
	}
	s.Fatalf("no table takes bets; the last message is:\n%s", s.Last().Text)
}

func TestAHostedEveningLeavesThreeMessagesAndRingsOnlyForItsPing(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		s.Say(carol, "/notify")
		s.Wait(time.Hour)
		earlier := len(bystander(s))
		s.Say(alice, "/host start baccarat rounds=20")
		for round := range 20 {
			awaitBetting(s)
			s.Say(alice, "/baccarat banker 100")
			s.Press(bob, "Player")
			if round%4 == 0 {
				s.Say(carol, "/baccarat tie 99999")
			}
			s.Wait(10 * time.Second)
		}
		s.Wait(time.Hour)
		readAsBystander(s, earlier+3, 1)
		s.Shows("the evening", "20 rounds", "Biggest hand")
		if rung := s.Rung(s.Room); len(rung) == 0 || !slices.Equal(rung[0].Pings, []int64{carol.ID}) {
			s.Errorf("the room rang for %+v", rung)
		}
		s.Balances(nil)
	}, "bolt")
}

func TestASittingOfAllThreeGamesLeavesThreeMessagesAndNeverRings(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		for range 5 {
			for _, bet := range []string{"/deal 100", "/baccarat banker 100", "/niuniu 100"} {
				s.Stack("TS 9H TD 9C 8S 8H 7D 7C 6S 6H 5D 5C 4S 4H 3D")
				s.Say(alice, bet)
				s.Say(bob, bet)
				s.Say(carol, bet+"0000")
				s.Wait(12 * time.Second)
				// Only the round of blackjack takes these, so the others have refusals too.
				s.Say(alice, "/stand")
				s.Say(bob, "/stand")
				s.Wait(10 * time.Second)
			}
		}
		s.Wait(15 * time.Minute)
		readAsBystander(s, 3, 0)
		s.Shows("Niuniu", "round 5", "alice")
		s.Contains(s.Ask(alice, "/history"), "Blackjack", "Baccarat", "Niuniu")
	}, "bolt")
}
