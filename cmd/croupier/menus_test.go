package main

import (
	"slices"
	"strings"
	"testing"

	"croupier/bot"
	"croupier/internal/testkit/stage"
)

func TestTelegramListsAFewCommandsAndTakesThemAll(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "bolt").Start()
	for _, language := range []string{"en", "zh", "fr"} {
		members, admins := s.Telegram.Menu(alice, language), s.Telegram.Menu(owner, language)
		if len(members) > 14 || !slices.Contains(members, "deal") || !slices.Contains(members, "help") {
			t.Errorf("in %s a member has %v", language, members)
		}
		for _, command := range bot.New(bot.Options{}).Menus()[0].Commands {
			forMembers := slices.Contains(members, command.Name)
			if forMembers && command.Admin || slices.Contains(admins, command.Name) != (forMembers || command.Admin) {
				t.Errorf("in %s /%s is misplaced: a member has %v, and an admin %v", language, command.Name, members, admins)
			}
		}
	}
	s.Contains(s.Ask(alice, "/cashier"), "play money")
}

func TestDiscordHasNoCommandThatOnlyRepeatsAButtonAndNamesNone(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "discord", "bolt").Start()
	registered := s.Discord.Registered()
	for _, kept := range []string{"deal", "hit", "stand", "leave", "tournament join"} {
		if !slices.Contains(registered, kept) {
			t.Errorf("/%s is not registered", kept)
		}
	}
	// The fake objects to any message that names a command which is not registered.
	for _, dropped := range []string{"double", "insurance", "grab", "again", "dealnow", "cashier", "live"} {
		if slices.Contains(registered, dropped) || slices.Contains(s.Discord.Complete(s.Room, alice, "help", "command", dropped), dropped) {
			t.Errorf("/%s is offered", dropped)
		}
		s.Contains(s.Say(alice, "/help "+dropped), "no command here")
		s.Say(alice, "/help "+dropped+"x")
	}
	for _, button := range s.Say(alice, "/help").Buttons {
		if page := s.Press(alice, button.Label); strings.Contains(page.Text, "/tournament rematch") {
			t.Errorf("the help has a subcommand that is not registered:\n%s", page.Text)
		}
	}
	for _, path := range registered {
		if !strings.Contains(path, " ") {
			s.Say(alice, "/help "+path)
		}
	}
}
