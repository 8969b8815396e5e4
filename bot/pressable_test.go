package bot_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/modules"
	"croupier/bot/internal/text"
	"croupier/internal/markup"
	"croupier/internal/testkit/bottest"
)

// slashCommand is wider than what the bot looks for, so that it also finds a command after some unforeseen mark.
var slashCommand = regexp.MustCompile(`(^|[^A-Za-z0-9/:>}])/[a-z]+`)

func pressedOnPage(r *chat.Request) { r.Event, r.Live = chat.Pressed, true }

// fitToPage returns a text as the page is given it in a plain answer.
func fitToPage(lang *text.Language, said string, kind chat.Kind) chat.Reply {
	request := &chat.Request{Event: chat.Pressed, Live: true, Text: ":0:balance"}
	return modules.Get().Commands.Pressable(lang, request, chat.Reply{Kind: kind, Message: chat.Message{Text: said}})
}

// everyMessage says each message of a language, with a command's name wherever one is filled in after a slash.
func everyMessage(t *testing.T, lang *text.Language) map[string]string {
	written, err := text.ReadMessages(lang.Tag, modules.Get().Words...)
	if err != nil {
		t.Fatal(err)
	}
	said := map[string]string{}
	for key := range written {
		said[string(key)] = lang.Say(key, text.Count(2), text.Var("name", "stats"), text.Var("example", "/deal 100"))
	}
	return said
}

func TestNoMessageShowsACommandOnThePage(t *testing.T) {
	t.Parallel()
	for _, lang := range modules.Get().Catalog.Languages {
		named := 0
		for key, said := range everyMessage(t, lang) {
			if slashCommand.MatchString(markup.Strip(said)) {
				named++
			}
			for _, kind := range []chat.Kind{chat.Private, chat.Refusal, chat.Receipt} {
				shown := markup.Strip(fitToPage(lang, said, kind).Text)
				if slashCommand.MatchString(shown) {
					t.Errorf("%s in %s is shown as %q", key, lang.Tag, shown)
				}
			}
		}
		if named < 50 {
			t.Errorf("only %d messages in %s name a command, so the test has lost its way", named, lang.Tag)
		}
	}
}

func TestEveryLanguageNamesTheCommandsThatEnglishDoes(t *testing.T) {
	t.Parallel()
	catalog := modules.Get().Catalog
	for _, lang := range catalog.Languages[1:] {
		translated := everyMessage(t, lang)
		for key, english := range everyMessage(t, catalog.Default()) {
			_, wanted := catalog.Default().Untyped(english)
			if _, found := lang.Untyped(translated[key]); len(wanted) > 0 && len(found) == 0 {
				t.Errorf("%s in %s names no command with a slash, so the page cannot make it a button", key, lang.Tag)
			}
		}
	}
}

func TestACommandInAMessageBecomesAButton(t *testing.T) {
	t.Parallel()
	catalog := modules.Get().Catalog
	for _, c := range []struct {
		tag        string
		key        text.Key
		kind       chat.Kind
		want, data string
	}{
		{"en", "review.none", chat.Refusal, "You have no blackjack hand to review yet. Try Deal.", ":0:table blackjack"},
		{"en", "tournament.none", chat.Refusal, "There is no tournament here. Start tournament opens one.", ":0:form tournament start"},
		{"en", "window.none", chat.Refusal, "No own-time tournament is open.", ":0:form tournament start"},
		{"en", "roads.empty", chat.Refusal, "No baccarat has been dealt here yet.", ":0:table baccarat"},
		{"zh", "roads.empty", chat.Refusal, "", ":0:table baccarat"},
		{"en", "host.started", chat.Private, "The table is open. Stop host ends it.", ":0:host stop"},
		{"en", "host.started", chat.Receipt, "The table is open.", ""},
		{"zh", "host.started", chat.Receipt, "已开台。", ""},
		{"en", "tournament.members-lobby", chat.Refusal, "Only an admin may keep a lobby open for over 2 seconds.", ""},
		{"en", "button.stale", chat.Refusal, "That button is from an earlier round.", ""},
		{"en", "settings.typed", chat.Private, "", ""},
	} {
		lang := catalog.Language(c.tag)
		reply := fitToPage(lang, lang.Say(c.key, text.Count(2)), c.kind)
		var data []string
		for _, button := range slices.Concat(reply.Buttons...) {
			data = append(data, button.Data)
		}
		shown := markup.Strip(reply.Text)
		if shown == "" || c.want != "" && shown != c.want || strings.Join(data, ",") != c.data {
			t.Errorf("%s in %s is %q with the buttons %q", c.key, c.tag, shown, data)
		}
	}
}

func TestWhatOnlyLooksLikeACommandIsLeftAlone(t *testing.T) {
	t.Parallel()
	for _, said := range []string{
		markup.Name("/deal") + " wins. So does " + markup.Name("a /daily b") + ".",
		"The pool pays 50/30/20, win/deal or /nosuchthing.\n\n  Indented.",
		"The policy: " + markup.Code.Wrap("https://example.com/privacy?lang=en"),
		"Your salt is " + markup.Code.Wrap("luck=7") + ".",
		markup.Block.Wrap("a / b\n/deal"),
	} {
		if reply := fitToPage(modules.Get().Catalog.Default(), said, chat.Private); reply.Text != said || reply.Buttons != nil {
			t.Errorf("%q became %q with %v", said, reply.Text, reply.Buttons)
		}
	}
}

func TestNoButtonMadeFromAMessageStakesAChip(t *testing.T) {
	t.Parallel()
	offered := map[string]bool{}
	for _, lang := range modules.Get().Catalog.Languages {
		for _, said := range everyMessage(t, lang) {
			for _, button := range slices.Concat(fitToPage(lang, said, chat.Private).Buttons...) {
				offered[button.Data] = true
			}
		}
	}
	if len(offered) < 20 {
		t.Fatalf("only %d buttons were made", len(offered))
	}
	for data := range offered {
		h := bottest.New(t, bottest.Bolt(t))
		// With a last bet to repeat and a tournament to join, a bare command would have something to stake.
		h.WinAtBaccarat("ann", 100)
		h.Do("bob /tournament start niuniu buyin=100")
		before, _ := h.Audit()
		h.Send("ann", data, pressedOnPage)
		if after, held := h.Audit(); after["ann"] < before["ann"] || held != 0 {
			t.Errorf("%s took a wallet from %v to %v, and left %v held", data, before["ann"], after["ann"], held)
		}
	}
}

func TestNoAnswerOnThePageShowsACommand(t *testing.T) {
	t.Parallel()
	for _, lang := range modules.Get().Catalog.Languages {
		h := bottest.New(t, bottest.Bolt(t))
		h.Do("admin /settings blackjack.sides=on language=" + lang.Tag)
		lines := []string{"rules baccarat", "rules niuniu", "rules tournament", "badges kind=habit", "badges kind=skill", "top streak"}
		for _, entry := range modules.Get().Commands.Entries {
			// The slow ones are only refused.
			if lines = append(lines, entry.Name+" zzz=1"); !slices.Contains([]string{"sim", "learn"}, entry.Name) {
				lines = append(lines, entry.Name)
			}
		}
		for _, line := range lines {
			reply := h.Send("ann", ":0:"+line, pressedOnPage)
			if found := slashCommand.FindString(markup.Strip(reply.Text) + "\n" + strings.ReplaceAll(string(reply.Blocks), `\n`, " ")); found != "" {
				t.Errorf("%s in %s shows %q: %s %s", line, lang.Tag, found, reply.Text, reply.Blocks)
			}
			h.Wait(10 * time.Second)
		}
	}
}
