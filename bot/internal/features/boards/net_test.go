package boards

import (
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"

	"croupier/store"
)

func TestSumsAreRankedAsAStoreWould(t *testing.T) {
	var entries []store.Entry
	for n := range int64(100) {
		member := strconv.FormatInt(100+n, 10)
		entries = append(entries, store.Entry{Member: member, Points: n/2 - 100}, store.Entry{Member: member, Points: 60})
	}
	top := []store.Entry{{Member: "199", Points: 9}, {Member: "198", Points: 9}, {Member: "197", Points: 8}}
	for member, want := range map[string]store.Ranking{"100": {Top: top, Place: 99, Points: -40}, "stranger": {Top: top}} {
		if diff := cmp.Diff(want, rankSums(entries, 3, member)); diff != "" {
			t.Errorf("%s: %s", member, diff)
		}
	}
}
