package settings

import (
	"slices"

	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
)

// Page is the settings that are shown together.
type Page struct {
	Name   string
	Title  text.Key
	Fields []Field
	// Idle says that they have no effect just now, since a game that they need is switched off.
	Idle bool
}

// Pages is every setting. The first page leads to the others.
type Pages []Page

// Fields returns the fields of every page.
func (p Pages) Fields() []Field {
	var fields []Field
	for _, page := range p {
		fields = append(fields, page.Fields...)
	}
	return fields
}

// Of returns the page that a field is on.
func (p Pages) Of(field Field) Page {
	return p[slices.IndexFunc(p, func(page Page) bool {
		return slices.ContainsFunc(page.Fields, func(other Field) bool { return other.Key == field.Key })
	})]
}

// Find looks a field up by its key or one of its words. Its name, or its title in a language that is understood, will do
// where that is unambiguous.
func (p Pages) Find(r *parse.Reader, key string) (Field, error) {
	var named []Field
	var known []string
	for _, field := range p.Fields() {
		known = append(known, field.Key, field.Name)
		if field.Key == key || field.Key == r.Vocabulary("setting").Meaning(key) {
			return field, nil
		}
		isTitle := func(l *text.Language) bool { return parse.NewWord(l.Say(field.Title())).Text == key }
		if field.Name == key || slices.ContainsFunc(r.Understood(), isTitle) {
			named = append(named, field)
		}
	}
	switch len(named) {
	case 0:
		if err := r.Lacking(parse.NewWord(key)); err != nil {
			return Field{}, err
		}
		if nearest := parse.Nearest(key, known); nearest != "" {
			return Field{}, text.Refuse("settings.nearly", text.Word(key), text.Var("key", nearest))
		}
		return Field{}, text.Refuse("settings.unknown", text.Word(key))
	case 1:
		return named[0], nil
	default:
		return Field{}, text.Refuse("settings.ambiguous", text.Word(key), text.Var("first", named[0].Key), text.Var("second", named[1].Key))
	}
}
