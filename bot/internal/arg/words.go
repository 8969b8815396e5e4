package arg

import (
	"slices"
	"strings"

	"croupier/bot/internal/format"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/text"
)

// OneOf declares a choice among values. Each may be typed as itself, or by its words under the topic or under "value".
func OneOf[T ~string](name string, value *T, topic text.Topic, values ...T) Spec {
	spec := Spec{Name: name, Topic: topic, Get: func() string { return string(*value) }}
	for _, v := range values {
		spec.Choices = append(spec.Choices, Choice{Value: string(v)})
		spec.Suggested = append(spec.Suggested, string(v))
	}
	allowed := strings.Join(spec.Suggested, ", ")
	meaning := func(r *parse.Reader, word parse.Word) (T, bool) {
		for _, candidate := range []string{word.Text, r.Vocabulary(topic).Meaning(word.Text), r.Vocabulary("value").Meaning(word.Text)} {
			if slices.Contains(values, T(candidate)) {
				return T(candidate), true
			}
		}
		return "", false
	}
	spec.Allowed = allowed
	spec.Recognizes = func(r *parse.Reader, word parse.Word) bool {
		_, known := meaning(r, word)
		return known
	}
	spec.Set = func(r *parse.Reader, word parse.Word) error {
		chosen, known := meaning(r, word)
		if !known {
			return NotAChoice(name, allowed, word.Raw)
		}
		*value = chosen
		return nil
	}
	return spec
}

// NotAChoice returns the problem of a value that is none of those allowed.
func NotAChoice(name, allowed, typed string) error {
	return text.Refuse("args.choice", text.Var("name", name), text.Var("choices", allowed), text.Word(typed))
}

// Labelled returns a choice whose values are named by the messages that start with a prefix, such as "game.".
func (s Spec) Labelled(prefix text.Key) Spec {
	s.Choices = slices.Clone(s.Choices)
	for i, choice := range s.Choices {
		s.Choices[i].Label = prefix + text.Key(choice.Value)
	}
	return s
}

// Joined returns the argument found Anywhere, even where an unspaced word of the topic touches another word.
func (s Spec) Joined(topic text.Topic) Spec {
	s.joined = topic
	return s.At(Anywhere)
}

// Toggle declares a choice between two values that is kept as a bool.
func Toggle(name string, value *bool, topic text.Topic, off, on string) Spec {
	var chosen string
	spec := OneOf(name, &chosen, topic, off, on)
	choose := spec.Set
	spec.Get = func() string {
		if *value {
			return on
		}
		return off
	}
	spec.Set = func(r *parse.Reader, word parse.Word) error {
		err := choose(r, word)
		if err == nil {
			*value = chosen == on
		}
		return err
	}
	return spec
}

// Variant is one value of a setting that is kept in some other form than its name.
type Variant[T any] struct {
	Name string
	Set  func(*T)
}

// Among declares a choice among variants. The one in force is the first that would change nothing.
func Among[T comparable](name string, value *T, topic text.Topic, variants ...Variant[T]) Spec {
	var chosen string
	spec := OneOf(name, &chosen, topic, format.Each(variants, func(v Variant[T]) string { return v.Name })...)
	choose := spec.Set
	spec.Get = func() string {
		for _, variant := range variants {
			changed := *value
			if variant.Set(&changed); changed == *value {
				return variant.Name
			}
		}
		return ""
	}
	spec.Set = func(r *parse.Reader, word parse.Word) error {
		err := choose(r, word)
		if err == nil {
			variants[slices.Index(spec.Suggested, chosen)].Set(value)
		}
		return err
	}
	return spec
}

// Is returns the variant that sets a whole value.
func Is[T any](name string, value T) Variant[T] {
	return Variant[T]{Name: name, Set: func(to *T) { *to = value }}
}

// Flag declares a word that is either there or not. Its other spellings are under "flag".
func Flag(name string, value *bool) Spec {
	spec := Toggle(name, value, "flag", "off", name).At(Anywhere)
	spec.Choices, spec.Suggested = spec.Choices[1:], nil
	spec.Allowed, spec.Get = "", nil
	spec.Recognizes = func(r *parse.Reader, word parse.Word) bool { return r.Means("flag", word, name) }
	return spec
}

// Filler declares words that are dropped, such as the "to" of "give 50 to bob".
func Filler(meaning string) Spec { return Spec{Position: Anywhere, Hidden: true, filler: meaning} }

// Text declares words that are kept as they are.
func Text(name string, value *parse.Word) Spec {
	return Spec{Name: name, Set: func(_ *parse.Reader, word parse.Word) error {
		*value = word
		return nil
	}}
}

// Verbatim keeps the spaces around a value, which are otherwise taken for a slip.
func (s Spec) Verbatim() Spec {
	s.verbatim = true
	return s
}

// Pairs declares everything that was typed, for a command that reads its own keys.
func Pairs(name string, value *[]parse.Arg) Spec {
	return Spec{
		Name:     name,
		Position: Everything,
		setPairs: func(args []parse.Arg) { *value = args },
		Set: func(_ *parse.Reader, word parse.Word) error {
			*value = parse.Split(word.Raw)
			return nil
		},
	}
}

// Group declares named arguments that a form shows as one field, in which they are typed as name=value.
func Group(name string, members List) Spec {
	return Spec{Name: name, Members: members}
}
