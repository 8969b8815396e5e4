package tables

import (
	"encoding/json"

	"croupier/bot/internal/engine/state"
	"croupier/games"
)

// NoteRules remembers the rules that a bet queued behind the round in play was made under.
func (t *Table) NoteRules(tx *state.Tx) {
	var err error
	if t.NextRules, err = json.Marshal(tx.Settings().Games[t.Game]); err != nil {
		tx.Fail(err)
	}
}

// AdoptRules brings the rules of an ordinary table up to date after a round. If bets were queued behind that
// round, it goes only as far as the rules that they were made under.
func (t *Table) AdoptRules(tx *state.Tx) {
	noted := t.NextRules
	t.NextRules = nil
	switch {
	case len(t.View().Waiting) == 0:
		tx.Settings().Games[t.Game].Apply(t.Own)
	case noted != nil:
		rules := tx.Games.Find(t.Game).DefaultRules()
		if err := state.Unmarshal(noted, rules); err != nil {
			tx.Fail(err)
		}
		rules.Apply(t.Own)
	}
}

// mayChangeRules reports whether an ordinary table holds no bet. Bets are played under the rules that they were
// placed under.
func (t *Table) mayChangeRules() bool {
	if t.Contest != nil {
		return false
	}
	return !t.Busy() || t.DealsItself() && t.View().Phase == games.Idle
}
