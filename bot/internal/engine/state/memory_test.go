package state

import (
	"bytes"
	"fmt"
	"maps"
	"testing"

	"pgregory.net/rapid"

	_ "croupier/internal/testkit/seeded"
)

func TestTheMemoryKeepsWithinItsBytesAndGivesBackJustWhatItWasGiven(t *testing.T) {
	const busyLimit, quietLimit = 4000, 6000
	sameData := func(a, b stored) bool { return bytes.Equal(a.data, b.data) && (a.data == nil) == (b.data == nil) }
	rapid.Check(t, func(t *rapid.T) {
		m, given := newMemory(busyLimit, quietLimit), map[string]known{}
		previous := ""
		for version := range int64(60) {
			community := fmt.Sprint(rapid.IntRange(0, 12).Draw(t, "community"))
			found, want := m.take(community), given[community]
			forgotten := found.version == 0 && len(found.stored) == 0 && community != previous
			if !forgotten && (found.version != want.version || !maps.EqualFunc(found.stored, want.stored, sameData)) {
				t.Fatalf("took %v after giving %v", found, want)
			}
			records := known{version: version + 1, stored: map[string]stored{}}
			for key, size := range rapid.MapOfN(rapid.StringN(0, 9, -1), rapid.IntRange(0, 900), 0, 5).Draw(t, "records") {
				records.stored[key] = stored{}
				if size > 0 {
					records.stored[key] = stored{data: bytes.Repeat([]byte{byte(size)}, size), decoded: Untimed{}}
				}
			}
			m.give(community, records)
			given[community], previous = records, community
			if busy, quiet := bytesOn(m.busy), bytesOn(m.quiet); busy > busyLimit || quiet > quietLimit || quiet+m.quiet.room != quietLimit {
				t.Fatalf("it holds %d and %d bytes, with room for %d", busy, quiet, m.quiet.room)
			}
		}
	})
}

func bytesOn[T sized](s *shelf[T]) (total int) {
	for _, held := range s.latest.Values() {
		total += held.value.bytes()
	}
	return total
}
