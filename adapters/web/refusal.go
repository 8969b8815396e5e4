package web

import (
	"errors"
	"net/http"

	"croupier/bot/chat"
)

// refusal is an answer that the page has words for, under its code.
type refusal struct {
	status int
	code   string
}

func (r refusal) Error() string { return r.code }

var (
	errNameNeeded  = refusal{http.StatusBadRequest, "name-needed"}
	errBadName     = refusal{http.StatusBadRequest, "bad-name"}
	errNameTaken   = refusal{http.StatusConflict, "name-taken"}
	errMalformed   = refusal{http.StatusBadRequest, "bad-link"}
	errBadLink     = refusal{http.StatusUnauthorized, "bad-link"}
	errExpired     = refusal{http.StatusUnauthorized, "expired"}
	errLinkUsed    = refusal{http.StatusUnauthorized, "link-used"}
	errNotMember   = refusal{http.StatusForbidden, "not-member"}
	errShutOut     = refusal{http.StatusForbidden, "shut-out"}
	errCrossSite   = refusal{http.StatusForbidden, "cross-site"}
	errTooBig      = refusal{http.StatusRequestEntityTooLarge, "too-big"}
	errTooMany     = refusal{http.StatusTooManyRequests, "too-many"}
	errReplaced    = refusal{http.StatusConflict, "replaced"}
	errUnavailable = refusal{http.StatusServiceUnavailable, "unavailable"}
)

// refusalFor logs an error that is no fault of the visitor's, and tells them nothing of it.
func (s *Site) refusalFor(err error) refusal {
	if known, ok := errors.AsType[refusal](err); ok {
		return known
	}
	switch {
	case errors.Is(err, chat.ErrShutOut):
		return errShutOut
	case errors.Is(err, chat.ErrLinkUsed):
		return errLinkUsed
	case errors.Is(err, chat.ErrNameTaken):
		return errNameTaken
	default:
		s.complaints.Do(func() { s.log.Warn("could not serve the live table", "error", err) })
		return errUnavailable
	}
}

func (r refusal) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	writeJSON(w, r.status, struct {
		Error string `json:"error"`
	}{r.code})
}
