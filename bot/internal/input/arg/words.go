package arg

import "croupier/bot/internal/input/parse"

// Filler declares words that are dropped, such as the "to" of "give 50 to bob".
func Filler(meaning string) Spec { return Spec{Position: Anywhere, Hidden: true, filler: meaning} }

// Text declares words that are kept as they are.
func Text(name string, value *parse.Word) Spec {
	return Spec{Name: name, Set: func(_ *parse.Reader, word parse.Word) error {
		*value = word
		return nil
	}}
}

// Verbatim returns the argument as one that keeps the spaces around a value from a form, which are otherwise trimmed.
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
