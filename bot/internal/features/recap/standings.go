package recap

import (
	"slices"

	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/boards"
	"croupier/games"
	"croupier/store"
)

const (
	standingsKey = "standings"
	placesKept   = 30
)

// standings are the top of the season's board as the last post found it. They cannot be worked out by taking a period's
// board from the season's, since what counts against one rival is limited on each.
type standings struct {
	state.Untimed
	Season string        `json:"season,omitempty"`
	Metric boards.Metric `json:"metric,omitempty"`
	Top    []standing    `json:"top,omitempty"`
}

type standing struct {
	Player games.Player `json:"player"`
	Points int64        `json:"points"`
}

// move is a change of place. From is 0 for someone who had none of those that are kept.
type move struct {
	player   games.Player
	from, to int
	// gained is how many places they rose, at the least. It is negative for a fall.
	gained int
}

func standingsOf(tx *state.Tx) *standings { return state.Open[standings](tx, standingsKey) }

func (s *standings) drop(player games.Player) {
	s.Top = slices.DeleteFunc(s.Top, func(kept standing) bool { return kept.Player == player })
}

// advance takes the season's board as it now stands, and returns the greatest rise and fall since the last time.
// Either may have no player.
func (s *standings) advance(season boards.Query, now []store.Entry) (rise, fall move) {
	if s.Season == season.Period.Name && s.Metric == season.Metric {
		for _, m := range movesBetween(s.Top, now) {
			if m.gained > rise.gained {
				rise = m
			}
			if m.gained < fall.gained {
				fall = m
			}
		}
	}
	*s = standings{Season: season.Period.Name, Metric: season.Metric}
	for _, entry := range now[:min(len(now), placesKept)] {
		s.Top = append(s.Top, standing{Player: games.Player(entry.Member), Points: entry.Points})
	}
	return rise, fall
}

// movesBetween returns the moves of those who were or are near the top, in their present order.
func movesBetween(top []standing, now []store.Entry) (moves []move) {
	// Someone who has left the board has not been overtaken, and lifts nobody.
	var before []store.Entry
	for _, kept := range top {
		if slices.ContainsFunc(now, func(entry store.Entry) bool { return entry.Member == string(kept.Player) }) {
			before = append(before, store.Entry{Member: string(kept.Player), Points: kept.Points})
		}
	}
	for at, entry := range now {
		was := slices.IndexFunc(before, func(old store.Entry) bool { return old.Member == entry.Member })
		if was < 0 && at >= len(before) {
			continue
		}
		m := move{player: games.Player(entry.Member), to: boards.PlaceOf(now, entry.Points)}
		m.gained = len(before) + 1 - m.to
		if was >= 0 {
			m.from = boards.PlaceOf(before, before[was].Points)
			m.gained = m.from - m.to
		}
		moves = append(moves, m)
	}
	return moves
}
