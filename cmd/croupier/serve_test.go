package main

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"croupier/games"
	"croupier/internal/fake"
	"croupier/internal/redistest"
)

func TestThreePlayersSplitDoubleAndTimeOut(t *testing.T) {
	onEach(t, func(s *stage) {
		s.stack("8S 5H TC 6D 8D 6H 2C TD 3H KH 9S 4S 9D")
		s.say(alice, "/deal 100")
		s.press(bob, "Bet 500")
		s.say(carol, "/deal 1k")
		s.wait(11 * time.Second)
		s.shows("Dealer: 6♦ ▒", "8♠ 8♦", "5♥ 6♥", "10♣ 2♣")

		if hint := s.press(alice, "Hint"); !hint.Private {
			s.Error("the hint was public")
		} else {
			s.contains(hint, "⭐ Split")
		}
		if receipt := s.press(alice, "Split"); s.telegram != nil {
			s.contains(receipt, "3♥, you have 11")
		}
		s.say(bob, "/double")
		s.press(alice, "Hit")
		s.press(alice, "Stand")
		s.contains(s.press(owner, "Hit"), "no seat")
		s.wait(40 * time.Second)
		s.shows("Dealer: 6♦ 10♦ 9♦ · 25 bust", "alice +200 → 10,200", "8♠ 3♥ 9♠", "8♦ 4♠", "bob +1,000 → 11,000", "10♣ 2♣ · 12 (timed out)")
		s.balances(map[games.Player]float64{"11": 10_200, "2": 11_000, "13": 11_000})
		if tables := s.showing("round 1"); len(tables) != 1 {
			s.Errorf("the round took %d messages", len(tables))
		}

		s.stack("TS AH 9C KH 9S TH")
		s.press(alice, "Again")
		s.press(bob, "Again")
		s.contains(s.press(alice, "Stand"), "earlier round")
		s.wait(12 * time.Second)
		s.press(alice, "Stand")
		s.say(bob, "/stand")
		s.balances(map[games.Player]float64{"11": 10_300, "2": 11_500})
	}, "bolt", "redis")
}

func TestAllThreeGamesInOneChannel(t *testing.T) {
	onEach(t, func(s *stage) {
		s.stack("AS 6D KS TD  KH 9S QH TH  KC QC JC 3C 7C  2D 3D 4D 5D 7D")
		s.say(carol, "/deal 10")
		s.say(alice, "/baccarat banker 100")
		s.say(alice, "/niuniu 100 grab")
		s.say(bob, "/niuniu")
		s.wait(20 * time.Second)
		s.shows("Banker wins", "alice +95")
		own := s.press(alice, "My cards")
		s.contains(own, "K♣ Q♣ J♣ 3♣")
		s.say(bob, "/cards")
		s.wait(7 * time.Second)
		for _, message := range append(s.History(s.room), own) {
			if strings.Contains(message.Text, "7♣") || !message.Private && strings.Contains(message.Text, "Q♣") || !message.Private && strings.Contains(message.Text, "3♦") {
				s.Errorf("a hidden card shows in:\n%s", message.Text)
			}
		}
		s.press(alice, "Grab x2")
		s.say(bob, "/grab 0")
		s.wait(4 * time.Second)
		s.press(bob, "Raise x3")
		s.wait(4 * time.Second)
		s.balances(map[games.Player]float64{"11": 10_095 + 1800, "2": 10_000 - 1800, "13": 10_015})
		for _, command := range []string{"/roads", "/chart", "/sim blackjack rounds=1000"} {
			s.ask(alice, command)
			if s.discord != nil && strings.HasPrefix(command, "/sim") {
				s.discord.AwaitText(s.room, "1,000 rounds")
			}
			if _, err := png.Decode(bytes.NewReader(s.last().Picture)); err != nil {
				s.Errorf("%s: %v, after:\n%s", command, err, s.last().Text)
			}
		}
	}, "bolt")
}

func TestNamesStayText(t *testing.T) {
	onEach(t, func(s *stage) {
		for at, name := range []string{"<b>_*@everyone", "`x` <@1> ||a||", "# @alice_b &amp;", `\*\ [a](b) ~~`} {
			s.say(fake.Person{ID: int64(50 + at), Name: name}, "/baccarat tie 10")
		}
		s.wait(15 * time.Second)
		s.shows("🔒")
		plain := strings.NewReplacer("\u200b", "", "\u2060", "").Replace(s.last().Text)
		s.contains(fake.Message{Text: plain}, "<b>_*@everyone", "`x` <@1> ||a||", "# @alice_b &amp;", `\*\ [a](b) ~~`)
		s.contains(s.ask(alice, "/fair salt=<i>`@everyone`*"), "<i>`@")
	}, "bolt")
}

