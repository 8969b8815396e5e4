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

// Top reads so many entries of a query's board, the best first.
func (b Boards) Top(q Query, count int) []store.Entry { return b.rank(q, count).Top }

// Whole reads all of a query's board, the best first.
func (b Boards) Whole(q Query) (entries []store.Entry) {
	if q.Metric != Net {
		return b.Top(q, math.MaxInt32)
	}
	house, rivals := q, q
	house.Metric, rivals.Metric = Winnings, PvP
	for member, points := range sumsOf(append(b.Whole(house), b.Whole(rivals)...)) {
		entries = append(entries, store.Entry{Member: member, Points: points})
	}
	slices.SortFunc(entries, bestFirst)
	return entries
}

func sumsOf(entries []store.Entry) map[string]int64 {
	sums := make(map[string]int64, len(entries))
	for _, entry := range entries {
		sums[entry.Member] += entry.Points
	}
	return sums
}

// rankSums ranks members by the sums of their entries, in the order that a store would.
func rankSums(entries []store.Entry, top int, member string) store.Ranking {
	sums := sumsOf(entries)
	var ranking store.Ranking
	own, ranked := sums[member]
	ahead := 0
	// Only the top is sorted, since a board may be a thousand times as long as its page.
	for name, points := range sums {
		if points > own {
			ahead++
		}
		entry := store.Entry{Member: name, Points: points}
		if at, _ := slices.BinarySearchFunc(ranking.Top, entry, bestFirst); at < top {
			ranking.Top = slices.Insert(ranking.Top[:min(len(ranking.Top), top-1)], at, entry)
		}
	}
	if ranked {
		ranking.Points, ranking.Place = own, 1+ahead
	}
	return ranking
}

func bestFirst(a, b store.Entry) int {
	if a.Points != b.Points {
		return cmp.Compare(b.Points, a.Points)
	}
	return cmp.Compare(b.Member, a.Member)
}
