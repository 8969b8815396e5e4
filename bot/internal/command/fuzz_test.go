package command

import (
	"context"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/state"
	"croupier/games/cards"
	"croupier/store"
)

// blank is a store that is always empty.
type blank struct{ store.Store }

func (blank) Commit(context.Context, store.Change) error { return nil }

func (blank) Rank(context.Context, string, string, int, string) (store.Ranking, error) {
	return store.Ranking{}, nil
}

func (blank) Load(_ context.Context, _ string, _ store.ActionID, keys []string) (store.Snapshot, error) {
	return store.Snapshot{Values: make([][]byte, len(keys))}, nil
}

// FuzzArguments runs each command as far as its slow work, which makes it far quicker than fuzzing the whole bot.
func FuzzArguments(f *testing.F) {
	for _, command := range Describe() {
		for _, example := range append(command.Examples, command.ChineseExamples...) {
			f.Add(example)
		}
	}
	runner := state.NewRunner(blank{}, func() time.Time { return time.Unix(1_800_000_000, 0) }, cards.Source{NewSeed: func() cards.Seed { return cards.Seed{1} }}, func(store.Job) {})
	f.Fuzz(func(t *testing.T, typed string) {
		invocation := Match(&chat.Request{Place: chat.Place{Community: "test:1", Chat: "1"}, Addressed: true, User: chat.User{ID: "1"}, Text: typed})
		if invocation == nil {
			return
		}
		err := runner.Run(t.Context(), state.Work{Community: "test:1"}, func(tx *state.Tx) error {
			outcome, err := invocation.Run(tx, Context{Admin: true})
			if outcome.Work == nil && outcome.Reply.Text == "" {
				t.Errorf("%q got no answer", typed)
			}
			return err
		})
		if err != nil {
			t.Errorf("%q: %v", typed, err)
		}
	})
}
