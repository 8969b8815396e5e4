package web

import (
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"sync"
	"time"

	"croupier/bot/chat"
)

// feedHead starts a body that runs until the connection closes. X-Accel-Buffering has nginx pass each event on at once.
const feedHead = "HTTP/1.1 200 OK\r\n" +
	"Content-Type: text/event-stream\r\n" +
	"Cache-Control: no-store, no-transform\r\n" +
	"X-Content-Type-Options: nosniff\r\n" +
	"X-Accel-Buffering: no\r\n" +
	"Connection: close\r\n\r\n"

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
	opened.connect(conn)
	changes.OnChange(opened.wake)
	events := &stream{site: s, page: opened, changes: changes, expires: session.issued.Add(sessionLife)}
	go events.run()
	return nil
}

// stream writes one page's server-sent events. Its one goroutine waits in a read of the connection, which a hang-up
// ends with an error, and a change or a heartbeat with its deadline.
type stream struct {
	site    *Site
	page    *page
	changes chat.Feed
	expires time.Time
	// unread is never filled, since a page sends nothing after its request.
	unread [1]byte
}

func (s *stream) run() {
	defer s.site.pages.release(s.page)
	defer s.page.conn.Close()
	defer s.changes.Close()
	cause := s.relay()
	// A page is told only of a refusal that is final. After any other end it connects again by itself.
	if final, ok := errors.AsType[refusal](cause); ok && final != errUnavailable {
		_ = s.write([]byte("event: end\ndata: " + final.code + "\n\n")) // Its next request is refused likewise.
	}
}

// relay sends changes, and a heartbeat when there have been none, until the feed ends. It returns why it did.
func (s *stream) relay() error {
	if err := s.write([]byte(feedHead)); err != nil {
		return err
	}
	for quiet := false; ; {
		// The deadline is set first, so that whatever comes after the look for changes cuts the wait short.
		beat := time.Now().Add(s.site.heartbeat)
		if err := s.page.conn.SetReadDeadline(beat); err != nil {
			return err
		}
		if err := s.send(quiet); err != nil {
			return err
		}
		if _, err := s.page.conn.Read(s.unread[:]); !errors.Is(err, os.ErrDeadlineExceeded) {
			return err
		}
		quiet = time.Until(beat) <= 0
	}
}

// send writes whatever has changed, or else a heartbeat if the feed has been quiet.
func (s *stream) send(quiet bool) error {
	const prefix = "data: "
	if err := s.page.ended(); err != nil {
		return err
	}
	if !s.site.now().Before(s.expires) {
		return errExpired
	}
	buffer := eventBuffers.Get().(*[]byte)
	defer eventBuffers.Put(buffer)
	event, err := s.changes.Take(append((*buffer)[:0], prefix...))
	switch {
	case err != nil:
		return s.site.refusalFor(err)
	case len(event) > len(prefix):
		*buffer = append(event, "\n\n"...)
		return s.write(*buffer)
	case quiet:
		return s.write([]byte(":\n\n"))
	default:
		return nil
	}
}

func (s *stream) write(event []byte) error {
	if err := s.page.conn.SetWriteDeadline(time.Now().Add(s.site.stall)); err != nil {
		return err
	}
	_, err := s.page.conn.Write(event)
	return err
}
