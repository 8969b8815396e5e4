package telegram_test

import (
	"slices"
	"testing"
	"time"

	"croupier/adapters/telegram"
	"croupier/internal/fakeclock"
	"croupier/internal/testkit/fake"
)

// BenchmarkPressBesideAFlood times the adapter alone. Each call takes 200 ms, and before each press
// another chat sends 25 more updates that are never handled.
func BenchmarkPressBesideAFlood(b *testing.B) {
	r := rigFor(b, fakeclock.New(time.Now()))
	p := r.process(telegram.Options{}).start()
	p.table(placeOf(quiet))
	r.flood(1000)
	r.server.AwaitConfirmed()
	r.server.Tune(func(n *fake.TelegramNetwork) { n.Latency = 200 * time.Millisecond })
	var waits []time.Duration
	for b.Loop() {
		r.flood(25)
		pressed := time.Now()
		r.server.AwaitAnswer(r.server.Tap(quiet, bob, "hit"))
		waits = append(waits, time.Since(pressed))
	}
	slices.Sort(waits)
	b.ReportMetric(float64(waits[len(waits)/2].Milliseconds()), "p50-ms")
	b.ReportMetric(float64(waits[len(waits)*99/100].Milliseconds()), "p99-ms")
}
