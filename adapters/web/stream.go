package web

import (
	"errors"
	"fmt"
	"io"
	"net"
	"runtime/debug"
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

// stream writes one page's server-sent events. It has a goroutine only while there is something to write, since a
// stack would be most of what an open page costs.
type stream struct {
	site    *Site
	person  string
	expires time.Time

	// These belong to the writer.
	changes   chat.Feed
	heartbeat *time.Timer
	written   time.Time

	mu sync.Mutex
	// conn is nil until the stream starts.
	conn net.Conn
	// idle says that the stream has started and has no writer, and woken that its writer must look again.
	idle, woken bool
	// watched says that a hang-up is noticed at once, and not only when a write fails.
	watched bool
	// cause is set when the stream should end.
	cause error
}

// start takes over a connection and a feed, which the stream closes when it ends.
func (s *stream) start(conn net.Conn, changes chat.Feed) {
	s.changes = changes
	s.heartbeat = time.AfterFunc(s.site.heartbeat, s.wake)
	changes.OnChange(s.wake)
	if err := s.connect(conn); err != nil {
		s.end(err)
	}
	s.run()
}

func (s *stream) connect(conn net.Conn) error {
	s.mu.Lock()
	s.conn = conn
	if s.watched {
		go s.awaitHangUp()
	}
	s.mu.Unlock()
	return s.write([]byte(feedHead))
}

// wake has a writer look for something to send.
func (s *stream) wake() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.woken = !s.idle
	if s.idle {
		s.idle = false
		go s.run()
	}
}

// end stops the stream for a cause, unless it has one already.
func (s *stream) end(cause error) {
	s.mu.Lock()
	if s.cause == nil {
		s.cause = cause
	}
	if conn := s.conn; conn != nil {
		// Closing the connection is what frees a write that is stuck.
		time.AfterFunc(closeGrace, func() { conn.Close() })
	}
	s.mu.Unlock()
	s.wake()
}

// watch has the stream end as soon as its page hangs up, at the cost of a goroutine.
func (s *stream) watch() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.watched && s.conn != nil {
		go s.awaitHangUp()
	}
	s.watched = true
}

// awaitHangUp relies on a page sending nothing after its request.
func (s *stream) awaitHangUp() {
	_, _ = s.conn.Read(make([]byte, 1)) // However the read ends, the page is not one to write to.
	s.end(io.EOF)
}

// run is the writer. A stream that has ended is never idle again, so it has no other.
func (s *stream) run() {
	for {
		if err := s.send(); err != nil {
			s.finish(err)
			return
		}
		if s.rest() {
			return
		}
	}
}

// rest leaves the stream idle, unless it has been woken meanwhile.
func (s *stream) rest() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.idle, s.woken = !s.woken, false
	return s.idle
}

// ended returns why the stream should end, or nil.
func (s *stream) ended() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.cause == nil && !s.site.now().Before(s.expires) {
		return errExpired
	}
	return s.cause
}

// send writes whatever has changed, or else a heartbeat if one is due.
func (s *stream) send() (err error) {
	const prefix = "data: "
	// The writer is not the HTTP server's goroutine, so a panic here would end the process.
	defer func() {
		if fault := recover(); fault != nil {
			err = s.site.refusalFor(fmt.Errorf("panic: %v\n%s", fault, debug.Stack()))
		}
	}()
	if err := s.ended(); err != nil {
		return err
	}
	buffer := eventBuffers.Get().(*[]byte)
	defer eventBuffers.Put(buffer)
	event, err := s.changes.Take(append((*buffer)[:0], prefix...))
	switch {
	case err != nil:
		return s.site.refusalFor(err)
	case len(event) > len(prefix):
		event = append(event, "\n\n"...)
		*buffer = event
		return s.write(event)
	case time.Since(s.written) >= s.site.heartbeat:
		return s.write([]byte(":\n\n"))
	default:
		return nil
	}
}

func (s *stream) write(event []byte) error {
	s.written = time.Now()
	s.heartbeat.Reset(s.site.heartbeat)
	if err := s.conn.SetWriteDeadline(s.written.Add(s.site.stall)); err != nil {
		return err
	}
	_, err := s.conn.Write(event)
	return err
}

func (s *stream) finish(cause error) {
	// A page is told only of a refusal that is final. After any other end it connects again by itself.
	if final, ok := errors.AsType[refusal](cause); ok && final != errUnavailable {
		_ = s.write([]byte("event: end\ndata: " + final.code + "\n\n")) // Its next request is refused likewise.
	}
	s.heartbeat.Stop()
	s.changes.Close()
	s.conn.Close()
	s.site.pages.release(s)
}
