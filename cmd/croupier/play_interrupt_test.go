//go:build linux

package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"croupier/internal/testkit/redistest"
	"croupier/internal/testkit/stage"
)

// player is a real croupier play process.
type player struct {
	*testing.T
	cmd    *exec.Cmd
	keys   io.Writer
	screen stage.LogBuffer
}

func newPlayer(t *testing.T) *player {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), 45*time.Second)
	t.Cleanup(cancel)
	self, _ := os.Executable()
	p := &player{T: t, cmd: exec.CommandContext(ctx, self, "play")}
	p.cmd.Env = []string{asChild + "=1", "CROUPIER_DATA=" + t.TempDir()}
	p.cmd.Dir = t.TempDir()
	p.cmd.Stderr = &p.screen
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(p.screen.String())
		}
	})
	return p
}

func (p *player) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *player) press(keys string) {
	p.Helper()
	_, err := io.WriteString(p.keys, keys)
	p.must(err)
}

// expect does something, and waits for the screen to gain each text in turn.
func (p *player) expect(do func(), texts ...string) {
	p.Helper()
	seen := len(p.screen.String())
	do()
	for _, text := range texts {
		redistest.Await(p, text, func(context.Context) bool { return strings.Contains(p.screen.String()[seen:], text) })
		seen += strings.Index(p.screen.String()[seen:], text)
	}
}

// onTerminal starts the process on a new pseudo-terminal.
func (p *player) onTerminal() {
	master, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	p.must(err)
	p.Cleanup(func() { master.Close() })
	p.must(unix.IoctlSetPointerInt(int(master.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(int(master.Fd()), unix.TIOCGPTN)
	p.must(err)
	tty, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	p.must(err)
	defer tty.Close()
	p.keys, p.cmd.Stdin, p.cmd.Stdout = master, tty, tty
	p.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	p.must(p.cmd.Start())
	go func() { _, _ = io.Copy(&p.screen, master) }() // It ends with an error when the process does.
}

func (p *player) onPipes() {
	keys, err := p.cmd.StdinPipe()
	p.must(err)
	p.keys, p.cmd.Stdout = keys, &p.screen
	p.must(p.cmd.Start())
}

const (
	longSimulation = "/sim blackjack strategy=hilo rounds=100m"
	simulating     = "Working on it"
)

func TestCtrlCStopsASimulationAndThenQuits(t *testing.T) {
	p := newPlayer(t)
	p.expect(p.onTerminal, "quit", "> ")
	for _, line := range []string{longSimulation, "/learn hands=50m"} {
		p.expect(func() { p.press(line + "\r") }, simulating)
		// What was typed meanwhile neither hides the Ctrl-C nor is lost.
		p.expect(func() { p.press("bal\x03ance\r") }, "Stopped early", "You have", "> ")
	}
	p.press("\x03")
	p.must(p.cmd.Wait())
}

func TestSIGINTStopsASimulationOnPipedInput(t *testing.T) {
	p := newPlayer(t)
	p.expect(p.onPipes, "quit")
	p.expect(func() { p.press(longSimulation + "\nbalance\n") }, simulating)
	p.expect(func() { p.must(p.cmd.Process.Signal(os.Interrupt)) }, "Stopped early", "You have")
	p.press("quit\n")
	p.must(p.cmd.Wait())
}

func TestSIGINTQuitsAnIdlePrompt(t *testing.T) {
	p := newPlayer(t)
	p.expect(p.onPipes, "quit")
	p.must(p.cmd.Process.Signal(os.Interrupt))
	p.must(p.cmd.Wait())
}

func TestSIGTERMDoesNotWaitForASimulation(t *testing.T) {
	p := newPlayer(t)
	p.expect(p.onPipes, "quit")
	p.expect(func() { p.press(longSimulation + "\n") }, simulating)
	p.must(p.cmd.Process.Signal(syscall.SIGTERM))
	p.must(p.cmd.Wait())
}
