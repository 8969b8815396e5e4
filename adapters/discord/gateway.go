package discord

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"croupier/adapters/internal/platform"
	"croupier/internal/retry"
)

const (
	// maxBeatInterval is well under Discord's 41 seconds, so that a dead socket is found before a player's
	// clock runs out. It uses a tenth of the 120 packets that a socket may send in a minute.
	maxBeatInterval   = 5 * time.Second
	maxReconnectPause = 15 * time.Second
	// maxFailedResumes gives up on a session whose own address has stopped answering.
	maxFailedResumes = 8
)

const (
	errReconnect      plainError = "Discord asked for a reconnect"
	errInvalidSession plainError = "Discord refused the session"
	errDeadSocket     plainError = "a heartbeat went unanswered"
)

// session is what a shard needs in order to resume. Its id is empty when there is none.
type session struct {
	id, resumeURL string
	sequence      int64
	// botID is the bot's own user.
	botID string
	// listed holds the servers that were named at the login, and have not been described since.
	listed map[string]bool
}

// shard keeps one connection to the gateway. Only its line is shared with other goroutines.
type shard struct {
	adapter *Adapter
	id      int
	line    platform.Line
	session session
	// unbroken is when the line last came up after a break, and lost is the last time at which it was known to deliver.
	unbroken, lost time.Time
	// tap, if set, is shown each event.
	tap func(discordgo.Event)
}

func newShard(a *Adapter, id int) *shard {
	s := &shard{adapter: a, id: id}
	s.line.Down(errStarting)
	return s
}

// run keeps the shard connected until the context ends, or Discord refuses it for good.
func (s *shard) run(ctx context.Context, peers leaser) error {
	a := s.adapter
	// A connection that worked is replaced at once, unless that keeps happening.
	quickReconnects := rate.NewLimiter(rate.Every(5*time.Second), 5)
	backoff := retry.Backoff{Most: maxReconnectPause}
	failures := 0
	for {
		lost, err := s.connect(ctx, peers)
		worked := s.line.IsUp()
		s.line.Down(err)
		if ctx.Err() != nil {
			return nil //nolint:nilerr // A connection that a shutdown ended has not failed.
		}
		if fatal := s.fatalError(err); fatal != nil {
			return fatal
		}
		if endsSession(err) {
			s.session = session{}
		}
		if worked {
			s.lost = lost
			failures = 0
			backoff.Reset()
		}
		if worked && quickReconnects.AllowN(a.options.Now(), 1) {
			a.options.Log.Info("reconnecting to the Discord gateway", "shard", s.id, "reason", err)
			continue
		}
		failures++
		if failures >= maxFailedResumes {
			s.session = session{}
		}
		a.options.Log.Warn("lost the Discord gateway; trying again", "shard", s.id, "error", err)
		// The random part keeps processes that collided at login from colliding again.
		pause := backoff.Next() + rand.N(time.Second)
		if !a.timers.sleep(ctx, max(pause, platform.RetryAfter(err))) {
			return nil
		}
	}
}

// fatalError returns an error if no other attempt at connecting can succeed.
func (s *shard) fatalError(cause error) error {
	switch code := closeCode(cause); {
	case code == closeBadToken, isBadToken(cause):
		return errBadToken
	case code >= closeInvalidShard && code <= closeDisallowedIntents:
		return fmt.Errorf("the Discord gateway refused shard %d of %d for good: %w", s.id, s.adapter.options.Shards, cause)
	default:
		return nil
	}
}

// endsSession reports whether Discord closed a socket in a way that rules out resuming.
func endsSession(cause error) bool {
	code := closeCode(cause)
	return code == closeNotLoggedIn || code == closeBadSequence || code == closeSessionTimedOut
}

// connect returns why the connection ended, and the last time at which it was known to work.
func (s *shard) connect(ctx context.Context, peers leaser) (lost time.Time, err error) {
	address := s.session.resumeURL
	if s.session.id == "" {
		if address, err = s.adapter.awaitLogin(ctx, peers, s.id); err != nil {
			return time.Time{}, err
		}
		s.session = session{resumeURL: address}
	}
	opened, err := openSocket(ctx, address)
	if err != nil {
		return time.Time{}, err
	}
	err = s.introduce(opened)
	if err == nil {
		lost, err = s.listen(ctx, opened)
	}
	code := closeToResume
	if ctx.Err() != nil {
		code = websocket.CloseNormalClosure
	}
	opened.close(code)
	return lost, err
}

type identification struct {
	Token      string           `json:"token"`
	Intents    discordgo.Intent `json:"intents"`
	Shard      [2]int           `json:"shard"`
	Properties clientProperties `json:"properties"`
}

type clientProperties struct {
	OS      string `json:"os"`
	Browser string `json:"browser"`
	Device  string `json:"device"`
}

type resumption struct {
	Token     string `json:"token"`
	SessionID string `json:"session_id"`
	Sequence  int64  `json:"seq"`
}

// introduce resumes the session if there is one, and otherwise logs in.
func (s *shard) introduce(to *socket) error {
	options := s.adapter.options
	if s.session.id != "" {
		return write(to, opResume, resumption{Token: options.Token, SessionID: s.session.id, Sequence: s.session.sequence})
	}
	return write(to, opIdentify, identification{
		Token:      options.Token,
		Intents:    discordgo.IntentsGuilds,
		Shard:      [2]int{s.id, options.Shards},
		Properties: clientProperties{OS: runtime.GOOS, Browser: "croupier", Device: "croupier"},
	})
}

// listen reads events and sends heartbeats until the socket is of no more use.
func (s *shard) listen(ctx context.Context, from *socket) (lost time.Time, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	readings := make(chan reading)
	go from.readAll(ctx, readings)

	now := s.adapter.options.Now
	beats := s.adapter.timers.every(min(from.interval, maxBeatInterval))
	heard := now()
	// Any packet answers a heartbeat, since its own answer may be behind thousands of events.
	unanswered := false
	for err == nil {
		select {
		case <-ctx.Done():
			err = ctx.Err()
		case <-beats:
			if unanswered {
				return heard, errDeadSocket
			}
			unanswered = true
			err = s.beat(from)
		case read := <-readings:
			err = read.err
			if err == nil {
				heard = now()
				unanswered = false
				err = s.handleEvent(from, read.event)
			}
		}
	}
	if unanswered {
		return heard, err
	}
	return now(), err
}

func (s *shard) beat(to *socket) error {
	var sequence *int64
	if s.session.sequence > 0 {
		sequence = &s.session.sequence
	}
	return write(to, opHeartbeat, sequence)
}

// handleEvent returns an error if the event ends the connection.
func (s *shard) handleEvent(from *socket, event discordgo.Event) error {
	switch event.Operation {
	case opDispatch:
		s.session.sequence = cmp.Or(event.Sequence, s.session.sequence)
		if s.tap != nil {
			s.tap(event)
		}
		return s.dispatch(event)
	case opHeartbeat:
		return s.beat(from)
	case opReconnect:
		return errReconnect
	case opInvalidSession:
		if resumable := string(event.RawData) == "true"; !resumable {
			s.session = session{}
		}
		return errInvalidSession
	default:
		return nil
	}
}
