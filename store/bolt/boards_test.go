package bolt

import (
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"croupier/store"
)

// BenchmarkRank finds the place of a board's last member, each time after a commit that moves another. Only that is timed.
func BenchmarkRank(b *testing.B) {
	for _, members := range []int64{1000, 10_000, 100_000} {
		b.Run(fmt.Sprint(members), func(b *testing.B) {
			s, err := Open(filepath.Join(b.TempDir(), "rank.db"), Options{Throwaway: true})
			if err != nil {
				b.Fatal(err)
			}
			defer s.Close()
			var version int64
			set := func(first, count int64) {
				change := store.Change{Community: "c", Version: version, Next: version + 1}
				for n := first; n < first+count; n++ {
					entry := store.Entry{Member: fmt.Sprintf("%09d", n), Points: n + version}
					change.Scores = append(change.Scores, store.Score{Board: "b", Op: store.Set, Entry: entry})
				}
				if err := s.Commit(b.Context(), change); err != nil {
					b.Fatal(err)
				}
				version++
			}
			set(0, members)
			var ranking time.Duration
			for b.Loop() {
				set(1+version%(members-1), 1)
				start := time.Now()
				if found, err := s.Rank(b.Context(), "c", "b", 10, "000000000"); found.Place != int(members) {
					b.Fatal(found.Place, err)
				}
				ranking += time.Since(start)
			}
			b.ReportMetric(float64(ranking.Nanoseconds())/float64(b.N), "ns/op")
		})
	}
}
