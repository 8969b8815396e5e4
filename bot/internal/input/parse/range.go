package parse

import "croupier/bot/internal/text"

// Range bounds a whole number.
type Range struct {
	// A refusal calls the number by its Title if it has one, or else by its Name.
	Name        string
	Title       text.Key
	Least, Most int64
}

// Holds reports whether a number is within the range.
func (r Range) Holds(n int64) bool { return n >= r.Least && n <= r.Most }

// Missing returns the problem of giving no number.
func (r Range) Missing() error {
	return text.Refuse("number.missing", r.nameArg(), text.Var("least", r.Least), text.Var("most", r.Most))
}

// Refuse returns the problem of giving something that is not a number in the range.
func (r Range) Refuse(typed string) error {
	return text.Refuse("number.range", r.nameArg(), text.Var("least", r.Least), text.Var("most", r.Most), text.Word(typed))
}

func (r Range) nameArg() text.Arg {
	if r.Title != "" {
		return text.Var("name", r.Title)
	}
	return text.Var("name", r.Name)
}
