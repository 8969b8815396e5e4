package boards

import (
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/store"
)

// score is a player's points on one of a period's boards.
type score struct {
	period, board string
	points        int64
}

// lift takes a player off the boards of every period, and returns the scores that they had.
func (b Boards) lift(id games.Player) (lifted []score) {
	player := bank.In(b.tx).Of(id)
	var possible []score
	for _, p := range calendarOf(b.tx).Periods {
		for _, name := range b.namesIn(p) {
			possible = append(possible, score{period: p.Name, board: name})
		}
	}
	storedName := func(s score) string { return player.Board(s.board) }
	held := b.tx.Points(string(id), format.Each(possible, storedName)...)
	for _, s := range possible {
		if points, listed := held[storedName(s)]; listed {
			s.points = points
			lifted = append(lifted, s)
			b.tx.Score(storedName(s), store.Remove, string(id), 0)
		}
	}
	return lifted
}

// forget takes a player off the boards of every period, and keeps their scores below zero.
func forget(tx *state.Tx, person bank.Forgetting) {
	for _, lifted := range Of(tx).lift(person.Player) {
		if lifted.points < 0 {
			person.Kept.Losses = append(person.Kept.Losses, bank.Loss{Period: lifted.period, Board: lifted.board, Points: lifted.points})
		}
	}
	calendarOf(tx).prune(person.Kept.Accuracy)
}

func restoreLosses(tx *state.Tx, returned bank.Returned) {
	for _, loss := range returned.Losses {
		if calendarOf(tx).knows(loss.Period) {
			tx.Score(bank.In(tx).Of(returned.Player).Board(loss.Board), store.Add, string(returned.Player), loss.Points)
		}
	}
}

// rerank moves a player's scores to the bench, or back.
func rerank(tx *state.Tx, change bank.Reranking) {
	for _, lifted := range Of(tx).lift(change.Player) {
		tx.Score(change.After.Board(lifted.board), store.Set, string(change.Player), lifted.points)
	}
}
