package main

import (
	"testing"
	"time"

	"croupier/internal/testkit/stage"
)

func TestTheGreetingSetsUpAGroup(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		s.Ask(owner, "/start")
		for _, label := range []string{"⚙️ Set up this chat", "Time zone", "Asia/Shanghai", "⚙️ Set up this chat"} {
			s.Press(owner, label)
			s.Wait(7 * time.Second)
		}
		s.Shows("a puzzle (every day 12:00)", "a recap of the week", "The time zone is Asia/Shanghai")
		s.Press(owner, "Turn these on")
		s.Wait(7 * time.Second)
		s.Shows("Puzzle posts: every day 12:00", "Challenge posts: every day 19:00", "Recap posts: as each Monday begins")
		s.Contains(s.Ask(alice, "/recap"), "Next recap", "00:00 Asia/Shanghai")
		s.Contains(s.Press(alice, "Español"), "Tu idioma")
	}, "bolt")
}
