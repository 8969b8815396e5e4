package main

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"net/http"
	"strings"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/redistest"
	"croupier/internal/testkit/stage"
)

func TestThreePlayersSplitDoubleAndTimeOut(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		s.Stack("8S 5H TC 6D 8D 6H 2C TD 3H KH 9S 4S 9D")
		s.Say(alice, "/deal 100")
		s.Press(bob, "Bet +500")
		s.Say(carol, "/deal 1k")
		s.Wait(11 * time.Second)
		s.Shows("Dealer: 6♦ ▒", "8♠ 8♦", "5♥ 6♥", "10♣ 2♣")

		if hint := s.Press(alice, "Hint"); !hint.Private {
			s.Error("the hint was public")
		} else {
			s.Contains(hint, "⭐ Split")
		}
		if receipt := s.Press(alice, "Split"); s.Telegram != nil {
			s.Contains(receipt, "3♥, you have 11")
		}
		s.Act(bob, "/double", "Double")
		s.Press(alice, "Hit")
		s.Press(alice, "Stand")
		s.Contains(s.Press(owner, "Hit"), "no seat")
		s.Wait(40 * time.Second)
		s.Shows("Dealer: 6♦ 10♦ 9♦ · 25 Bust", "alice +200 → 10,200", "8♠ 3♥ 9♠", "8♦ 4♠", "bob +1,000 → 11,000", "10♣ 2♣ · 12 (timed out)")
		s.Balances(map[fake.Person]float64{alice: 10_200, bob: 11_000, carol: 11_000})
		if tables := s.Showing("round 1"); len(tables) != 1 {
			s.Errorf("the round took %d messages", len(tables))
		}

		s.Stack("TS AH 9C KH 9S TH")
		s.Press(alice, "Again")
		s.Press(bob, "Again")
		s.Contains(s.Press(alice, "Stand"), "earlier round")
		s.Wait(12 * time.Second)
		s.Press(alice, "Stand")
		s.Say(bob, "/stand")
		s.Balances(map[fake.Person]float64{alice: 10_300, bob: 11_500})
	}, "bolt", "redis")
}

func TestAllThreeGamesInOneChannel(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		s.Stack("AS 6D KS TD  KH 9S QH TH  KC QC JC 3C 7C  2D 3D 4D 5D 7D")
		s.Say(carol, "/deal 10")
		s.Say(alice, "/baccarat banker 100")
		s.Say(alice, "/niuniu 100 grab")
		s.Say(bob, "/niuniu")
		s.Wait(20 * time.Second)
		s.Shows("Banker hand wins", "alice +95")
		own := s.Press(alice, "My cards")
		s.Contains(own, "K♣ Q♣ J♣ 3♣")
		s.Act(bob, "/cards", "My cards")
		s.Wait(7 * time.Second)
		for _, message := range append(s.History(s.Room), own) {
			if strings.Contains(message.Text, "7♣") || !message.Private && strings.Contains(message.Text, "Q♣") || !message.Private && strings.Contains(message.Text, "3♦") {
				s.Errorf("a hidden card shows in:\n%s", message.Text)
			}
		}
		s.Press(alice, "Grab x2")
		s.Act(bob, "/grab 0", "Pass")
		s.Wait(4 * time.Second)
		s.Press(bob, "Raise x3")
		s.Wait(4 * time.Second)
		s.Balances(map[fake.Person]float64{alice: 10_095 + 1800, bob: 10_000 - 1800, carol: 10_015})
		for _, command := range []string{"/roads", "/chart", "/sim blackjack rounds=1000"} {
			s.Ask(alice, command)
			if s.Discord != nil && strings.HasPrefix(command, "/sim") {
				s.Discord.AwaitText(s.Room, "1,000 rounds")
			}
			if _, err := png.Decode(bytes.NewReader(s.Last().Picture)); err != nil {
				s.Errorf("%s: %v, after:\n%s", command, err, s.Last().Text)
			}
		}
	}, "bolt")
}

func TestNamesStayText(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		for at, name := range []string{"<b>_*@everyone", "`x` <@1> ||a||", "# @alice_b &amp;", `\*\ [a](b) ~~`} {
			s.Say(fake.Person{ID: int64(50 + at), Name: name}, "/baccarat tie 10")
		}
		s.Wait(15 * time.Second)
		s.Shows("🔒")
		plain := strings.NewReplacer("\u200b", "", "\u2060", "").Replace(s.Last().Text)
		s.Contains(fake.Message{Text: plain}, "<b>_*@everyone", "`x` <@1> ||a||", "# @alice_b &amp;", `\*\ [a](b) ~~`)
		s.Contains(s.Ask(alice, "/fair salt=<i>`@everyone`*"), "<i>`@")
	}, "bolt")
}

