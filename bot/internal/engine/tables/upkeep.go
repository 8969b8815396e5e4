package tables

import (
	"fmt"
	"slices"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/games"
	"croupier/games/cards"
)

// Hooks clear every table of a person who is at none.
var Hooks = []state.Hook{state.On(forget), state.On(erase)}

func forget(tx *state.Tx, person bank.Forgetting) {
	for _, key := range person.MayBeIn(Prefix) {
		t := At(tx, key)
		delete(t.Names, person.Player)
		delete(t.Outfits, person.Player)
		t.Queue = slices.DeleteFunc(t.Queue, func(waiting Queued) bool { return waiting.Player == person.Player })
		t.Regulars = slices.DeleteFunc(t.Regulars, func(regular string) bool { return regular == person.Pseudonym })
		if t.Drew.Player == person.Player {
			t.Drew = Drawn{}
		}
		if t.Owner == person.Player {
			t.Owner = ""
		}
	}
	for _, key := range person.MayBeIn(lonePrefix) {
		if state.Open[Lone](tx, key).Player == person.Pseudonym {
			tx.Delete(key)
		}
	}
}

// erase leaves what a person began for the admins to stop.
func erase(tx *state.Tx, person bank.Erased) {
	for _, key := range tx.FetchAll(Prefix) {
		t := At(tx, key)
		if t.Starter == person.Pseudonym {
			t.Starter = ""
		}
		if t.Host != nil && t.Host.Starter == person.Pseudonym {
			t.Host.Starter = ""
		}
	}
}

// Audit implements state.Audited.
func (t *Table) Audit(_ string, books *state.Books) {
	books.Held += t.View().Held()
	if t.View().Phase != games.Idle && !t.Busy() {
		books.Untimed++
	}
}

// Check tries a table out. The games trust their own state, so one that no game could have reached panics.
func (t *Table) Check() (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("record %s is damaged: %v", t.Key(), fault)
		}
	}()
	t.View()
	t.played().Shoe()
	return nil
}

// Reseed replaces each seed that no live round is using.
func (t *Table) Reseed(source cards.Source) {
	shoe := t.Own.Shoe()
	shoe.NextSeed = source.NewSeed()
	shoe.NextSalt = ""
	if t.Own.View("").Phase == games.Playing {
		shoe.Last = true
	} else {
		shoe.EndRound(true)
	}
}