func TestDeletedTableIsPostedAgain(t *testing.T) {
	onEach(t, func(s *stage) {
		s.stack("2S TH 3S 7H 4S")
		s.say(alice, "/deal")
		s.wait(13 * time.Second)
		s.Delete(s.shows("2♠ 3♠").ID)
		s.press(alice, "Hit")
		s.wait(7 * time.Second)
		s.shows("2♠ 3♠ 4♠")
	}, "bolt")
}

func TestChannelsHaveTheirOwnTablesAndShareWallets(t *testing.T) {
	onEach(t, func(s *stage) {
		first := s.room
		s.say(alice, "/deal 5000")
		s.room = fake.Room{Group: 1, Channel: 1008}
		s.say(alice, "/deal 5000")
		s.room = fake.Room{Group: 1, Channel: 9}
		s.say(alice, "/deal 10")
		s.say(alice, "/give @2 10")
		s.wait(7 * time.Second)
		s.shows("You need 10 chips and have 0")
		if len(s.showing("round 1")) > 0 {
			s.Error("a table was drawn outside its channel")
		}
		for _, s.room = range []fake.Room{first, {Group: 1, Channel: 1008}} {
			s.shows("round 1", "alice")
		}
		s.room = fake.Room{Channel: alice.ID}
		s.stack("AS 5H KS 5D")
		s.say(alice, "/deal 100")
		s.shows("alice +150 → 10,150")
	}, "bolt")
}

func TestSevenFastPlayersEarnNoFloodWait(t *testing.T) {
	onEach(t, func(s *stage) {
		s.say(alice, "/table blackjack")
		for round := range 4 {
			s.stack(strings.Repeat("2S ", 7) + "TH " + strings.Repeat("2H ", 7) + "9H " + strings.Repeat("3C ", 14))
			for _, label := range []string{"/deal 10", "Hit", "Hit", "/balance", "Stand"} {
				for seat := range int64(7) {
					if who := (fake.Person{ID: 60 + seat, Name: fmt.Sprint("p", seat)}); label[0] == '/' {
						s.Say(s.room, who, label)
					} else {
						s.Press(s.room, who, label)
					}
					s.wait(110 * time.Millisecond)
				}
				if label == "/deal 10" {
					s.wait(13 * time.Second)
				}
			}
			s.wait(7 * time.Second)
			s.shows(fmt.Sprint("round ", round+1), "p6 -10", "2♠ 2♥ 3♣ 3♣")
		}
	}, "bolt")
}

func TestRepeatsChangeNothing(t *testing.T) {
	onEach(t, func(s *stage) {
		s.say(bob, "/balance")
		s.Arrange(func(c *fake.Conditions) { c.Twice = true })
		s.say(alice, map[bool]string{true: "/give @2 50", false: "/give @user2 50"}[s.discord != nil])
		s.stack("2S TH 3S 7H 4S 5S")
		s.say(alice, "/deal")
		s.wait(14 * time.Second)
		first := s.Press(s.room, alice, "Hit")
		s.Arrange(func(c *fake.Conditions) { c.Twice = s.discord != nil })
		s.wait(600 * time.Millisecond)
		if second := s.press(alice, "Hit"); first.Text != "" && second.Text != first.Text {
			s.Errorf("a double tap was answered %q, after %q", second.Text, first.Text)
		}
		s.wait(4 * time.Second)
		s.shows("2♠ 3♠ 4♠ · 9")
		s.balances(map[games.Player]float64{"11": 9850, "2": 10_050})
	}, "bolt", "redis")
}

func TestSettingsCheckTheAdminOnEveryPress(t *testing.T) {
	onEach(t, func(s *stage) {
		s.Add(s.room, owner, true)
		if s.telegram != nil {
			s.room.Channel = 0
		} else {
			s.discord.AwaitText(s.room, "play money")
		}
		s.Add(s.room, owner, true)
		s.wait(5 * time.Second)
		if greetings := len(s.showing("play money")) + len(s.Shown(fake.Room{Group: 1, Channel: 1})); greetings != 1 {
			s.Errorf("%d greetings", greetings)
		}
		s.contains(s.press(alice, "中文"), "Only admins")
		s.press(owner, "中文")
		s.contains(s.press(fake.Person{ID: owner.ID, Name: owner.Name}, "English"), "只有管理员")
		for _, page := range []string{"", "blackjack", "tournament", "timezone"} {
			s.contains(s.ask(owner, "/settings "+page), page)
		}
		s.ask(owner, "/settings channels=here")
		here := s.room
		if s.room.Channel = 8; s.discord != nil {
			s.room = fake.Room{Group: 1, Channel: 1000 + here.Channel}
			s.contains(s.ask(alice, "/balance"), "10,000")
			s.room.Channel = 8
		}
		s.contains(s.ask(alice, "/deal"), "没有开放")
	}, "bolt")
}

