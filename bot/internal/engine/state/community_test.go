package state_test

import (
	"context"
	"testing"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/internal/testkit/bottest"
)

func TestCommunitiesWithTheSameRecordShareNoChange(t *testing.T) {
	runner := newRunner(bottest.Bolt(t))
	run := func(community string, change func(*state.Tx)) {
		err := runner.Run(context.Background(), state.Scope{Community: community}, func(tx *state.Tx) error {
			change(tx)
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, community := range []string{"test:1", "test:2"} {
		run(community, func(tx *state.Tx) {
			bank.In(tx).Reset().Count = 1
			tx.EditSettings().SwitchedOff = tx.Games.IDs()[:1]
		})
	}
	run("test:1", func(tx *state.Tx) {
		bank.In(tx).Reset().Count = 2
		tx.EditSettings().SwitchedOff[0] = tx.Games.IDs()[1]
		delete(tx.EditSettings().Games, tx.Games.IDs()[0])
	})
	run("test:2", func(tx *state.Tx) {
		first := tx.Games.IDs()[0]
		if bank.In(tx).Reset().Count != 1 || tx.Settings().Offers(first) || tx.Settings().Games[first] == nil {
			t.Errorf("another community's change shows in %+v and %+v", tx.Community(), tx.Settings())
		}
	})
}
