// Package typed reads the arguments that describe a hand, a shoe or a counting system.
package typed

import (
	"errors"
	"slices"
	"strings"

	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/blackjack/count"
)

// System is a count that may have been given by its name, or as tags=-1,1,...
type System struct {
	// Named is ready once Settle has returned. It has no ID or Title if it came from tags.
	count.Named
	// Chosen is the word that was given, which is a system's ID or one of the others that Args allows.
	Chosen string
}

// Args declares the system, which may also be one of some other words.
func (s *System) Args(others ...string) arg.List {
	s.Named = count.Systems()[0]
	s.Chosen = s.ID
	ids := format.Each(count.Systems(), func(system count.Named) string { return system.ID })
	return arg.List{
		arg.OneOf("system", &s.Chosen, "system", append(ids, others...)...).At(arg.Anywhere),
		{Name: "tags", Set: s.readTags},
	}
}

func (s *System) readTags(r *parse.Reader, word parse.Word) error {
	var tags [10]float64
	parts := strings.FieldsFunc(word.Text, func(c rune) bool { return c == ',' || c == ' ' || c == '、' })
	if len(parts) != len(tags) {
		return text.Refuse("input.tags", text.Count(count.MaxTag))
	}
	for i, part := range parts {
		tag, isNumber := r.Ratio(parse.NewWord(part))
		if !isNumber {
			return text.Refuse("input.tags", text.Count(count.MaxTag))
		}
		tags[i], _ = tag.Float64()
	}
	system, err := count.Custom(tags)
	switch {
	case errors.Is(err, count.ErrSameTags):
		return text.Refuse("input.same-tags")
	case err != nil:
		return text.Refuse("input.tags", text.Count(count.MaxTag))
	}
	s.Named = count.Named{System: system}
	return nil
}

// IsGiven reports whether a system was named or its tags were given.
func (s *System) IsGiven(given arg.Given) bool { return given.Has("system") || given.Has("tags") }

// Settle looks the chosen system up, once all the arguments have been read.
func (s *System) Settle(given arg.Given) error {
	if given.Has("system") && given.Has("tags") {
		return arg.Blame("tags", text.Refuse("input.system-or-tags"))
	}
	all := count.Systems()
	if at := slices.IndexFunc(all, func(known count.Named) bool { return known.ID == s.Chosen }); at >= 0 && !given.Has("tags") {
		s.Named = all[at]
	}
	return nil
}

// Name returns the system's title, or the word for a custom one.
func (s *System) Name(lang *text.Language) string { return phrase.System(lang, s.Named) }
