package badges_test

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"croupier/bot/chat"
	"croupier/bot/internal/features/badges"
	"croupier/bot/internal/modules"
	"croupier/internal/testkit/bottest"
)

var update = flag.Bool("update", false, "rewrite the table in docs/rules.md")

func press(h *bottest.House, who string, shown chat.Reply, label string) chat.Reply {
	h.Helper()
	for _, button := range slices.Concat(shown.Buttons...) {
		if button.Label == label {
			return h.PressData(who, button.Data)
		}
	}
	h.Fatalf("%q is not among %+v", label, shown.Buttons)
	return shown
}

func TestButtonsLeadFromStatsToEveryBadgeInOneMessage(t *testing.T) {
	h := newHouse(t)
	solo(h, bomb, "niuniu 10")
	h.Do("ann /daily")
	all := modules.Get()
	declared, lang := badges.Declared(all.Schema), all.Catalog.Default()
	summary := press(h, "ann", h.Say("ann", "/stats"), "My badges")
	wantIn(h, summary.Text, fmt.Sprint("ann · Badges · 1/", len(declared)), "💣 Bomb", "Next to try:\n🔒 Regular · best 1/7")
	for _, badge := range declared {
		page := press(h, "ann", summary, lang.Say(badge.Kind.Title()))
		mark := "🔒 "
		if badge.ID == "bomb" {
			mark = "💣 "
		}
		wantIn(h, page.Text, mark+lang.Say(badge.Title), badge.Explain(lang))
		if back := press(h, "ann", page, lang.Say("button.back")); !page.InPlace || page.Kind != chat.Private || back.Text != summary.Text {
			t.Errorf("%+v, and then %+v", page, back)
		}
	}
}

func TestBadgesAreLookedUpAsPeopleType(t *testing.T) {
	h := newHouse(t)
	solo(h, bomb, "niuniu 10")
	for typed, want := range map[string]string{
		"/badges":           "bob · Badges · 0/",
		"/徽章":               "bob · Badges · 0/",
		"/badges @ann":      "💣 Bomb",
		"/badge ann":        "💣 Bomb",
		"/badges Rare":      "🔒 Bomb",
		"/badges @ann rare": "💣 Bomb · ✓",
		"/徽章 技巧":            "bob · Skill",
		"/badges @nobody":   "nobody",
	} {
		h.Hears("bob", typed, want)
	}
	h.Contains(press(h, "bob", h.Say("bob", "/badges @ann"), "My badges"), "bob · Badges")
	h.Contains(h.Send("bob", "/badges", bottest.InPrivate), "bob · Badges")
	onPage := h.Send("ann", "/badges rare", func(r *chat.Request) { r.Live = true })
	wantIn(h, string(onPage.Blocks), `"name":"Bomb","value":"✓"`, `"mark":"💣"`, "At niuniu, hold four of a kind")
	if all := h.Everything(); strings.Contains(all, "bob") {
		t.Errorf("looking left a record: %s", all)
	}
}

func TestForgettingAndDeletingEraseTheBadges(t *testing.T) {
	h := newHouse(t)
	for _, erase := range []func(){
		func() { h.Do("ann /forget confirm") },
		func() {
			if _, err := h.Bot.DeletePerson(t.Context(), "test:ann"); err != nil {
				t.Error(err)
			}
		},
	} {
		wantIn(h, solo(h, bomb, "niuniu 10"), "new badge")
		// This hand is still waiting to be graded, and would earn a badge.
		h.Stack("AS TH 7D 9C 3D")
		h.Do("ann /solo blackjack 10", "ann /hit")
		erase()
		h.Wait(day)
		if kept := h.Record("badges/ann"); kept != "" {
			t.Errorf("kept %s", kept)
		}
	}
}

func TestEveryBadgeIsDistinctAndExplainedInEveryLanguage(t *testing.T) {
	all := modules.Get()
	for _, lang := range all.Catalog.Languages {
		taken := map[string]bool{}
		for _, badge := range badges.Declared(all.Schema) {
			for _, own := range []string{string(badge.ID), badge.Mark, lang.Say(badge.Title)} {
				if own == "" || taken[own] {
					t.Errorf("%s: %s has %q", lang.Tag, badge.ID, own)
				}
				taken[own] = true
			}
			if how := badge.Explain(lang); badge.Goal > 0 && !strings.Contains(how, fmt.Sprint(badge.Goal)) || !slices.Contains(badges.Kinds, badge.Kind) {
				t.Errorf("%s: %+v says %q", lang.Tag, badge, how)
			}
		}
	}
}

func TestDocsListEveryBadge(t *testing.T) {
	const path = "../../../../docs/rules.md"
	all := modules.Get()
	lang, table := all.Catalog.Default(), "<!-- badges -->\n| Kind | Badge | How |\n|---|---|---|\n"
	for _, kind := range badges.Kinds {
		heading := lang.Say(kind.Title())
		for _, badge := range badges.Declared(all.Schema) {
			if badge.Kind == kind {
				table += fmt.Sprintf("| %s | %s %s | %s |\n", heading, badge.Mark, lang.Say(badge.Title), badge.Explain(lang))
				heading = ""
			}
		}
	}
	table += "<!-- end -->"
	page, err := os.ReadFile(path)
	if err == nil && *update {
		page = regexp.MustCompile(`(?s)<!-- badges -->.*?<!-- end -->`).ReplaceAllLiteral(page, []byte(table))
		err = os.WriteFile(path, page, 0o644)
	}
	if err != nil || !strings.Contains(string(page), table) {
		t.Errorf("docs/rules.md is out of date; run go test ./bot/internal/features/badges -run Docs -update (%v)", err)
	}
}