func TestNobodyIsTimedOutUnseen(t *testing.T) {
	onEach(t, func(s *stage) {
		s.stack("TS 9H 6D 7C 5S")
		s.say(alice, "/deal")
		faults := 0
		s.Arrange(func(c *fake.Conditions) {
			c.Fault = func() fake.Fault { faults++; return []fake.Fault{fake.TooMany, fake.ServerError}[faults%2] }
		})
		s.wait(5 * time.Minute)
		s.Arrange(func(c *fake.Conditions) { c.Fault = nil })
		for len(s.showing("10♠ 6♦")) == 0 {
			s.wait(time.Second)
		}
		s.wait(28 * time.Second)
		s.balances(map[games.Player]float64{"11": 9900})

		s.stop()
		s.millis.Add(time.Hour.Milliseconds())
		s.start().wait(28 * time.Second)
		if tables := s.showing("10♠ 6♦"); len(tables) != 2 || len(s.showing("timed out")) > 0 {
			s.Errorf("after a restart the hand should be shown again and still be open: %+v", tables)
		}

		s.Add(s.room, owner, false)
		s.wait(time.Hour)
		s.Add(s.room, owner, true)
		if s.discord != nil {
			s.discord.AwaitText(s.room, "timed out")
		}
		s.wait(time.Minute)
		s.shows("timed out", "alice -100")
	}, "bolt")
}

func TestPlayersAreToldWhileTheStoreIsDown(t *testing.T) {
	onEach(t, func(s *stage) {
		s.stack("TS 9H 6D 7C 5S 2D")
		s.say(alice, "/deal")
		s.wait(15 * time.Second)
		s.redis.Kill()
		s.contains(s.Press(s.room, alice, "Hit"), "can't reach my storage")
		if s.Say(s.room, alice, "/hit"); s.telegram != nil {
			s.telegram.AwaitText(s.room, "can't reach my storage")
		}
		s.status("/readyz", http.StatusServiceUnavailable, "store")
		s.status("/healthz", http.StatusOK, "ok")
		s.redis.Restart()
		redistest.Await(s, "the bot to reconnect", func(ctx context.Context) bool { return s.server.bot.Ready(ctx) == nil })
		s.wait(2 * time.Second)
		s.press(alice, "Hit")
		s.balances(map[games.Player]float64{"11": 10_100})
		s.status("/readyz", http.StatusOK, "ok")
		s.status("/metrics", http.StatusOK, `croupier_requests_total{command="hit",result="error"} 2`)
	}, "redis")
}

func (s *stage) status(path string, status int, text string) {
	s.Helper()
	request, _ := http.NewRequestWithContext(s.Context(), http.MethodGet, s.url(path), nil)
	s.answers(request, status, text)
}

func (s *stage) answers(request *http.Request, status int, text string) {
	s.Helper()
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.Fatal(err)
	}
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); response.StatusCode != status || !strings.Contains(string(body), text) {
		s.Errorf("%s: %d %s; want %d %s", request.URL.Path, response.StatusCode, body, status, text)
	}
}

func TestThirtyEntrantsFitTheLimits(t *testing.T) {
	onEach(t, func(s *stage) {
		s.say(owner, "/tournament start blackjack hands=2 prize=1")
		var entrants []fake.Person
		for i := range int64(31) {
			entrants = append(entrants, fake.Person{ID: 100 + i, Name: fmt.Sprint(strings.Repeat("_*", 9), i, "🂡🂡🂡")})
			if answer := s.press(entrants[i], "Join"); i == 30 {
				s.contains(answer, "All 30 seats")
			}
		}
		s.wait(35 * time.Second)
		s.stack(strings.Repeat("2S ", 30) + "TH " + strings.Repeat("2H ", 30) + "9H")
		for _, label := range []string{"Min", "Split", "Hit", "Hit"} {
			for _, entrant := range entrants[:30] {
				s.Press(s.room, entrant, label)
				s.wait(100 * time.Millisecond)
			}
			s.wait(4 * time.Second)
		}
		s.wait(10 * time.Minute)
		s.shows("final standings", "Prize pool: 3,001")
		s.balances(nil)
	}, "bolt")
}
