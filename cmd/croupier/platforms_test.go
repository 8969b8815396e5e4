package main

import (
	"bytes"
	"context"
	"encoding/hex"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"croupier/bot"
	"croupier/games"
	"croupier/internal/fake"
	"croupier/internal/redistest"
)

func TestTelegramTellsCommandsFromChatter(t *testing.T) {
	t.Parallel()
	s := newStage(t, "telegram", "bolt").start()
	toBot := fmt.Sprintf(`{"reply_to_message":{"message_id":50,"from":{"id":%d,"is_bot":true}}}`, fake.TelegramBotID)
	for _, text := range []string{"hit", "和", "p2", "/deal@other_bot 100", "/weather", "庄家很厉害"} {
		s.telegram.Send(s.room, alice, text, "{}")
	}
	s.telegram.Send(s.room, alice, "thanks", toBot)
	s.telegram.Send(s.room, alice, "/deal 100", `{"forward_origin":{"type":"user"}}`)
	if s.wait(time.Minute); len(s.History(s.room)) > 0 {
		t.Errorf("chatter was answered: %s", s.last().Text)
	}
	s.telegram.Send(s.room, alice, "庄100 庄对20", "{}")
	s.telegram.Send(s.room, bob, "下注100", toBot)
	s.telegram.Send(s.room, alice, "/give 50", `{"reply_to_message":{"message_id":51,"from":{"id":2,"first_name":"bob"}}}`)
	s.telegram.Send(s.room, alice, "/give 🂡 C 7", `{"entities":[{"type":"text_mention","offset":6,"length":4,"user":{"id":13,"first_name":"carol"}}]}`)
	s.balances(map[games.Player]float64{"11": 10_000 - 120 - 57, "2": 9950, "13": 10_007})

	s.wait(time.Minute)
	s.contains(s.ask(alice, "/give 50"), "Say who")
	s.room.Channel = 0
	s.telegram.Send(s.room, alice, "/balance", `{"message_thread_id":55}`)
	s.wait(5 * time.Second)
	s.shows("alice ▸ You have")
}

func TestTelegramAnonymousAdmins(t *testing.T) {
	t.Parallel()
	s := newStage(t, "telegram", "bolt").start()
	anonymous := fake.Person{ID: 1087968824, Name: "Group"}
	for _, c := range [][3]string{{"-1", "/deal", "have no wallet"}, {"-1", "/settings hints=off", "hints=off"}, {"-99", "/settings hints=on", "Only admins"}} {
		s.telegram.Send(s.room, anonymous, c[1], `{"sender_chat":{"id":`+c[0]+`,"title":"A chat"}}`)
		s.wait(5 * time.Second)
		s.contains(s.last(), c[2])
	}
}

func TestTelegramBuriedTableIsPostedAfresh(t *testing.T) {
	t.Parallel()
	s := newStage(t, "telegram", "bolt").start()
	s.stack("2S TH 3S 7H 4S")
	s.say(alice, "/deal")
	s.wait(13 * time.Second)
	for range 6 {
		s.telegram.Send(s.room, bob, "chatter", "{}")
	}
	s.say(alice, "/hit")
	if s.wait(4 * time.Second); len(s.showing("round 1")) != 2 {
		t.Error("the table was edited out of sight")
	}
}

func TestTelegramWalletsFollowAMigration(t *testing.T) {
	t.Parallel()
	for _, announced := range []bool{true, false} {
		s := newStage(t, "telegram", "bolt").start()
		s.room.Channel = 0
		s.stack("TS 9H 6D 7C 5S 2D")
		s.say(alice, "/deal 700")
		s.telegram.Migrate(1, 1001, announced)
		s.room.Group = 1001
		s.wait(20 * time.Second)
		s.shows("10♠ 6♦")
		s.stop()
		s.start().press(alice, "Hit")
		s.contains(s.ask(alice, "/balance"), "10,700")
		s.balances(map[games.Player]float64{"11": 10_700})
	}
}

func TestTelegramMigrationWaitsForTheStore(t *testing.T) {
	t.Parallel()
	s := newStage(t, "telegram", "redis").start()
	s.room.Channel = 0
	s.say(alice, "/daily")
	s.redis.Kill()
	s.Arrange(func(c *fake.Conditions) { c.Hurry = true })
	s.telegram.Migrate(1, 1001, true)
	s.room.Group = 1001
	s.Say(s.room, alice, "/balance")
	redistest.Await(t, "the migration to fail", func(context.Context) bool { return strings.Contains(s.log.String(), `"command":"event"`) })
	s.redis.Restart()
	s.Arrange(func(c *fake.Conditions) { c.Hurry = false })
	s.telegram.Send(s.room, bob, "chatter", "{}")
	s.wait(5 * time.Second)
	s.shows("You have 11,000")
}

