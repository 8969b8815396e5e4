package arg

import (
	"slices"
	"strings"

	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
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
		// The value may be one item of a list.
		typed := strings.TrimRight(word.Text, ",;")
		for _, candidate := range []string{typed, r.Vocabulary(topic).Meaning(typed), r.Vocabulary("value").Meaning(typed)} {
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

// Variant is one value of a setting that is kept in some other form than its name.
type Variant[T any] struct {
	Name string
	Set  func(*T)
}

// Is returns the variant that sets a whole value.
func Is[T any](name string, value T) Variant[T] {
	return Variant[T]{Name: name, Set: func(to *T) { *to = value }}
}

// Among declares a choice among variants. The one in force is the first that would change nothing.
func Among[T comparable](name string, value *T, topic text.Topic, variants ...Variant[T]) Spec {
	var chosen string
	names := format.Each(variants, func(v Variant[T]) string { return v.Name })
	spec := OneOf(name, &chosen, topic, names...).Then(func() { variants[slices.Index(names, chosen)].Set(value) })
	spec.Get = func() string {
		for _, variant := range variants {
			changed := *value
			variant.Set(&changed)
			if changed == *value {
				return variant.Name
			}
		}
		return ""
	}
	return spec
}

// Toggle declares a choice between two values that is kept as a bool.
func Toggle(name string, value *bool, topic text.Topic, off, on string) Spec {
	return Among(name, value, topic, Is(off, false), Is(on, true))
}

// OnOff declares a Toggle whose values are "off" and "on".
func OnOff(name string, value *bool) Spec { return Toggle(name, value, "", "off", "on") }

// Flag declares a word that is either there or not. Its other spellings are under "flag".
func Flag(name string, value *bool) Spec {
	spec := Toggle(name, value, "flag", "off", name).At(Anywhere).WithoutDefault()
	// A form offers only the word itself, since leaving it out is the other choice.
	spec.Choices = []Choice{{Value: name}}
	spec.Suggested = nil
	spec.Allowed = ""
	spec.Recognizes = func(r *parse.Reader, word parse.Word) bool { return r.Means("flag", word, name) }
	return spec
}
