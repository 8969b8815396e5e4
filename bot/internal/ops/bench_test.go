package ops_test

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"sync"
	"testing"
	"time"

	"croupier/bot"
	"croupier/internal/testkit/bottest"
	"croupier/store"
	"croupier/store/bolt"
)

// BenchmarkOperations times what an operator does to one large community. Give it -benchtime 1x.
func BenchmarkOperations(b *testing.B) {
	for _, players := range []int{1000, 10_000, 50_000} {
		b.Run(fmt.Sprint("bolt/", players), func(b *testing.B) {
			operate(b, bottest.OpenBolt(b, filepath.Join(b.TempDir(), "operated.db"), bolt.Options{}), players)
		})
		b.Run(fmt.Sprint("redis/", players), func(b *testing.B) { operate(b, bottest.Redis(b), players) })
	}
}

func operate(b *testing.B, data store.Store, players int) {
	h, ctx := bottest.New(b, data), b.Context()
	file := bottest.BackupOf(b, bottest.Crowd(b, players))
	measure(b, "restore", func() error { return h.Restore(file, true) })
	measure(b, "restore-over", func() error { return h.Restore(file, true) })
	measure(b, "audit", func() error { return h.Bot.Audit(ctx, func(bot.Account) {}) })
	measure(b, "backup", func() error { return errorOf(h.Bot.Backup(ctx, io.Discard)) })
	measure(b, "backup-over", func() error { return errorOf(h.Bot.BackupOver(ctx, io.Discard, bytes.NewReader(file))) })
	measure(b, "delete-person", func() error { return errorOf(h.Bot.DeletePerson(ctx, "test:"+bottest.Regular(0))) })
	measure(b, "delete-community", func() error { return errorOf(h.Bot.DeleteCommunity(ctx, bottest.Place.Community)) })
}

func errorOf[T any](_ T, err error) error { return err }

// measure also reports the most memory that Go held meanwhile.
func measure(b *testing.B, name string, operation func() error) {
	b.Run(name, func(b *testing.B) {
		debug.FreeOSMemory()
		var peak uint64
		var sampling sync.WaitGroup
		done := make(chan struct{})
		sampling.Go(func() {
			for tick := time.Tick(20 * time.Millisecond); ; {
				var memory runtime.MemStats
				runtime.ReadMemStats(&memory)
				peak = max(peak, memory.Sys-memory.HeapReleased)
				select {
				case <-done:
					return
				case <-tick:
				}
			}
		})
		for b.Loop() {
			if err := operation(); err != nil {
				b.Error(err)
			}
		}
		close(done)
		sampling.Wait()
		b.ReportMetric(float64(peak)/1e6, "peak-MB")
	})
}
