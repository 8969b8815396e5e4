package telegram_test

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/redistest"
	"croupier/internal/testkit/stage"
)

var (
	alice = stage.Alice
	bob   = stage.Bob
	carol = stage.Carol
)

func TestTelegramTellsCommandsFromChatter(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "bolt").Start()
	toBot := fmt.Sprintf(`{"reply_to_message":{"message_id":50,"from":{"id":%d,"is_bot":true}}}`, fake.TelegramBotID)
	for _, text := range []string{"hit", "和", "p2", "/deal@other_bot 100", "/weather", "庄家很厉害"} {
		s.Telegram.Send(s.Room, alice, text, "{}")
	}
	s.Telegram.Send(s.Room, alice, "thanks", toBot)
	s.Telegram.Send(s.Room, alice, "/deal 100", `{"forward_origin":{"type":"user"}}`)
	s.Wait(time.Minute)
	if len(s.History(s.Room)) > 0 {
		t.Errorf("chatter was answered: %s", s.Last().Text)
	}
	s.Telegram.Send(s.Room, alice, "庄100 庄对20", "{}")
	s.Telegram.Send(s.Room, bob, "下注100", toBot)
	s.Telegram.Send(s.Room, alice, "/give 50", `{"reply_to_message":{"message_id":51,"from":{"id":2,"first_name":"bob"}}}`)
	s.Telegram.Send(s.Room, alice, "/give 🂡 C 7",
		`{"entities":[{"type":"text_mention","offset":6,"length":4,"user":{"id":13,"first_name":"carol"}}]}`)
	s.Balances(map[fake.Person]float64{alice: 10_000 - 120 - 57, bob: 9950, carol: 10_007})

	s.Wait(time.Minute)
	s.Contains(s.Ask(alice, "/give 50"), "Say who")
	s.Room.Channel = 0
	s.Telegram.Send(s.Room, alice, "/balance", `{"message_thread_id":55}`)
	s.Wait(5 * time.Second)
	s.Shows("alice ▸ You have")
}

func TestTelegramAnonymousAdmins(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "bolt").Start()
	anonymous := fake.Person{ID: 1087968824, Name: "Group"}
	for _, c := range []struct{ chat, text, want string }{
		{chat: "-1", text: "/deal", want: "have no wallet"},
		{chat: "-1", text: "/settings hints=off", want: "hints=off"},
		{chat: "-99", text: "/settings hints=on", want: "Only admins"},
	} {
		s.Telegram.Send(s.Room, anonymous, c.text, `{"sender_chat":{"id":`+c.chat+`,"title":"A chat"}}`)
		s.Wait(5 * time.Second)
		s.Contains(s.Last(), c.want)
	}
}

func TestTelegramBuriedTableIsPostedAfresh(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "bolt").Start()
	s.Stack("2S TH 3S 7H 4S")
	s.Say(alice, "/deal")
	s.Wait(13 * time.Second)
	buried := s.Last()
	for range 6 {
		s.Telegram.Send(s.Room, bob, "chatter", "{}")
	}
	s.Say(alice, "/hit")
	s.Wait(4 * time.Second)
	if tables := s.Showing("round 1"); len(tables) != 1 || tables[0].ID == buried.ID {
		t.Errorf("want a new table in place of the buried one, got %+v", tables)
	}
}

func TestTelegramWalletsFollowAMigration(t *testing.T) {
	t.Parallel()
	for _, announced := range []bool{true, false} {
		s := stage.New(t, "telegram", "bolt").Start()
		s.Room.Channel = 0
		s.Stack("TS 9H 6D 7C 5S 2D")
		s.Say(alice, "/deal 700")
		s.Telegram.Migrate(1, 1001, announced)
		s.Room.Group = 1001
		s.Wait(20 * time.Second)
		s.Shows("10♠ 6♦")
		s.Stop()
		s.Start().Press(alice, "Hit")
		s.Contains(s.Ask(alice, "/balance"), "10,700")
		s.Balances(map[fake.Person]float64{alice: 10_700})
	}
}

