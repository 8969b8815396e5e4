package fake

import (
	"context"
	"crypto/x509"
	"net"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"time"
)

// TelegramNetwork is how the Bot API behaves towards every chat.
type TelegramNetwork struct {
	// Latency is added to each call in real time, half on the way in and half on the way out.
	Latency time.Duration
	// Outage answers every call with a 502, and ends the poll that is waiting.
	Outage bool
	// OverallLimit allows 30 sends and edits a second to all chats together. Each chat's own limits always hold.
	OverallLimit bool
	// EmptyPolls answers a poll at once, however long it asked to wait.
	EmptyPolls bool
	// Skew is how far the server's clock is ahead of the bot's.
	Skew time.Duration
	// NeverStarted refuses posts to private chats, as Telegram does until their owners have started the bot.
	NeverStarted bool
	// NoTimeTag is a server from before <tg-time>, which refuses a message that has one.
	NoTimeTag bool
	// Refused are methods that get a 400.
	Refused []string
}

// Tune changes the network.
func (t *Telegram) Tune(change func(*TelegramNetwork)) {
	defer t.lock()()
	change(&t.network)
}

// Calls returns how many times a method has been called.
func (t *Telegram) Calls(method string) int {
	return locked(&t.world, func() int { return t.calls[method] })
}

// AwaitCalls waits until a method has been called so many times in all.
func (t *Telegram) AwaitCalls(method string, count int) {
	t.await("calls of "+method, func() bool { return t.calls[method] >= count })
}

// FloodWaits returns how many posts were refused for breaking a limit.
func (t *Telegram) FloodWaits() int {
	return locked(&t.world, func() int { return t.floodWaits })
}

func (t *Telegram) date() time.Time { return t.now().Add(t.network.Skew) }

func badGateway() object { return refuse(http.StatusBadGateway, "Bad Gateway") }

// travel takes the time of one leg of a call.
func (t *Telegram) travel(ctx context.Context) {
	latency := locked(&t.world, func() time.Duration { return t.network.Latency })
	if latency == 0 {
		return
	}
	select {
	case <-time.After(latency / 2):
	case <-ctx.Done():
	}
}

// HTTP2Door is a second way into a server, over TLS and HTTP/2.
type HTTP2Door struct {
	URL   string
	Roots *x509.CertPool
	// era grows with each Sever. A connection works only in the era in which it was accepted.
	era atomic.Int64
}

// OpenHTTP2 serves the same API over HTTP/2 until the test ends.
func (t *Telegram) OpenHTTP2() *HTTP2Door {
	door := &HTTP2Door{Roots: x509.NewCertPool()}
	server := httptest.NewUnstartedServer(http.HandlerFunc(t.serve))
	server.Listener = severableListener{Listener: server.Listener, door: door}
	server.EnableHTTP2 = true
	server.StartTLS()
	t.tb.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	door.URL = server.URL
	door.Roots.AddCert(server.Certificate())
	return door
}

// Sever silences the connections that are open without closing them, as when a router forgets them.
func (d *HTTP2Door) Sever() { d.era.Add(1) }

type severableListener struct {
	net.Listener
	door *HTTP2Door
}

func (l severableListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return severableConn{Conn: conn, door: l.door, era: l.door.era.Load()}, nil
}

type severableConn struct {
	net.Conn
	door *HTTP2Door
	era  int64
}

func (c severableConn) severed() bool { return c.era != c.door.era.Load() }

func (c severableConn) Read(p []byte) (int, error) {
	for {
		if n, err := c.Conn.Read(p); err != nil || !c.severed() {
			return n, err
		}
	}
}

func (c severableConn) Write(p []byte) (int, error) {
	if c.severed() {
		return len(p), nil
	}
	return c.Conn.Write(p)
}
