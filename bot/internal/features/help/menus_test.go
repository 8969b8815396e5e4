package help_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot"
	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

func TestAMenuSharesItsPostWithNoOtherAnswer(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	for _, line := range []string{"/balance", "/help", "/daily"} {
		request, _ := h.Request("ann", line)
		bottest.InChat(&request)
		h.Bot.Handle(t.Context(), request)
	}
	h.Wait(time.Minute)
	if posts := h.Posts(); len(posts) != 3 || len(posts[1].Buttons) == 0 {
		t.Errorf("the posts were %+v", posts)
	}
}

func TestRulesAtATableFitsAPopUp(t *testing.T) {
	for _, language := range []string{"en", "zh", "zh-hant"} {
		for _, game := range []string{"blackjack", "baccarat", "niuniu"} {
			h := bottest.New(t, bottest.Bolt(t))
			h.Do("admin /settings language=" + language)
			reply := h.Send("ann", ":0:rules "+game, func(request *chat.Request) {
				request.Event, request.AlertLength = chat.Pressed, 200
			})
			h.Wait(time.Minute)
			if !strings.Contains(reply.Text, "/rules "+game) || len(h.Posts()) > 0 {
				t.Errorf("%s in %s: the answer was %q, with %d posts", game, language, reply.Text, len(h.Posts()))
			}
		}
	}
}

func TestAChangeMadeInThePanelLeavesATrace(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.PressData("admin", ":1:settings blackjack.payout=6:5")
	h.Wait(time.Minute)
	if len(h.Posted("6:5")) != 1 {
		t.Errorf("the posts were %+v", h.Posts())
	}
}

func TestThePanelsValuesAreInOrderAndExplained(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	for setting, want := range map[string]string{
		"bet.min":         "1|9|✓ 10|15|50|100",
		"language":        "English|Español|Português|Русский|中文|繁體中文|✓ Members' own, in private|",
		"channels":        "✓ Every channel|Only this channel|Add this channel|Remove this channel|",
		"puzzle.schedule": "✓ off|every day 20:00|Fridays 20:00|every day at midnight|",
		"niuniu.small":    "✓ sum · total 10 or less",
	} {
		var labels []string
		for _, button := range slices.Concat(h.Say("admin", "/settings "+setting).Buttons...) {
			labels = append(labels, button.Label)
		}
		if got := strings.Join(labels, "|"); !strings.HasPrefix(got, want) {
			t.Errorf("%s offers %s", setting, got)
		}
	}
}

func TestTheMenusLeadWithPlayAndEndWithTheAdmins(t *testing.T) {
	for _, menu := range bot.New(bot.Options{}).Menus() {
		var names []string
		for _, command := range menu.Commands {
			names = append(names, command.Name)
		}
		listed := strings.Join(names, " ")
		if !strings.HasPrefix(listed, "deal baccarat niuniu solo challenge daily balance leaderboard duel drill puzzle tournament host help hit ") {
			t.Errorf("the %s menu starts badly: %s", menu.Language, listed)
		}
		if strings.Count(listed, "daily") != 1 || !menu.Commands[len(names)-1].Admin {
			t.Errorf("the %s menu goes on badly: %s", menu.Language, listed)
		}
	}
}

func TestHelpFindsASectionByItsName(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	for topic, want := range map[string]string{"trainer": "/puzzle", "admin": "/ban", "coach and odds": "/chart", "管理": "/ban", "tables": "/again"} {
		h.Contains(h.Say("ann", "/help "+topic), want)
	}
	h.Contains(h.Say("ann", "/help ta"), "I don't know")
}
