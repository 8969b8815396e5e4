package outbox

import (
	"errors"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
)

const (
	// barredPause spaces out posts that may be refused, since platforms punish a flood of refusals.
	barredPause = 10 * time.Second
	// A post that has failed setAsideAfter times lets the others pass, and after hopelessAfter it is tried seldom.
	setAsideAfter = 3
	hopelessAfter = 30
	maxBackoff    = time.Minute
	// hopelessPause is well within the time that a decision waits to be shown.
	hopelessPause = 5 * time.Minute
)

// failed records a post that was not made, and returns the least time to wait before the chat's next one.
func (p *Batch) failed(tx *state.Tx, err error) time.Duration {
	if retry, ok := errors.AsType[*chat.RetryAfterError](err); ok {
		return retry.Wait
	}
	// The post is made again at the community's new address.
	if _, moved := errors.AsType[*chat.MovedError](err); moved {
		return 0
	}
	switch {
	case errors.Is(err, chat.ErrForbidden):
		box := Of(tx, p.chatID)
		box.Barred = true
		box.Parked = true
		return barredPause
	case errors.Is(err, chat.ErrGone), errors.Is(err, chat.ErrRejected):
		p.redirectOrDrop(tx, errors.Is(err, chat.ErrGone))
		return 0
	default:
		return p.putOff(tx, errors.Is(err, chat.ErrClosed))
	}
}

// redirectOrDrop finds another way for a post that will never go through as it is, or else gives it up.
func (p *Batch) redirectOrDrop(tx *state.Tx, gone bool) {
	box := Of(tx, p.chatID)
	isNews := len(p.notes) > 0 && !p.notes[0].Answer
	switch {
	case p.replaces != "":
		forgetMessage(box, p.replaces)
	case gone && isNews && p.Place.Topic != "":
		leaveTopic(box, p.Place.Topic)
	default:
		p.finish(tx, chat.Posted{})
	}
}

// putOff has the whole chat wait at first, which keeps its posts in order, and then only the post that fails.
func (p *Batch) putOff(tx *state.Tx, closed bool) time.Duration {
	box := Of(tx, p.chatID)
	box.Failures++
	own := p.retry(box)
	own.Failures++
	pause := backoff(own.Failures)
	if !closed && own.Failures < setAsideAfter {
		return pause
	}
	own.At = tx.Now.Add(pause)
	if closed {
		// Whatever else waits for the topic would fare no better.
		for topic, retry := range box.Waiting {
			if topic == p.Place.Topic {
				*retry = Retry{Failures: own.Failures, At: tx.Now.Add(max(pause, barredPause)), Closed: true}
			}
		}
	}
	return 0
}

func backoff(failures int) time.Duration {
	if failures >= hopelessAfter {
		return hopelessPause
	}
	return min(time.Second<<(failures-1), maxBackoff)
}

// retry returns the record of the batch's screen or first note. If that has gone meanwhile, it is a blank one.
func (p *Batch) retry(box *Outbox) *Retry {
	if screen := box.Screen(p.Table); screen != nil {
		return &screen.Retry
	}
	for i := range box.Notes {
		if len(p.notes) > 0 && box.Notes[i].Serial == p.notes[0].Serial {
			return &box.Notes[i].Retry
		}
	}
	return &Retry{}
}

// recovered notes a post that went through. If it had failed before, or ends a run of failures, the fault
// was the platform's and is over.
func (p *Batch) recovered(tx *state.Tx) {
	box := Of(tx, p.chatID)
	if p.retry(box).Failures > 0 || box.Failures >= hopelessAfter {
		for _, retry := range box.Waiting {
			if !retry.Closed {
				retry.At = 0
			}
		}
	}
	box.Failures = 0
	box.Barred = false
	Reopen(tx, chat.Place{Chat: p.chatID, Topic: p.Place.Topic})
}

// leaveTopic sends the results and announcements of a topic that was deleted to the chat itself.
func leaveTopic(box *Outbox, topic string) {
	for i := range box.Notes {
		if note := &box.Notes[i]; note.Topic == topic && !note.Answer {
			note.Topic = ""
		}
	}
}

// forgetMessage notes that a message cannot be edited, so that whatever was to replace it is posted afresh.
func forgetMessage(box *Outbox, message string) {
	for i := range box.Screens {
		if box.Screens[i].Message == message {
			box.Screens[i].Message = ""
		}
		if box.Screens[i].Buried == message {
			box.Screens[i].Buried = ""
		}
	}
	for i := range box.Digests {
		if box.Digests[i].Message == message {
			box.Digests[i].Message = ""
		}
	}
	for i := range box.Notes {
		if box.Notes[i].Replaces == message {
			box.Notes[i].Replaces = ""
		}
	}
}
