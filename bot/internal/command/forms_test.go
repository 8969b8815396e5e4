package command_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"croupier/bot"
	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

var field = regexp.MustCompile(` (\w+):`)

// TestHelpOnAFormsPlatformShowsOnlyForms fills in each example that the help gives.
func TestHelpOnAFormsPlatformShowsOnlyForms(t *testing.T) {
	t.Parallel()
	for _, language := range bot.Languages() {
		h := bottest.New(t, bottest.Bolt(t))
		h.Holds.Forms = true
		h.Do("admin /settings language=" + language)
		for _, command := range h.Bot.Menus()[0].Commands {
			for line := range strings.Lines(h.Say("admin", "/help "+command.Name).Text) {
				if line = strings.TrimSpace(line); strings.HasPrefix(line, "/") && !strings.Contains(line, " · ") {
					checkForm(t, command, line)
				}
			}
		}
	}
}

func checkForm(t *testing.T, command chat.Command, line string) {
	path := strings.Fields(field.Split(line, 2)[0])
	if at := slices.IndexFunc(command.Subcommands, func(sub chat.Command) bool { return sub.Name == path[len(path)-1] }); at >= 0 {
		command, path = command.Subcommands[at], path[1:]
	}
	if len(path) != 1 {
		t.Errorf("%q has bare words", line)
	}
	var names []string
	for _, option := range command.Options {
		if option.Required && !strings.Contains(line, " "+option.Name+":") {
			t.Errorf("%q lacks %s", line, option.Name)
		}
		for _, named := range append(option.Members, option) {
			names = append(names, named.Name)
		}
	}
	for _, given := range field.FindAllStringSubmatch(line, -1) {
		if !slices.Contains(names, given[1]) {
			t.Errorf("%q has no field %s", line, given[1])
		}
	}
}

func TestSuggestions(t *testing.T) {
	b := bot.New(bot.Options{})
	for _, c := range []struct{ command, option, typed, locale, first string }{
		{"/deal", "bet", "", "en-US", "100"},
		{"/deal", "bet", "50", "en-US", "50"},
		{"/deal", "bet", "ha", "en-US", "half"},
		{"/help", "command", "leader", "en-US", "leaderboard"},
		{"/settings", "change", "soft17=h", "en-US", "blackjack.soft17=hit"},
		{"/settings", "change", "時區 london", "zh-TW", "timezone=Europe/London"},
	} {
		choices := b.Suggest(chat.Request{Text: c.command, Locale: c.locale}, chat.Filled{Name: c.option, Value: c.typed})
		if len(choices) == 0 || len(choices) > 25 || choices[0].Value != c.first {
			t.Errorf("%+v: %v", c, choices)
		}
	}
}
