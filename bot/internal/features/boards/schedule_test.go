package boards_test

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"croupier/bot"
	"croupier/internal/testkit/bottest"
)

const (
	day  = 24 * time.Hour
	year = 365 * day
)

// race has several processes do whatever is due, all at once.
func race(h *bottest.House) {
	var processes sync.WaitGroup
	for range 3 {
		processes.Go(func() {
			if _, err := bot.New(h.Options).Settle(context.Background()); err != nil {
				h.Error(err)
			}
		})
	}
	processes.Wait()
}

// playMarch plays on most days, restarts every three hours and is down for three days. It returns the days played.
func playMarch(h *bottest.House) []string {
	var played []string
	for day := 1; day <= 31; day++ {
		if day%5 != 0 {
			h.Do("alice /baccarat banker 10", "alice /dealnow")
			played = append(played, h.Clock.Now().Format(time.DateOnly))
		}
		if day == 12 {
			h.Clock.Jump(72 * time.Hour)
			day += 3
		}
		for range 8 {
			h.Restart()
			race(h)
			h.Clock.Jump(3 * time.Hour)
		}
	}
	h.Wait(time.Hour)
	return played
}

func TestAMonthPostsEachLeaderboardOnce(t *testing.T) {
	for schedule, want := range map[string]func(played []string) []string{
		"daily": func(played []string) []string { return played },
		"weekly": func([]string) []string {
			return []string{"week ending 2026-03-01", "week ending 2026-03-08", "week ending 2026-03-15", "week ending 2026-03-22", "week ending 2026-03-29"}
		},
		"monthly": func([]string) []string { return []string{"2026-03"} },
		// New York has no 02:30 on March 8.
		"30 2 * * *": func(played []string) []string { return slices.Repeat([]string{"since the last post"}, len(played)) },
	} {
		t.Run(schedule, func(t *testing.T) {
			t.Parallel()
			bottest.OnBothStores(t, func(h *bottest.House) {
				h.Do("admin /settings timezone=America/New_York leaderboard=" + schedule)
				played := playMarch(h)
				var got []string
				for _, post := range h.Posted("🏅") {
					got = append(got, strings.TrimPrefix(strings.Split(post, "\n")[1], "🏅 Net · "))
				}
				if !slices.Equal(got, want(played)) {
					h.Errorf("posted %v, want %v", got, want(played))
				}
				h.Wait(14 * 24 * time.Hour)
				for _, board := range h.Dump().Boards {
					if board.Name != "balance" && !strings.HasPrefix(board.Name, "0:all/") {
						h.Errorf("the board %s has not expired", board.Name)
					}
				}
			})
		})
	}
}

func TestRecurringTournament(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Hears("admin", "/settings tournament=daily 18:00 tournament.game=baccarat hands=1 prize=500", "Next tournament: 2026-03-01 18:00 UTC")
	h.Wait(55 * time.Minute)
	h.Do("admin /tournament start lobby=10m")
	h.Wait(6 * time.Minute)
	h.Do("alice /tournament join", "bob /tournament join")
	h.Wait(9*time.Minute - time.Second)
	h.Hears("alice", "庄100", "when the tournament starts")
	h.Wait(time.Hour)
	if finals := h.Posted("final standings"); len(finals) != 1 || !strings.Contains(finals[0], "Prize pool: 700") {
		t.Errorf("finals: %q", finals)
	}
	h.Clock.Jump(5 * 24 * time.Hour)
	race(h)
	if h.Wait(time.Hour); len(h.Posted("Fewer than 2")) != 1 {
		t.Errorf("after five days down, %d lobbies were opened", len(h.Posted("Fewer than 2")))
	}
}

func TestTournamentSurvivesARestartAtEveryStep(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		h.Stack("TS TH 9S TD 8H TC  TS TH AS 9H 9D 9C")
		for _, line := range []string{
			"admin /tournament start hands=2 prize=1", "alice /tournament join", "bob /tournament join", "",
			"alice /deal 300", "bob /deal 20", "bob /stand", "alice /stand", "alice /deal min", "bob /deal min",
			"alice /insurance no", "bob /insurance", "alice /stand", "bob /stand",
		} {
			if h.Restart(); line == "" {
				h.Wait(time.Minute)
			} else {
				h.Do(line)
			}
			h.Audit()
		}
		h.Hears("alice", "/balance", "10,101 chips.")
	})
}

