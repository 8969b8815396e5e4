package web

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"sync"
	"time"

	"croupier/bot/chat"
)

const (
	// feedHead starts a body that runs until the connection closes. X-Accel-Buffering has nginx pass each event on at once.
	feedHead = "HTTP/1.1 200 OK\r\n" +
		"Content-Type: text/event-stream\r\n" +
		"Cache-Control: no-store, no-transform\r\n" +
		"X-Content-Type-Options: nosniff\r\n" +
		"X-Accel-Buffering: no\r\n" +
		"Connection: close\r\n\r\n"
	// closeGrace is how long a feed that has been ended may go on writing.
	closeGrace = 250 * time.Millisecond
)

// eventBuffers are shared, so that a feed holds none while it waits.
var eventBuffers = sync.Pool{New: func() any { return new([]byte) }}

func (s *Site) feed(w http.ResponseWriter, r *http.Request, session pass) error {
	return s.startStream(w, r, session, s.bot.Watch)
}

// startStream takes the connection over and returns. That frees the server's buffers and its deep stack, which
// would otherwise be most of what an open page costs.
func (s *Site) startStream(w http.ResponseWriter, r *http.Request, session pass, watch func(context.Context, chat.Viewer) (chat.Feed, error)) error {
	// A body that was left unread would be taken for a hang-up.
	if _, err := io.Copy(io.Discard, http.MaxBytesReader(w, r.Body, maxBody)); err != nil {
		return errTooBig
	}
	opened, err := s.pages.open(session.person())
	if err != nil {
		return err
	}
	// The feed outlasts this request, and a page that goes away must not count as a failure of the store.
	changes, err := watch(context.WithoutCancel(r.Context()), session.Viewer)
	if err != nil {
		s.pages.release(opened)
		return err
	}
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		changes.Close()
		s.pages.release(opened)
		return err
	}
	events := &stream{
		site:    s,
		page:    opened,
		conn:    conn,
		changes: changes,
		expires: session.issued.Add(sessionLife),
	}
	go events.run()
	return nil
}

// stream writes one page's server-sent events.
type stream struct {
	site    *Site
	page    *page
	conn    net.Conn
	changes chat.Feed
	expires time.Time
}

func (s *stream) run() {
	defer s.site.pages.release(s.page)
	defer s.conn.Close()
	defer s.changes.Close()
	go s.awaitHangUp()
	// Closing the connection is what frees a write that is stuck.
	stop := context.AfterFunc(s.page.ctx, func() { time.AfterFunc(closeGrace, func() { s.conn.Close() }) })
	defer stop()

	cause := s.relay()
	// A page is told only of a refusal that is final. After any other end it connects again by itself.
	if final, ok := errors.AsType[refusal](cause); ok && final != errUnavailable {
		_ = s.write([]byte("event: end\ndata: " + final.code + "\n\n")) // Its next request is refused likewise.
	}
}

// awaitHangUp relies on a page sending nothing after its request.
func (s *stream) awaitHangUp() {
	_, err := s.conn.Read(make([]byte, 1))
	s.page.end(err)
}

// relay sends changes and heartbeats until the feed ends, and returns why it did.
func (s *stream) relay() error {
	heartbeat := time.NewTicker(s.site.heartbeat)
	defer heartbeat.Stop()
	err := s.write([]byte(feedHead))
	for err == nil {
		send := s.sendChange
		select {
		case <-s.page.ctx.Done():
			return context.Cause(s.page.ctx)
		case <-s.changes.Changed():
		case <-heartbeat.C:
			send = s.sendHeartbeat
		}
		if !s.site.now().Before(s.expires) {
			return errExpired
		}
		err = send()
	}
	return err
}

func (s *stream) sendHeartbeat() error { return s.write([]byte(":\n\n")) }

func (s *stream) sendChange() error {
	const prefix = "data: "
	buffer := eventBuffers.Get().(*[]byte)
	defer eventBuffers.Put(buffer)
	event, err := s.changes.Take(append((*buffer)[:0], prefix...))
	if err != nil {
		return s.site.refusalFor(err)
	}
	if len(event) == len(prefix) {
		return nil
	}
	event = append(event, "\n\n"...)
	*buffer = event
	return s.write(event)
}

func (s *stream) write(event []byte) error {
	if err := s.conn.SetWriteDeadline(time.Now().Add(s.site.stall)); err != nil {
		return err
	}
	_, err := s.conn.Write(event)
	return err
}
