package main

import (
	"strings"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

// platformCalls counts all that the bot has asked of Discord, or all that it has done to messages on Telegram.
// That leaves out Telegram's answer to a press, which shows no table and goes beside the post.
func platformCalls(s *stage.Stage) (calls int) {
	if s.Discord != nil {
		return s.Discord.Calls()
	}
	for _, method := range []string{"sendMessage", "sendPhoto", "editMessageText", "editMessageMedia", "editMessageReplyMarkup", "deleteMessage"} {
		calls += s.Telegram.Calls(method)
	}
	return calls
}

func TestAPrivateTableShowsEachStepInOneCall(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		s.Room = fake.Room{Channel: alice.ID}
		s.Stack("2S TH 3S 7H 4S  TS 9H TD 9C  2S 9H 3D KC  2S 9H 3D KC")
		for _, step := range []struct{ does, shows string }{
			{"/deal 100", "2♠ 3♠ · 5"},
			{"Hit", "2♠ 3♠ 4♠ · 9"},
			{"Stand", "alice -100"},
			{"Again", "10♠ 10♦ · 20"},
			{"Stand", "alice +100"},
			{"/table baccarat", "No bets yet"},
			{"Banker 100", "alice +95 → 10,095"},
			{"Again", "alice +95 → 10,190"},
			{"/niuniu 100", "Niuniu · round 1"},
		} {
			before := platformCalls(s)
			if strings.HasPrefix(step.does, "/") {
				s.Say(alice, step.does)
			} else {
				s.Press(alice, step.does)
			}
			s.Contains(s.Last(), step.shows)
			s.Wait(5 * time.Second)
			if calls := platformCalls(s) - before; calls != 1 {
				s.Errorf("%s took %d calls", step.does, calls)
			}
		}
		if shown := s.Shown(s.Room); len(shown) != 5 {
			s.Errorf("five rounds left %d messages", len(shown))
		}
	}, "bolt")
}
