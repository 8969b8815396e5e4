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

// manner is how an input reaches the bot.
type manner int

const (
	addressed manner = iota
	pressed
	overheard
	manners
)

// opening is the state that an input finds: the languages of the group and of the speaker, by their places in the
// catalog, and the shuffle.
type opening struct{ group, speaker, shuffle int }

// shuffles is how many orders of the cards are tried.
const shuffles = 4

// circumstances reads a number as a manner and an opening. They share one argument because the fuzzer changes each
// argument equally often, and the text deserves half of its tries.
func circumstances(number uint16, languages int) (manner, opening) {
	rest := int(number)
	digit := func(base int) int {
		last := rest % base
		rest /= base
		return last
	}
	return manner(digit(int(manners))), opening{group: digit(languages), speaker: digit(languages), shuffle: digit(shuffles)}
}

// spokenByAll returns the circumstances in which the group and the speaker have one language.
func spokenByAll(how manner, language, languages int) uint16 {
	return uint16(int(how) + int(manners)*(language+languages*language))
}

// play leaves the admin with a hand of blackjack to decide, beside an open round of niuniu.
func (o opening) play(t *testing.T, tags []string) *bottest.Memory {
	data := bottest.NewMemory()
	h := bottest.NewShuffled(t, data, uint64(o.shuffle))
	h.Stack("8S AH 8D 9C")
	h.Do("admin /settings language="+tags[o.group], "admin /deal", "admin /dealnow", "bob /niuniu 100 grab")
	h.Do("admin /language " + tags[o.speaker])
	return data
}

// isSlow reports whether a request is for a long calculation, which would starve the search. FuzzArguments covers the
// reading of these commands.
func isSlow(request chat.Request) bool {
	invocation := modules.Get().Commands.Match(&request)
	if invocation == nil {
		return false
	}
	name, _, _ := strings.Cut(invocation.Name(), ".")
	return slices.Contains([]string{"learn", "sim", "chart", "odds"}, name)
}

// FuzzCommand gives each input a new bot on its own copy of an opening, so that one that fails does so alone too.
func FuzzCommand(f *testing.F) {
	tags := bot.Languages()
	seeded := map[string]bool{}
	for language, menu := range bot.New(bot.Options{}).Menus() {
		for _, command := range menu.Commands {
			for _, example := range command.Examples {
				if !seeded[example] {
					seeded[example] = true
					f.Add(example, spokenByAll(addressed, language, len(tags)))
					f.Add("blackjack:0:"+example[1:], spokenByAll(pressed, language, len(tags)))
				}
			}
		}
	}
	for _, line := range []string{"庄100 对子20", "z100", "抢庄2", "赠送 bob 5百 谢谢", "设置 排行榜 每周五晚8点", "insurance no"} {
		f.Add(line, uint16(overheard))
	}
	openings := map[opening]*bottest.Memory{}
	playedOut := map[bottest.Digest]bool{}
	f.Fuzz(func(t *testing.T, typed string, number uint16) {
		how, start := circumstances(number, len(tags))
		if openings[start] == nil {
			openings[start] = start.play(t, tags)
		}
		data := openings[start].Clone()
		h := bottest.NewShuffled(t, data, uint64(shuffles+start.shuffle))
		request, replies := h.Request("admin", typed)
		request.Addressed = how != overheard
		if how == pressed {
			request.Event = chat.Pressed
		}
		if isSlow(request) {
			t.Skip()
		}
		check(h, request, replies)
		h.Bot.Wait()
		// What follows depends on what is stored, and most inputs leave that as an earlier one did.
		if left := data.Digest(); !playedOut[left] {
			h.Wait(time.Minute)
			h.Audit()
			playedOut[left] = !t.Failed()
		}
	})
}
