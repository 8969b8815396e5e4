package web

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"croupier/bot/chat"
	"croupier/internal/limiter"
)

const (
	// The burst lets a party follow one invitation together.
	entriesPerSecond = 0.5
	entryBurst       = 30
	// A page reports each change that it shows, so a busy table takes many more requests than presses.
	requestsPerSecond = 30
	requestBurst      = 200
)

const (
	// maxBody leaves room for initData, which is the longest thing that a page sends.
	maxBody = 8 << 10
	// contentPolicy lets only Telegram's web clients frame the page, which is how they show a Mini App.
	contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors https://*.telegram.org"
)

// SiteOptions are the parts of a Site.
type SiteOptions struct {
	Door *Door
	Bot  chat.LiveHandler
	// MaxPages is how many pages may be open at once. Each holds a connection.
	MaxPages int
	// Language, if set, is that of the join screen, and every viewer's locale. Otherwise each has their own.
	Language string
	// Log may be nil, to log nothing.
	Log *slog.Logger
}

// Site is the http.Handler for /web and everything under it. It needs an HTTP/1 server.
type Site struct {
	door   *Door
	bot    chat.LiveHandler
	log    *slog.Logger
	now    func() time.Time
	routes http.Handler
	pages  *pages
	// language is as in SiteOptions.
	language string
	// entries limits the ways in, which cost a call to a platform or a wallet.
	entries *limiter.Limiter
	// requests limits whatever is done in a session.
	requests *limiter.Limiter
	intake   *intake
	// sightings merges the reports of what pages have shown.
	sightings *sightings
	// logLimit keeps an outage from being logged once for each page.
	logLimit rate.Sometimes
	// heartbeat is the longest that a feed is left quiet, which keeps proxies from closing it.
	heartbeat time.Duration
	// stall is how long a page may leave what it is sent unread.
	stall time.Duration
}

// NewSite returns a site that must be closed.
func NewSite(options SiteOptions) *Site {
	s := &Site{
		door:      options.Door,
		bot:       options.Bot,
		log:       cmp.Or(options.Log, slog.New(slog.DiscardHandler)),
		now:       options.Door.options.Now,
		pages:     newPages(options.MaxPages),
		language:  options.Language,
		entries:   limiter.New(entriesPerSecond, entryBurst),
		requests:  limiter.New(requestsPerSecond, requestBurst),
		intake:    newIntake(),
		sightings: newSightings(options.Bot),
		logLimit:  rate.Sometimes{First: 30, Interval: time.Second},
		heartbeat: 20 * time.Second,
		stall:     10 * time.Second,
	}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", redirectToPage)
	routes.HandleFunc("GET /web", redirectToPage)
	routes.HandleFunc("GET /web/", serveFile)
	routes.HandleFunc("GET /web/words", s.words)
	routes.Handle("POST /web/enter", s.refusing(s.enter))
	routes.Handle("GET /web/way-back", s.refusing(s.wayBack))
	routes.Handle("GET /web/invite", s.inSession(s.invitation))
	routes.Handle("GET /web/feed", s.inSession(s.feed))
	// The page posts for its feed, because some tunnels hold back the answer to a GET until it is complete.
	routes.Handle("POST /web/feed", s.orProbe(s.inSession(s.feed)))
	routes.Handle("POST /web/act", s.inSession(s.act))
	routes.Handle("POST /web/seen", s.inSession(s.seen))
	s.routes = sameOrigin(options.Door.options.URL).Handler(routes)
	return s
}

// sameOrigin trusts the public address by name, because a proxy may pass on another Host.
func sameOrigin(address string) *http.CrossOriginProtection {
	protection := http.NewCrossOriginProtection()
	protection.SetDenyHandler(errCrossSite)
	if public, err := url.Parse(address); err == nil {
		_ = protection.AddTrustedOrigin(public.Scheme + "://" + public.Host) // An address with no host trusts nobody.
	}
	return protection
}

// ServeHTTP gives every answer the headers that keep the page to itself.
func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cache-Control", "no-store")
	s.routes.ServeHTTP(w, r)
}

// Close ends every feed and refuses new ones. The pages then connect again, to whichever process is running.
func (s *Site) Close() { s.pages.close() }

// refusing answers with a route's error, if it has one.
func (s *Site) refusing(route func(http.ResponseWriter, *http.Request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := route(w, r); err != nil {
			s.refusalFor(err).ServeHTTP(w, r)
		}
	}
}

// inSession lets through a request that has a live session, at its holder's rate.
func (s *Site) inSession(route func(http.ResponseWriter, *http.Request, pass) error) http.HandlerFunc {
	return s.refusing(func(w http.ResponseWriter, r *http.Request) error {
		session, err := s.sessionOf(r)
		switch now := s.now(); {
		case err != nil:
			return err
		case session.outlived(sessionLife, now):
			return errExpired
		case !s.requests.Allow(session.person(), now):
			return errTooMany
		default:
			return route(w, r, session)
		}
	})
}

// sessionOf returns a request's session, even one that has expired.
func (s *Site) sessionOf(r *http.Request) (pass, error) {
	return s.door.keys.read(forSession, bearerOf(r))
}

func bearerOf(r *http.Request) string {
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

func readJSON[Body any](w http.ResponseWriter, r *http.Request) (body Body, err error) {
	raw, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return body, errTooBig
	}
	if err != nil || json.Unmarshal(raw, &body) != nil {
		return body, errMalformed
	}
	return body, nil
}

func writeJSON[Body any](w http.ResponseWriter, status int, body Body) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // A page that has gone asks again when it is back.
}
