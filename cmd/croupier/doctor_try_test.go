package main

import (
	"bytes"
	"context"
	"image/png"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"croupier/config"
	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

// tryout is a trial on a stage's clock, whose waits take no time.
type tryout struct {
	*stage.Stage
	// whenAsked is what happens once the trial asks for a press. If it is nil the time runs out.
	whenAsked func()
	interrupt func()
}

func onEachTryout(t *testing.T, scenario func(*tryout)) {
	t.Parallel()
	for _, platform := range []string{"discord", "telegram"} {
		t.Run(platform, func(t *testing.T) {
			t.Parallel()
			scenario(newTryout(t, platform, "bolt"))
		})
	}
}

func newTryout(t *testing.T, platform, store string) *tryout {
	y := &tryout{Stage: stage.New(t, platform, store)}
	y.Room = fake.Room{Group: 1, Channel: 7}
	if y.Telegram != nil {
		y.Room.Channel = 0
		y.Telegram.SetUp(1, func(g *fake.TelegramGroup) { g.Username = "card_club" })
	}
	y.whenAsked = func() {
		if answer := y.Platform.Press(y.Room, alice, "Hit"); !strings.Contains(answer.Text, trialMark) || !answer.Private {
			t.Errorf("the press was answered with %+v", answer)
		}
	}
	return y
}

func (y *tryout) chat() string {
	if y.Discord != nil {
		return "<#" + y.Discord.ChannelID(y.Room) + ">"
	}
	return "-1"
}

// expect runs the trial, which must leave no message and print no token.
func (y *tryout) expect(failures int, parts ...string) {
	y.Helper()
	ctx, cancel := context.WithCancel(y.Context())
	defer cancel()
	y.interrupt = cancel
	var out strings.Builder
	run, err := newTrialRun(&checkup{out: &out}, y.Settings, y.chat())
	if err != nil {
		y.Fatal(err)
	}
	run.after = func(length time.Duration) <-chan time.Time {
		if length == pressWait && y.whenAsked != nil {
			y.whenAsked()
			return nil
		}
		y.Clock.Jump(length)
		return time.After(0)
	}
	run.perform(ctx)
	result{out: out.String(), status: run.failures}.expect(y.T, failures, parts...)
	for _, left := range y.Shown(y.Room) {
		if !left.Private {
			y.Errorf("a message was left: %q", left.Text)
		}
	}
	if strings.Contains(out.String(), fake.Token) {
		y.Error("the token was printed")
	}
}

func TestTrialGoesThroughEveryStep(t *testing.T) {
	onEachTryout(t, func(y *tryout) {
		y.expect(0, "found the chat", "posted a picture table", "edited the table", `press by "alice"`, "answered the press", "deleted the table")
		shown := y.History(y.Room)
		dealt, hit := shown[0], shown[1]
		if _, err := png.Decode(bytes.NewReader(hit.Picture)); err != nil || dealt.ID != hit.ID || bytes.Equal(dealt.Picture, hit.Picture) {
			y.Errorf("the edit did not change the picture: %v", err)
		}
		if files, _ := os.ReadDir(y.Settings.DataDir); len(files) > 0 {
			y.Errorf("the trial stored %v", files)
		}
	})
}

func TestTrialSaysThatATopicsOwnLinkLeadsToGeneral(t *testing.T) {
	t.Parallel()
	newTryout(t, "telegram", "bolt").expect(0, "the table goes to General")
}

func TestTrialGoesOnInWordsWhenThePictureIsRefused(t *testing.T) {
	onEachTryout(t, func(y *tryout) {
		cause, remedy := "not enough rights to send photos", "Send Photos"
		if y.Discord != nil {
			cause, remedy = "code 50013", "Attach Files"
			y.Discord.Deny(y.Room, fake.AttachFiles)
		} else {
			y.Telegram.SetUp(1, func(g *fake.TelegramGroup) { g.NoPhotos = true })
		}
		y.expect(1, "FAIL  could not post a picture", cause, remedy, "in words", "edited the table", "answered the press")
	})
}

func TestTrialSaysThatTheBotIsNotInTheChat(t *testing.T) {
	onEachTryout(t, func(y *tryout) {
		y.Arrange(func(c *fake.Conditions) { c.Hurry = true })
		y.Add(y.Room, owner, false)
		y.expect(1, "403", "add the bot to the")
	})
}

func TestTrialDeletesItsTableWithoutAPress(t *testing.T) {
	onEachTryout(t, func(y *tryout) {
		y.whenAsked = nil
		y.expect(1, "FAIL  no press arrived", "deleted the table")
	})
}

func TestTrialDeletesItsTableWhenInterrupted(t *testing.T) {
	onEachTryout(t, func(y *tryout) {
		y.whenAsked = func() { y.interrupt() }
		y.expect(1, "FAIL  interrupted", "deleted the table")
	})
}

func TestTrialDeletesATableThatWasOnItsWayWhenInterrupted(t *testing.T) {
	onEachTryout(t, func(y *tryout) {
		y.Arrange(func(c *fake.Conditions) { c.Watch = func(fake.Message) { y.interrupt() } })
		y.expect(1, "FAIL  interrupted", "deleted the table")
	})
}

func TestTrialLeavesPressesToARunningServe(t *testing.T) {
	t.Parallel()
	for platform, store := range map[string]string{"discord": "bolt", "telegram": "redis"} {
		y := newTryout(t, platform, store)
		y.Start()
		y.expect(0, "skipping the press: serve is running", "edited the table", "deleted the table")
		y.Say(alice, "/balance")
		y.Wait(2 * time.Second)
		if shown := y.History(y.Room); !strings.Contains(shown[len(shown)-1].Text, "10,000") {
			t.Errorf("serve did not answer on %s", platform)
		}
		if y.Discord != nil && len(y.Discord.Logins()) != 1 {
			t.Error("the trial logged in beside serve")
		}
	}
}

func TestTrialGivesWayToAPollerOnAnotherStore(t *testing.T) {
	t.Parallel()
	y := newTryout(t, "telegram", "bolt")
	y.Start()
	y.Settings.DataDir = t.TempDir()
	y.whenAsked = func() {}
	y.expect(0, "skipping the press: another process is polling", "deleted the table")
}

func TestTrialWarnsOfAPostThatMayHaveLanded(t *testing.T) {
	onEachTryout(t, func(y *tryout) {
		y.Arrange(func(c *fake.Conditions) { c.Fault = func() fake.Fault { return fake.ServerError } })
		y.expect(1, "could not post a table", "if a table has appeared")
	})
}

func TestTrialLeavesAWebhookAlone(t *testing.T) {
	onEachTryout(t, func(y *tryout) {
		hook := serveOnLoopback(y.T, nil)
		if y.Discord != nil {
			y.Discord.ArrangeDiscord(func(c *fake.DiscordConditions) { c.Endpoint = hook })
			y.expect(0, "skipping the press", "interactions endpoint", "deleted the table")
			return
		}
		y.Telegram.SetWebhook(hook)
		y.expect(0, "skipping the press", "webhook", "deleted the table")
		if !y.Telegram.HasWebhook() || y.Telegram.Calls("getUpdates") > 0 {
			y.Error("the trial disturbed the webhook")
		}
	})
}

func TestTrialSparesALowRationOfLogins(t *testing.T) {
	t.Parallel()
	y := newTryout(t, "discord", "bolt")
	y.Discord.SetLoginsLeft(111, 10*time.Hour)
	y.expect(0, "skipping the press", "logins is low")
}

func TestTrialKeepsWaitingUpdatesForServe(t *testing.T) {
	t.Parallel()
	y := newTryout(t, "telegram", "bolt")
	y.Telegram.Arrange(func(c *fake.Conditions) { c.Hurry = true })
	elsewhere := fake.Room{Group: 2}
	y.Telegram.Say(elsewhere, bob, "/balance")
	y.whenAsked = func() { y.Telegram.Tap(y.Room, alice, "Stand") }
	y.expect(0, "answered the press")
	y.Start()
	y.Telegram.AwaitConfirmed()
	y.Wait(2 * time.Second)
	y.Telegram.AwaitText(elsewhere, "10,000")
	if shown := y.Telegram.Shown(y.Room); len(shown) > 0 {
		t.Errorf("the press that was left had serve post %q", shown[0].Text)
	}
}

func TestTrialSkipsAPressBehindAFullQueue(t *testing.T) {
	t.Parallel()
	y := newTryout(t, "telegram", "bolt")
	y.Telegram.Arrange(func(c *fake.Conditions) { c.Hurry = true })
	for range 100 {
		y.Telegram.Say(y.Room, bob, "/balance")
	}
	y.expect(0, "skipping the press: so many updates")
}

func TestTryFromTheCommandLine(t *testing.T) {
	t.Parallel()
	telegram, discord := fake.NewTelegram(t, time.Now), fake.NewDiscord(t, time.Now)
	doctor := func(flags string) result {
		return croupier(t.Context(), "", "doctor "+flags, "CROUPIER_DATA="+t.TempDir(),
			"CROUPIER_TELEGRAM_API="+telegram.URL, "TELEGRAM_TOKEN="+fake.Token, "CROUPIER_DISCORD_API="+discord.URL, "DISCORD_TOKEN="+fake.Token)
	}
	doctor("--try -1001234567890").expect(t, 1, "400 Bad Request: chat not found", "Copy Link")
	doctor("--try 123456789012345678").expect(t, 1, "code 10003", "Copy Link")
	doctor("--try general").expect(t, 2, "on Discord", "on Telegram")
	doctor("--try=").expect(t, 2, "needs a chat")

	telegram.SetUp(1, func(g *fake.TelegramGroup) { g.Username = "card_club" })
	telegram.Arrange(func(c *fake.Conditions) { c.Hurry = true })
	telegram.Mute(1, true)
	doctor("--try @card_club").expect(t, 1, `found the chat "A group"`, "could not post a table", "Send Messages")
	telegram.Migrate(1, 5, false)
	doctor("--try -1").expect(t, 1, "supergroup, so try -5")
}

var bothTokens = config.Config{DiscordToken: fake.Token, TelegramToken: fake.Token}

var chatNames = map[string]chatName{
	"123456789012345678":                       {"discord", "123456789012345678", ""},
	"'<#42>'":                                  {"discord", "42", ""},
	"https://discord.com/channels/1/42":        {"discord", "42", ""},
	"https://ptb.discord.com/channels/1/42/7/": {"discord", "42", ""},
	"-1001234":                                 {"telegram", "-1001234", ""},
	"−1001234":                                 {"telegram", "-1001234", ""},
	"777":                                      {"telegram", "777", ""},
	"@card_club":                               {"telegram", "@card_club", ""},
	"t.me/card_club/55?single":                 {"telegram", "@card_club", ""},
	"https://t.me/c/1234/55":                   {"telegram", "-1001234", ""},
	"https://t.me/c/1234/12/55":                {"telegram", "-1001234", "12"},
	"https://t.me/c/1234/1/55":                 {"telegram", "-1001234", ""},
	"https://web.telegram.org/a/#-4321":        {"telegram", "-4321", ""},
	"https://web.telegram.org/a/#-1004321_12":  {"telegram", "-1004321", "12"},
	"https://t.me/joinchat/12":                 {},
	"https://t.me/+invitation":                 {},
	"#general":                                 {},
	fake.Token:                                 {},
}

func TestChatNames(t *testing.T) {
	t.Parallel()
	for typed, want := range chatNames {
		if got, err := readChatName(typed, bothTokens); got != want || (err != nil) != (want == chatName{}) {
			t.Errorf("%q is %+v (%v), want %+v", typed, got, err, want)
		}
	}
	if _, err := readChatName("-100", config.Config{DiscordToken: fake.Token}); err == nil || !strings.Contains(err.Error(), "TELEGRAM_TOKEN") {
		t.Errorf("a missing token gave %v", err)
	}
}

// An id goes into the path of a request, so it must hold nothing else.
func FuzzChatName(f *testing.F) {
	for typed := range chatNames {
		f.Add(typed)
	}
	plain := regexp.MustCompile(`^(discord \d+ |telegram (-?\d+|@\w+) \d*)$`)
	f.Fuzz(func(t *testing.T, typed string) {
		name, err := readChatName(typed, bothTokens)
		if err == nil && !plain.MatchString(name.platform+" "+name.id+" "+name.topic) {
			t.Errorf("%q is %+v", typed, name)
		}
	})
}
