//go:build unix

package ops_test

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"sync"
	"syscall"
	"testing"
	"time"

	"croupier/bot"
	"croupier/internal/testkit/bottest"
	"croupier/store"
	"croupier/store/bolt"
)

// BenchmarkOperations times what an operator does, to one large community and to many small ones. Give it -benchtime 1x.
func BenchmarkOperations(b *testing.B) {
	for _, size := range []struct{ communities, players int }{{1, 1000}, {1, 10_000}, {1, 50_000}, {5000, 3}} {
		b.Run(fmt.Sprint(size.communities, "x", size.players), func(b *testing.B) {
			file := bottest.BackupOf(b, copiesOf(bottest.Crowd(b, size.players), size.communities)...)
			b.Run("bolt", func(b *testing.B) {
				operate(b, bottest.OpenBolt(b, filepath.Join(b.TempDir(), "operated.db"), bolt.Options{}), file)
			})
			b.Run("redis", func(b *testing.B) { operate(b, bottest.Redis(b), file) })
		})
	}
}

func operate(b *testing.B, data store.Store, file []byte) {
	h, ctx := bottest.New(b, data), b.Context()
	measure(b, "restore", func() error { return h.Restore(file, true) })
	measure(b, "restore-over", func() error { return h.Restore(file, true) })
	measure(b, "audit", func() error { return h.Bot.Audit(ctx, func(bot.Account) {}) })
	measure(b, "backup", func() error { return errorOf(h.Bot.Backup(ctx, io.Discard)) })
	measure(b, "backup-over", func() error { return errorOf(h.Bot.BackupOver(ctx, io.Discard, bytes.NewReader(file))) })
	measure(b, "delete-person", func() error { return errorOf(h.Bot.DeletePerson(ctx, "test:"+bottest.Regular(0))) })
	measure(b, "delete-community", func() error { return errorOf(h.Bot.DeleteCommunity(ctx, bottest.Place.Community)) })
}

func errorOf[T any](_ T, err error) error { return err }

func cpuSeconds() float64 {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e9
}

// measure also reports this process's CPU time, and the most memory that Go held meanwhile.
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
		before := cpuSeconds()
		for b.Loop() {
			if err := operation(); err != nil {
				b.Error(err)
			}
		}
		b.ReportMetric((cpuSeconds()-before)/float64(b.N), "cpu-s")
		close(done)
		sampling.Wait()
		b.ReportMetric(float64(peak)/1e6, "peak-MB")
	})
}
