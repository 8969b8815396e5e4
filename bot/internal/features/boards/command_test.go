package boards_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

func TestYesterdayAndLastWeekLastToTheEndOfTheNext(t *testing.T) {
	t.Parallel()
	bottest.OnBothStores(t, func(h *bottest.House) {
		// This is noon on Saturday, October 31. Sunday has 25 hours.
		h.Clock.Jump(time.Date(2026, time.October, 31, 16, 0, 0, 0, time.UTC).Sub(h.Clock.Now()))
		h.Do("admin /settings timezone=America/New_York")
		h.WinAtBaccarat("ann", 100)
		h.Hears("ann", "/leaderboard yesterday", "Nobody")
		h.Wait(37*time.Hour - time.Minute)
		h.WinAtBaccarat("bob", 10)
		for _, typed := range []string{"yesterday", "昨天", "昨日 百家乐", "period=yesterday net", "previous day"} {
			h.Hears("ann", "/leaderboard "+typed, "\n🥇 ann · +100\nYou")
		}
		h.Hears("ann", "/leaderboard lastweek", "Nobody")
		h.Wait(time.Minute)
		h.Hears("ann", "/leaderboard yesterday", "Yesterday\n🥇 bob · +10\nYou")
		h.Wait(7*day - time.Minute)
		h.WinAtBaccarat("cat", 500)
		for _, typed := range []string{"/leaderboard lastweek", "/top last week", "/top last-week", "/排行榜上周", "/排行榜 上週", "/上周排行"} {
			h.Hears("ann", typed, "Last week\n🥇 ann · +100\n🥈 bob · +10\nYou")
		}
		h.Hears("ann", "/leaderboard last month", "past boards that are kept")
		h.Do("bob /forget confirm")
		h.Hears("ann", "/leaderboard lastweek", "+100\nYou")
		h.Wait(time.Minute)
		h.Hears("ann", "/leaderboard lastweek", "Last week\n🥇 cat · +500\nYou")
	})
}

func TestAFewButtonsReachEveryBoard(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.WinAtBaccarat("ann", 100)
	pressed, headings := map[string]bool{}, map[string]bool{}
	waiting := slices.Concat(h.Say("ann", "/leaderboard").Buttons...)
	for ; len(waiting) > 0; waiting = waiting[1:] {
		data := waiting[0].Data
		if pressed[data] {
			continue
		}
		pressed[data] = true
		reply := h.PressData("ann", data)
		heading, _, _ := strings.Cut(reply.Text, "\n")
		headings[strings.TrimPrefix(heading, "ann ▸ 🏅 ")] = true
		buttons, isBoard := slices.Concat(reply.Buttons...), strings.Contains(heading, "🏅")
		switch {
		case reply.Kind.Failed(), len(data) > chat.MaxData:
			t.Errorf("%s is answered with %s", data, reply.Text)
		case isBoard && !reply.InPlace:
			t.Errorf("%s adds a message", data)
		case isBoard && !strings.Contains(data, "pick=") && len(buttons) > 4:
			t.Errorf("%s has %d buttons", data, len(buttons))
		}
		waiting = append(waiting, buttons...)
	}
	want := []string{"Balance", "Daily streak", "Rating", "Puzzles", "No tournament has been won here yet. /tournament start opens one.", "⭐ ann · bests"}
	for _, period := range []string{"Today", "Yesterday", "This week", "Last week", "This month", "All time"} {
		want = append(want, "Accuracy · "+period)
		for _, metric := range []string{"Winnings", "PvP", "Net", "Titles"} {
			for _, game := range []string{"", " · Blackjack", " · Baccarat", " · Niuniu"} {
				want = append(want, metric+" · "+period+game)
			}
		}
	}
	for _, heading := range want {
		if !headings[heading] {
			t.Errorf("no button leads to %q", heading)
		}
	}
}
