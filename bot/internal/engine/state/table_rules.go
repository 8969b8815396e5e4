package state

import (
	"encoding/json"

	"croupier/games"
)

// NoteRules remembers the rules that a bet queued behind the round in play was made under.
func (tx *Tx) NoteRules(table *Table) {
	var err error
	if table.NextRules, err = json.Marshal(tx.Settings().Games[table.Game]); err != nil {
		tx.fail(err)
	}
}

// AdoptRules brings the rules of an ordinary table up to date after a round. If bets were queued behind that
// round, it goes only as far as the rules that they were made under.
func (tx *Tx) AdoptRules(table *Table) {
	noted := table.NextRules
	table.NextRules = nil
	switch {
	case len(table.View().Waiting) == 0:
		tx.Settings().Games[table.Game].Apply(table.Own)
	case noted != nil:
		rules := tx.Games.Find(table.Game).DefaultRules()
		if err := unmarshal(noted, rules); err != nil {
			tx.fail(err)
		}
		rules.Apply(table.Own)
	}
}

// mayChangeRules reports whether an ordinary table holds no bet. Bets are played under the rules that they were
// placed under.
func (t *Table) mayChangeRules() bool {
	if t.Tournament != nil {
		return false
	}
	return !t.Busy() || t.DealsItself() && t.View().Phase == games.Idle
}
