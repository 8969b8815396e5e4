// Package admin is what runs a community: its settings, its bans and its log.
package admin

import (
	"regexp"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
)

// Commands are /settings, /ban, /unban and /log.
func Commands() []command.Spec {
	return []command.Spec{
		{Name: "settings", Section: command.AdminSection, Private: true, Admin: true, Anywhere: true, New: command.New[change]},
		{Name: "ban", Section: command.AdminSection, Admin: true, Anywhere: true, New: command.New[ban]},
		{Name: "unban", Section: command.AdminSection, Admin: true, Anywhere: true, New: command.New[unban]},
		{Name: "log", Section: command.AdminSection, Private: true, Admin: true, Anywhere: true, New: command.New[log]},
	}
}

type change struct{ typed []parse.Arg }

func (s *change) Args(command.Env) arg.List {
	return arg.List{arg.Pairs("change", &s.typed).Complete()}
}

// Candidates implements command.Completer.
func (*change) Candidates(commands *command.Table, lang *text.Language, env command.Env) (all []chat.Choice) {
	fields := env.Settings.Pages(commands.Catalog(), env.Games, chat.Place{}).Fields()
	for _, field := range fields {
		all = append(all, chat.Choice{Value: field.Key, Label: lang.Say(field.Title()) + " · " + field.Key})
	}
	for _, field := range fields {
		for _, value := range field.Suggested {
			all = append(all, chat.Choice{Value: field.Key + "=" + value, Label: lang.Say(field.Title()) + " · " + field.Key + "=" + value})
		}
	}
	return all
}

func (s *change) Run(c *command.Call) (command.Outcome, error) {
	pages := c.Settings.Pages(c.Reader.Catalog, c.Games, c.Request.Place)
	s.typed = unjoin(pages, c.Reader, s.typed)
	switch {
	case len(s.typed) == 0:
		return showPage(c, pages, pages[0]), nil
	case len(s.typed) == 1 && s.typed[0].Key == "":
		return show(c, pages, s.typed[0].Text)
	default:
		return apply(c, assignments(s.typed))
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

// changes is what a command has set.
type changes struct {
	fields []settings.Field
	// rules says that a game's rules are different now, and times that a schedule may have moved.
	rules, times bool
}

func apply(c *command.Call, pairs []parse.Arg) (command.Outcome, error) {
	var made changes
	before := values(c)
	err := c.Calendar.ChangeSettings(func(chosen *settings.Settings) error {
		pages := chosen.Pages(c.Reader.Catalog, c.Games, c.Request.Place)
		for at, pair := range pairs {
			if slices.ContainsFunc(pairs[:at], func(earlier parse.Arg) bool { return earlier.Key == pair.Key }) {
				return text.Refuse("args.twice", text.Word(pair.Key))
			}
			if err := made.set(c.Reader, pages, pair); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return command.Outcome{}, err
	}
	logChanges(c, before)
	lines := c.Lines()
	for _, field := range made.fields {
		lines.Say("settings.changed", text.Var("title", field.Title()), text.Var("key", field.Key), text.Var("value", field.Get()))
	}
	if slices.ContainsFunc(made.fields, func(field settings.Field) bool { return field.Key == "timezone" }) {
		now := c.Now.Time().In(c.Settings.Location())
		lines.Say("settings.local-time", text.Var("time", now.Format("2006-01-02 15:04")), text.Var("offset", now.Format("-07:00")))
	}
	if made.rules {
		lines.Say("settings.new-shoe")
	}
	if made.times {
		sayNextTimes(c, lines)
	}
	// A change concerns everyone who plays.
	if !c.TurnsPage {
		return c.Answer(lines.String()).As(chat.Public), nil
	}
	// The panel may be for its admin's eyes alone, and its next page wipes this one.
	if !c.Request.Private {
		c.Tables.Announce(chat.Message{Text: lines.String()})
	}
	pages := c.Settings.Pages(c.Reader.Catalog, c.Games, c.Request.Place)
	return c.Answer(lines.String(), valueButtons(c, pages, made.fields[0])...), nil
}

func (m *changes) set(r *parse.Reader, pages settings.Pages, pair parse.Arg) error {
	field, err := pages.Find(r, pair.Key)
	if err != nil {
		return err
	}
	before := field.Get()
	if err := field.Set(r, pair.Word); err != nil {
		return err
	}
	m.fields = append(m.fields, field)
	m.rules = m.rules || field.Rule && field.Get() != before
	m.times = m.times || field.Timing
	return nil
}

func sayNextTimes(c *command.Call, lines *text.Lines) {
	when := func(at state.Instant) string {
		return at.Time().In(c.Settings.Location()).Format("2006-01-02 15:04") + " " + c.Settings.Zone
	}
	leaderboard, tournament := c.Calendar.Next()
	if leaderboard != 0 {
		lines.Say("settings.next-leaderboard", text.Var("time", when(leaderboard)))
	}
	if tournament != 0 {
		lines.Say("settings.next-tournament", text.Var("time", when(tournament)))
	}
}
