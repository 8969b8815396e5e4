//go:build linux

package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	json "github.com/go-json-experiment/json"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sys/unix"

	"croupier/internal/retry"
	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/webtest"
)

var (
	liveTables = flag.Int("live-tables", 2000, "the tables in BenchmarkLiveTables, each with three pages")
	liveRate   = flag.Int("live-rate", 1000, "its presses a second, at all tables together")
	liveTime   = flag.Duration("live-time", time.Minute, "how long it plays")
)

const (
	pagesPerTable = 3
	// The tables begin over this many turns, about a round's worth, so that they are not all dealt at once.
	warmUpTurns = 7
)

// BenchmarkLiveTables plays blackjack on open pages, against a real process on Redis. A press is timed from when it
// was due until it has been answered and every page at its table has the change.
func BenchmarkLiveTables(b *testing.B) {
	server := startChild(b, liveEnv(b)...)
	server.awaitReady()
	score := &liveScore{refusals: map[string]int{}}
	tables := make([]*pagedTable, *liveTables)
	var opening errgroup.Group
	opening.SetLimit(16)
	for at := range tables {
		tables[at] = &pagedTable{score: score, changed: make(chan struct{}, 1)}
		opening.Go(func() error { return tables[at].open(b.Context(), server, at+1) })
	}
	if err := opening.Wait(); err != nil {
		b.Fatal(err)
	}
	// The crowd's own collections hold up its presses, and are charged to the server, so it has few.
	runtime.GC()
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	gap := time.Second / time.Duration(*liveRate)
	turn := time.Duration(len(tables)) * gap
	for b.Loop() {
		start := time.Now()
		score.from = start.Add(warmUpTurns * turn)
		var playing sync.WaitGroup
		for at, table := range tables {
			first := start.Add(time.Duration(at)*gap + time.Duration(at%warmUpTurns)*turn)
			playing.Go(func() { table.play(b.Context(), first, score.from.Add(*liveTime), turn) })
		}
		retry.Sleep(b.Context(), time.Until(score.from))
		before := server.cpuTime()
		playing.Wait()
		score.cpu += server.cpuTime() - before
	}
	score.report(b)
	b.ReportMetric(server.peakMegabytes(), "peak-MB")
	process := server.cmd
	server.terminate()
	b.ReportMetric((process.ProcessState.UserTime() + process.ProcessState.SystemTime()).Seconds(), "server-cpu-s")
}

// cpuTime is how long the process has run so far, on all its threads.
func (c *child) cpuTime() time.Duration {
	// This is the id that clock_getcpuclockid gives.
	clock := int32(^c.cmd.Process.Pid<<3 | 2)
	var used unix.Timespec
	if err := unix.ClockGettime(clock, &used); err != nil {
		c.t.Fatal("the process has no CPU clock: ", err)
	}
	return time.Duration(used.Nano())
}

// peakMegabytes is the most memory that the process has had resident.
func (c *child) peakMegabytes() float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", c.cmd.Process.Pid))
	peak := regexp.MustCompile(`VmHWM:\s*(\d+) kB`).FindSubmatch(status)
	if peak == nil {
		c.t.Fatal("the process has no peak memory: ", err)
	}
	kibibytes, _ := strconv.ParseFloat(string(peak[1]), 64) // The pattern lets only digits through.
	return kibibytes * 1024 / 1e6
}

// liveScore is how the presses have fared.
type liveScore struct {
	// from is when every table is in play. Presses that were due earlier are not timed.
	from time.Time
	// cpu is all that the server has used since then.
	cpu time.Duration

	mu       sync.Mutex
	delays   []time.Duration
	refusals map[string]int
}

func (s *liveScore) note(due time.Time, err error) {
	delay := time.Since(due)
	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil {
		s.refusals[err.Error()]++
	} else if !due.Before(s.from) {
		s.delays = append(s.delays, delay)
	}
}

