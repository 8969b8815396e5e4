package arg

import "croupier/bot/internal/text"

// Error is a problem with what was given, which an example of the command helps with.
type Error struct {
	// Name is the argument's, or empty if the words belong to none.
	Name    string
	Problem error
}

// Blame marks a problem, if there is one, as that of an argument.
func Blame(name string, problem error) error {
	if problem == nil {
		return nil
	}
	return &Error{Name: name, Problem: problem}
}

func (e *Error) Error() string { return e.Name + ": " + e.Problem.Error() }
func (e *Error) Unwrap() error { return e.Problem }

// Unexpected returns the problem of a word that belongs to no argument.
func Unexpected(typed string) error { return Blame("", text.Refuse("args.word", text.Word(typed))) }

// noSuchOption returns the problem of a name=value that the command does not take.
func noSuchOption(name string) error { return Blame("", text.Refuse("args.option", text.Word(name))) }

// NotAChoice returns the problem of a value that is none of those allowed.
func NotAChoice(name, allowed, typed string) error {
	return text.Refuse("args.choice", text.Var("name", name), text.Var("choices", allowed), text.Word(typed))
}
