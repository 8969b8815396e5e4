package tournament_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"croupier/games"
	"croupier/games/tournament"
	_ "croupier/internal/testkit/seeded"
)

func TestPlacesPayTheWholePoolToThoseWhoBegan(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scores := make([]tournament.Score, rapid.IntRange(1, 12).Draw(t, "entrants"))
		for at := range scores {
			scores[at] = tournament.Score{
				Player: games.Player(fmt.Sprint(at)),
				Stack:  games.Chips(rapid.IntRange(0, 4).Draw(t, "stack")),
				Begun:  rapid.Bool().Draw(t, "begun"),
			}
		}
		pool, paid := games.Chips(rapid.IntRange(0, 100_000).Draw(t, "pool")), games.Chips(0)
		standings := tournament.Place(scores, pool)
		for at, standing := range standings {
			paid += standing.Prize
			if !scores[at].Begun && standing.Prize > 0 || at > 0 && standing.Place > standings[at-1].Place && standing.Prize > standings[at-1].Prize {
				t.Fatal(scores, standings)
			}
		}
		if anyone := slices.ContainsFunc(scores, func(s tournament.Score) bool { return s.Begun }); anyone && paid != pool || !anyone && paid > 0 {
			t.Fatalf("%s of %s was paid", paid, pool)
		}
	})
}
