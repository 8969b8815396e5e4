package main

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// playedStep is what play --script --json prints for one step.
type playedStep struct {
	OK       bool
	Text     string
	Balances map[string]float64
}

var picturePath = regexp.MustCompile(`\S+\.png`)

// playSteps runs a script in which nothing may be refused. A step that starts with a slash is the admin's.
func playSteps(t *testing.T, steps ...string) []playedStep {
	t.Helper()
	var script strings.Builder
	for _, step := range steps {
		if strings.HasPrefix(step, "/") {
			script.WriteString("admin: ")
		}
		script.WriteString(step + "\n")
	}
	printed := json.NewDecoder(strings.NewReader(mustRun(t, script.String(), "play --script - --json --seed 1")))
	played := make([]playedStep, len(steps))
	for at, step := range steps {
		if err := printed.Decode(&played[at]); err != nil {
			t.Fatalf("%s: %v", step, err)
		}
		if !played[at].OK {
			t.Errorf("%s was refused: %s", step, played[at].Text)
		}
		played[at].Text = picturePath.ReplaceAllString(played[at].Text, "PICTURE")
	}
	return played
}

var namesInBraces = regexp.MustCompile(`\{(.*)\}`)

// namesIn returns the names in a script's braces, or one empty name if it has none.
func namesIn(script string) []string {
	switch braces := namesInBraces.FindStringSubmatch(script); {
	case braces == nil:
		return []string{""}
	case strings.Contains(braces[1], "; "):
		return strings.Split(braces[1], "; ")
	default:
		return strings.Fields(braces[1])
	}
}

func TestPromisedNames(t *testing.T) {
	// A script saves its pictures in the temporary folder.
	t.Setenv("TMPDIR", t.TempDir())
	for _, steps := range slices.Concat(promised(t, "commands"), promised(t, "arguments"), promised(t, "setting-names")) {
		// The wait lets the round end, so that the command's effect is compared as well as its answer.
		script := strings.Join(steps, "\n") + "\n:wait 3m"
		playAs := func(t *testing.T, name string) []playedStep {
			return playSteps(t, strings.Split(namesInBraces.ReplaceAllLiteralString(script, name), "\n")...)
		}
		names := namesIn(script)
		t.Run(names[0], func(t *testing.T) {
			t.Parallel()
			want := playAs(t, names[0])
			for _, alias := range names[1:] {
				if diff := cmp.Diff(want, playAs(t, alias)); diff != "" {
					t.Errorf("%s does not play as %s:\n%s", alias, names[0], diff)
				}
			}
		})
	}
}

// TestPromisedSettings knows a value by how the setting looks once it is set, whatever the wording.
func TestPromisedSettings(t *testing.T) {
	for _, row := range promised(t, "settings") {
		key := row[0]
		show := "/settings " + key
		t.Run(key, func(t *testing.T) {
			if initial := row[1]; initial != "-" {
				played := playSteps(t, show, show+"="+initial, show)
				before, after := played[0].Text, played[2].Text
				// Choosing a language moves the tick from the automatic one, even if the language stays the same.
				if key == "language" {
					before, after = strings.ReplaceAll(before, "✓ ", ""), strings.ReplaceAll(after, "✓ ", "")
				}
				if before != after {
					t.Errorf("the default is not %s:\n%s", initial, played[0].Text)
				}
			}

			// The two limits on a bet must not stand in each other's way.
			steps := []string{show, "/settings bet.min=1 bet.max=1000000000"}
			for _, value := range row[2:] {
				steps = append(steps, show+"="+value, show)
			}
			played := playSteps(t, steps...)
			looks := []string{played[0].Text}
			for at := 3; at < len(played); at += 2 {
				if slices.Contains(looks, played[at].Text) {
					t.Errorf("%s left the setting at another value:\n%s", steps[at-1], played[at].Text)
				}
				looks = append(looks, played[at].Text)
			}
		})
	}
}