func TestTheScheduledBoardCountsAllPlay(t *testing.T) {
	t.Parallel()
	bottest.OnBothStores(t, func(h *bottest.House) {
		h.Stack("9S 2H KD 3C")
		h.Do("admin /settings leaderboard=daily", "ann /baccarat banker 100", "ann /dealnow")
		h.PotWonBy(500, "ann", "bob")
		h.Hears("bob", "/leaderboard net", "You: #2 · -500")
		h.Wait(24 * time.Hour)
		h.WantPosts("Net · 2026-03-01\n🥇 ann · +400\n#2 bob · -500", 1)
		h.PotWonBy(20, "bob", "ann")
		h.Wait(24 * time.Hour)
		h.WantPosts("Net · 2026-03-02\n🥇 bob · +20", 1)

		h.Do("admin /settings leaderboard.board=streak", "cat /daily")
		h.Wait(24 * time.Hour)
		h.WantPosts("Daily streak\n🥇 cat · 1 day", 1)
		h.Do("admin /settings leaderboard.board=balance", "cat /daily")
		h.Wait(5 * 24 * time.Hour)
		h.WantPosts("Balance\n🥇 cat", 1)
	})
}

func TestFreeChipsAfterAClockThatWasAhead(t *testing.T) {
	t.Parallel()
	for _, ahead := range []time.Duration{year, 24 * time.Hour} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Clock.Jump(ahead)
		h.Do("admin /balance", "ann /daily", "admin /take @ann all", "ann /daily", "ann /give @admin all")
		h.Clock.Jump(-ahead)
		h.Hears("ann", "/daily", "🎁")
		h.Hears("ann", "/daily", "in 7 h")
		h.Do("admin /take @ann all")
		h.Hears("ann", "/daily", "Rescue")
		h.Do("admin /take @ann all")
		h.Hears("ann", "/daily", "in 60 min")
	}
}

func TestSchedulesResumeAfterAClockThatWasAhead(t *testing.T) {
	t.Parallel()
	bottest.OnBothStores(t, func(h *bottest.House) {
		h.Do("admin /settings leaderboard=daily puzzle.schedule=daily 19:00 tournament=daily 20:00")
		h.Clock.Jump(year)
		h.Wait(23 * time.Hour)
		h.Do("ann /tournament join", "ann /daily", "ann /quiz")
		h.WinAtBaccarat("ann", 10)

		h.Clock.Jump(-year)
		h.Restart()
		h.Do("bob /balance")
		h.Wait(time.Second)
		h.Hears("ann", "/balance", "11,010 chips.")
		h.Hears("admin", "/settings leaderboard", "2026-03-03 00:00")
		h.Hears("admin", "/settings tournament", "2026-03-02 20:00")
		h.Hears("bob", "/puzzle", "Open until Mon 2026-03-02 19:00")
		h.Wait(10 * time.Minute)
		h.Hears("bob", "/quiz stop", "No quiz")
		if stored := h.Record("community"); strings.Contains(stored, "2027-") {
			h.Errorf("the boards of next year are kept: %s", stored)
		}
	})
}

func TestALobbyThatOpensAsABoardIsPostedComesAfterIt(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings leaderboard.schedule=daily tournament.schedule=daily")
	h.WinAtBaccarat("ann", 100)
	h.Wait(h.Clock.Now().Truncate(day).Add(day + time.Minute).Sub(h.Clock.Now()))
	posts := h.Posted("")
	board := slices.IndexFunc(posts, func(post string) bool { return strings.Contains(post, "Net · ") })
	if board < 0 || !strings.Contains(posts[len(posts)-1], "tournament") || board == len(posts)-1 {
		t.Errorf("the posts are:\n%s", strings.Join(posts, "\n\n"))
	}
}
