package discord_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"croupier/bot/chat"
	"croupier/internal/testkit/fake"
)

// offering returns menus that have the same commands in each language.
func offering(commands ...chat.Command) []chat.Menu {
	for at := range commands {
		commands[at].Title = commands[at].Name
		commands[at].Summary = "A command"
	}
	return []chat.Menu{{Commands: commands}, {Commands: commands, Locales: []string{"zh-CN", "zh-TW"}}}
}

func members(count int, choices ...chat.Choice) []chat.Option {
	var made []chat.Option
	for at := range count {
		made = append(made, chat.Option{Name: fmt.Sprint("extra", at), Summary: "One more rule of the house", Choices: choices})
	}
	return made
}

func TestMembersAreTypedOptions(t *testing.T) {
	r := newRig(t).start()
	registered := r.Registered()
	if slices.Index(registered, "sim blackjack decks") < slices.Index(registered, "sim blackjack seed") {
		t.Error("a member comes before one of the command's own options")
	}
	decks := r.Listing("chart decks")
	if decks.Type != 4 || decks.Least != 1 || decks.Most != 8 || decks.Traditional == r.Listing("chart rules").Traditional {
		t.Errorf("decks is %+v", decks)
	}
	if choices := r.Listing("chart payout").Choices; !slices.Equal(choices, []string{"3:2", "6:5", "1:1", "2:1"}) {
		t.Errorf("payout has the choices %q", choices)
	}
	r.Say(room, alice, "/chart decks=2")
	if got := next(r, r.commands).Options; !slices.Equal(got, []chat.Filled{{Name: "decks", Value: "2"}}) {
		t.Errorf("the options came as %+v", got)
	}
}

func TestEveryRuleCanBeGivenInAForm(t *testing.T) {
	registered := newRig(t).start().Registered()
	// A simulation has too many options of its own, so its last rules are typed into one field.
	for _, path := range []string{"hint sides", "chart sides", "indices sides", "learn sides", "odds blackjack sides", "sim blackjack surrender", "sim blackjack rules"} {
		if !slices.Contains(registered, path) {
			t.Errorf("there is no %s", path)
		}
	}
}

func TestMembersThatDoNotFitAreLeftOut(t *testing.T) {
	r := newRig(t)
	long := slices.Repeat([]chat.Choice{{Value: strings.Repeat("x", 100)}}, 10)
	r.menus = offering(
		chat.Command{Name: "many", Options: []chat.Option{
			{Name: "rules", Summary: "Rules", Members: members(30)},
			{Name: "extra0", Summary: "Taken", Type: chat.Number, Most: 9},
		}},
		chat.Command{Name: "long", Options: []chat.Option{{Name: "rules", Summary: "Rules", Members: members(9, long...)}}},
	)
	registered := r.start().Registered()
	for path, want := range map[string]bool{"many extra23": true, "many extra24": false, "long extra2": true, "long extra3": false} {
		if slices.Contains(registered, path) != want {
			t.Errorf("%s is registered: %t", path, !want)
		}
	}
	if taken := r.Listing("many extra0"); taken.Simplified != "Taken" {
		t.Errorf("the name went to %+v", taken)
	}
}

func suggesting() []chat.Menu {
	return offering(chat.Command{Name: "odds", Subcommands: []chat.Command{{Name: "of", Title: "of", Summary: "Odds", Options: []chat.Option{
		{Name: "game", Summary: "Game", Suggests: true},
		{Name: "bet", Summary: "Bet", Suggests: true, Type: chat.Number, Most: 500},
	}}}})
}

func TestAutocomplete(t *testing.T) {
	overBoth(t, func(r *rig) {
		r.menus = suggesting()
		r.suggest = func(request chat.Request, typing chat.Filled) []chat.Choice {
			return []chat.Choice{{Value: request.Text + " " + typing.Name}, {Value: typing.Value + "0", Label: "More"}}
		}
		r.start()
		if got := r.Complete(room, alice, "odds of", "game", "b"); !slices.Equal(got, []string{"/odds of game", "b0"}) {
			r.Errorf("for words: %q", got)
		}
		if got := r.Complete(room, alice, "odds of", "bet", "5"); !slices.Equal(got, []string{"50"}) {
			r.Errorf("for a number: %q", got)
		}
		if len(r.commands) > 0 {
			r.Error("typing ran the command")
		}
	})
}

