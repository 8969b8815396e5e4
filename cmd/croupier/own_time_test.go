package main

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

var showWeek = flag.Bool("week", false, "print everything that the quiet group and each of its people saw")

// A visitor is one person in their private view: their chat with the bot on Telegram, or what only they see on Discord.
type visitor struct {
	s    *stage.Stage
	who  fake.Person
	room fake.Room
}

// visit says a command or presses a button in the group, and follows wherever that leads.
func visit(s *stage.Stage, who fake.Person, does string) visitor {
	s.Helper()
	v := visitor{s: s, who: who, room: s.Room}
	answer := v.do(does)
	if s.Discord != nil {
		return v
	}
	if len(answer.Buttons) == 0 {
		answer = s.Last()
	}
	_, parameter, found := strings.Cut(append(answer.Buttons, fake.Button{})[0].URL, "?start=")
	if !found {
		s.Fatalf("%s leads nowhere: %+v", does, answer.Text)
	}
	v.room = fake.Room{Channel: who.ID}
	v.do("/start " + parameter)
	return v
}

func (v visitor) do(does string) fake.Message {
	defer v.s.Wait(4 * time.Second)
	if strings.HasPrefix(does, "/") {
		return v.s.Platform.Say(v.room, v.who, does)
	}
	return v.s.Platform.Press(v.room, v.who, does)
}

func (v visitor) sees() fake.Message {
	for _, m := range slices.Backward(v.s.History(v.room)) {
		if m.Private || v.s.Telegram != nil {
			return m
		}
	}
	return fake.Message{}
}

// playOut presses the first of some buttons that there is, until there is none.
func (v visitor) playOut(labels ...string) visitor {
	for range 100 {
		buttons := v.sees().Buttons
		at := slices.IndexFunc(labels, func(label string) bool {
			return slices.ContainsFunc(buttons, func(b fake.Button) bool { return b.Is(label) })
		})
		if at < 0 {
			return v
		}
		v.do(labels[at])
	}
	v.s.Fatalf("the run never ends:\n%s", v.sees().Text)
	return v
}

var timidly = []string{"No insurance", "Stand", "Deal", "Min", "Banker"}

// groupPosts returns the first version of each message that the whole group was shown.
func groupPosts(s *stage.Stage) (posts []fake.Message) {
	for _, m := range s.History(s.Room) {
		if !m.Private && !slices.ContainsFunc(posts, func(known fake.Message) bool { return known.ID == m.ID }) {
			posts = append(posts, m)
		}
	}
	return posts
}

func TestASoloTableUsesTheGroupsChipsAndPostsNothingThere(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		s.Say(owner, "/settings look=text")
		s.Stack("2S TH 3S 7H 4S TD  TS 9H TD 9C")
		v := visit(s, alice, "/solo blackjack")
		posts := len(groupPosts(s))
		for _, step := range []struct{ does, shows string }{
			{"Bet 100", "2♠ 3♠ · 5"},
			{"/hit", "2♠ 3♠ 4♠ · 9"},
			{"Hit", "4♠ 10♦ · 19"},
			{"Stand", "alice +100 → 10,100"},
			{"Again", "10♠ 10♦ · 20"},
		} {
			v.do(step.does)
			s.Contains(v.sees(), step.shows, "Solo")
			if s.Telegram != nil {
				s.Contains(v.sees(), "A group")
			}
		}
		s.Stop()
		s.Start()
		s.Wait(23 * time.Hour)
		s.Balances(map[fake.Person]float64{alice: 10_000})
		s.Wait(2 * time.Hour)
		s.Balances(map[fake.Person]float64{alice: 10_200})
		if more := groupPosts(s)[posts:]; len(more) > 0 {
			s.Errorf("the group was told %q", more[0].Text)
		}
		s.Contains(s.Ask(bob, "/leaderboard winnings"), "alice · +200")
	}, "bolt", "redis")
}

func TestAWeekInWhichNoTwoPeopleAreOnlineTogether(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		until := func(day, hour int) {
			s.Wait(time.Date(2026, time.March, day, hour, 0, 0, 0, time.UTC).Sub(s.Clock.Now()))
		}
		s.Say(owner, "/settings look=text challenge.schedule=daily 09:00")
		s.Say(owner, "/settings puzzle.schedule=daily 09:00")
		s.Say(owner, "/settings tournament.window=48h tournament.hands=5 tournament.schedule=fri 18:00")
		s.Say(bob, "/balance")

		until(2, 10)
		visit(s, alice, "🎯 Today's challenge").playOut(timidly...).do("Share with the group")
		until(2, 15)
		visit(s, bob, "🎯 Today's challenge").playOut("No insurance", "Hit", "Stand", "Deal")
		until(2, 20)
		s.Say(alice, map[bool]string{true: "/duel @2 500", false: "/duel bob 500"}[s.Discord != nil])

		until(3, 8)
		s.Contains(visit(s, bob, "Accept").playOut(timidly...).sees(), "sealed")
		until(3, 12)
		visit(s, alice, "🎯 Today's challenge").playOut(timidly...)
		visit(s, alice, "Play duel").playOut("No insurance", "Stand", "Half")
		s.Shows("All told", "duel")
		until(3, 22)
		visit(s, carol, "/solo niuniu").do("Bet 100")
		until(4, 7)
		s.Press(bob, "Rematch")

		until(6, 19)
		for _, who := range []fake.Person{alice, bob, owner} {
			visit(s, who, "Join").playOut(timidly...)
			s.Wait(5 * time.Hour)
		}
		visit(s, carol, "Join").do("Min")
		until(8, 19)
		s.Shows("final standings", "alice", "bob", "carol", "forfeited")
		s.Balances(nil)

		posts := groupPosts(s)
		if *showWeek {
			printWeek(s)
		}
		if pings := slices.DeleteFunc(slices.Clone(posts), func(m fake.Message) bool { return len(m.Pings) == 0 }); len(pings) != 5 {
			s.Errorf("%d messages pinged someone", len(pings))
		}
		if len(posts) > 25 {
			s.Errorf("the group got %d messages", len(posts))
		}
	}, "bolt")
}

func printWeek(s *stage.Stage) {
	for _, room := range []fake.Room{s.Room, {Channel: alice.ID}, {Channel: bob.ID}, {Channel: carol.ID}} {
		var all strings.Builder
		for _, m := range s.History(room) {
			fmt.Fprintf(&all, "\n%s, message %d, private %v, pings %v\n%s\n", m.At.Format("Mon 15:04"), m.ID, m.Private, m.Pings, m.Text)
			for _, button := range m.Buttons {
				fmt.Fprintf(&all, "[%s]", button.Label)
			}
		}
		s.Log(room, all.String())
	}
}
