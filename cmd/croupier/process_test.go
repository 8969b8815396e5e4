//go:build linux

package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/redistest"
	"croupier/internal/testkit/stage"
)

var otherBuild = flag.String("serve-with", "", "another build of croupier to run as the child, for comparing benchmarks")

// child is a real croupier serve process, on the real clock.
type child struct {
	t    testing.TB
	dir  string
	env  []string
	port int
	cmd  *exec.Cmd
	log  stage.LogBuffer
}

func startChild(t testing.TB, env ...string) *child { return startChildIn(t, t.TempDir(), env...) }

// startChildIn allows a Redis that keeps nothing, which most tests use.
func startChildIn(t testing.TB, dir string, env ...string) *child {
	c := &child{t: t, dir: dir, port: redistest.FreePort(t)}
	c.env = append([]string{asChild + "=1", volatile, fmt.Sprint("CROUPIER_LISTEN=127.0.0.1:", c.port)}, env...)
	t.Cleanup(func() {
		c.kill()
		log := c.log.String()
		for _, unwanted := range []string{fake.Token, "panic", "DATA RACE"} {
			if at := strings.Index(log, unwanted); at >= 0 {
				t.Errorf("%q is in the log: %.4000s", unwanted, log[max(0, at-200):])
			}
		}
		if t.Failed() {
			t.Log(log[max(0, len(log)-3000):])
		}
	})
	c.restart()
	return c
}

func (c *child) url(path string) string { return fmt.Sprint("http://127.0.0.1:", c.port, path) }

func (c *child) kill() {
	if c.cmd != nil {
		_ = c.cmd.Process.Kill()
		_ = c.cmd.Wait()
		c.cmd = nil
	}
}

// restart is kill -9 and a new process.
func (c *child) restart() {
	c.kill()
	self, _ := os.Executable()
	cmd := exec.Command(cmp.Or(*otherBuild, self), "serve")
	cmd.Env, cmd.Dir, cmd.Stderr = c.env, c.dir, &c.log
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	if err := cmd.Start(); err != nil {
		c.t.Fatal(err)
	}
	c.cmd = cmd
}

func (c *child) awaitReady() {
	redistest.Await(c.t, "the process to be ready", func(ctx context.Context) bool {
		request, _ := http.NewRequestWithContext(ctx, http.MethodGet, c.url("/readyz"), nil)
		response, err := http.DefaultClient.Do(request)
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	})
}

// terminate expects SIGTERM to end the process cleanly. It gives up on a drain by itself after nine seconds.
func (c *child) terminate() {
	_ = c.cmd.Process.Signal(syscall.SIGTERM)
	if err := c.cmd.Wait(); err != nil || strings.Contains(c.log.String(), "work unfinished") {
		c.t.Errorf("after SIGTERM: %v", err)
	}
	c.cmd = nil
}

func platformEnv(discord *fake.Discord, telegram *fake.Telegram) []string {
	return []string{"DISCORD_TOKEN=" + fake.Token, "CROUPIER_DISCORD_API=" + discord.URL, "TELEGRAM_TOKEN=" + fake.Token, "CROUPIER_TELEGRAM_API=" + telegram.URL}
}

var openHand = regexp.MustCompile(`Dealer: \S+ ▒\n⏳ alice · [^\n]+`)

func TestAKilledProcessComesBackToTheSameCards(t *testing.T) {
	t.Parallel()
	for _, store := range []string{"bolt", "redis"} {
		t.Run(store, func(t *testing.T) {
			t.Parallel()
			discord, telegram := fake.NewDiscord(t, time.Now), fake.NewTelegram(t, time.Now)
			env := append(platformEnv(discord, telegram), "CROUPIER_DATA="+t.TempDir())
			if store == "redis" {
				env = append(env, "REDIS_URL="+redistest.Start(t).URL())
			}
			c, room := startChild(t, env...), fake.Room{Channel: alice.ID}
			c.awaitReady()
			discord.AwaitCommands()
			before := map[fake.Platform][2]string{}
			for _, platform := range []fake.Platform{discord, telegram} {
				hand := ""
				for hand == "" { // a blackjack on either side settles at once
					hand = openHand.FindString(answerTo(t, platform, room, "/deal 100", "round"))
				}
				before[platform] = [2]string{hand, answerTo(t, platform, room, "/balance", "You have")}
			}
			c.restart()
			c.awaitReady()
			for platform, want := range before {
				after := [2]string{openHand.FindString(answerTo(t, platform, room, "/table", "round")), answerTo(t, platform, room, "/balance", "You have")}
				if after != want {
					t.Errorf("before: %q\nafter: %q", want, after)
				}
			}
			if backup := croupier(t.Context(), "", "backup "+t.TempDir()+"/b", env...); store == "redis" {
				backup.expect(t, 0, "communities: 2")
			} else {
				backup.expect(t, 1, "stop `croupier serve`")
			}
			c.terminate()
		})
	}
}

// answerTo returns the first message with some text that follows a command.
func answerTo(t *testing.T, platform fake.Platform, room fake.Room, command, text string) (answer string) {
	known := len(platform.History(room))
	platform.Say(room, alice, command)
	redistest.Await(t, "the answer to "+command, func(context.Context) bool {
		for _, message := range platform.History(room)[known:] {
			if answer = message.Text; strings.Contains(answer, text) {
				return true
			}
		}
		return false
	})
	return answer
}
