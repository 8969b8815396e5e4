package recap

import (
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/boards"
	"croupier/games"
	"croupier/store"
)

// story is all that a recap could tell of a period. Whatever did not happen is empty.
type story struct {
	query boards.Query
	board boards.Digest
	// players counts those who played for chips, outside tournaments.
	players    int
	rise, fall move
	luckiest   games.Player
	luck       luck
	// accurate is the top of the accuracy board.
	accurate store.Entry
	highlights
}

// gather reads a period's story, and moves the standings on. It reports false if nobody played.
func gather(tx *state.Tx, query boards.Query) (story, bool) {
	all := boards.Of(tx)
	players := all.Whole(boards.Query{Period: query.Period, Metric: boards.Net})
	s := story{query: query, board: all.Digest(query), players: len(players)}
	if kept := journalOf(tx).find(query.Period); kept != nil {
		// As on the boards, nothing is said of those who are banned or have left.
		s.highlights = kept.without(func(player games.Player) bool { return !bank.In(tx).Of(player).Present() })
	}
	if s.players == 0 && len(s.board.Rows) == 0 && len(s.Wins) == 0 {
		return story{}, false
	}
	season := boards.Query{Period: all.AllTime(), Metric: query.Metric}
	s.rise, s.fall = standingsOf(tx).advance(season, all.Whole(season))
	if s.players > 1 {
		s.luckiest, s.luck = luckiest(tx, query.Period, players)
	}
	if query.Metric != boards.Accuracy {
		if top := all.Top(boards.Query{Period: query.Period, Metric: boards.Accuracy}, 1); len(top) > 0 {
			s.accurate = top[0]
		}
	}
	return s, true
}
