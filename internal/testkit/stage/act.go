package stage

import (
	"time"

	"croupier/games/cards"
	"croupier/internal/testkit/fake"
)

// Stack sets the cards that are dealt next.
func (s *Stage) Stack(codes string) {
	s.Wait(0)
	parsed, err := cards.Parse(codes)
	if err != nil {
		s.Fatal(err)
	}
	s.stacked = parsed
}

// Wait moves the clock, and lets each timer on the way fire at its own time.
func (s *Stage) Wait(length time.Duration) {
	s.Helper()
	if err := s.Clock.Advance(s.Context(), length, s.Server.Bot()); err != nil {
		s.Fatal(err)
	}
}

// Say takes a second, and returns the direct answer, if any.
func (s *Stage) Say(who fake.Person, text string) fake.Message {
	defer s.Wait(time.Second)
	return s.Platform.Say(s.Room, who, text)
}

// Press takes a second, and returns the direct answer, if any.
func (s *Stage) Press(who fake.Person, label string) fake.Message {
	defer s.Wait(time.Second)
	return s.Platform.Press(s.Room, who, label)
}

// Act types a command on Telegram, and presses its button on Discord, which has no such command.
func (s *Stage) Act(who fake.Person, command, label string) fake.Message {
	if s.Discord != nil {
		return s.Press(who, label)
	}
	return s.Say(who, command)
}

// Ask returns the answer to a command, whichever way it comes.
func (s *Stage) Ask(who fake.Person, text string) fake.Message {
	s.Wait(7 * time.Second)
	s.Say(who, text)
	s.Wait(3 * time.Second)
	return s.Last()
}
