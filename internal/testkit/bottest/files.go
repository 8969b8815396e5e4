package bottest

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"testing"
)

// Restore restores a backup.
func (h *House) Restore(file []byte, force bool) error {
	_, err := h.Bot.Restore(h.Context(), bytes.NewReader(file), force)
	return err
}

// Zipped returns some text as a gzipped file.
func Zipped(text string) []byte {
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return file.Bytes()
}

// Unzipped returns what a gzipped file holds.
func Unzipped(tb testing.TB, file []byte) []byte {
	r, err := gzip.NewReader(bytes.NewReader(file))
	if err == nil {
		file, err = io.ReadAll(r)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

// Install writes a file to a new folder, and returns the folder.
func Install(t *testing.T, name string, content []byte) string {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}
