//go:build linux

package main

import (
	"context"
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"croupier/internal/retry"
	"croupier/internal/testkit/fake"
)

var (
	aloneHands = flag.Int("alone-hands", 20, "the hands that each player times in BenchmarkTelegramAlone")
	aloneEvery = flag.Duration("alone-every", 8*time.Second, "how often they start one")
	aloneThink = flag.Duration("alone-think", 1500*time.Millisecond, "how long they look at a post before they act on it")
)

var (
	ownTotal   = regexp.MustCompile(`(?m)^⏳.* (\d+)$`)
	weakUpcard = regexp.MustCompile(`Dealer: [2-6]`)
)

// loner is the only player in one of a crowd's groups.
type loner struct {
	*crowd
	room fake.Room
	who  fake.Person
}

// await returns the group's next post that has cards, and how long it came after an act.
func (l loner) await(act func()) (shown fake.Message, wait time.Duration) {
	acted := time.Now()
	act()
	for !strings.Contains(shown.Text, "Dealer:") {
		select {
		case shown = <-l.screens[l.room.Group]:
		case <-time.After(time.Minute):
			l.Errorf("group %d was shown no cards for a minute", l.room.Group)
			return fake.Message{}, time.Minute
		}
	}
	return shown, shown.At.Sub(acted)
}

// moveFor hits and stands roughly as the chart does. It returns "" once the hand is over.
func moveFor(shown fake.Message) string {
	if slices.ContainsFunc(shown.Buttons, func(b fake.Button) bool { return b.Is("No insurance") }) {
		return "No insurance"
	}
	found := ownTotal.FindStringSubmatch(shown.Text)
	if found == nil {
		return ""
	}
	if total, _ := strconv.Atoi(found[1]); total <= 11 || total <= 16 && !weakUpcard.MatchString(shown.Text) {
		return "Hit"
	}
	return "Stand"
}

// playHand bets, and plays the hand out. It returns the waits for the cards and for each move.
func (l loner) playHand(ctx context.Context, bet func()) (cards time.Duration, moves []time.Duration) {
	shown, cards := l.await(bet)
	for retry.Sleep(ctx, *aloneThink) && moveFor(shown) != "" {
		var wait time.Duration
		shown, wait = l.await(func() { l.telegram.Tap(l.room, l.who, moveFor(shown)) })
		moves = append(moves, wait)
	}
	return cards, moves
}

// BenchmarkTelegramAlone times what a lone blackjack player waits for in a group, with calls of 100 ms. Several groups
// play side by side, to give more hands in the time. The first two hands of each keep their time for bets, and are left out.
func BenchmarkTelegramAlone(b *testing.B) {
	const groups, warmUp = 8, 2
	c := newCrowd(b, groups, 100*time.Millisecond)
	var deals, moves []time.Duration
	play := func(ctx context.Context, l loner) {
		retry.Sleep(ctx, *aloneEvery*time.Duration(l.room.Group)/groups)
		bet := func() { l.telegram.Say(l.room, l.who, "/deal 10") }
		for hand := range warmUp + *aloneHands {
			began := time.Now()
			dealWait, moveWaits := l.playHand(ctx, bet)
			if hand >= warmUp {
				c.note(&deals, dealWait)
				c.note(&moves, moveWaits...)
			}
			bet = func() { l.telegram.Tap(l.room, l.who, "Again") }
			retry.Sleep(ctx, *aloneEvery-time.Since(began))
		}
	}
	for b.Loop() {
		var players sync.WaitGroup
		for group := range c.screens {
			players.Go(func() {
				play(b.Context(), loner{c, fake.Room{Group: group}, fake.Person{ID: 1000 + group, Name: fmt.Sprint("player", group)}})
			})
		}
		players.Wait()
	}
	c.report("deal", deals)
	c.report("move", moves)
	b.ReportMetric(float64(c.telegram.FloodWaits()), "429s")
}
