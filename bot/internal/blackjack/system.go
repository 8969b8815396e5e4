package blackjack

import (
	"errors"
	"slices"
	"strings"

	"croupier/bot/internal/arg"
	"croupier/bot/internal/format"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/text"
	"croupier/games/blackjack/count"
)

// typedSystem is a count that may have been given by its name, or as tags=-1,1,...
type typedSystem struct {
	// Named is ready once settle has returned. It has no ID or Title if it came from tags.
	count.Named
	chosen string
}

// args declares the system, which may also be one of some other words.
func (s *typedSystem) args(others ...string) arg.List {
	s.Named = count.Systems()[0]
	s.chosen = s.ID
	ids := format.Each(count.Systems(), func(system count.Named) string { return system.ID })
	return arg.List{
		arg.OneOf("system", &s.chosen, "system", append(ids, others...)...).At(arg.Anywhere),
		{Name: "tags", Set: s.readTags},
	}
}

func (s *typedSystem) readTags(r *parse.Reader, word parse.Word) error {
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

func (s *typedSystem) isGiven(given arg.Given) bool { return given.Has("system") || given.Has("tags") }

func (s *typedSystem) settle(given arg.Given) error {
	if given.Has("system") && given.Has("tags") {
		return arg.Blame("tags", text.Refuse("input.system-or-tags"))
	}
	all := count.Systems()
	if at := slices.IndexFunc(all, func(known count.Named) bool { return known.ID == s.chosen }); at >= 0 && !given.Has("tags") {
		s.Named = all[at]
	}
	return nil
}

func (s *typedSystem) name(lang *text.Language) string { return nameSystem(lang, s.Named) }

func nameSystem(lang *text.Language, system count.Named) string {
	if system.Title == "" {
		return lang.Say("count.custom")
	}
	return system.Title
}

// countKind names the figure that a player of a system goes by.
func countKind(system count.System) text.Key {
	return text.Either(system.Imbalance() == 0, "count.true", "count.running")
}

// nameCount writes a figure that is whole or a half with no more decimals than it needs.
func nameCount(figure float64) string { return strings.TrimSuffix(format.Signed(figure, 1), ".0") }

// describeTags lists a system's tags from the ace up, and where its running count starts if that is not zero.
func describeTags(lang *text.Language, system count.System, decks int) string {
	scale := float64(system.Scale())
	tags := format.Join(system.Tags[:], " ", func(tag int) string { return nameCount(float64(tag) / scale) })
	if system.Imbalance() == 0 {
		return lang.Say("count.tags", text.Var("tags", tags))
	}
	return lang.Say("count.tags-from", text.Var("tags", tags), text.Var("start", nameCount(float64(system.Start(decks))/scale)))
}
