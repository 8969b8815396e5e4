package command_test

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/module"
	"croupier/bot/internal/text"
	"croupier/internal/testkit/bottest"
)

// slowModule has long work with a private answer that fits no pop-up.
var slowModule = module.Module{
	Words: fstest.MapFS{
		"words/en/messages.toml": {Data: []byte(`"cmd.ponder" = "Think for a long time"`)},
		"words/en/input.toml":    {Data: []byte(`examples.ponder = [{ line = "/ponder" }]`)},
	},
	Commands: []command.Spec{{Name: "ponder", Section: command.CoachSection, Private: true, New: command.Plain(ponder)}},
}

var ponderings atomic.Int64

func ponder(c *command.Call) (command.Outcome, error) {
	return c.MuchLater(func(_ context.Context, r *command.Report) error {
		ponderings.Add(1)
		r.Say("command.example", text.Var("example", strings.Repeat("long ", 50)))
		return nil
	}), nil
}

func TestLongWorkIsDoneOnceWhoeverSeesIt(t *testing.T) {
	for name, platform := range map[string]func(*chat.Request){
		"a private answer": func(*chat.Request) {},
		"a post":           bottest.InChat,
		"a pop-up":         func(r *chat.Request) { r.Event, r.Text, r.AlertLength = chat.Pressed, ":0:ponder", 200 },
	} {
		h := groupIn(t, "en")
		ponderings.Store(0)
		request, _ := h.Request("mei", "/ponder")
		request.Locale = "zh-CN"
		platform(&request)
		h.Bot.Handle(t.Context(), request)
		h.Bot.Wait()
		if times := ponderings.Load(); times != 1 {
			t.Errorf("for %s it was done %d times", name, times)
		}
	}
}
