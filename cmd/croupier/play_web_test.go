package main

import (
	"bufio"
	"context"
	"io"
	"strings"
	"sync"
	"testing"

	"croupier/internal/testkit/stage"
	"croupier/internal/testkit/webtest"
)

// openLocalTable runs play --web, and returns the link that it prints.
func openLocalTable(t *testing.T, dataDir, flags string) (link string, stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	printed, stdout := io.Pipe()
	var stderr stage.LogBuffer
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		p := process{stdout: stdout, stderr: &stderr, getenv: lookUp([]string{"CROUPIER_DATA=" + dataDir, "USER=dana"})}
		status <- p.run(ctx, strings.Fields("play --web "+flags))
	}()
	stop = sync.OnceFunc(func() {
		cancel()
		if got := <-status; got != 0 {
			t.Errorf("status %d: %s", got, stderr.String())
		}
		webtest.CloseIdle()
	})
	t.Cleanup(stop)
	link, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(link), stop
}

func TestALocalTableKeepsItsSessionsAndTakesALanguage(t *testing.T) {
	dataDir := t.TempDir()
	link, stop := openLocalTable(t, dataDir, "")
	page := enterAt(t, link, "")
	if _, first := feedOf(t, page); !strings.HasPrefix(link, "http://127.0.0.1:") || !strings.Contains(first, `"name":"dana"`) {
		t.Errorf("%s shows %s", link, first)
	}
	croupier(t.Context(), "", "play --web", "CROUPIER_DATA="+dataDir).expect(t, 1, "quit the other `croupier play --web`")
	stop()

	openLocalTable(t, dataDir, "--lang zh")
	if _, first := feedOf(t, page); !strings.Contains(first, "百家乐") {
		t.Errorf("the table is not in Chinese: %s", first)
	}
}

func TestFriendsJoinALocalTableByName(t *testing.T) {
	t.Parallel()
	link, _ := openLocalTable(t, t.TempDir(), "--listen 127.0.0.1:0 --lang zh")
	page, knock := webtest.Load(link)
	expectRefusal(t, "no name", page.Enter(t.Context(), knock), "name-needed")
	ann := enterAt(t, link, "Annabel")
	knock.Name = "annabel"
	expectRefusal(t, "her name", page.Enter(t.Context(), knock), "name-taken")

	// Setting the language has not used up a name.
	feed, _ := feedOf(t, enterAt(t, link, "host"))
	mustSend(t, ann, commandPress("baccarat tie 100"))
	awaitUpdate(t, feed, "Annabel")

	elsewhere, _ := openLocalTable(t, t.TempDir(), "--listen 127.0.0.1:0")
	other, _ := webtest.Load(elsewhere)
	expectRefusal(t, "another table's link", other.Enter(t.Context(), knock), "bad-link")
}

func TestPlayOnThePageChecksItsFlags(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"play --listen 127.0.0.1:0": "--listen needs --web",
		"play --web --listen 8481":  "--listen must be host:port",
		"play --web --script -":     "cannot be used together",
	} {
		croupier(t.Context(), "", line, "CROUPIER_DATA="+t.TempDir()).expect(t, 2, want)
	}
}
