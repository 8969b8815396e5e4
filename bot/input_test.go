package bot_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot"
	"croupier/bot/chat"
	"croupier/bot/internal/modules"
	"croupier/bot/internal/text"
	"croupier/internal/markup"
	"croupier/internal/testkit/bottest"
)

// examples are the usage lines of every command.
func examples(menus ...chat.Menu) (all []string) {
	for _, menu := range menus {
		for _, command := range menu.Commands {
			all = append(all, command.Examples...)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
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
	misformatted := (strings.Contains(reply.Text, "⟦") || strings.Contains(reply.Text, "<no value>")) && !strings.ContainsAny(request.Text, "⟦<＜﹤≮")
	if misformatted || reply.Kind == chat.Fault || markup.Length(reply.Text) > bottest.Limits.Text {
		h.Errorf("%q was answered: %s", request.Text, reply.Text)
	}
	return reply
}

// asTyped fills in the word that stands for a seed in an example, and shortens the learner's long runs.
func asTyped(command chat.Command, example string) string {
	switch command.Name {
	case "verify":
		return strings.Replace(example, strings.Fields(example)[1], strings.Repeat("ab", 32), 1)
	case "learn":
		return "/learn hands=1000 decks=2"
	default:
		return example
	}
}

// tryExample types a line in a new group, where anyone whom it mentions has played.
func tryExample(t *testing.T, tag, line string) chat.Reply {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings language=" + tag)
	for word := range strings.FieldsSeq(line) {
		if name, isMention := strings.CutPrefix(word, "@"); isMention {
			h.Do(name + " /balance")
		}
	}
	request, replies := h.Request("admin", line)
	unaddressed := request
	if unaddressed.Addressed = false; !h.Bot.MayWant(unaddressed) {
		t.Errorf("%s in %s is no command", line, tag)
	}
	return check(h, request, replies)
}

// isMistyped reports whether a reply refuses a command's arguments. That kind of refusal ends with one of its examples.
func isMistyped(reply chat.Reply, lang *text.Language, command chat.Command) bool {
	return reply.Kind == chat.Refusal && slices.ContainsFunc(command.Examples, func(example string) bool {
		return strings.HasSuffix(markup.Strip(reply.Text), markup.Strip(lang.Say("command.example", text.Var("example", example))))
	})
}

func TestEveryExampleIsUnderstood(t *testing.T) {
	t.Parallel()
	all := modules.Get()
	calculated := map[string]bool{}
	for _, lang := range all.Catalog.Languages {
		for _, command := range all.Commands.Menu(lang, false).Commands {
			for _, example := range command.Examples {
				line := asTyped(command, example)
				if calculated[line] {
					continue
				}
				// The shell's commands are the slow ones.
				calculated[line] = command.Shell
				// A new group has no seat or tournament, so other refusals may be right.
				if reply := tryExample(t, lang.Tag, line); reply.Text == "" || isMistyped(reply, lang, command) {
					t.Errorf("%s in %s was answered: %s", line, lang.Tag, reply.Text)
				}
			}
		}
	}
}

func FuzzCommand(f *testing.F) {
	const addressed, pressed, overheard = 0, 1, 2
	for _, example := range examples(bot.New(bot.Options{}).Menus()...) {
		f.Add(example, uint8(addressed))
		f.Add("blackjack:0:"+example[1:], uint8(pressed))
	}
	for _, line := range []string{"庄100 对子20", "z100", "抢庄2", "赠送 bob 5百 谢谢", "设置 排行榜 每周五晚8点", "insurance no"} {
		f.Add(line, uint8(overheard))
	}
	// A long calculation would starve the search. FuzzArguments covers the reading of these commands.
	var slow []string
	for _, command := range bot.ShellMenu().Commands {
		if slices.Contains([]string{"learn", "sim", "chart", "odds"}, command.Name) {
			slow = slices.Concat(slow, []string{command.Name}, command.Aliases)
		}
	}
	f.Fuzz(func(t *testing.T, typed string, how uint8) {
		if slices.ContainsFunc(slow, func(name string) bool { return strings.Contains(strings.ToLower(typed), name) }) {
			t.Skip()
		}
		h := bottest.New(t, bottest.Bolt(t))
		h.Stack("8S AH 8D 9C")
		h.Do("admin /deal", "admin /dealnow", "bob /niuniu 100 grab")
		request, replies := h.Request("admin", typed)
		request.Addressed = how != overheard
		if how == pressed {
			request.Event = chat.Pressed
		}
		check(h, request, replies)
		h.Wait(time.Minute)
		h.Audit()
	})
}