func TestDeletedTableIsPostedAgain(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		s.Stack("2S TH 3S 7H 4S")
		s.Say(alice, "/deal")
		s.Wait(13 * time.Second)
		s.Delete(s.Shows("2♠ 3♠").ID)
		s.Press(alice, "Hit")
		s.Wait(7 * time.Second)
		s.Shows("2♠ 3♠ 4♠")
	}, "bolt")
}

func TestChannelsHaveTheirOwnTablesAndShareWallets(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		first := s.Room
		s.Say(alice, "/deal 5000")
		s.Room = fake.Room{Group: 1, Channel: 1008}
		s.Say(alice, "/deal 5000")
		s.Room = fake.Room{Group: 1, Channel: 9}
		s.Say(alice, "/deal 10")
		s.Say(alice, "/give @2 10")
		s.Wait(7 * time.Second)
		s.Shows("You need 10 chips and have 0")
		if len(s.Showing("round 1")) > 0 {
			s.Error("a table was drawn outside its channel")
		}
		for _, s.Room = range []fake.Room{first, {Group: 1, Channel: 1008}} {
			s.Shows("round 1", "alice")
		}
		s.Room = fake.Room{Channel: alice.ID}
		s.Stack("AS 5H KS 5D")
		s.Say(alice, "/deal 100")
		s.Shows("alice +150 → 10,150")
	}, "bolt")
}

func TestSevenFastPlayersEarnNoFloodWait(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		s.Say(alice, "/table blackjack")
		for round := range 4 {
			s.Stack(strings.Repeat("2S ", 7) + "TH " + strings.Repeat("2H ", 7) + "9H " + strings.Repeat("3C ", 14))
			for _, label := range []string{"/deal 10", "Hit", "Hit", "/balance", "Stand"} {
				for seat := range int64(7) {
					if who := (fake.Person{ID: 60 + seat, Name: fmt.Sprint("p", seat)}); label[0] == '/' {
						s.Platform.Say(s.Room, who, label)
					} else {
						s.Platform.Press(s.Room, who, label)
					}
					s.Wait(110 * time.Millisecond)
				}
				if label == "/deal 10" {
					s.Wait(13 * time.Second)
				}
			}
			s.Wait(7 * time.Second)
			s.Shows(fmt.Sprint("round ", round+1), "p6 -10", "2♠ 2♥ 3♣ 3♣")
		}
	}, "bolt")
}

func TestRepeatsChangeNothing(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		s.Say(bob, "/balance")
		s.Arrange(func(c *fake.Conditions) { c.Twice = true })
		s.Say(alice, map[bool]string{true: "/give @2 50", false: "/give @user2 50"}[s.Discord != nil])
		s.Stack("2S TH 3S 7H 4S 5S")
		s.Say(alice, "/deal")
		s.Wait(14 * time.Second)
		first := s.Platform.Press(s.Room, alice, "Hit")
		s.Arrange(func(c *fake.Conditions) { c.Twice = s.Discord != nil })
		s.Wait(600 * time.Millisecond)
		if second := s.Press(alice, "Hit"); s.Telegram != nil && second.Text != first.Text {
			s.Errorf("a double tap was answered %q, after %q", second.Text, first.Text)
		}
		s.Wait(4 * time.Second)
		s.Shows("2♠ 3♠ 4♠ · 9")
		s.Balances(map[fake.Person]float64{alice: 9850, bob: 10_050})
	}, "bolt", "redis")
}

