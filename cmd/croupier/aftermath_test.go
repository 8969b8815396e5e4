//go:build linux

package main

import (
	"context"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"croupier/bot"
	"croupier/cmd/croupier/server"
	"croupier/config"
	"croupier/games"
	"croupier/internal/retry"
	"croupier/internal/testkit/fake"
)

// checkAftermath leaves the tables to finish by themselves, and holds the store against what the chats were told.
func (s *storm) checkAftermath() {
	ctx, cancel := context.WithTimeout(s.Context(), 5*time.Minute)
	defer cancel()
	for _, g := range s.groups {
		g.Add(g.room, owner, true)
		// Discord does not say that a permission is back, so a channel that refused a post waits for its next command.
		g.Say(g.room, owner, "/balance")
	}
	// The embedded file can be read only with its process stopped, so quiet is judged from the chats.
	for !s.quiet() && ctx.Err() == nil {
		retry.Sleep(ctx, time.Second)
	}
	for _, c := range s.children {
		c.terminate()
	}
	croupier(s.Context(), "", "audit", s.children[0].env...).expect(s.T, 0, "ok: ")
	accounts, rounds, timeouts := s.accounts(), 0, 0
	s.checkQuietGroups(accounts)
	for _, g := range s.groups {
		community := fmt.Sprint("telegram:-", g.room.Group)
		if g.Platform == s.discord {
			community = fmt.Sprint("discord:", g.room.Group<<22)
		}
		told := s.readResults(g)
		if account := accounts[community]; account.Held != 0 || len(account.Balances) == 0 {
			s.Errorf("%s is stuck with %s chips on its tables, or is missing", community, account.Held)
		}
		for _, player := range stormPlayers {
			balance, played := accounts[community].Balances[games.Player(fmt.Sprint(player.ID))]
			if want := 1_000_000*games.Chip + told.nets[player.Name]; played && balance != want {
				s.Errorf("%s: %s has %s, but the results add up to %s", community, player.Name, balance, want)
			}
		}
		rounds, timeouts = rounds+len(told.rounds), timeouts+told.timeouts
	}
	if s.Logf("%d kills, %d rounds, %d timeouts", *kills, rounds, timeouts); rounds < len(s.groups) {
		s.Error("too little was played to show anything")
	}
}

// quiet reports whether every chat has been silent for longer than any lease, clock or pause could explain.
func (s *storm) quiet() bool {
	return !slices.ContainsFunc(s.groups, func(g group) bool {
		history := g.History(g.room)
		return len(history) == 0 || time.Since(history[len(history)-1].At) < 30*time.Second
	})
}

func (s *storm) accounts() map[string]bot.Account {
	getenv := lookUp(s.children[0].env)
	data, err := server.OpenStore(config.Config{RedisURL: getenv("REDIS_URL"), DataDir: getenv("CROUPIER_DATA")})
	if err != nil {
		s.Fatal(err)
	}
	defer data.Close()
	accounts := map[string]bot.Account{}
	if err := bot.New(bot.Options{Store: data}).Audit(s.Context(), func(account bot.Account) { accounts[account.Community] = account }); err != nil {
		s.Fatal(err)
	}
	return accounts
}

// results is what a chat was told, counting each round once however often it was delivered.
type results struct {
	rounds   map[string]string
	nets     map[string]games.Chips
	timeouts int
}

var (
	seatResult = regexp.MustCompile(`(?m)^(\w+) ±?([-+\d,.]+) → `)
	timedOut   = regexp.MustCompile(`((?:\w+[♠♥♣♦] )+· (?:soft )?\d+) \(timed out\)`)
	finalPlace = regexp.MustCompile(`(?m)^\S+ (\w+) · .*(?:\n\x{2003}wins ([\d,.]+))?`)
)

func chipsIn(text string) games.Chips {
	chips, _ := strconv.ParseFloat(strings.ReplaceAll(text, ",", ""), 64)
	return games.Chips(math.Round(chips * 100))
}

func (s *storm) readResults(g group) results {
	told, history := results{rounds: map[string]string{}, nets: map[string]games.Chips{}}, g.History(g.room)
	for _, message := range history {
		for part := range strings.SplitSeq(message.Text, "\n\n") {
			heading, _, _ := strings.Cut(part, "\n")
			if !seatResult.MatchString(part) && !strings.Contains(heading, "final standings") {
				continue
			}
			// A result that is posted again may come as text where the first was a caption, so only the sums must match.
			if earlier, repeated := told.rounds[heading]; repeated && !maps.Equal(netsIn(earlier), netsIn(part)) {
				s.Errorf("one round had two results:\n%s\n%s", earlier, part)
			} else if !repeated {
				told.timeouts += s.checkTimeouts(history, heading, part, message.At)
			}
			told.rounds[heading] = part
		}
	}
	for part := range maps.Values(told.rounds) {
		for name, net := range netsIn(part) {
			told.nets[name] += net
		}
	}
	return told
}

func netsIn(result string) map[string]games.Chips {
	nets := map[string]games.Chips{}
	for _, seat := range seatResult.FindAllStringSubmatch(result, -1) {
		nets[seat[1]] += chipsIn(seat[2])
	}
	if strings.Contains(result, "final standings") {
		for _, place := range finalPlace.FindAllStringSubmatch(result, -1) {
			nets[place[1]] += chipsIn(place[2]) - 100*games.Chip
		}
	}
	return nets
}

// checkTimeouts expects each hand that timed out to have been on show for the whole decision time.
func (s *storm) checkTimeouts(history []fake.Message, heading, result string, at time.Time) int {
	hands := timedOut.FindAllStringSubmatch(result, -1)
	for _, hand := range hands {
		if !slices.ContainsFunc(history, func(m fake.Message) bool {
			return strings.HasPrefix(m.Text, heading+"\n") && strings.Contains(m.Text, hand[1]) && at.Sub(m.At) >= stormDecisionTime
		}) {
			s.Errorf("%s timed out unseen:\n%s", hand[1], result)
		}
	}
	return len(hands)
}
