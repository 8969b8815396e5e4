package web

import (
	"errors"
	"net/http"

	"croupier/bot/chat"
)

// renew gives a new session to someone who came by a personal link, which works only once.
func (s *Site) renew(w http.ResponseWriter, r *http.Request, token string) error {
	renewal, err := s.door.keys.read(forRenewal, token)
	now := s.now()
	switch {
	case err != nil:
		return err
	case renewal.outlived(renewalLife, now):
		return errExpired
	case !s.entries.Allow(renewal.person(), now):
		return errTooMany
	}
	if err := s.readmit(r, renewal.Viewer); err != nil {
		return err
	}
	session := pass{Viewer: renewal.Viewer, issued: now}
	// The last session is dated back, so that it ends when the renewal does.
	if latest := renewal.issued.Add(renewalLife - sessionLife); now.After(latest) {
		session.issued = latest
	}
	writeJSON(w, http.StatusOK, entered{Session: s.door.keys.sign(forSession, session)})
	return nil
}

// readmit needs both Discord and the person's wallet to show that they are still there.
func (s *Site) readmit(r *http.Request, viewer chat.Viewer) error {
	belongs, err := s.door.options.Discord.HasMember(r.Context(), viewer.Place, viewer.User.ID)
	if err != nil {
		return err
	}
	if !belongs {
		return errNotMember
	}
	// A bookmark must not bring back someone who has departed or erased their data. They need a new link.
	err = s.bot.Admit(r.Context(), chat.Admission{Viewer: viewer, Unconfirmed: true})
	if errors.Is(err, chat.ErrUnconfirmed) {
		return errExpired
	}
	return err
}

// wayBack answers with the address at which a session's holder gets a new way in. The session may have expired.
func (s *Site) wayBack(w http.ResponseWriter, r *http.Request) error {
	session, err := s.sessionOf(r)
	if err != nil {
		return err
	}
	var back directions
	if session.Place.Platform() == discord {
		back.Link, _ = s.door.options.Discord.ChannelLink(session.Place)
		back.ToChannel = true
	} else {
		back.Link, _ = s.door.Public(session.Place)
	}
	writeJSON(w, http.StatusOK, back)
	return nil
}
