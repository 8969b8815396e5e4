package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"croupier/cmd/croupier/server"
	"croupier/internal/testkit/stage"
)

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestADamagedDataFileIsExplainedAndKept(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "bolt").Start()
	s.Say(alice, "/deal 100")
	s.Stop()
	backup, badBackup := filepath.Join(t.TempDir(), "backup"), filepath.Join(t.TempDir(), "bad")
	mustRun(t, "", "backup "+backup, "CROUPIER_DATA="+s.Settings.DataDir)
	writeLines(t, badBackup, string(readFile(t, backup)[:100]))
	whole, page := readFile(t, filepath.Join(s.Settings.DataDir, server.DataFile)), os.Getpagesize()

	for name, damage := range map[string]struct {
		content []byte
		cause   string
	}{
		"after its headers": {whole[:2*page], "cut off"},
		"inside a page":     {whole[:3*page+100], "cut off"},
		"inside a header":   {whole[:100], "cut off"},
		"to nothing":        {nil, "cut off"},
		"blank to its end":  {append(bytes.Clone(whole[:2*page]), make([]byte, len(whole)-2*page)...), "blank"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			path := filepath.Join(dir, server.DataFile)
			writeLines(t, path, string(damage.content))
			env := []string{"CROUPIER_DATA=" + dir, "TELEGRAM_TOKEN=" + s.Settings.TelegramToken, "CROUPIER_TELEGRAM_API=" + s.Settings.TelegramAPI}
			for _, line := range []string{"audit", "doctor", "backup " + backup, "restore " + backup, "serve --listen 127.0.0.1:0"} {
				if croupier(t.Context(), "", line, env...).expect(t, 1, path, damage.cause, "restore --force"); t.Failed() {
					return
				}
			}
			croupier(t.Context(), "", "restore --force "+badBackup, env...).expect(t, 2, "the backup is cut off")
			if !bytes.Equal(readFile(t, path), damage.content) {
				t.Error("the damaged file was changed")
			}

			croupier(t.Context(), "", "restore --force "+backup, env...).expect(t, 0, "is kept as", "communities: 1")
			croupier(t.Context(), "", "audit", env...).expect(t, 0, "wallets: 1")
			kept, _ := filepath.Glob(filepath.Join(dir, "damaged-*.db"))
			if len(kept) != 1 || !bytes.Equal(readFile(t, kept[0]), damage.content) {
				t.Errorf("the damaged file was not kept: %v", kept)
			}
		})
	}
}

func TestAnEmptyStoreDoesNotReplaceAGoodBackup(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "bolt").Start()
	s.Say(alice, "/daily")
	s.Stop()
	good, empty := filepath.Join(t.TempDir(), "good"), filepath.Join(t.TempDir(), "empty")
	mustRun(t, "", "backup "+good, "CROUPIER_DATA="+s.Settings.DataDir)
	before := readFile(t, good)

	elsewhere := "CROUPIER_DATA=" + t.TempDir()
	croupier(t.Context(), "", "doctor", elsewhere).expect(t, 1, "which is new and empty")
	croupier(t.Context(), "", "backup "+good, elsewhere).expect(t, 1, "does not descend")
	if !bytes.Equal(readFile(t, good), before) {
		t.Error("the good backup was replaced")
	}
	// A bot that nobody has used yet can still be backed up every night.
	for range 2 {
		croupier(t.Context(), "", "backup "+empty, elsewhere).expect(t, 0, "communities: 0")
	}
}
