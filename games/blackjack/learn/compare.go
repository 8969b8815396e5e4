package learn

import (
	"slices"

	"croupier/games/blackjack/count"
)

// Match is one index play as the network found it and as the analyzer derives it. Either may be nil, but not both.
type Match struct{ Found, Derived *count.Play }

// Compare pairs the network's plays with the analyzer's. The analyzer's keep their order, and those that only the
// network has come last.
func Compare(found, derived []count.Play) (matches []Match) {
	for _, play := range derived {
		matches = append(matches, Match{Derived: &play})
	}
	for _, play := range found {
		if at := slices.IndexFunc(derived, func(other count.Play) bool { return isSamePlay(play, other) }); at >= 0 {
			matches[at].Found = &play
		} else {
			matches = append(matches, Match{Found: &play})
		}
	}
	return matches
}

// isSamePlay reports whether two plays make the same move of the same square on the same side of their indices.
// The move is the one that a chart considers first, since what it displaces can change with the count.
func isSamePlay(a, b count.Play) bool {
	move := a.About()
	return a.Hand == b.Hand && a.Up == b.Up && move == b.About() && (a.Move == move) == (b.Move == move)
}