func TestAutocompleteWithoutASuggesterOffersNothing(t *testing.T) {
	r := newRig(t)
	r.menus = suggesting()
	if got := r.start().Complete(room, alice, "odds of", "game", ""); len(got) != 0 {
		t.Errorf("got %q", got)
	}
}

func (r *rig) startPortable(switchedOn bool) *rig {
	r.menus = offering(chat.Command{Name: "odds", Portable: true}, chat.Command{Name: "deal"})
	r.ArrangeDiscord(func(c *fake.DiscordConditions) { c.UserInstall = switchedOn })
	return r.start()
}

func TestOnlyPortableCommandsAreUserInstallable(t *testing.T) {
	t.Parallel()
	const serversOnly = "[0] [0 1]"
	for switchedOn, want := range map[bool]string{true: "[0 1] [0 1 2]", false: serversOnly} {
		t.Run(fmt.Sprint(switchedOn), func(t *testing.T) {
			r := newRig(t).startPortable(switchedOn)
			for command, want := range map[string]string{"odds": want, "deal": serversOnly} {
				if listing := r.Listing(command); fmt.Sprint(listing.Installs, listing.Contexts) != want {
					t.Errorf("%s is %+v", command, listing)
				}
			}
		})
	}
}

func TestAVisitBelongsToTheUsersOwnCommunity(t *testing.T) {
	r := newRig(t).startPortable(true)
	admin := fake.Person{ID: 5, Name: "Ann", Admin: true}
	for _, where := range []fake.Room{{Group: 9, Channel: 1}, {Channel: 88}} {
		r.KeepOut(where)
		answer := r.Say(where, admin, "/odds")
		got := next(r, r.commands)
		isAdmin, _ := got.IsAdmin(t.Context())
		if got.Place.Community != "discord:dm5" || got.User.ID != "5" || got.MayPost != chat.Denied || got.Private || isAdmin {
			t.Errorf("in %v: %+v, admin %t", where, got, isAdmin)
		}
		if answer.Text != "heard" || r.ChannelPosts() != 0 {
			t.Errorf("in %v: answered %q, with %d channel posts", where, answer.Text, r.ChannelPosts())
		}
	}
	for where, want := range map[fake.Room]string{room: place.Community, {Channel: admin.ID}: "discord:dm5"} {
		r.Say(where, admin, "/odds")
		if got := next(r, r.commands); got.Place.Community != want || got.MayPost != chat.Allowed {
			t.Errorf("where the bot is a member: %+v", got)
		}
	}
}

// The fake refuses the whole list if any name or description is illegal or taken, or a command is too large.
func TestEveryLanguageNamesEveryCommandAndOption(t *testing.T) {
	r := newRig(t).start()
	for _, menu := range r.menus[1:] {
		locales := slices.DeleteFunc(slices.Clone(menu.Locales), func(l string) bool { return discordgo.Locales[discordgo.Locale(l)] == "" })
		if len(locales) == 0 {
			t.Errorf("%s has none of Discord's locales", menu.Language)
		}
		for _, path := range r.Registered() {
			for _, locale := range locales {
				if r.Listing(path).Names[locale] == "" {
					t.Errorf("in %s, the name of %s is a sibling's too", locale, path)
				}
			}
		}
	}
	if name := r.Listing("chart decks").Names["zh-TW"]; name != "副數" {
		t.Errorf("decks is called %q", name)
	}
	if name := r.Listing("notify pings").ChoiceNames[1]["zh-CN"]; name != "开" && name != "开启" {
		t.Errorf("on is called %q", name)
	}
	if name := r.Listing("language language").ChoiceNames[0]["zh-CN"]; name != "English" {
		t.Errorf("English is called %q", name)
	}
}

func TestAnOptionKeepsItsNameWhereItsTranslationIsTaken(t *testing.T) {
	r := newRig(t)
	r.menus = offering(chat.Command{Name: "odds", Options: []chat.Option{
		{Name: "bet", Title: "注", Summary: "Bet"},
		{Name: "stake", Title: "注", Summary: "Stake"},
		{Name: "wager", Title: "bet", Summary: "Wager"},
	}})
	r.start()
	for path, want := range map[string]string{"odds bet": "注", "odds stake": "", "odds wager": ""} {
		if got := r.Listing(path).Names["zh-CN"]; got != want {
			t.Errorf("%s is called %q", path, got)
		}
	}
}
