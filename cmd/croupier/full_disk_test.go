//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"croupier/cmd/croupier/server"
	"croupier/internal/testkit/fake"
)

// The limit leaves the data file all its pages, so small commits still go through, as they do on a full disk.
func TestADataFileThatCannotGrowIsNotReady(t *testing.T) {
	t.Parallel()
	dir, telegram := t.TempDir(), fake.NewTelegram(t, time.Now)
	c := startChild(t, "CROUPIER_DATA="+dir, "TELEGRAM_TOKEN="+fake.Token, "CROUPIER_TELEGRAM_API="+telegram.URL)
	telegram.AwaitCalls("getUpdates", 2)
	answerTo(t, telegram, fake.Room{Channel: alice.ID}, "/balance", "You have")
	info, err := os.Stat(filepath.Join(dir, server.DataFile))
	if err == nil {
		err = unix.Prlimit(c.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: uint64(info.Size()), Max: unix.RLIM_INFINITY}, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	croupier(t.Context(), "", fmt.Sprint("doctor --ready --listen 127.0.0.1:", c.port)).expect(t, 1, "not taking writes: file too large")
	if left, _ := os.ReadDir(dir); len(left) != 1 {
		t.Errorf("the probe left something behind: %v", left)
	}
}
