package main

// The TestPromised tests hold the program to what a release let people type, set and read. They drive it from
// outside, and match as little wording as they can. Add to the lists in testdata/promises; never remove from them.

import (
	"bytes"
	"encoding/json"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
)

// promised returns the lines of a list, each split into its columns.
func promised(t *testing.T, list string) [][]string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "promises", list+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(text)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		columns := strings.Split(line, "|")
		for at := range columns {
			columns[at] = strings.TrimSpace(columns[at])
		}
		rows = append(rows, columns)
	}
	if len(rows) == 0 {
		t.Fatalf("the list of %s is empty", list)
	}
	return rows
}

// mustRun returns the output of a command line that has to succeed.
func mustRun(t *testing.T, stdin, line string, env ...string) string {
	t.Helper()
	r := croupier(t.Context(), stdin, line, env...)
	if r.status != 0 {
		t.Errorf("croupier %s: exit %d: %s%s", line, r.status, r.out, r.errs)
	}
	return r.out
}

func TestPromisedFlags(t *testing.T) {
	for _, row := range promised(t, "flags") {
		for flag := range strings.FieldsSeq(row[1]) {
			if !regexp.MustCompile(`\s` + flag + `\s`).MatchString(mustRun(t, "", row[0]+" --help")) {
				t.Errorf("croupier %s does not offer %s", row[0], flag)
			}
		}
	}
}

func TestPromisedInvocations(t *testing.T) {
	rows := promised(t, "invocations")
	t.Chdir(t.TempDir())
	for _, row := range rows {
		out := mustRun(t, strings.ReplaceAll(row[2], ";", "\n"), row[0], strings.Fields(row[1])...)
		if !regexp.MustCompile(row[3]).MatchString(out) {
			t.Errorf("%q printed:\n%s", row, out)
		}
	}
}

func TestPromisedPictures(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, line := range []string{"chart", "odds streak 30 5", "sim rounds=10", "learn hands=10"} {
		path := strings.Fields(line)[0] + ".png"
		mustRun(t, "", line+" --png "+path)
		picture, _ := os.ReadFile(path) // A missing file is no PNG.
		if _, err := png.DecodeConfig(bytes.NewReader(picture)); err != nil {
			t.Errorf("%s --png: %v", line, err)
		}
	}
}

func TestPromisedVariables(t *testing.T) {
	rows := promised(t, "variables")
	t.Chdir(t.TempDir())
	// Should a bad token get past the checks, it goes no further than the fakes.
	safe := []string{
		"CROUPIER_DISCORD_API=" + fake.NewDiscord(t, time.Now).URL,
		"CROUPIER_TELEGRAM_API=" + fake.NewTelegram(t, time.Now).URL,
		"CROUPIER_DATA=data",
	}
	for _, row := range rows {
		assignment := row[0] + "=" + row[2]
		doctor := func(source, flags string, env ...string) {
			r := croupier(t.Context(), "", "doctor "+flags, append(env, row[4:]...)...)
			if !regexp.MustCompile(row[3]).MatchString(r.out + r.errs) {
				t.Errorf("%s from %s: %+v", row[0], source, r)
			}
		}
		writeLines(t, ".env", safe...)
		doctor("its flag", row[1]+" "+row[2])
		doctor("the environment", "", assignment)
		writeLines(t, "other.env", append(safe, assignment)...)
		doctor("--env-file", "--env-file other.env")
		writeLines(t, ".env", append(safe, assignment)...)
		doctor(".env", "")
	}
}

func writeLines(t *testing.T, path string, lines ...string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(strings.Join(lines, "\n")), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestPromisedDataFolder(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("SKIPPED off Linux, where XDG_DATA_HOME means nothing")
	}
	home := t.TempDir()
	t.Setenv("XDG_DATA_HOME", home)
	mustRun(t, "daily", "play", "XDG_DATA_HOME="+home)
	if _, err := os.Stat(filepath.Join(home, "croupier", "play.db")); err != nil {
		t.Error(err)
	}
}

func TestPromisedJSON(t *testing.T) {
	var line string
	var printed map[string]bool
	for _, row := range promised(t, "json") {
		if next, isCommand := strings.CutPrefix(row[0], "$ "); isCommand {
			line = next
			var value any
			if err := json.Unmarshal([]byte(mustRun(t, "alice: /daily", line+" --json")), &value); err != nil {
				t.Errorf("%s: %v", line, err)
			}
			printed = map[string]bool{}
			noteFields(printed, "", value)
			continue
		}
		for field := range strings.FieldsSeq(row[0]) {
			if !printed["."+field] {
				t.Errorf("%s --json lacks %s", line, field)
			}
		}
	}
}

func noteFields(fields map[string]bool, path string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for name, member := range value {
			noteFields(fields, path+"."+name, member)
		}
	case []any:
		for _, element := range value {
			noteFields(fields, path+"[]", element)
		}
	case string:
		fields[path+":string"] = true
	case float64:
		fields[path+":number"] = true
	case bool:
		fields[path+":bool"] = true
	}
}
