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
	errNameNeeded = refusal{status: http.StatusBadRequest, code: "name-needed"}
	errBadName    = refusal{status: http.StatusBadRequest, code: "bad-name"}
	errNameTaken  = refusal{status: http.StatusConflict, code: "name-taken"}
	// The page never sends a malformed request, so it has no words of its own for one.
	errMalformed   = refusal{status: http.StatusBadRequest, code: "bad-link"}
	errBadLink     = refusal{status: http.StatusUnauthorized, code: "bad-link"}
	errExpired     = refusal{status: http.StatusUnauthorized, code: "expired"}
	errLinkUsed    = refusal{status: http.StatusUnauthorized, code: "link-used"}
	errNotMember   = refusal{status: http.StatusForbidden, code: "not-member"}
	errUnconfirmed = refusal{status: http.StatusForbidden, code: "unconfirmed"}
	errShutOut     = refusal{status: http.StatusForbidden, code: "shut-out"}
	errCrossSite   = refusal{status: http.StatusForbidden, code: "cross-site"}
	errTooBig      = refusal{status: http.StatusRequestEntityTooLarge, code: "too-big"}
	errTooMany     = refusal{status: http.StatusTooManyRequests, code: "too-many"}
	errReplaced    = refusal{status: http.StatusConflict, code: "replaced"}
	errBusy        = refusal{status: http.StatusServiceUnavailable, code: "busy"}
	errUnavailable = refusal{status: http.StatusServiceUnavailable, code: "unavailable"}
)

// refusalFor returns what a visitor is told of an error. One that is no fault of theirs is logged and kept from them.
func (s *Site) refusalFor(err error) refusal {
	if known, ok := errors.AsType[refusal](err); ok {
		return known
	}
	switch {
	case errors.Is(err, chat.ErrShutOut):
		return errShutOut
	case errors.Is(err, chat.ErrUnconfirmed):
		return errUnconfirmed
	case errors.Is(err, chat.ErrLinkUsed):
		return errLinkUsed
	case errors.Is(err, chat.ErrNameTaken):
		return errNameTaken
	default:
		s.logLimit.Do(func() { s.log.Warn("could not serve the live table", "error", err) })
		return errUnavailable
	}
}

func (r refusal) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	writeJSON(w, r.status, struct {
		Error string `json:"error"`
	}{Error: r.code})
}
