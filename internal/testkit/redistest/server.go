// Package redistest starts real redis-server processes on loopback for tests.
package redistest

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	goredis "github.com/redis/go-redis/v9"
)

// Server is one redis-server process, stopped when its test ends.
type Server struct {
	Port int
	Dir  string

	tb   testing.TB
	args []string
	cmd  *exec.Cmd
}

// requireRedis skips the test without redis-server, and names it; where CI is set it fails instead.
func requireRedis(tb testing.TB) {
	tb.Helper()
	if _, err := exec.LookPath("redis-server"); err == nil {
		return
	}
	if os.Getenv("CI") != "" {
		tb.Fatal("redis-server is not installed, and CI may not skip tests")
	}
	notice := "SKIPPED " + tb.Name() + ": redis-server is not installed (make test installs it)\n"
	// go test hides the output of a passing package, so the terminal is told directly.
	if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
		_, _ = terminal.WriteString(notice)
		_ = terminal.Close()
	}
	tb.Skip(notice)
}

// portsTried counts the ports that FreePort has tried in this process.
var portsTried atomic.Int64

// FreePort returns a loopback port that was free a moment ago. It is below those that the system gives to
// outgoing connections, one of which could otherwise take it first.
func FreePort(tb testing.TB) int {
	tb.Helper()
	const (
		lowest = 12_000
		count  = 20_000
		// apart makes each test process start at a different place.
		apart = 499
	)
	for range count {
		port := lowest + (os.Getpid()*apart+int(portsTried.Add(1)))%count
		if listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: port}); err == nil {
			_ = listener.Close()
			return port
		}
	}
	tb.Fatal("no port is free")
	return 0
}

// Start runs a server with further command-line settings, such as "--appendonly", "yes".
func Start(tb testing.TB, settings ...string) *Server {
	tb.Helper()
	return StartIn(tb, tb.TempDir(), nil, settings...)
}

// StartIn runs a server in a folder, with leading arguments such as a configuration file.
func StartIn(tb testing.TB, dir string, leading []string, settings ...string) *Server {
	tb.Helper()
	requireRedis(tb)
	s := &Server{Port: FreePort(tb), Dir: dir, tb: tb}
	s.args = append(s.args, leading...)
	s.args = append(s.args, "--port", strconv.Itoa(s.Port), "--bind", "127.0.0.1", "--dir", dir)
	if leading == nil {
		s.args = append(s.args, "--save", "")
	}
	s.args = append(s.args, settings...)
	tb.Cleanup(s.Kill)
	s.Restart()
	return s
}

// Addr returns host:port.
func (s *Server) Addr() string { return fmt.Sprintf("127.0.0.1:%d", s.Port) }

// URL returns the server's address as a REDIS_URL.
func (s *Server) URL() string { return "redis://" + s.Addr() }

// Client returns a client that is closed when the test ends.
func (s *Server) Client() *goredis.Client {
	client := goredis.NewClient(&goredis.Options{Addr: s.Addr()})
	s.tb.Cleanup(func() { _ = client.Close() })
	return client
}

// Do runs a command whose words are separated by spaces, and expects it to succeed.
func (s *Server) Do(command string) {
	s.tb.Helper()
	var words []any
	for word := range strings.FieldsSeq(command) {
		words = append(words, word)
	}
	must(s.tb, s.Client().Do(s.tb.Context(), words...).Err())
}

// Commands returns how many commands the server has run, counting those inside scripts.
func (s *Server) Commands() int {
	s.tb.Helper()
	stats := s.Client().InfoMap(s.tb.Context(), "stats")
	must(s.tb, stats.Err())
	count, err := strconv.Atoi(stats.Item("Stats", "total_commands_processed"))
	must(s.tb, err)
	return count
}

// Kill ends the process as kill -9 does.
func (s *Server) Kill() {
	if s.cmd != nil {
		_ = s.cmd.Process.Kill()
		_ = s.cmd.Wait()
		s.cmd = nil
	}
}

// Restart kills the process, starts it again on the same port and data, and waits until it is ready.
func (s *Server) Restart() {
	s.tb.Helper()
	s.Kill()
	cmd := exec.Command("redis-server", s.args...)
	output, err := cmd.StdoutPipe()
	must(s.tb, err)
	must(s.tb, cmd.Start())
	s.cmd = cmd
	var said []string
	for lines := bufio.NewScanner(output); lines.Scan(); {
		said = append(said, lines.Text())
		if saysReady(lines.Text()) {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return
		}
	}
	s.tb.Fatalf("redis-server stopped:\n%s", strings.Join(said, "\n"))
}

// saysReady matches the line with which a server or a Sentinel ends its start.
func saysReady(line string) bool {
	return strings.Contains(strings.ToLower(line), "ready to accept connections") || strings.Contains(line, "+monitor")
}

// Await polls another process until it reaches a state, which Redis has no way to announce.
func Await(tb testing.TB, what string, reached func(context.Context) bool) {
	tb.Helper()
	ctx, cancel := context.WithTimeout(tb.Context(), time.Minute)
	defer cancel()
	for poll := time.Tick(20 * time.Millisecond); !reached(ctx); <-poll {
		if ctx.Err() != nil {
			tb.Fatal("gave up waiting for " + what)
		}
	}
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
