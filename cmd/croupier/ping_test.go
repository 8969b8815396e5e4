package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

func TestAFullListIsPingedAndTheTableDoesNotWaitForIt(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		var want []int64
		for at := range int64(200) {
			person := fake.Person{ID: 1e15 + at, Name: fmt.Sprint("A rather long name", at)}
			s.Platform.Say(s.Room, person, "/notify")
			want = append(want, person.ID)
		}
		s.Wait(2 * time.Minute)
		before := len(s.History(s.Room))
		s.Say(owner, "/tournament start baccarat lobby=300")
		s.Wait(4 * time.Second)
		if !slices.ContainsFunc(s.Shown(s.Room), func(m fake.Message) bool { return len(m.Buttons) > 0 && m.Buttons[0].Is("Join") }) {
			s.Error("the lobby waits behind the pings")
		}
		s.Wait(4 * time.Minute)
		var pinged []int64
		for _, message := range s.History(s.Room)[before:] {
			if len(message.Pings) > 0 && !strings.Contains(message.Text, "tournament") {
				s.Errorf("a ping does not say what it is for:\n%s", message.Text)
			}
			pinged = append(pinged, message.Pings...)
		}
		if !slices.Equal(pinged, want) {
			s.Errorf("%d of %d were notified", len(pinged), len(want))
		}
	}, "bolt")
}
