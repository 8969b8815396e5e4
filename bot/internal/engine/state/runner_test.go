package state_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/modules"
	"croupier/games"
	"croupier/internal/testkit/bottest"
	"croupier/store"
)

// loads notes the keys of each read.
type loads struct {
	store.Store
	keys [][]string
}

func (l *loads) Load(ctx context.Context, community string, action store.ActionID, keys []string) (store.Snapshot, error) {
	l.keys = append(l.keys, keys)
	return l.Store.Load(ctx, community, action, keys)
}

func newRunner(data store.Store) *state.Runner {
	return state.NewRunner(state.Options{Store: data, Schema: modules.Get().Schema, Now: time.Now})
}

// addChip returns the balance that it found.
func addChip(runner *state.Runner, action string) (found games.Chips, err error) {
	scope := state.Scope{Community: "test:1", Action: action, Keys: []string{bank.PlayerKey("ann")}}
	err = runner.Run(context.Background(), scope, func(tx *state.Tx) error {
		player := bank.In(tx).Of("ann")
		found = player.Balance
		player.Balance++
		return nil
	})
	return found, err
}

func TestRememberedRecordsServeUntilAnotherProcessCommits(t *testing.T) {
	data := &loads{Store: bottest.Bolt(t)}
	own, other := newRunner(data), newRunner(data.Store)
	for at, step := range []struct {
		runner *state.Runner
		// reads is how many keys each of the first runner's round trips asks for.
		reads []int
	}{{own, []int{2}}, {own, []int{2}}, {own, []int{0}}, {other, nil}, {own, []int{0, 2}}} {
		data.keys = nil
		found, err := addChip(step.runner, string(rune('a'+at)))
		if err != nil || found != games.Chips(at) {
			t.Fatalf("step %d found %d: %v", at, found, err)
		}
		if !slices.EqualFunc(data.keys, step.reads, func(keys []string, n int) bool { return len(keys) == n }) {
			t.Errorf("step %d read %q", at, data.keys)
		}
	}
	if _, err := addChip(own, "a"); !errors.Is(err, state.ErrDuplicate) {
		t.Errorf("a repeat gave %v", err)
	}
}
