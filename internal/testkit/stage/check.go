package stage

import (
	"fmt"
	"slices"
	"strings"

	"croupier/bot"
	"croupier/games"
	"croupier/internal/testkit/fake"
)

// Last returns the latest message or edit in the room.
func (s *Stage) Last() fake.Message {
	history := s.History(s.Room)
	if len(history) == 0 {
		s.Fatal("the room is empty")
	}
	return history[len(history)-1]
}

// Contains expects a message to have every part.
func (s *Stage) Contains(message fake.Message, parts ...string) {
	s.Helper()
	for _, part := range parts {
		if !strings.Contains(message.Text, part) {
			s.Errorf("%q is missing from:\n%s", part, message.Text)
		}
	}
}

// Showing returns the messages now in the room that have some text.
func (s *Stage) Showing(text string) []fake.Message {
	return slices.DeleteFunc(s.Shown(s.Room), func(m fake.Message) bool { return !strings.Contains(m.Text, text) })
}

// Shows returns the newest message with the first part, and expects it to have the others.
func (s *Stage) Shows(parts ...string) fake.Message {
	s.Helper()
	found := s.Showing(parts[0])
	if len(found) == 0 {
		s.Fatalf("nothing shows %q; the last message is:\n%s", parts[0], s.Last().Text)
	}
	newest := found[len(found)-1]
	s.Contains(newest, parts...)
	return newest
}

// Balances audits the store, and checks people's free chips.
func (s *Stage) Balances(want map[fake.Person]float64) {
	s.Helper()
	got := map[games.Player]float64{}
	err := s.Server.Bot().Audit(s.Context(), func(account bot.Account) {
		for player, chips := range account.Balances {
			got[player] += chips.Float()
		}
		if len(account.Faults) > 0 {
			s.Error(account.Faults)
		}
	})
	if err != nil {
		s.Fatal(err)
	}
	for person, chips := range want {
		if has := got[games.Player(fmt.Sprint(person.ID))]; has != chips {
			s.Errorf("%s has %v, want %v", person.Name, has, chips)
		}
	}
}