func TestTelegramMigrationWaitsForTheStore(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "redis").Start()
	s.Room.Channel = 0
	s.Say(alice, "/daily")
	s.Redis.Kill()
	s.Arrange(func(c *fake.Conditions) { c.Hurry = true })
	s.Telegram.Migrate(1, 1001, true)
	s.Room.Group = 1001
	s.Platform.Say(s.Room, alice, "/balance")
	redistest.Await(t, "the migration to fail", func(context.Context) bool {
		return strings.Contains(s.ServerLog.String(), `"command":"event"`)
	})
	s.Redis.Restart()
	redistest.Await(t, "the answer", func(ctx context.Context) bool {
		return s.Clock.Advance(ctx, 100*time.Millisecond, s.Server.Bot()) == nil && len(s.History(s.Room)) > 0
	})
	s.Shows("You have 11,000")
}

func TestTelegramWebhook(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "bolt")
	s.Settings.Listen = fmt.Sprint("127.0.0.1:", redistest.FreePort(t))
	s.Settings.TelegramWebhook = "http://" + s.Settings.Listen + "/telegram"
	s.Settings.TelegramSecret = "hush"
	s.Start().Telegram.AwaitWebhook()
	s.Contains(s.Ask(alice, "/balance"), "10,000")
	for _, c := range []struct {
		secret, body string
		status       int
	}{
		{secret: "", body: "{}", status: 401},
		{secret: "wrong", body: "{}", status: 401},
		{secret: "hush", body: "{", status: 400},
		{secret: "hush", body: `{"x":"` + strings.Repeat("x", 1<<20) + `"}`, status: 400},
		{secret: "hush", body: `{"message":5}`, status: 200},
	} {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, s.URL("/telegram"), strings.NewReader(c.body))
		request.Header.Set("X-Telegram-Bot-Api-Secret-Token", c.secret)
		s.Answers(request, c.status, "")
	}

	s.Stop()
	s.Settings.TelegramWebhook = ""
	redistest.Await(s.Start(), "polling to take over", func(context.Context) bool { return !s.Telegram.HasWebhook() })
	s.Contains(s.Ask(alice, "/daily"), "11,000")
}

func TestTelegramRefusingTheTokenEndsServe(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "bolt")
	s.Settings.TelegramToken = "1:wrong"
	s.FailsToServe("set TELEGRAM_TOKEN")
}

func TestTelegramGreetsOnceThroughAnUpgrade(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "bolt").Start()
	s.Room.Channel = 0
	s.Telegram.SetUp(1, func(g *fake.TelegramGroup) { g.Basic = true })
	s.Add(s.Room, alice, true)
	s.Wait(5 * time.Second)
	s.Shows("play money")
	s.Telegram.Migrate(1, 1001, true)
	s.Room.Group = 1001
	s.Wait(time.Minute)
	if len(s.History(s.Room)) > 0 {
		t.Errorf("the upgrade was answered: %s", s.Last().Text)
	}
}

func TestTelegramBasicGroupKeepsItsTable(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "bolt").Start()
	s.Room.Channel = 0
	s.Telegram.SetUp(1, func(g *fake.TelegramGroup) { g.Basic = true })
	s.Stack("2S TH 3S 7H 4S")
	s.Say(alice, "/deal")
	s.Wait(13 * time.Second)
	table := s.Last()
	for range 20 {
		s.Telegram.Send(fake.Room{Group: 2}, bob, "chatter elsewhere", "{}")
	}
	s.Say(alice, "/hit")
	s.Wait(4 * time.Second)
	if s.Shows("2♠ 3♠ 4♠").ID != table.ID {
		t.Error("another chat's messages had the table posted afresh")
	}
}

func TestTelegramAnswersAmongTheComments(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "bolt").Start()
	s.Telegram.SetUp(1, func(g *fake.TelegramGroup) { g.Comments = true })
	s.Contains(s.Ask(alice, "/give 50"), "Say who")
	s.Wait(5 * time.Second)
	s.Telegram.Send(s.Room, alice, "/give 50", `{"reply_to_message":{"message_id":51,"from":{"id":2,"first_name":"bob"}}}`)
	s.Wait(5 * time.Second)
	s.Contains(s.Last(), "bob")

	s.Stack("TS 9H 6D 7C 5S 2D")
	s.Say(alice, "/deal")
	s.Wait(15 * time.Second)
	s.Press(alice, "Hit")
	s.Balances(map[fake.Person]float64{alice: 10_050, bob: 10_050})
}
