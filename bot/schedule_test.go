package bot_test

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"croupier/bot"
)

// race has several processes do whatever is due, all at once.
func (h *house) race() {
	var processes sync.WaitGroup
	for range 3 {
		processes.Go(func() {
			if _, err := bot.New(h.options).Settle(context.Background()); err != nil {
				h.Error(err)
			}
		})
	}
	processes.Wait()
}

// playMarch plays on most days, restarts every three hours and is down for three days. It returns the days played.
func (h *house) playMarch() []string {
	var played []string
	for day := 1; day <= 31; day++ {
		if day%5 != 0 {
			h.do("alice /baccarat banker 10", "alice /dealnow")
			played = append(played, h.now().Format(time.DateOnly))
		}
		if day == 12 {
			h.clock.Jump(72 * time.Hour)
			day += 3
		}
		for range 8 {
			h.restart()
			h.race()
			h.clock.Jump(3 * time.Hour)
		}
	}
	h.wait(time.Hour)
	return played
}

func TestAMonthPostsEachLeaderboardOnce(t *testing.T) {
	for schedule, want := range map[string]func(played []string) []string{
		"daily": func(played []string) []string { return played },
		"weekly": func([]string) []string {
			return []string{"week ending 2026-03-01", "week ending 2026-03-08", "week ending 2026-03-15", "week ending 2026-03-22", "week ending 2026-03-29"}
		},
		// New York has no 02:30 on March 8.
		"30 2 * * *": func(played []string) []string { return slices.Repeat([]string{"since the last post"}, len(played)) },
	} {
		t.Run(schedule, func(t *testing.T) {
			t.Parallel()
			onBothStores(t, func(h *house) {
				h.do("admin /settings timezone=America/New_York leaderboard=" + schedule)
				played := h.playMarch()
				var got []string
				for _, post := range h.posted("🏅") {
					heading, _, _ := strings.Cut(post, "\n")
					got = append(got, strings.TrimPrefix(heading, "🏅 Winnings · "))
				}
				if !slices.Equal(got, want(played)) {
					h.Errorf("posted %v, want %v", got, want(played))
				}
				h.wait(14 * 24 * time.Hour)
				for _, board := range h.dump().Boards {
					if board.Name != "balance" && !strings.HasPrefix(board.Name, "0:all/") {
						h.Errorf("the board %s has not expired", board.Name)
					}
				}
			})
		})
	}
}

func TestRecurringTournament(t *testing.T) {
	h := newHouse(t, newBolt(t))
	h.hears("admin", "/settings tournament=daily 18:00 tournament.game=baccarat hands=1 prize=500", "Next tournament: 2026-03-01 18:00 UTC")
	h.wait(55 * time.Minute)
	h.do("troll /tournament start lobby=10m")
	h.wait(6 * time.Minute)
	h.do("alice /tournament join", "bob /tournament join")
	h.wait(9*time.Minute - time.Second)
	h.hears("alice", "庄100", "when the tournament starts")
	h.wait(time.Hour)
	if finals := h.posted("final standings"); len(finals) != 1 || !strings.Contains(finals[0], "Prize pool: 700") {
		t.Errorf("finals: %q", finals)
	}
	h.clock.Jump(5 * 24 * time.Hour)
	h.race()
	if h.wait(time.Hour); len(h.posted("Fewer than 2")) != 1 {
		t.Errorf("after five days down, %d lobbies were opened", len(h.posted("Fewer than 2")))
	}
}

func TestTournamentSurvivesARestartAtEveryStep(t *testing.T) {
	onBothStores(t, func(h *house) {
		h.stack("TS TH 9S TD 8H TC  TS TH AS 9H 9D 9C")
		for _, line := range []string{
			"admin /tournament start hands=2 prize=1", "alice /tournament join", "bob /tournament join", "",
			"alice /deal 300", "bob /deal 20", "bob /stand", "alice /stand", "alice /deal min", "bob /deal min",
			"alice /insurance no", "bob /insurance", "alice /stand", "bob /stand",
		} {
			if h.restart(); line == "" {
				h.wait(time.Minute)
			} else {
				h.do(line)
			}
			h.audit()
		}
		h.hears("alice", "/balance", "10,101 chips.")
	})
}
