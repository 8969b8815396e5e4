package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestAScriptListsThePicturesThatItSaves(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "new", "folder")
	const script = "a: /balance\na: /chart\na: /deal 100\n:wait 20s\na: /odds streak 20 4 banker\n"
	played := croupier(t.Context(), script, "play --script - --json --seed 1 --pictures "+dir)
	played.expect(t, 0, "🖼")
	if first, _, _ := strings.Cut(played.out, "\n"); strings.Contains(first, `"pictures"`) {
		t.Errorf("a line with no picture gave %s", first)
	}
	var listed []string
	for line := range strings.Lines(played.out) {
		var report struct{ Pictures []string }
		if err := json.Unmarshal([]byte(line), &report); err != nil {
			t.Fatal(err)
		}
		listed = append(listed, report.Pictures...)
	}
	saved, _ := filepath.Glob(filepath.Join(dir, "*"))
	if len(saved) < 2 || filepath.Base(saved[0]) != "001.png" || !slices.Equal(listed, saved) {
		t.Errorf("listed %q and saved %q", listed, saved)
	}
}

func TestPicturesThatCannotBeSavedAreErrors(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	file := filepath.Join(dir, "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Mkdir(filepath.Join(dir, "001.png"), 0o700); err != nil {
		t.Fatal(err)
	}
	croupier(t.Context(), "", "play --pictures "+dir).expect(t, 2, "--pictures needs --script")
	croupier(t.Context(), "", "play --script - --pictures=").expect(t, 2, "name of a folder")
	croupier(t.Context(), "", "play --script - --pictures "+file).expect(t, 2, file, "not a directory")
	croupier(t.Context(), "a: /chart", "play --script - --pictures "+dir).expect(t, 1, "could not be saved", "001.png", "is a directory")
}
