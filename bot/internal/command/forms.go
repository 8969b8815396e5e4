package command

import (
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/internal/markup"
)

func (t *Table) defaultEnv() Env {
	return Env{Settings: t.schema.DefaultSettings(), Games: t.schema.Games, Languages: t.schema.Catalog.Languages}
}

// Catalog returns the languages.
func (t *Table) Catalog() *text.Catalog { return t.reader.Catalog }

// readLine returns the command that a line with a slash names, and its arguments, or nil.
func (t *Table) readLine(line string) (*Entry, []parse.Arg) {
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

// asForm writes a typed command as its form shows it. A line that no form could hold is left as it is.
func (t *Table) asForm(line string) string {
	entry, args := t.readLine(line)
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
	for reader := range t.readers() {
		if fields, fits := entry.New().Args(t.defaultEnv()).AsForm(reader, args); fits {
			return writeForm(entry, fields)
		}
	}
	return line
}

func writeForm(entry *Entry, fields []chat.Filled) string {
	form := strings.Split(entry.Path, ".")
	for _, field := range fields {
		form = append(form, field.Name+":"+field.Value)
	}
	return "/" + strings.Join(form, " ")
}