func (s *liveScore) report(b *testing.B) {
	s.mu.Lock()
	defer s.mu.Unlock()
	failed := 0
	for reason, count := range s.refusals {
		b.Logf("%d × %s", count, reason)
		failed += count
	}
	if len(s.delays) == 0 {
		b.Fatal("no press was carried out")
	}
	slices.Sort(s.delays)
	b.ReportMetric(s.delays[len(s.delays)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(s.delays[len(s.delays)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(float64(len(s.delays))/time.Since(s.from).Seconds(), "actions/s")
	b.ReportMetric(float64(failed), "failed")
	b.ReportMetric(s.cpu.Seconds()*1e6/float64(len(s.delays)), "cpu-us/press")
}

// shownTable is as much of an update's table as a player needs.
type shownTable struct {
	Public struct {
		Slot     string `json:"slot"`
		Revision int    `json:"revision"`
		Offers   []struct {
			Prefix string `json:"prefix"`
		} `json:"offers"`
	} `json:"public"`
	You struct {
		Unseen bool `json:"unseen"`
		Moves  []struct {
			Data string `json:"data"`
		} `json:"moves"`
	} `json:"you"`
}

// pagedTable is three players, each on a page.
type pagedTable struct {
	score   *liveScore
	pages   [pagesPerTable]*webtest.Page
	changed chan struct{}

	mu    sync.Mutex
	shown [pagesPerTable]shownTable
}

func (t *pagedTable) open(ctx context.Context, server *child, number int) error {
	for seat := range t.pages {
		who := fake.Person{ID: int64(number*pagesPerTable + seat), Name: fmt.Sprint("player", seat)}
		page, knock := webtest.Load(server.personalLink(number, who))
		if err := page.Enter(ctx, knock); err != nil {
			return err
		}
		t.pages[seat] = page
		feed, err := page.Watch(ctx)
		if err != nil {
			return err
		}
		if err := t.read(ctx, seat, feed); err != nil {
			return err
		}
		go func() {
			for open := true; open; {
				open = t.read(ctx, seat, feed) == nil
			}
		}()
	}
	return nil
}

// read takes one event, and reports a decision as seen, as the page does.
func (t *pagedTable) read(ctx context.Context, seat int, feed *webtest.Feed) error {
	line, err := feed.Next()
	if line == nil {
		return err
	}
	var update struct {
		Tables []shownTable `json:"tables"`
	}
	if err := json.Unmarshal(line, &update); err != nil {
		return err
	}
	for _, table := range update.Tables {
		if table.Public.Slot != "blackjack" {
			continue
		}
		t.mu.Lock()
		t.shown[seat] = table
		t.mu.Unlock()
		select {
		case t.changed <- struct{}{}:
		default:
		}
		if table.You.Unseen {
			go func() { _ = t.pages[seat].Seen(ctx, table.Public.Slot, table.Public.Revision) }() // The press after it is scored.
		}
	}
	return nil
}

func (t *pagedTable) screens() [pagesPerTable]shownTable {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.shown
}

// play keeps to its timetable however slow the server is, so that a late press counts against it.
func (t *pagedTable) play(ctx context.Context, due, end time.Time, every time.Duration) {
	for turn := 0; due.Before(end) && retry.Sleep(ctx, time.Until(due)); turn++ {
		err := t.press(ctx, turn%pagesPerTable)
		t.score.note(due, err)
		due = due.Add(every)
	}
}

// press makes a move if anyone has one, and otherwise has a player bet.
func (t *pagedTable) press(ctx context.Context, seat int) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	before := t.screens()
	data := before[seat].Public.Offers[0].Prefix + " 10"
	if at := slices.IndexFunc(before[:], func(s shownTable) bool { return len(s.You.Moves) > 0 }); at >= 0 {
		// The first two are Hit and Stand, or the two answers to insurance.
		moves := before[at].You.Moves
		seat, data = at, moves[before[at].Public.Revision%min(2, len(moves))].Data
	}
	answer, err := t.pages[seat].Act(ctx, data)
	if err != nil {
		return err
	}
	if answer.Failed {
		return webtest.Refusal(answer.Text())
	}
	isBehind := func(s shownTable) bool { return s.Public.Revision <= before[seat].Public.Revision }
	for {
		if now := t.screens(); !slices.ContainsFunc(now[:], isBehind) {
			return nil
		}
		select {
		case <-t.changed:
		case <-ctx.Done():
			return webtest.Refusal("a page never showed the change")
		}
	}
}
