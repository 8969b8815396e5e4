package outbox

import (
	"errors"
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
)

const (
	// SweepTimeout is how long a sweep may take, since the chat's next post may be waiting behind it.
	SweepTimeout = 3 * time.Second
	// sweepSize is within what Discord lets a channel delete at once.
	sweepSize = 3
	// A deletion that fails, or whose process dies, is tried again after sweepPause. That doubles each time, and
	// sweepAttempts of them take about two hours.
	sweepPause    = 15 * time.Second
	sweepAttempts = 10
)

// Sweep is some messages whose time has come. It needs no lease, since deleting one twice does no harm.
type Sweep struct {
	// Place is the chat, as the platform knows it.
	Place    chat.Place
	Messages []string

	chatID string
}

// TakeSweep returns the next messages to delete in a chat, or nil. They are put off in case that fails.
func TakeSweep(tx *state.Tx, chatID string) *Sweep {
	box := Of(tx, chatID)
	sweep := &Sweep{Place: tx.Address(chat.Place{Chat: chatID}), chatID: chatID}
	box.Leftovers = slices.DeleteFunc(box.Leftovers, func(left Leftover) bool {
		outOfReach := left.Address != sweep.Place.Chat || left.Attempts == sweepAttempts
		// A press may have brought an idle table's message back into use.
		wanted := !tx.Settings().Tidy || box.showsTable(left.Message)
		return left.Goes.DueBy(tx.Now) && (outOfReach || wanted)
	})
	for at := range box.Leftovers {
		if left := &box.Leftovers[at]; left.Goes.DueBy(tx.Now) && len(sweep.Messages) < sweepSize {
			sweep.Messages = append(sweep.Messages, left.Message)
			left.Goes = tx.Now.Add(sweepPause << left.Attempts)
			left.Attempts++
		}
	}
	if len(sweep.Messages) == 0 {
		return nil
	}
	return sweep
}

// Record notes that the first so many messages were deleted. Err is why the next one was not, if there is one.
func (s *Sweep) Record(tx *state.Tx, deleted int, err error) {
	box := Of(tx, s.chatID)
	for _, message := range s.Messages[:deleted] {
		forgetMessage(box, message)
	}
	box.dropLeftovers(s.Messages[:deleted]...)
	if errors.Is(err, chat.ErrRejected) || errors.Is(err, chat.ErrGone) {
		// So it is with Telegram's messages after 48 hours.
		box.dropLeftovers(s.Messages[deleted])
	}
	if retry, asked := errors.AsType[*chat.RetryAfterError](err); asked {
		box.putOffSweeps(s.Messages, tx.Now.Add(retry.Wait))
	}
	dropBlankScreens(box)
}

// putOffSweeps obeys a platform's request to wait, which counts as no attempt at the messages that it held up.
func (o *Outbox) putOffSweeps(heldUp []string, until state.Instant) {
	for at := range o.Leftovers {
		switch left := &o.Leftovers[at]; {
		case left.Attempts > 0 && slices.Contains(heldUp, left.Message):
			left.Goes = until
			left.Attempts--
		case left.Goes != 0:
			left.Goes = max(left.Goes, until)
		}
	}
}
