package state_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/modules"
	"croupier/games"
	"croupier/internal/testkit/bottest"
	_ "croupier/internal/testkit/seeded"
	"croupier/store"
)

// loads notes the keys of each read.
type loads struct {
	store.Store
	keys [][]string
}

func (l *loads) Load(ctx context.Context, community string, keys []string) (store.Snapshot, error) {
	l.keys = append(l.keys, keys)
	return l.Store.Load(ctx, community, keys)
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
	}{{own, []int{2}}, {own, []int{2}}, {own, nil}, {other, nil}, {own, []int{2}}} {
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

func TestAChangeThatTripsOverABlankRecordIsRunAgain(t *testing.T) {
	data := bottest.Bolt(t)
	own, other := newRunner(data), newRunner(data)
	scope := state.Scope{Community: "test:1"}
	_, first := addChip(own, "a")
	_, second := addChip(own, "b")
	err := errors.Join(first, second, other.Run(t.Context(), scope, func(tx *state.Tx) error {
		bank.In(tx).Of("bob").Balance = 2
		return nil
	}))
	runs := 0
	err = errors.Join(err, own.Run(t.Context(), scope, func(tx *state.Tx) error {
		runs++
		bank.In(tx).Of("ann").Balance /= bank.In(tx).Of("bob").Balance
		return nil
	}))
	if err != nil || runs != 2 {
		t.Errorf("after %d runs: %v", runs, err)
	}

	defer func() {
		if recover() == nil {
			t.Error("a panic on sound records was hidden")
		}
	}()
	_ = own.Run(t.Context(), scope, func(*state.Tx) error { panic("a fault") })
}

func TestATransactionThatCommitsNothingStillSeesAnotherProcessesCommit(t *testing.T) {
	data := bottest.Bolt(t)
	own, other := newRunner(data), newRunner(data)
	scope := state.Scope{Community: "test:1"}
	var found games.Chips
	look := func(tx *state.Tx) { found = bank.In(tx).Of("ann").Balance }
	for name, run := range map[string]func() error{
		"no change": func() error { return own.Run(t.Context(), scope, func(tx *state.Tx) error { look(tx); return nil }) },
		"an error": func() error {
			return own.Run(t.Context(), scope, func(tx *state.Tx) error { look(tx); return errTrial })
		},
		"abandoned": func() error {
			return own.Run(t.Context(), state.Scope{Community: "test:1", Action: "x"}, func(tx *state.Tx) error { look(tx); tx.Abandon(); return nil })
		},
		"a read": func() error { return own.Read(t.Context(), scope, look) },
	} {
		var want games.Chips
		for at, runner := range []*state.Runner{own, own, other} {
			before, err := addChip(runner, fmt.Sprint(name, at))
			if want = before + 1; err != nil {
				t.Fatal(err)
			}
		}
		if err := run(); found != want || err != nil && !errors.Is(err, errTrial) {
			t.Errorf("%s found %d chips of %d: %v", name, found, want, err)
		}
	}
}

var errTrial = errors.New("on trial")

// refusing refuses its commits while it is full.
type refusing struct {
	store.Store
	full bool
}

func (r *refusing) Commit(ctx context.Context, change store.Change) error {
	if r.full {
		return store.ErrRefused
	}
	return r.Store.Commit(ctx, change)
}

// Two processes edit some wallets, and end each transaction in any way that there is. Each must find just what has
// been committed, and so must a process that remembers nothing.
func TestARememberedRecordNeitherHidesAnEditNorOutlivesARollback(t *testing.T) {
	data := &refusing{Store: bottest.Bolt(t)}
	communities := 0
	rapid.Check(t, func(t *rapid.T) {
		communities++
		scope := state.Scope{Community: fmt.Sprint("test:", communities)}
		var unopened games.Player
		runner := func() *state.Runner {
			// The live pages are told of each commit, and may edit records that will never be saved.
			return state.NewRunner(state.Options{
				Store: data, Schema: modules.Get().Schema, Now: time.Now, Door: anyDoor{}, Failed: func(string) {},
				Committed: func(tx *state.Tx) { bank.In(tx).Of(unopened).SeatedAt = []string{"never saved"} },
			})
		}
		runners := []*state.Runner{runner(), runner()}
		committed := map[games.Player][]string{}
		for step := range rapid.IntRange(1, 40).Draw(t, "steps") {
			pair := rapid.Permutation([]games.Player{"ann", "bob"}).Draw(t, "who")
			who := pair[0]
			unopened = pair[1]
			ending := rapid.SampledFrom([]string{"commit", "commit", "commit", "rollback", "error", "panic", "refused", "peek", "handed on"}).Draw(t, "ending")
			reuses := rapid.IntRange(0, 4).Draw(t, "reuses") > 0
			var found []string
			var handed *bank.Player
			edit := func(tx *state.Tx) {
				tx.Reuses = reuses
				handed = bank.In(tx).Of(who)
				found = slices.Clone(handed.SeatedAt)
				// The edit is made in place, where a copy that was too shallow would share it.
				handed.SeatedAt = slices.Insert(handed.SeatedAt, 0, fmt.Sprint(step))
			}
			data.full = ending == "refused"
			runOne(t, runners[rapid.IntRange(0, 3).Draw(t, "process")/3], scope, ending, edit)
			// A store that refuses does not say whether the records were current.
			if !data.full && !slices.Equal(found, committed[who]) {
				t.Fatalf("found %v where %v was committed", found, committed[who])
			}
			if ending == "commit" || ending == "handed on" {
				committed[who] = slices.Clone(handed.SeatedAt)
			}
			if ending == "handed on" {
				clear(handed.SeatedAt)
			}
		}
		for _, reader := range append(runners, runner()) {
			err := reader.Read(t.Context(), scope, func(tx *state.Tx) {
				tx.Reuses = true
				for _, who := range []games.Player{"ann", "bob"} {
					if player := bank.In(tx).Of(who); !tx.Failed() && !slices.Equal(player.SeatedAt, committed[who]) {
						t.Errorf("%s ends as %+v where %v was committed", who, player, committed[who])
					}
				}
			})
			if err != nil {
				t.Fatal(err)
			}
		}
	})
}

type anyDoor struct{ chat.Door }

func runOne(t *rapid.T, runner *state.Runner, scope state.Scope, ending string, edit func(*state.Tx)) {
	if ending == "peek" || ending == "panic" {
		defer func() { _ = recover() }()
		_ = runner.Read(t.Context(), scope, func(tx *state.Tx) {
			if edit(tx); ending == "panic" && !tx.Failed() {
				panic(ending)
			}
		})
		return
	}
	err := runner.Run(t.Context(), scope, func(tx *state.Tx) error {
		edit(tx)
		switch ending {
		case "rollback":
			tx.Rollback()
		case "error":
			return errTrial
		case "handed on":
			tx.Reuses = false
		}
		return nil
	})
	if (err != nil) != (ending == "error" || ending == "refused") {
		t.Fatalf("%s gave %v", ending, err)
	}
}
