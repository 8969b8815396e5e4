package bot_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"croupier/bot"
	"croupier/bot/chat"
	"croupier/internal/bottest"
	"croupier/internal/markup"
)

// examples are the usage lines of every command, in both languages.
func examples() (all []string) {
	for _, menu := range bot.New(bot.Options{}).Menus() {
		for _, command := range menu.Commands {
			all = append(all, command.Examples...)
		}
	}
	return all
}

// check plays one input and holds the reply to what every reply must be.
func check(h *bottest.House, request chat.Request, replies chan chat.Reply) chat.Reply {
	h.Bot.Handle(h.Context(), request)
	reply := bottest.Final(replies)
	for _, row := range reply.Buttons {
		for _, button := range row {
			if len(button.Data) > 64 || len(row) > 5 || len(reply.Buttons) > 5 {
				h.Errorf("%q has a button that does not fit: %q", request.Text, button.Data)
			}
		}
	}
	misformatted := strings.ContainsAny(reply.Text, "⟦<") && !strings.ContainsAny(request.Text, "⟦<＜﹤≮")
	if misformatted || reply.Kind == chat.Fault || markup.Length(reply.Text) > bottest.Limits.Text {
		h.Errorf("%q was answered: %s", request.Text, reply.Text)
	}
	return reply
}

func TestEveryExampleIsUnderstood(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"en", "zh"} {
		for _, example := range examples() {
			if strings.HasPrefix(example, "/learn") {
				example = "/learn hands=1000 decks=2"
			}
			h := bottest.New(t, bottest.Bolt(t))
			h.Do("admin /settings language="+language, "name /balance", "名字 /balance")
			example = strings.NewReplacer("SEED", strings.Repeat("ab", 32), "种子", strings.Repeat("ab", 32)).Replace(example)
			request, replies := h.Request("admin", example)
			if reply := check(h, request, replies); reply.Text == "" || strings.Contains(reply.Text, "Example:") || strings.Contains(reply.Text, "示例") {
				t.Errorf("%s was answered: %s", example, reply.Text)
			}
		}
	}
}

func FuzzCommand(f *testing.F) {
	for _, example := range examples() {
		f.Add(example, false)
		f.Add("blackjack:0:"+example[1:], true)
	}
	f.Fuzz(func(t *testing.T, typed string, pressed bool) {
		h := bottest.New(t, bottest.Bolt(t))
		h.Stack("8S AH 8D 9C")
		h.Do("admin /deal", "admin /dealnow", "bob /niuniu 100 grab")
		// After shutdown a simulation stops at its first block, which keeps each input quick.
		ended, end := context.WithCancel(t.Context())
		end()
		h.Bot.Run(ended)
		request, replies := h.Request("admin", typed)
		if pressed {
			request.Event = chat.Pressed
		}
		check(h, request, replies)
		h.Wait(time.Minute)
		h.Audit()
	})
}