func TestTelegramWebhook(t *testing.T) {
	t.Parallel()
	s := newStage(t, "telegram", "bolt")
	s.settings.Listen = fmt.Sprint("127.0.0.1:", redistest.FreePort(t))
	s.settings.TelegramWebhook, s.settings.TelegramSecret = "http://"+s.settings.Listen+"/telegram", "hush"
	s.start().telegram.AwaitWebhook()
	s.contains(s.ask(alice, "/balance"), "10,000")
	for _, c := range []struct {
		secret, body string
		status       int
	}{{"", "{}", 401}, {"wrong", "{}", 401}, {"hush", "{", 400}, {"hush", `{"x":"` + strings.Repeat("x", 1<<20) + `"}`, 400}, {"hush", `{"message":5}`, 200}} {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, s.url("/telegram"), strings.NewReader(c.body))
		request.Header.Set("X-Telegram-Bot-Api-Secret-Token", c.secret)
		s.answers(request, c.status, "")
	}

	s.stop()
	s.settings.TelegramWebhook = ""
	redistest.Await(s.start(), "polling to take over", func(context.Context) bool { return !s.telegram.HasWebhook() })
	s.contains(s.ask(alice, "/daily"), "11,000")
}

func TestDiscordInteractionsOverHTTP(t *testing.T) {
	t.Parallel()
	s := newStage(t, "discord", "bolt")
	key, err := hex.DecodeString(s.discord.PublicKey())
	if err != nil {
		t.Fatal(err)
	}
	s.settings.DiscordPublicKey = key
	endpoint, ping := s.start().url("/discord"), []byte(`{"type":1}`)
	s.answers(s.discord.Sign(endpoint, ping, s.now()), http.StatusOK, `{"type":1}`)
	s.answers(s.discord.Sign(endpoint, ping, s.now().Add(-2*time.Minute)), http.StatusUnauthorized, "")
	s.answers(s.discord.Sign(endpoint, bytes.Repeat([]byte(" "), 1<<20+1), s.now()), http.StatusUnauthorized, "")
	altered := s.discord.Sign(endpoint, ping, s.now())
	altered.Header.Set("X-Signature-Timestamp", fmt.Sprint(s.now().Unix()+1))
	s.answers(altered, http.StatusUnauthorized, "")

	s.Arrange(func(c *fake.Conditions) { c.Endpoints = []string{endpoint} })
	if refusal := s.say(alice, "/deal -5"); !refusal.Private {
		t.Error("an error was public")
	}
	if chart := s.say(alice, "/chart"); chart.Picture == nil || chart.Private {
		t.Errorf("the chart came as %q", chart.Text)
	}
	s.say(alice, "/deal")
	s.shows("round 1")
}

func TestDiscordDefersWhenTheStoreIsSlow(t *testing.T) {
	t.Parallel()
	s := newStage(t, "discord", "redis").start()
	if err := s.redis.Client().Do(t.Context(), "client", "pause", 3200).Err(); err != nil {
		t.Fatal(err)
	}
	if answer := s.Say(s.room, alice, "/balance"); !answer.Private || !strings.Contains(answer.Text, "10,000") {
		t.Errorf("answered %+v", answer)
	}
}

func TestDiscordGatewayIsSupervised(t *testing.T) {
	t.Parallel()
	s := newStage(t, "discord", "bolt")
	s.discord.Invalidate = 1
	before := s.start().discord.AwaitGateway()
	s.discord.DropGateway()
	// The library answers an invalid session once or twice before it can be stopped.
	if after := s.discord.AwaitGateway(); before > 5 || after != before+1 {
		t.Errorf("%d logins, then %d", before, after)
	}
	s.contains(s.say(alice, "/balance"), "10,000")
}

func TestARefusalForGoodEndsServe(t *testing.T) {
	t.Parallel()
	for want, arrange := range map[string]func() *stage{
		"set TELEGRAM_TOKEN": func() *stage { s := newStage(t, "telegram", "bolt"); s.settings.TelegramToken = "1:wrong"; return s },
		"set DISCORD_TOKEN":  func() *stage { s := newStage(t, "discord", "bolt"); s.discord.CloseWith = 4004; return s },
		"close 4011":         func() *stage { s := newStage(t, "discord", "bolt"); s.discord.CloseWith = 4011; return s },
	} {
		s := arrange()
		server, err := newServer(s.settings, bot.Options{Log: newLog(&s.log, s.settings)})
		if err == nil {
			err = server.run(t.Context())
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
