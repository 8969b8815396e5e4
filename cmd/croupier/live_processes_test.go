//go:build linux

package main

import (
	"fmt"
	"testing"
	"time"

	"croupier/adapters/web"
	"croupier/bot/chat"
	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/redistest"
	"croupier/internal/testkit/webtest"
)

// liveEnv has a child serve the live table for a Discord bot. Nothing visits the address, which only turns it on.
func liveEnv(tb testing.TB) []string {
	discord := fake.NewDiscord(tb, time.Now)
	return []string{
		"DISCORD_TOKEN=" + fake.Token,
		"CROUPIER_DISCORD_API=" + discord.URL,
		"REDIS_URL=" + redistest.Start(tb).URL(),
		"CROUPIER_WEB_URL=https://cards.invalid/web/",
	}
}

// personalLink is what /live would give a member of a server, at this process.
func (c *child) personalLink(server int, who fake.Person) string {
	return web.NewDoor(web.DoorOptions{URL: c.url("/web/"), DiscordToken: fake.Token}).Personal(chat.Viewer{
		Place:  chat.Place{Community: fmt.Sprint("discord:", server), Chat: fmt.Sprint(server)},
		User:   chat.User{ID: fmt.Sprint(who.ID), Name: who.Name},
		Locale: "en-US",
	})
}

func TestPagesOnTwoProcessesShareATable(t *testing.T) {
	t.Parallel()
	env := liveEnv(t)
	first, second := startChild(t, env...), startChild(t, env...)
	first.awaitReady()
	second.awaitReady()
	link := first.personalLink(1, alice)
	hers, his := enterAt(t, link, ""), enterAt(t, second.personalLink(1, bob), "")
	_, knock := webtest.Load(link)
	expectRefusal(t, "her link at the other process", his.Enter(t.Context(), knock), "link-used")
	herFeed, _ := feedOf(t, hers)
	hisFeed, _ := feedOf(t, his)

	bet := commandPress("baccarat tie 100")
	mustSend(t, hers, bet)
	awaitUpdate(t, hisFeed, "alice")
	mustSend(t, his, commandPress("baccarat player 100"))
	awaitUpdate(t, herFeed, "bob")

	first.kill()
	hers.URL = his.URL
	if again := mustSend(t, hers, bet); again.Text() != "" {
		t.Errorf("her press counted again at the other process: %q", again.Text())
	}
	feedOf(t, hers)
	second.terminate()
}
