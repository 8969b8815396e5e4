package duel

import (
	"slices"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/games"
)

const (
	recordPrefix = "duels/"
	rivalsKept   = 50
)

// record is how one player has done against each of their rivals, the latest first. A rival's record always has the
// other side of it.
type record struct {
	state.Untimed
	Scores []score `json:"scores,omitempty"`
}

type score struct {
	Rival games.Player `json:"rival"`
	Won   int          `json:"won,omitempty"`
	Lost  int          `json:"lost,omitempty"`
	Tied  int          `json:"tied,omitempty"`
}

func recordOf(tx *state.Tx, player games.Player) *record {
	return state.Open[record](tx, recordPrefix+string(player))
}

func (r *record) against(rival games.Player) score {
	for _, known := range r.Scores {
		if known.Rival == rival {
			return known
		}
	}
	return score{Rival: rival}
}

func (r *record) drop(rival games.Player) {
	r.Scores = slices.DeleteFunc(r.Scores, func(known score) bool { return known.Rival == rival })
}

func noteWin(tx *state.Tx, winner, loser games.Player) {
	note(tx, winner, score{Rival: loser, Won: 1})
	note(tx, loser, score{Rival: winner, Lost: 1})
}

func noteTie(tx *state.Tx, one, other games.Player) {
	note(tx, one, score{Rival: other, Tied: 1})
	note(tx, other, score{Rival: one, Tied: 1})
}

func note(tx *state.Tx, player games.Player, more score) {
	own := recordOf(tx, player)
	sum := own.against(more.Rival)
	sum.Won += more.Won
	sum.Lost += more.Lost
	sum.Tied += more.Tied
	own.drop(more.Rival)
	own.Scores = slices.Insert(own.Scores, 0, sum)
	if len(own.Scores) > rivalsKept {
		recordOf(tx, own.Scores[rivalsKept].Rival).drop(player)
		own.Scores = own.Scores[:rivalsKept]
	}
}

func forget(tx *state.Tx, person bank.Forgetting) {
	for _, known := range recordOf(tx, person.Player).Scores {
		recordOf(tx, known.Rival).drop(person.Player)
	}
}