func TestSettingsCheckTheAdminOnEveryPress(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		s.Add(s.Room, owner, true)
		if s.Telegram != nil {
			s.Room.Channel = 0
		} else {
			s.Discord.AwaitText(s.Room, "play money")
		}
		s.Add(s.Room, owner, true)
		s.Wait(5 * time.Second)
		if greetings := len(s.Showing("play money")) + len(s.Shown(fake.Room{Group: 1, Channel: 1})); greetings != 1 {
			s.Errorf("%d greetings", greetings)
		}
		s.Contains(s.Press(alice, "⚙️ Set up this chat"), "Only admins")
		s.Press(owner, "中文")
		s.Contains(s.Press(fake.Person{ID: owner.ID, Name: owner.Name}, "⚙️ 快速设置"), "只有管理员")
		for page, want := range map[string]string{"": "通用", "blackjack": "21点", "tournament": "报名费", "timezone": "timezone=UTC"} {
			s.Contains(s.Ask(owner, "/settings "+page), want)
		}
		s.Ask(owner, "/settings channels=here")
		here := s.Room
		if s.Room.Channel = 8; s.Discord != nil {
			s.Room = fake.Room{Group: 1, Channel: 1000 + here.Channel}
			s.Contains(s.Ask(alice, "/balance"), "10,000")
			s.Room.Channel = 8
		}
		s.Contains(s.Ask(alice, "/deal"), "没有开放")
		if s.Discord != nil {
			s.Contains(s.Ask(alice, "/deal"), "请到 #channel-")
		}
	}, "bolt")
}

func TestNobodyIsTimedOutUnseen(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		s.Stack("TS 9H 6D 7C 5S")
		s.Say(alice, "/deal")
		faults := 0
		s.Arrange(func(c *fake.Conditions) {
			c.Fault = func() fake.Fault { faults++; return []fake.Fault{fake.TooMany, fake.ServerError}[faults%2] }
		})
		s.Wait(5 * time.Minute)
		s.Arrange(func(c *fake.Conditions) { c.Fault = nil })
		for len(s.Showing("10♠ 6♦")) == 0 {
			s.Wait(time.Second)
		}
		s.Wait(28 * time.Second)
		s.Balances(map[fake.Person]float64{alice: 9900})

		first := s.Shows("10♠ 6♦")
		s.Stop()
		s.Clock.Jump(time.Hour)
		s.Start().Wait(28 * time.Second)
		if tables := s.Showing("10♠ 6♦"); len(tables) != 1 || tables[0].ID == first.ID || len(s.Showing("timed out")) > 0 {
			s.Errorf("after a restart the hand should be shown again and still be open: %+v", tables)
		}

		s.Add(s.Room, owner, false)
		s.Wait(time.Hour)
		s.Add(s.Room, owner, true)
		if s.Discord != nil {
			s.Discord.AwaitText(s.Room, "timed out")
		}
		s.Wait(time.Minute)
		s.Shows("timed out", "alice -100")
	}, "bolt")
}

func TestPlayersAreToldWhileTheStoreIsDown(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		s.Stack("TS 9H 6D 7C 5S 2D")
		s.Say(alice, "/deal")
		s.Wait(15 * time.Second)
		s.Redis.Kill()
		s.Contains(s.Platform.Press(s.Room, alice, "Hit"), "can't reach my storage")
		if s.Platform.Say(s.Room, alice, "/hit"); s.Telegram != nil {
			s.Telegram.AwaitText(s.Room, "can't reach my storage")
		}
		s.Status("/readyz", http.StatusServiceUnavailable, "store")
		s.Status("/healthz", http.StatusOK, "ok")
		s.Redis.Restart()
		redistest.Await(s, "the bot to reconnect", func(ctx context.Context) bool { return s.Server.Bot().Ready(ctx) == nil })
		s.Wait(2 * time.Second)
		s.Press(alice, "Hit")
		s.Balances(map[fake.Person]float64{alice: 10_100})
		s.Status("/readyz", http.StatusOK, "ok")
		s.Status("/metrics", http.StatusOK, `croupier_requests_total{command="hit",result="error"} 2`)
	}, "redis")
}

func TestThirtyEntrantsFitTheLimits(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		s.Say(owner, "/tournament start blackjack hands=2 prize=1")
		var entrants []fake.Person
		for i := range int64(31) {
			entrants = append(entrants, fake.Person{ID: 100 + i, Name: fmt.Sprint(strings.Repeat("_*", 9), i, "🂡🂡🂡")})
			if answer := s.Press(entrants[i], "Join"); i == 30 {
				s.Contains(answer, "All 30 seats")
			}
		}
		s.Wait(35 * time.Second)
		s.Stack(strings.Repeat("2S ", 30) + "TH " + strings.Repeat("2H ", 30) + "9H")
		for _, label := range []string{"Min", "Split", "Hit", "Hit"} {
			for _, entrant := range entrants[:30] {
				s.Platform.Press(s.Room, entrant, label)
				s.Wait(100 * time.Millisecond)
			}
			s.Wait(4 * time.Second)
		}
		s.Wait(10 * time.Minute)
		s.Shows("final standings", "Prize pool: 3,001")
		s.Balances(nil)
	}, "bolt")
}
