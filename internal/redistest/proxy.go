package redistest

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
)

// LossyProxy returns the address of a proxy that, for one script in so many, lets Redis run it and then
// hangs up instead of passing the reply on.
func LossyProxy(tb testing.TB, target string, oneIn int, seed uint64) string {
	tb.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(tb, err)
	tb.Cleanup(func() { _ = listener.Close() })
	var mu sync.Mutex
	random := rand.New(rand.NewPCG(seed, seed))
	doomed := func(request []byte) bool {
		mu.Lock()
		defer mu.Unlock()
		return bytes.Contains(request, []byte("evalsha")) && random.IntN(oneIn) == 0
	}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go relay(client, target, doomed)
		}
	}()
	return listener.Addr().String()
}

// HidingProxy returns the address of a proxy that keeps some settings out of CONFIG GET, as a managed Redis may.
func HidingProxy(tb testing.TB, target string, hidden ...string) string {
	tb.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(tb, err)
	tb.Cleanup(func() { _ = listener.Close() })
	shown := slices.DeleteFunc([]string{"appendonly", "appendfsync", "maxmemory-policy"}, func(name string) bool {
		return slices.Contains(hidden, name)
	})
	askForAll, askForSome := encode("config", "get", "*"), encode(append([]string{"config", "get", "port"}, shown...)...)
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go rewrite(client, target, askForAll, askForSome)
		}
	}()
	return listener.Addr().String()
}

// encode returns a command as a client sends it.
func encode(words ...string) []byte {
	command := fmt.Appendf(nil, "*%d\r\n", len(words))
	for _, word := range words {
		command = fmt.Appendf(command, "$%d\r\n%s\r\n", len(word), word)
	}
	return command
}

func rewrite(client net.Conn, target string, from, to []byte) {
	defer client.Close()
	server, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	go func() {
		defer server.Close()
		_, _ = io.Copy(writerFunc(func(request []byte) (int, error) {
			_, err := server.Write(bytes.ReplaceAll(request, from, to))
			return len(request), err
		}), client)
	}()
	_, _ = io.Copy(client, server)
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func relay(client net.Conn, target string, doomed func([]byte) bool) {
	defer client.Close()
	server, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	var losing atomic.Bool
	go func() {
		defer server.Close()
		_, _ = io.Copy(writerFunc(func(request []byte) (int, error) {
			losing.CompareAndSwap(false, doomed(request))
			return server.Write(request)
		}), client)
	}()
	_, _ = io.Copy(writerFunc(func(reply []byte) (int, error) {
		if losing.Load() {
			return 0, io.ErrClosedPipe
		}
		return client.Write(reply)
	}), server)
}
