package command_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/modules"
	"croupier/games/cards"
	"croupier/store"
)

// FuzzArguments runs each command as far as its slow work, which makes it far quicker than fuzzing the whole bot.
// An option, if it has a name, comes as from a form.
func FuzzArguments(f *testing.F) {
	all := modules.Get()
	for _, lang := range all.Catalog.Languages {
		for _, described := range all.Commands.Menu(lang, false).Commands {
			for _, example := range described.Examples {
				f.Add(example, "", "")
			}
			for _, option := range described.Options {
				f.Add("/"+described.Name, option.Name, option.Default)
			}
		}
	}
	for _, typed := range []string{
		"/odds blackjack 8-deck, H17/DAS 4.5/6 PEN:80% 6 to 5 csm", "/hint 6-5 vs 6d 2d das: no", "/sim spread=$100 to $1,000 base=5 chips",
		"/sim ramp=$10, $30,20,1,000", "/odds kelly edge=1", "/抢劫", "/抽牌吧", "/settings puzzle=每月15号晚上8点", "bacarat",
	} {
		f.Add(typed, "", "")
	}
	runner := state.NewRunner(state.Options{
		Store:  state.EmptyStore{},
		Schema: all.Schema,
		Now:    func() time.Time { return time.Unix(1_800_000_000, 0) },
		Source: cards.Source{NewSeed: func() cards.Seed { return cards.Seed{1} }},
		Wake:   func(...store.Job) {},
	})
	f.Fuzz(func(t *testing.T, typed, option, value string) {
		request := chat.Request{Place: chat.Place{Community: "test:1", Chat: "1"}, Addressed: true, User: chat.User{ID: "1"}, Text: typed}
		if option != "" {
			request.Options = []chat.Filled{{Name: option, Value: value}}
		}
		invocation := all.Commands.Match(&request)
		if invocation == nil {
			return
		}
		err := runner.Run(t.Context(), state.Scope{Community: "test:1"}, func(tx *state.Tx) error {
			outcome, err := invocation.Run(tx, command.Facts{Prepared: true, Admin: true})
			// With no slash, a word of a language that nobody here has chosen is talk, as any unknown word is.
			if errors.Is(err, command.ErrTalk) && !strings.HasPrefix(typed, "/") {
				return nil
			}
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
