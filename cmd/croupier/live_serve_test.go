package main

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
	"croupier/internal/testkit/webtest"
)

// patience ends a read that would otherwise wait for good.
func patience(tb testing.TB) context.Context {
	ctx, cancel := context.WithTimeout(tb.Context(), time.Minute)
	tb.Cleanup(cancel)
	return ctx
}

func enterAt(t *testing.T, address, name string) *webtest.Page {
	t.Helper()
	page, knock := webtest.Load(address)
	knock.Name = name
	if err := page.Enter(t.Context(), knock); err != nil {
		t.Fatal(err)
	}
	return page
}

// feedOf returns a new feed and its first update, which has everything.
func feedOf(t *testing.T, page *webtest.Page) (*webtest.Feed, string) {
	t.Helper()
	feed, err := page.Watch(patience(t))
	if err != nil {
		t.Fatal(err)
	}
	return feed, awaitUpdate(t, feed, `"wallet"`)
}

func awaitUpdate(t *testing.T, feed *webtest.Feed, text string) string {
	t.Helper()
	update, err := feed.Until(text)
	if err != nil {
		t.Fatalf("waiting for %s: %v", text, err)
	}
	return update
}

// commandPress is a button that is tied to no table. Its id is always the same, so a second one from a person is a repeat.
func commandPress(command string) webtest.Press {
	return webtest.Press{ID: "1", Data: ":0:" + command}
}

func mustSend(t *testing.T, page *webtest.Page, press webtest.Press) webtest.Answer {
	t.Helper()
	answer, err := page.Send(t.Context(), press)
	if err != nil || answer.Failed {
		t.Fatalf("%s: %s, %v", press.Data, answer.Text(), err)
	}
	return answer
}

func expectRefusal(t *testing.T, what string, err error, code webtest.Refusal) {
	t.Helper()
	if !errors.Is(err, code) {
		t.Errorf("%s: got %v, want %s", what, err, code)
	}
}

func onEachLiveStage(t *testing.T, scenario func(*stage.Stage)) {
	t.Parallel()
	for _, platform := range []string{"discord", "telegram"} {
		t.Run(platform, func(t *testing.T) {
			t.Parallel()
			scenario(stage.New(t, platform, "bolt").WithLiveTable().Start())
		})
	}
}

func TestAPressCountsOnceThroughARestart(t *testing.T) {
	onEachLiveStage(t, func(s *stage.Stage) {
		address := s.PageURL(alice)
		page, bet := enterAt(s.T, address, ""), commandPress("baccarat tie 100")
		feed, _ := feedOf(s.T, page)
		if answer := mustSend(s.T, page, bet); !answer.Stakes {
			s.Errorf("the bet was answered with %+v", answer)
		}
		s.Stop()
		if err := feed.End(); !errors.Is(err, io.EOF) || strings.Contains(s.ServerLog.String(), "work unfinished") {
			s.Errorf("the feed should end cleanly at a shutdown: %v", err)
		}
		webtest.CloseIdle()
		s.Start()
		if again := mustSend(s.T, page, bet); again.Text() != "" {
			s.Errorf("the repeat was answered with %q", again.Text())
		}
		// Another person's ids are their own.
		mustSend(s.T, enterAt(s.T, s.PageURL(bob), ""), bet)
		s.Balances(map[fake.Person]float64{alice: 9900, bob: 9900})

		_, token, _ := strings.Cut(address, "=")
		if log := s.ServerLog.String(); strings.Contains(log, token) || strings.Contains(log, page.Session) {
			s.Errorf("a token is in the log:\n%s", log)
		}
	})
}

func TestASessionReachesOneTableAndNoAdminCommand(t *testing.T) {
	onEachLiveStage(t, func(s *stage.Stage) {
		page := enterAt(s.T, s.PageURL(owner), "")
		if answer, err := page.Send(s.Context(), commandPress("settings language=zh")); err != nil || !answer.Failed {
			s.Errorf("a page changed a setting: %q, %v", answer.Text(), err)
		}
		s.Room = fake.Room{Group: 2, Channel: 8}
		s.Say(carol, "/baccarat tie 100")
		if _, first := feedOf(s.T, page); strings.Contains(first, "carol") {
			s.Errorf("another group's table shows:\n%s", first)
		}
		if _, first := feedOf(s.T, enterAt(s.T, s.PageURL(owner), "")); !strings.Contains(first, "carol") {
			s.Errorf("that group's own page lacks its table:\n%s", first)
		}
	})
}

func TestABanShutsThePage(t *testing.T) {
	onEachLiveStage(t, func(s *stage.Stage) {
		page := enterAt(s.T, s.PageURL(bob), "")
		later, knock := webtest.Load(s.PageURL(bob))
		feed, _ := feedOf(s.T, page)
		if s.Telegram != nil {
			s.Say(owner, "/ban @user2")
		} else {
			s.Say(owner, "/ban @2")
		}
		expectRefusal(s.T, "his open feed", feed.End(), "shut-out")
		_, err := page.Watch(s.Context())
		expectRefusal(s.T, "a new feed", err, "shut-out")
		expectRefusal(s.T, "a link from before", later.Enter(s.Context(), knock), "shut-out")
		if answer, err := page.Send(s.Context(), commandPress("baccarat tie 100")); err == nil && !answer.Failed {
			s.Errorf("he could bet: %q", answer.Text())
		}
	})
}

func TestAForwardedLinkLetsNobodyElseIn(t *testing.T) {
	onEachLiveStage(t, func(s *stage.Stage) {
		link := s.LiveLink(alice)
		if s.Discord != nil {
			enterAt(s.T, link, "")
			page, knock := webtest.Load(link)
			expectRefusal(s.T, "a second use", page.Enter(s.Context(), knock), "link-used")
			return
		}
		s.Telegram.Exclude(s.Room.Group, carol)
		page := &webtest.Page{URL: s.Settings.WebURL}
		expectRefusal(s.T, "a stranger", page.Enter(s.Context(), webtest.Knock{InitData: s.Telegram.Launch(carol, link)}), "not-member")
		if err := page.Enter(s.Context(), webtest.Knock{InitData: s.Telegram.Launch(bob, link)}); err != nil {
			s.Errorf("another member: %v", err)
		}
	})
}

func TestTheLiveTableIsOffWithoutItsURL(t *testing.T) {
	t.Parallel()
	stage.New(t, "discord", "bolt").Start().Status("/web/", http.StatusNotFound, "")
}

func TestDoctorLooksAtTheLiveTable(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "bolt").WithLiveTable().Start()
	doctor := func(telegram *fake.Telegram, address string) result {
		return croupier(t.Context(), "", "doctor --web-url "+address,
			"CROUPIER_TELEGRAM_API="+telegram.URL, "TELEGRAM_TOKEN="+fake.Token, "CROUPIER_DATA="+t.TempDir())
	}
	doctor(s.Telegram, s.URL("")).expect(t, 0, "the live table answers at "+s.URL("/web/"), "has a Mini App", "only at an https address")
	doctor(s.Telegram, s.URL("/elsewhere")).expect(t, 1, "404 Not Found, and not as the live table")
	doctor(fake.NewTelegram(t, time.Now), s.URL("")).expect(t, 0, "has no Mini App", "Configure Mini App")
	s.Stop()
	doctor(s.Telegram, s.URL("")).expect(t, 0, "nothing answers at CROUPIER_WEB_URL")
}
