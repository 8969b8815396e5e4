package chat

// Label is a text in both languages.
type Label struct{ English, Chinese string }

// Command describes a command for a platform's menu.
type Command struct {
	Name string
	// Title is the name as each language shows it.
	Title                     Label
	Summary                   Label
	Examples, ChineseExamples []string
	Aliases                   []string
	// Private says that the answer is for the user alone.
	Private bool
	Admin   bool
	// ShellExamples is set if the command also works from the shell.
	ShellExamples []string
	Options       []Option
	Subcommands   []Command
}

// OptionType is what an option holds.
type OptionType int

// The types of option.
const (
	Words OptionType = iota
	Number
	Person
)

// Option is an argument, for platforms that fill in a form.
type Option struct {
	Name     string
	Summary  Label
	Type     OptionType
	Required bool
	// Named options are typed as name=value, and the others as bare words, in order.
	Named   bool
	Choices []Choice
}

// Choice is one value of an option.
type Choice struct {
	Value string
	Label Label
}
