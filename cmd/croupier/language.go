package main

import (
	"cmp"
	"fmt"
	"strings"

	"croupier/bot"
)

// languageHelp lists what --lang takes.
func languageHelp() string { return strings.Join(bot.Languages(), ", ") }

// readLanguage returns the tag of the language that --lang names, or "" if it was not given.
func readLanguage(given string) (string, error) {
	if given == "" {
		return "", nil
	}
	tag, found := bot.FindLanguage(given)
	if !found {
		return "", fmt.Errorf("--lang can be one of %s, not %q", languageHelp(), given)
	}
	return tag, nil
}

// locale returns the language that was asked for, or else the system's.
func (p process) locale(lang string) string {
	return cmp.Or(lang, p.getenv("LC_ALL"), p.getenv("LANG"))
}
