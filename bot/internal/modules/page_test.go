package modules_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"croupier/bot/internal/modules"
)

var (
	scriptComment = regexp.MustCompile(`(?m)^\s*(//|/\*|\*).*$`)
	scriptString  = regexp.MustCompile("'[^'\n]*'|\"[^\"\n]*\"|`[^`]*`")
	// A command is the first word of a string, or follows the table and the round of a button's data.
	leadingWord = regexp.MustCompile(`^.(?:\w*:\d+:)?([a-z]+)(?: |.$)`)
	// homonyms are spelt like a command, but are a kind of block, an element or a key in the browser's storage.
	homonyms = map[string][]string{"blocks.js": {"cards", "chart", "form"}, "door.js": {"form"}, "felt.js": {"cards"}, "grid.js": {"table"}, "state.js": {"table"}}
)

func TestThePagesScriptNamesNoGameOrCommand(t *testing.T) {
	all := modules.Get()
	var names []string
	for _, entry := range all.Commands.Entries {
		names = append(names, entry.Path)
	}
	for _, contest := range all.Contests {
		names = append(names, contest.Name)
	}
	scripts, err := filepath.Glob("../../../adapters/web/page/*.js")
	if err != nil || len(scripts) == 0 {
		t.Fatal("found no script", err)
	}
	for _, script := range scripts {
		source, err := os.ReadFile(script)
		if err != nil {
			t.Fatal(err)
		}
		file, code := filepath.Base(script), scriptComment.ReplaceAllString(string(source), "")
		for _, id := range all.Games.IDs() {
			if strings.Contains(strings.ToLower(code), string(id)) {
				t.Errorf("%s names the game %s", file, id)
			}
		}
		for _, quoted := range scriptString.FindAllString(code, -1) {
			word := leadingWord.FindStringSubmatch(quoted)
			if word != nil && slices.Contains(names, word[1]) && !slices.Contains(homonyms[file], word[1]) {
				t.Errorf("%s names a command in %s", file, quoted)
			}
		}
	}
}
