package web

import (
	"context"
	"io"
	"net/http"

	"croupier/bot/chat"
)

func (s *Site) feed(w http.ResponseWriter, r *http.Request, session pass) error {
	return s.startStream(w, r, session, s.bot.Watch)
}

// startStream takes the connection over and returns, which frees the server's buffers and its goroutine.
func (s *Site) startStream(w http.ResponseWriter, r *http.Request, session pass, watch func(context.Context, chat.Viewer) (chat.Feed, error)) error {
	// A body that was left unread would be taken for a hang-up.
	if _, err := io.Copy(io.Discard, http.MaxBytesReader(w, r.Body, maxBody)); err != nil {
		return errTooBig
	}
	events := &stream{site: s, person: session.person(), expires: session.issued.Add(sessionLife)}
	if err := s.pages.open(events); err != nil {
		return err
	}
	// The feed outlasts this request, and a page that goes away must not count as a failure of the store.
	changes, err := watch(context.WithoutCancel(r.Context()), session.Viewer)
	if err != nil {
		s.pages.release(events)
		return err
	}
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		changes.Close()
		s.pages.release(events)
		return err
	}
	events.start(conn, changes)
	return nil
}
