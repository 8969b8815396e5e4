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

func TestATelegramGroupsDrillGoesOnInPrivate(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "bolt").Start()
	s.Say(owner, "/settings blackjack.decks=2 channels=here")
	s.Say(alice, "/drill soft")
	s.Wait(5 * time.Second)
	group := s.Room
	_, parameter, _ := strings.Cut(s.Last().Buttons[0].URL, "?start=")
	posts := len(s.History(group))

	s.Room = fake.Room{Channel: bob.ID}
	s.Say(bob, "/start "+parameter)
	s.Shows("I do not know you in that group")

	s.Room = fake.Room{Channel: alice.ID}
	s.Say(alice, "/start "+parameter)
	s.Shows("Soft hands", "2 decks")
	for range 20 {
		s.Press(alice, "Stand")
		s.Wait(2 * time.Second)
	}
	s.Press(alice, "Progress")
	s.Shows("of 20")
	if own := s.Shown(s.Room); len(own) != 1 || len(s.History(group)) != posts {
		t.Errorf("she has %d messages, and the group %d more", len(own), len(s.History(group))-posts)
	}
	// This is "deal 100", which no link may run.
	s.Say(alice, "/start run_ZGVhbCAxMDA")
	s.Say(alice, "/balance")
	s.Shows("10,000")

	s.Room = group
	s.Say(bob, "/leaderboard rating")
	s.Shows("Rating", "alice")
}

func TestADiscordDrillIsPrivate(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "discord", "bolt").Start()
	first := s.Say(alice, "/drill kind=pairs")
	next := s.Press(alice, "Split")
	if s.Contains(next, "Rating"); !first.Private || !next.Private || next.Picture == nil {
		t.Errorf("%q and then %q", first.Text, next.Text)
	}
}

func TestTwoHundredPeopleTakeAQuizWithinTelegramsLimits(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "redis").Start()
	s.Say(owner, "/quiz")
	for question := 1; question <= 10; question++ {
		for len(s.Showing(fmt.Sprintf("Question %d of", question))) == 0 {
			s.Wait(500 * time.Millisecond)
		}
		for at, person := range crowdOf(201) {
			want := "Your answer"
			if at == 200 {
				want = "is full"
			}
			s.Contains(s.Telegram.Press(s.Room, person, []string{"Hit", "Stand"}[at*question%7%2]), want)
		}
	}
	s.Wait(time.Minute)
	results := s.Shows("Quiz results", "200 players")
	isQuestion := func(m fake.Message) bool { return strings.Contains(m.Text, "Question") }
	if others := slices.DeleteFunc(s.Shown(s.Room), isQuestion); len(others) != 1 || results.Picture == nil || s.Telegram.FloodWaits() > 0 {
		t.Errorf("%d other messages, and %d flood waits", len(others), s.Telegram.FloodWaits())
	}
}
