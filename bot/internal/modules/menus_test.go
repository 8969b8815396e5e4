package modules_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/modules"
)

// The example game's bet is one more than a short menu has room for.
func TestAShortMenuStaysShortAndKeepsTheHelp(t *testing.T) {
	var names []string
	for _, described := range modules.Get().Commands.Menu(modules.Get().Catalog.Default(), false).Commands {
		if described.Everyday {
			names = append(names, described.Name)
		}
	}
	if len(names) != chat.MaxEveryday || !slices.Contains(names, "highcard") || !slices.Contains(names, "help") {
		t.Errorf("a member's menu has %v", names)
	}
}

func TestNoMessageNamesACommandThatMayHaveNoForm(t *testing.T) {
	var formless []string
	for _, entry := range modules.Get().Commands.Entries {
		for _, each := range append([]*command.Entry{entry}, entry.Subs...) {
			if each.Form != 0 {
				formless = append(formless, strings.ReplaceAll(each.Path, ".", " "))
			}
		}
	}
	named := regexp.MustCompile(`/(` + strings.Join(formless, "|") + `)\b`)
	for _, lang := range modules.Get().Catalog.Languages {
		for key, message := range messages(t, lang.Tag) {
			// The page's own words are seen only while /live is registered.
			if found := named.FindString(message); found != "" && (found != "/live" || !strings.HasPrefix(string(key), "page.")) {
				t.Errorf("%s in %s names %s, which cannot be typed on Discord", key, lang.Tag, found)
			}
		}
	}
}
