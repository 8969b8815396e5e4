package text

// Problem is an error that a user can be told about, in their language.
type Problem struct {
	Key  Key
	args []Arg
}

// Refuse returns a Problem.
func Refuse(key Key, args ...Arg) error { return &Problem{Key: key, args: args} }

// In returns the explanation.
func (p *Problem) In(lang *Language) string { return lang.Say(p.Key, p.args...) }

func (p *Problem) Error() string { return "refused: " + string(p.Key) }
