package chat

// Menu is every command, in one language, with the few that a newcomer needs first. The menus of all languages list
// the same things in the same order.
type Menu struct {
	// Language is the bot's own tag for the language, and Locales are the platforms' names for it.
	Language string
	Locales  []string
	Commands []Command
}

// MaxEveryday is how many commands a member's menu lists, at most.
const MaxEveryday = 14

// InForms returns the menu without the commands and subcommands that are TypedOnly.
func (m Menu) InForms() Menu {
	m.Commands = inForms(m.Commands)
	return m
}

func inForms(commands []Command) (offered []Command) {
	for _, command := range commands {
		if !command.TypedOnly {
			command.Subcommands = inForms(command.Subcommands)
			offered = append(offered, command)
		}
	}
	return offered
}

// Command describes a command.
type Command struct {
	// Name is the same in every language, and Title is the name in this one.
	Name, Title string
	Summary     string
	// Section is the heading under which the help lists the command. A subcommand has none.
	Section  string
	Examples []string
	// Aliases are the command's other names, in every language.
	Aliases []string
	// Private says that the answer is for the user alone.
	Private bool
	Admin   bool
	// Everyday marks the few that a short menu lists, of which there are MaxEveryday at most.
	Everyday bool
	// TypedOnly says that a platform with Limits.Forms should not offer it.
	TypedOnly bool
	// Shell says that the command also works from the shell.
	Shell bool
	// Portable says that it needs no table, so that a person may use it where the bot is not a member.
	Portable    bool
	Options     []Option
	Subcommands []Command
}

// OptionType is what an option holds.
type OptionType int

// The types of option.
const (
	Words OptionType = iota
	Number
	// Person is given as a request's Target.
	Person
)

// Option is one argument of a command.
type Option struct {
	// Name is the same in every language, and Title is the name in this one.
	Name, Title string
	Summary     string
	Type        OptionType
	Required    bool
	// Named says that the option is typed only as name=value.
	Named bool
	// Least and Most bound a Number.
	Least, Most int64
	// Choices, if any, are the only values.
	Choices []Choice
	// Suggests says that a Suggester can offer values as they are typed. It is never set beside Choices.
	Suggests bool
	// Allowed describes the values, and Default is the one taken when none is given. Either may be empty.
	Allowed, Default string
	// Members, if any, are what the option's own value sets, as name=value pairs.
	Members []Option
}

// Choice is one value of an option.
type Choice struct{ Value, Label string }
