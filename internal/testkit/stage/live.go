package stage

import (
	"net"
	"net/url"
	"slices"
	"time"

	"croupier/internal/testkit/fake"
)

// WithLiveTable turns the live table on, at a port that stays the same through Stop and Start. It comes before Start.
func (s *Stage) WithLiveTable() *Stage {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		s.Fatal(err)
	}
	defer free.Close()
	s.Settings.Listen = free.Addr().String()
	s.Settings.WebURL = "http://" + s.Settings.Listen + "/web/"
	if s.Telegram != nil {
		s.Telegram.SetMiniApp()
	}
	return s
}

// LiveLink has a person ask for /live in the room, and returns the link that they are given. It takes some seconds.
func (s *Stage) LiveLink(who fake.Person) string {
	s.Helper()
	answer := s.Say(who, "/live")
	if s.Telegram != nil {
		s.Wait(4 * time.Second)
		answer = s.Last()
	}
	at := slices.IndexFunc(answer.Buttons, func(b fake.Button) bool { return b.URL != "" })
	if at < 0 {
		s.Fatalf("/live was answered with no link:\n%s", answer.Text)
	}
	return answer.Buttons[at].URL
}

// PageURL returns what a person's browser loads when they follow their LiveLink.
func (s *Stage) PageURL(who fake.Person) string {
	s.Helper()
	link := s.LiveLink(who)
	if s.Telegram == nil {
		return link
	}
	return s.Settings.WebURL + "#tgWebAppData=" + url.QueryEscape(s.Telegram.Launch(who, link)) + "&tgWebAppVersion=9.0&tgWebAppPlatform=android"
}
