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
	var mu sync.Mutex
	random := rand.New(rand.NewPCG(seed, seed))
	doomed := func(request []byte) bool {
		mu.Lock()
		defer mu.Unlock()
		return bytes.Contains(request, []byte("evalsha")) && random.IntN(oneIn) == 0
	}
	return listen(tb, func(client net.Conn) { relayUntilDoomed(client, target, doomed) })
}

// relayUntilDoomed passes a doomed request on, and hangs up at the next reply.
func relayUntilDoomed(client net.Conn, target string, doomed func([]byte) bool) {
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

// listen returns the address of a server that lasts as long as the test.
func listen(tb testing.TB, serve func(net.Conn)) string {
	tb.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(tb, err)
	tb.Cleanup(func() { _ = listener.Close() })
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go serve(client)
		}
	}()
	return listener.Addr().String()
}

// HidingProxy returns the address of a proxy that keeps some settings out of CONFIG GET, as a managed Redis may.
func HidingProxy(tb testing.TB, target string, hidden ...string) string {
	tb.Helper()
	shown := slices.DeleteFunc([]string{"appendonly", "appendfsync", "maxmemory-policy"}, func(name string) bool {
		return slices.Contains(hidden, name)
	})
	askForAll := encode("config", "get", "*")
	askForSome := encode(append([]string{"config", "get", "port"}, shown...)...)
	narrow := func(request []byte) []byte { return bytes.ReplaceAll(request, askForAll, askForSome) }
	return listen(tb, func(client net.Conn) { rewrite(client, target, narrow, bytes.Clone) })
}

// DeafProxy returns the address of a proxy that drops published messages, without closing a connection, once deaf is set.
func DeafProxy(tb testing.TB, target string, deaf *atomic.Bool) string {
	tb.Helper()
	dropMessages := func(reply []byte) []byte {
		if deaf.Load() && bytes.Contains(reply, []byte("\r\nmessage\r\n")) {
			return nil
		}
		return reply
	}
	return listen(tb, func(client net.Conn) { rewrite(client, target, bytes.Clone, dropMessages) })
}

// encode returns a command as a client sends it.
func encode(words ...string) []byte {
	command := fmt.Appendf(nil, "*%d\r\n", len(words))
	for _, word := range words {
		command = fmt.Appendf(command, "$%d\r\n%s\r\n", len(word), word)
	}
	return command
}

// rewrite joins a client to a server, and edits whatever each sends to the other.
func rewrite(client net.Conn, target string, editRequest, editReply func([]byte) []byte) {
	server, err := net.Dial("tcp", target)
	if err != nil {
		_ = client.Close()
		return
	}
	go copyEdited(server, client, editRequest)
	copyEdited(client, server, editReply)
}

func copyEdited(to, from net.Conn, edit func([]byte) []byte) {
	defer to.Close()
	_, _ = io.Copy(writerFunc(func(read []byte) (int, error) {
		_, err := to.Write(edit(read))
		return len(read), err
	}), from)
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }
