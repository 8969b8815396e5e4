package admin

import (
	"regexp"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/features/help"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
)

// settingsCommand shows a page or a setting, or changes some settings.
type settingsCommand struct{ typed []parse.Arg }

func (s *settingsCommand) Args(command.Env) arg.List {
	return arg.List{arg.Pairs("change", &s.typed).Complete()}
}

// Candidates implements command.Completer.
func (*settingsCommand) Candidates(commands *command.Table, lang *text.Language, env command.Env) (all []chat.Choice) {
	fields := env.Settings.Pages(commands.Catalog(), env.Games, chat.Place{}).Fields()
	for _, field := range fields {
		all = append(all, chat.Choice{Value: field.Key, Label: lang.Say(field.Title()) + " · " + field.Key})
	}
	for _, field := range fields {
		for _, value := range field.Suggested {
			pair := field.Key + "=" + value
			all = append(all, chat.Choice{Value: pair, Label: lang.Say(field.Title()) + " · " + pair})
		}
	}
	return all
}

func (s *settingsCommand) Run(c *command.Call) (command.Outcome, error) {
	pages := c.Settings.Pages(c.Reader.Catalog, c.Games, c.Request.Place)
	s.typed = unjoin(pages, c.Reader, s.typed)
	switch pairs := assignments(s.typed); {
	case len(pairs) == 0:
		return showPage(c, pages, pages[0]), nil
	case len(pairs) == 1 && pairs[0].Key == help.Setup:
		return setUp(c, pages, pairs[0].Word)
	case parse.Join(parse.Bare(s.typed)).Text == parse.NewWord(c.Lang().Say("setup.title")).Text:
		return setUp(c, pages, parse.Word{})
	case len(s.typed) == 1 && s.typed[0].Key == "":
		return show(c, pages, s.typed[0].Text)
	default:
		return apply(c, pairs)
	}
}

// joinedValue matches an unspaced name and a value in figures or Latin letters that touches it.
var joinedValue = regexp.MustCompile(`^(.*?\p{Lo})([[:ascii:]].*)$`)

// unjoin cuts a value from the name that it touches.
func unjoin(pages settings.Pages, r *parse.Reader, typed []parse.Arg) []parse.Arg {
	if len(typed) == 0 || typed[0].Key != "" {
		return typed
	}
	parts := joinedValue.FindStringSubmatch(typed[0].Text)
	if parts == nil {
		return typed
	}
	if _, err := pages.Find(r, typed[0].Text); err == nil {
		return typed
	}
	return append([]parse.Arg{{Key: parts[1], Word: parse.NewWord(parts[2])}}, typed[1:]...)
}

// assignments reads key=value pairs, where a value runs on over the bare words after it, as a cron
// expression does. A leading bare word is a key too.
func assignments(typed []parse.Arg) []parse.Arg {
	var pairs []parse.Arg
	for _, word := range typed {
		switch last := len(pairs) - 1; {
		case word.Key != "":
			pairs = append(pairs, word)
		case last < 0:
			pairs = append(pairs, parse.Arg{Key: word.Text})
		case pairs[last].Raw == "":
			pairs[last].Word = word.Word
		default:
			pairs[last].Word = parse.Join([]parse.Word{pairs[last].Word, word.Word})
		}
	}
	return pairs
}
