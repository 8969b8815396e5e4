package boards

import (
	"cmp"
	"math"
	"slices"

	"croupier/store"
)

// rank reads the top of a query's board, and the asker's place on it.
func (b Boards) rank(q Query, top int) store.Ranking {
	if q.Metric != Net {
		return b.tx.Rank(b.storedName(q), top, string(q.Asker))
	}
	// The net board is summed when it is read, which spares every round the writing of it.
	house, rivals := boardName(q.Period, Winnings, q.Game), boardName(q.Period, PvP, q.Game)
	entries := b.tx.Rank(rivals, math.MaxInt32, "").Top
	if len(entries) == 0 {
		return b.tx.Rank(house, top, string(q.Asker))
	}
	return rankSums(append(entries, b.tx.Rank(house, math.MaxInt32, "").Top...), top, string(q.Asker))
}

// rankSums ranks members by the sums of their entries, in the order that a store would.
func rankSums(entries []store.Entry, top int, member string) store.Ranking {
	sums := make(map[string]int64, len(entries))
	for _, entry := range entries {
		sums[entry.Member] += entry.Points
	}
	all := make([]store.Entry, 0, len(sums))
	for name, points := range sums {
		all = append(all, store.Entry{Member: name, Points: points})
	}
	slices.SortFunc(all, func(a, b store.Entry) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Member, a.Member))
	})
	ranking := store.Ranking{Top: all[:min(top, len(all))]}
	if own, ranked := sums[member]; ranked {
		ranking.Points = own
		ranking.Place = 1 + slices.IndexFunc(all, func(entry store.Entry) bool { return entry.Points == own })
	}
	return ranking
}
