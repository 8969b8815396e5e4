package web

import (
	"encoding/json"
	"net/http"
	"sync/atomic"
	"time"

	"croupier/bot/chat"
)

// progressGap is how often a form hears how far its work has got.
const progressGap = 200 * time.Millisecond

// formAct is what a press does with a form, if anything.
type formAct string

const (
	submitting formAct = "submit"
	quoting    formAct = "quote"
	stopping   formAct = "stop"
)

func (a formAct) isKnown() bool { return a == "" || a == submitting || a == quoting || a == stopping }

// progress is how much of some work is done, in thousandths.
type progress struct{ thousandths atomic.Int64 }

func (p *progress) note(done, total int64) {
	p.thousandths.Store(int64(1000 * float64(done) / float64(total)))
}

// formLine is one line of the answer to a form. Each has the share of the work that is Done, until the last.
type formLine struct {
	Done   float64 `json:"done"`
	Answer *answer `json:"answer,omitempty"`
	// Field names the field that the answer refuses.
	Field string `json:"field,omitempty"`
}

// answerForm writes lines of JSON. If they end with no answer, the page says that the server is unavailable.
func (s *Site) answerForm(w http.ResponseWriter, r *http.Request, act formAct, replies <-chan chat.Reply, done *progress) error {
	// A Stop is answered only if it fails.
	if act == stopping && len(replies) > 0 {
		return errUnavailable
	}
	w.Header().Set("Content-Type", "application/x-ndjson")
	w.Header().Set("X-Accel-Buffering", "no")
	if act == stopping {
		return nil
	}
	s.allowSlowReply(w)
	lines, ticker, tooLate := json.NewEncoder(w), time.NewTicker(progressGap), time.After(replyTimeout)
	defer ticker.Stop()
	// A write fails only if the page has gone, which ends the request's context.
	for {
		select {
		case reply := <-replies:
			_ = lines.Encode(formLine{Done: 1, Answer: new(answerOf(reply)), Field: reply.Field})
			return nil
		case <-ticker.C:
			_ = lines.Encode(formLine{Done: float64(done.thousandths.Load()) / 1000})
			_ = http.NewResponseController(w).Flush()
		case <-r.Context().Done():
			return nil
		case <-tooLate:
			return nil
		}
	}
}
