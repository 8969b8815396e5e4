package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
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
			summary += " (also in the [shell](shell.md#the-shell))"
		}
		rows += fmt.Sprintf("| `/%s%s` | %s | %s | %s |\n", parent, c.Name, summary, examples, strings.Join(c.Aliases, " "))
		rows += commandRows(c.Subcommands, c.Name+" ")
	}
	return rows
}

// commandTables gives each section of the help a table.
func commandTables(commands []chat.Command) (tables string) {
	var sections []string
	bySection := map[string][]chat.Command{}
	for _, c := range commands {
		if bySection[c.Section] == nil {
			sections = append(sections, c.Section)
		}
		bySection[c.Section] = append(bySection[c.Section], c)
	}
	var links []string
	for _, section := range sections {
		links = append(links, fmt.Sprintf("[%s](#%s)", section, anchor(section)))
		tables += "\n## " + section + "\n\n| Command | What it does | Examples | Also typed as |\n|---|---|---|---|\n"
		tables += commandRows(bySection[section], "")
	}
	return strings.Join(links, " · ") + "\n" + tables
}

var notInAnAnchor = regexp.MustCompile(`[^\p{L}\p{N} -]`)

func anchor(heading string) string {
	return strings.ReplaceAll(notInAnAnchor.ReplaceAllString(strings.ToLower(heading), ""), " ", "-")
}

func TestDocsLinksLeadSomewhere(t *testing.T) {
	readmes, _ := filepath.Glob("../../README*.md")
	pages, _ := filepath.Glob("../../docs/*.md")
	if len(readmes) == 0 || len(pages) == 0 {
		t.Fatal("the manual is missing")
	}
	link := regexp.MustCompile(`(?:\]\(|src=")([^)"#:]*)(?:#([^)"]*))?[)"]`)
	for _, page := range append(readmes, pages...) {
		for _, match := range link.FindAllStringSubmatch(readPage(t, page), -1) {
			target, fragment := page, match[2]
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(page), match[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if fragment != "" && !slices.Contains(anchors(readPage(t, target)), fragment) {
				t.Errorf("%s: %s has no heading %s", page, target, fragment)
			}
		}
	}
}

func readPage(t *testing.T, path string) string {
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func anchors(page string) (all []string) {
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(page, -1) {
		all = append(all, anchor(heading[1]))
	}
	return all
}

func TestDocsAreCurrent(t *testing.T) {
	checkGenerated(t, "docs/commands.md", "commands", commandTables(bot.New(bot.Options{}).Menus()[0].Commands))

	rows := "| Key | Setting | Default | Values |\n|---|---|---|---|\n"
	for _, setting := range bot.Settings() {
		rows += fmt.Sprintf("| `%s` | %s | %s | %s |\n", setting.Key, setting.Title, setting.Default, setting.Allowed)
	}
	checkGenerated(t, "docs/admins.md", "settings", rows)

	rows = "| Variable | Flag | Meaning |\n|---|---|---|\n"
	for _, variable := range config.Variables() {
		rows += fmt.Sprintf("| `%s` | `--%s` | %s |\n", variable.Name, variable.Flag(), variable.Help)
	}
	checkGenerated(t, "docs/deployment.md", "variables", rows)
}

// TestDocsPictures plays the scripts that the README's pictures come from. With -update it saves the last of each.
func TestDocsPictures(t *testing.T) {
	for name, language := range map[string]string{"blackjack": "en", "baccarat": "en", "niuniu": "zh"} {
		dir := t.TempDir()
		played := croupier(t.Context(), "", "play --json --seed 1 --script ../../docs/examples/"+name+".txt --lang "+language+" --pictures "+dir)
		pictures, _ := filepath.Glob(dir + "/*.png")
		if strings.Contains(played.out, `"ok":false`) || len(pictures) == 0 {
			t.Fatalf("%s: %s%s", name, played.out, played.errs)
		}
		if *update {
			last, err := os.ReadFile(pictures[len(pictures)-1])
			if err := errors.Join(err, os.WriteFile("../../docs/pictures/"+name+".png", last, 0o644)); err != nil {
				t.Error(err)
			}
		}
	}
}
