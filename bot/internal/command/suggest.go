package command

import (
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/internal/markup"
)

// Completer is a Handler that knows the values of its argument that is Completed.
type Completer interface {
	Candidates(commands *Table, lang *text.Language, env Env) []chat.Choice
}

// What a form can list under a field.
const (
	mostSuggestions = 25
	// suggestionLimit bounds the length of each.
	suggestionLimit = 100
)

func suggests(spec arg.Spec) bool {
	return spec.Type == chat.Words && len(spec.Choices) == 0 && (spec.Completed || len(spec.Suggested) > 0)
}

// Suggest returns the values of a command's option that have in them what has been typed so far.
func (t *Table) Suggest(lang *text.Language, line string, typing chat.Filled) []chat.Choice {
	entry, _ := t.readLine(line)
	if entry == nil {
		return nil
	}
	typed := strings.Fields(text.Unaccented(parse.NewWord(typing.Value).Text))
	choices := slices.DeleteFunc(t.candidates(lang, entry, typing.Name), func(choice chat.Choice) bool {
		whole := text.Unaccented(parse.NewWord(choice.Value + " " + choice.Label).Text)
		return slices.ContainsFunc(typed, func(word string) bool { return !strings.Contains(whole, word) })
	})
	// A form takes the first suggestion on Enter, which must not turn 50 into 500.
	own := strings.TrimSpace(markup.Clean(typing.Value))
	if t.reader.For(lang, lang).IsFigure(parse.NewWord(own)) && markup.Length(own) < suggestionLimit {
		choices = slices.DeleteFunc(choices, func(choice chat.Choice) bool { return choice.Value == own })
		choices = slices.Insert(choices, 0, chat.Choice{Value: own, Label: own})
	}
	return choices[:min(len(choices), mostSuggestions)]
}

// candidates returns every value that a command's option suggests.
func (t *Table) candidates(lang *text.Language, entry *Entry, option string) []chat.Choice {
	handler, env := entry.New(), t.defaultEnv()
	var candidates []chat.Choice
	for _, spec := range handler.Args(env) {
		if spec.Name != option {
			continue
		}
		if completer, completes := handler.(Completer); completes && spec.Completed {
			candidates = completer.Candidates(t, lang, env)
		}
		for _, value := range spec.Suggested {
			candidates = append(candidates, chat.Choice{Value: value, Label: value})
		}
	}
	return candidates
}
