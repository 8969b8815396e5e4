package redistest

import (
	"bytes"
	"io"
	"math/rand/v2"
	"net"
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
