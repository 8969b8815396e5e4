package command

import (
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/arg"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/text"
	"croupier/internal/markup"
)

// Completer is a Handler that knows the values of its argument that is Completed.
type Completer interface {
	Candidates(commands *Table, lang *text.Language, env Env) []chat.Choice
}

// mostSuggestions is what a form can list under a field.
const mostSuggestions = 25

func (t *Table) defaultEnv() Env {
	return Env{Settings: settings.Default(t.schema.Games), Games: t.schema.Games}
}

// Catalog returns the languages.
func (t *Table) Catalog() *text.Catalog { return t.reader.Catalog }

// find returns the command that a line with a slash names, and its arguments, or nil.
func (t *Table) find(line string) (*Entry, []parse.Arg) {
	inv := t.Match(&chat.Request{Text: line})
	if inv == nil || inv.problem != nil || inv.command().New == nil {
		return nil, nil
	}
	return inv.command(), inv.args
}

// InForms rewrites the commands that a message quotes as code, for a platform on which they are filled in as forms.
func (t *Table) InForms(message string) string {
	for style, span := range markup.Spans(message) {
		if style == markup.Code && strings.HasPrefix(span, "/") {
			message = strings.Replace(message, markup.Code.Wrap(span), markup.Code.Wrap(t.asForm(span)), 1)
		}
	}
	return message
}

// asForm leaves as it is a line that no form could hold.
func (t *Table) asForm(line string) string {
	entry, args := t.find(line)
	if entry == nil {
		return line
	}
	for _, lang := range t.reader.Languages {
		for _, example := range lang.Examples(entry.Path) {
			if example.Line == line && example.Form != "" {
				return example.Form
			}
		}
	}
	fields, fits := entry.New().Args(t.defaultEnv()).AsForm(t.reader, args)
	if !fits {
		return line
	}
	form := strings.Split(entry.Path, ".")
	for _, field := range fields {
		form = append(form, field.Name+":"+field.Value)
	}
	return "/" + strings.Join(form, " ")
}

func suggests(spec arg.Spec) bool {
	return spec.Type == chat.Words && len(spec.Choices) == 0 && (spec.Completed || len(spec.Suggested) > 0)
}

// Suggest returns the values of a command's option that have in them what has been typed so far.
func (t *Table) Suggest(lang *text.Language, line string, typing chat.Filled) []chat.Choice {
	entry, _ := t.find(line)
	if entry == nil {
		return nil
	}
	handler, env := entry.New(), t.defaultEnv()
	var candidates []chat.Choice
	for _, spec := range handler.Args(env) {
		if spec.Name != typing.Name {
			continue
		}
		if completer, completes := handler.(Completer); completes && spec.Completed {
			candidates = completer.Candidates(t, lang, env)
		}
		for _, value := range spec.Suggested {
			candidates = append(candidates, chat.Choice{Value: value, Label: value})
		}
	}
	typed := strings.Fields(parse.NewWord(typing.Value).Text)
	candidates = slices.DeleteFunc(candidates, func(choice chat.Choice) bool {
		whole := parse.NewWord(choice.Value + " " + choice.Label).Text
		return slices.ContainsFunc(typed, func(word string) bool { return !strings.Contains(whole, word) })
	})
	// A form takes the first suggestion on Enter, which must not turn 50 into 500.
	own := strings.TrimSpace(markup.Clean(typing.Value))
	if t.reader.IsFigure(parse.NewWord(own)) && markup.Length(own) < 100 {
		candidates = slices.DeleteFunc(candidates, func(choice chat.Choice) bool { return choice.Value == own })
		candidates = slices.Insert(candidates, 0, chat.Choice{Value: own, Label: own})
	}
	return candidates[:min(len(candidates), mostSuggestions)]
}
