package main

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"croupier/bot"
	"croupier/bot/chat"
	"croupier/config"
)

var update = flag.Bool("update", false, "rewrite the generated parts of the docs")

// checkGenerated holds the part of a page between <!-- name --> and <!-- end --> against what the code says.
func checkGenerated(t *testing.T, path, name, want string) {
	t.Helper()
	page, err := os.ReadFile("../../" + path)
	part := regexp.MustCompile(`(?s)(<!-- ` + name + ` -->\n).*?(<!-- end -->)`)
	if err != nil || !part.Match(page) {
		t.Fatalf("%s has no part %q: %v", path, name, err)
	}
	fresh := part.ReplaceAllLiteral(page, []byte("<!-- "+name+" -->\n"+want+"<!-- end -->"))
	if *update {
		page, err = fresh, os.WriteFile("../../"+path, fresh, 0o644)
	}
	if diff := cmp.Diff(string(page), string(fresh)); diff != "" || err != nil {
		t.Errorf("%s is out of date; run go test ./cmd/croupier -run Docs -update (%v)\n%s", path, err, diff)
	}
}

func code(items []string, separator string) string {
	return "`" + strings.Join(items, "`"+separator+"`") + "`"
}

func commandRows(commands []chat.Command, parent string) (rows string) {
	for _, c := range commands {
		examples, summary := code(c.Examples, "<br>"), c.Summary
		if len(c.Subcommands) > 0 {
			examples = ""
		}
		if c.Shell && parent == "" {
			summary += " (also in the shell)"
		}
		rows += fmt.Sprintf("| `/%s%s` | %s | %s | %s |\n", parent, c.Name, summary, examples, strings.Join(c.Aliases, " "))
		rows += commandRows(c.Subcommands, c.Name+" ")
	}
	return rows
}

func TestDocsAreCurrent(t *testing.T) {
	checkGenerated(t, "docs/commands.md", "commands", "| Command | What it does | Examples | Also typed as |\n|---|---|---|---|\n"+commandRows(bot.New(bot.Options{}).Menus()[0].Commands, ""))

	rows := "| Key | Setting | Default | Values |\n|---|---|---|---|\n"
	for _, setting := range bot.Settings() {
		rows += fmt.Sprintf("| `%s` | %s | %s | %s |\n", setting.Key, setting.Title, setting.Default, setting.Allowed)
	}
	checkGenerated(t, "docs/commands.md", "settings", rows)

	rows = "| Variable | Flag | Meaning |\n|---|---|---|\n"
	for _, variable := range config.Variables {
		rows += fmt.Sprintf("| `%s` | `--%s` | %s |\n", variable.Name, variable.Flag(), variable.Help)
	}
	checkGenerated(t, "docs/deployment.md", "variables", rows)

	for path, script := range map[string]string{
		"README.md":    "play --script ../../docs/examples/blackjack.txt --seed 1",
		"README.zh.md": "play --script ../../docs/examples/niuniu.txt --seed 1 --lang zh",
	} {
		// The pages keep the last few steps, and shorten the commitments.
		steps := strings.SplitAfter(croupier(t.Context(), "", script).out, "\n\n> ")
		shown := regexp.MustCompile(`([0-9a-f]{8})[0-9a-f]{56}`).ReplaceAllString(strings.Join(steps[max(0, len(steps)-3):], ""), "$1…")
		checkGenerated(t, path, "transcript", "```text\n> "+strings.TrimSpace(shown)+"\n```\n")
	}
}
