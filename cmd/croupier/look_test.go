package main

import (
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

func TestARoundLeavesOnePictureBehind(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		s.Stack("TS 9H 2D 9C 7H")
		s.Say(alice, "/table blackjack")
		s.Wait(4 * time.Second)
		receipt := s.Press(alice, "Bet +500")
		s.Contains(receipt, "Your bet: 500")
		s.Wait(14 * time.Second)
		s.Press(alice, "Hit")
		s.Press(alice, "Stand")
		s.Wait(7 * time.Second)
		public := slices.DeleteFunc(s.Shown(s.Room), func(m fake.Message) bool { return m.Private })
		if len(public) != 1 || public[0].Picture == nil {
			s.Fatalf("the chat holds %d messages", len(public))
		}
		s.Contains(public[0], "alice +500 → 10,500 · Win")
	}, "bolt")
}

func TestWherePicturesAreRefusedTheTableGoesOnInText(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		s.Stack("TS 9H 2D 9C 7H")
		s.Say(alice, "/deal 100")
		if s.Discord != nil {
			s.Discord.Deny(s.Room, fake.AttachFiles)
		} else {
			s.Telegram.SetUp(s.Room.Group, func(g *fake.TelegramGroup) { g.NoPhotos = true })
		}
		s.Wait(14 * time.Second)
		s.Press(alice, "Hit")
		s.Wait(4 * time.Second)
		if table := s.Shows("⏳ alice · 100", "10♠ 2♦ 7♥"); table.Picture != nil || len(s.Showing("round 1")) != 1 {
			s.Errorf("%d tables, the last with %d bytes of picture", len(s.Showing("round 1")), len(table.Picture))
		}
	}, "bolt")
}

func TestTheSettingsPanelIsWorkedByButtonsInOneMessage(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		s.Ask(owner, "/settings")
		for _, label := range []string{"» Timers and tables", "Tables shown as", "text", "« Back", "« Back", "» Recap", "Recap posts", "Fridays 20:00", "Fridays 21:00", "« Back"} {
			s.Press(owner, label)
			s.Wait(7 * time.Second)
		}
		s.Shows("Settings · Recap", "Recap posts: Fridays 21:00")
		panels := slices.DeleteFunc(s.Shown(s.Room), func(m fake.Message) bool { return len(m.Buttons) == 0 })
		if len(panels) != 1 {
			s.Errorf("the panel took %d messages", len(panels))
		}
		s.Say(alice, "/baccarat banker 100")
		s.Wait(4 * time.Second)
		if s.Shows("alice · Banker 100").Picture != nil {
			s.Error("look=text still draws")
		}
	}, "bolt")
}

func TestOnDiscordAMoveSpendsNoChannelPost(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "discord", "bolt").Start()
	s.Stack("TS 9H 2D 9C 7H")
	s.Say(alice, "/deal 100")
	s.Wait(12 * time.Second)
	posts := s.Discord.ChannelPosts()
	table := s.Press(alice, "Hit")
	s.Contains(table, "10♠ 2♦ 7♥")
	if len(table.Deadlines) != 1 || table.Buttons[0].Colour != "green" || table.Buttons[1].Colour != "red" {
		t.Errorf("%v %v", table.Deadlines, table.Buttons)
	}
	s.Contains(s.Press(alice, "Stand"), "alice +100")
	s.Wait(time.Minute)
	if spent := s.Discord.ChannelPosts() - posts; spent != 0 {
		t.Errorf("two moves spent %d posts", spent)
	}
	s.Contains(s.Say(alice, "/help deal"), "/deal bet:100")
	if choices := s.Discord.Complete(s.Room, alice, "deal", "bet", "ha"); !strings.Contains(strings.Join(choices, " "), "half") {
		t.Error(choices)
	}
}

func TestOnDiscordASealedBetTellsItsPresserAlone(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "discord", "bolt").Start()
	s.Say(owner, "/tournament start blackjack lobby=5s")
	s.Press(alice, "Join")
	s.Press(bob, "Join")
	s.Wait(8 * time.Second)
	s.Press(alice, "Half")
	s.Discord.AwaitText(s.Room, "Your bet: 500")
	if shown := s.Showing("500"); len(shown) != 1 || !shown[0].Private {
		t.Errorf("%d messages show the bet", len(shown))
	}
}

func TestOnDiscordTheOddsCanBeAskedWhereTheBotIsNoMember(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "discord", "bolt")
	s.Discord.ArrangeDiscord(func(c *fake.DiscordConditions) { c.UserInstall = true })
	s.Start().Discord.KeepOut(s.Room)
	s.Contains(s.Ask(alice, "/hint hand=16vs10 decks=2"), "⭐ Hit")
	if chart := s.Ask(alice, "/chart"); chart.Picture == nil || s.Discord.ChannelPosts() != 0 {
		t.Errorf("the chart is %q, after %d posts", chart.Text, s.Discord.ChannelPosts())
	}
}

func TestABoardIsTurnedByButtonsInOneMessage(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		s.Stack("9S 2H KD 3C")
		s.Say(alice, "/baccarat player 100")
		s.Wait(20 * time.Second)
		s.Ask(alice, "/leaderboard")
		for _, label := range []string{"Winnings ▾", "Net", "All time ▾", "Yesterday", "Yesterday ▾", "Today"} {
			s.Press(bob, label)
			s.Wait(7 * time.Second)
		}
		board := s.Shows("bob ▸ 🏅 Net · Today", "alice · +100")
		if boards := len(s.Showing("🏅")); boards != 1 || board.Picture == nil {
			s.Errorf("%d boards, the last with %d bytes of picture", boards, len(board.Picture))
		}
	}, "bolt")
}
