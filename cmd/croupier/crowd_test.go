//go:build linux

package main

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"croupier/internal/retry"
	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/redistest"
)

const (
	crowdTime = 90 * time.Second
	slowCall  = 200 * time.Millisecond
)

// A crowd plays blackjack against a real process, through a Telegram that is slow and keeps to its limits.
type crowd struct {
	*testing.B
	telegram *fake.Telegram
	// screens carry each group's messages to its player.
	screens map[int64]chan fake.Message

	mu               sync.Mutex
	redraws, answers []time.Duration
}

func newCrowd(b *testing.B, groups int64, latency time.Duration) *crowd {
	c := &crowd{B: b, telegram: fake.NewTelegram(b, time.Now), screens: map[int64]chan fake.Message{}}
	for group := range groups {
		c.screens[group+1] = make(chan fake.Message, 1000)
	}
	c.telegram.Tune(func(n *fake.TelegramNetwork) { n.Latency, n.OverallLimit = latency, true })
	c.telegram.Arrange(func(now *fake.Conditions) {
		now.Hurry = true
		now.Watch = func(m fake.Message) {
			if screen := c.screens[m.Room.Group]; screen != nil {
				screen <- m
			}
		}
	})
	redis := redistest.Start(b, "--appendonly", "yes")
	startChild(b, "TELEGRAM_TOKEN="+fake.Token, "CROUPIER_TELEGRAM_API="+c.telegram.URL, "REDIS_URL="+redis.URL()).awaitReady()
	return c
}

// play has one player in each group answer every message at once, so that a redraw is always owed.
func (c *crowd) play(ctx context.Context) {
	var players sync.WaitGroup
	for group, screen := range c.screens {
		players.Go(func() {
			room, who := fake.Room{Group: group}, fake.Person{ID: 1000 + group, Name: fmt.Sprint("player", group)}
			for shown := (fake.Message{}); ctx.Err() == nil; {
				acted := time.Now()
				c.act(room, who, shown)
				select {
				case shown = <-screen:
					c.note(&c.redraws, shown.At.Sub(acted))
				case <-time.After(time.Minute):
					c.Errorf("group %d was shown nothing for a minute", group)
				}
			}
		})
	}
	players.Wait()
}

func (c *crowd) act(room fake.Room, who fake.Person, shown fake.Message) {
	for _, label := range []string{"No insurance", "Stand", "Deal now"} {
		if slices.ContainsFunc(shown.Buttons, func(b fake.Button) bool { return b.Label == label }) {
			c.press(room, who, label)
			return
		}
	}
	c.telegram.Say(room, who, "/deal 10")
}

func (c *crowd) press(room fake.Room, who fake.Person, label string) {
	pressed := time.Now()
	answer := c.telegram.AwaitAnswer(c.telegram.Tap(room, who, label))
	c.note(&c.answers, answer.At.Sub(pressed))
}

func (c *crowd) note(waits *[]time.Duration, more ...time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	*waits = append(*waits, more...)
}

func (c *crowd) report(name string, waits []time.Duration) {
	slices.Sort(waits)
	c.ReportMetric(float64(len(waits)), name+"s")
	for label, share := range map[string]int{"p50": 50, "p99": 99, "max": 100} {
		c.ReportMetric(waits[(len(waits)-1)*share/100].Seconds(), name+"-"+label+"-s")
	}
}

func BenchmarkTelegram300Groups(b *testing.B) {
	c := newCrowd(b, 300, slowCall)
	for b.Loop() {
		ctx, cancel := context.WithTimeout(b.Context(), crowdTime)
		c.play(ctx)
		cancel()
	}
	c.report("redraw", c.redraws)
	c.report("answer", c.answers)
	b.ReportMetric(float64(c.telegram.FloodWaits()), "429s")
}

// BenchmarkTelegramBesideAFlood has one group send 1,000 /settings every ten seconds, spread out or all at once,
// while another presses a button every half second.
func BenchmarkTelegramBesideAFlood(b *testing.B) {
	for _, atOnce := range []int64{10, 1000} {
		b.Run(fmt.Sprint(atOnce, "-at-once"), func(b *testing.B) {
			c := newCrowd(b, 1, slowCall)
			for b.Loop() {
				ctx, cancel := context.WithTimeout(b.Context(), crowdTime)
				var flooding sync.WaitGroup
				flooding.Go(func() { c.flood(ctx, atOnce) })
				c.keepPressing(ctx)
				flooding.Wait()
				cancel()
			}
			c.report("answer", c.answers)
		})
	}
}

func (c *crowd) flood(ctx context.Context, atOnce int64) {
	const members = 200
	ticker := time.NewTicker(time.Duration(atOnce) * 10 * time.Millisecond)
	defer ticker.Stop()
	for sent := int64(1); ctx.Err() == nil; sent++ {
		id := 1000 + sent%members
		c.telegram.Say(fake.Room{Group: 2}, fake.Person{ID: id, Name: fmt.Sprint("member", id)}, "/settings")
		if sent%atOnce == 0 {
			<-ticker.C
		}
	}
}

func (c *crowd) keepPressing(ctx context.Context) {
	quiet := fake.Room{Group: 1}
	c.telegram.Say(quiet, alice, "/table blackjack")
	label := (<-c.screens[quiet.Group]).Buttons[0].Label
	var presses sync.WaitGroup
	for retry.Sleep(ctx, time.Second/2) {
		presses.Go(func() { c.press(quiet, alice, label) })
	}
	presses.Wait()
}

// BenchmarkIdleServe counts what a process that polls Telegram and holds Discord's gateway asks of Redis with nobody playing.
func BenchmarkIdleServe(b *testing.B) {
	const watched = time.Minute
	redis := redistest.Start(b)
	platforms := platformEnv(fake.NewDiscord(b, time.Now), fake.NewTelegram(b, time.Now))
	startChild(b, append(platforms, "REDIS_URL="+redis.URL())...).awaitReady()
	// Starting reads every partition once.
	retry.Sleep(b.Context(), 5*time.Second)
	for b.Loop() {
		before := redis.Commands()
		retry.Sleep(b.Context(), watched)
		b.ReportMetric(float64(redis.Commands()-before)/watched.Seconds(), "commands/s")
	}
}
