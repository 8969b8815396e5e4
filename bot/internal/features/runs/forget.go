package runs

import (
	"slices"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/games"
)

// forget settles whatever a person has in any event, so that they need not wait days for one to close.
func forget(tx *state.Tx, person bank.Forgetting) {
	player := person.Player
	var unanswered []*Event
	for _, id := range slices.Clone(entriesOf(tx, player).Events) {
		event := Of(tx, id)
		if event.IsOpen() && event.RunOf(tx, player) != nil {
			event.Withdraw(tx, player)
		}
		if event.IsOpen() && event.Waiting {
			unanswered = append(unanswered, event)
		}
		event.payNow(tx, player)
		removeRun(tx, id, player)
	}
	for _, key := range person.MayBeIn(eventPrefix) {
		event := eventAt(tx, key)
		event.Parties = slices.DeleteFunc(event.Parties, func(party games.Player) bool { return party == player })
	}
	// These end only now, so that the news of it cannot name the person.
	for _, event := range unanswered {
		event.Cancel(tx)
	}
}

func erase(tx *state.Tx, person bank.Erased) {
	for _, key := range tx.FetchAll(eventPrefix) {
		event := eventAt(tx, key)
		event.Gone = slices.DeleteFunc(event.Gone, func(gone string) bool { return gone == person.Pseudonym })
		if event.Starter == person.Pseudonym {
			event.Starter = ""
		}
	}
}

func eventAt(tx *state.Tx, key string) *Event { return state.Open[Event](tx, key) }
