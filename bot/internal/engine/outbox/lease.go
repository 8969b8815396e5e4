package outbox

import (
	"math/rand/v2"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
)

const (
	// PostTimeout is how long a post may take. It outlasts the flood waits that Telegram sleeps through, since giving
	// up sooner would post twice.
	PostTimeout = 20 * time.Second
	// leaseLength is how long a chat stays with a holder that may have died. The post is then made again.
	leaseLength = PostTimeout + 2*time.Second
)

// NewHolder returns a name for whoever takes a chat's lease. It is never 0, which stands for nobody.
func NewHolder() uint64 { return rand.Uint64() | 1 }

// Lease takes a chat's next post, or returns nil if there is none or it is not yet time. No other post is made to the
// chat until RecordPost. pausedUntil is the end of any wait that the platform has asked of every chat.
func Lease(tx *state.Tx, chatID string, holder uint64, pausedUntil state.Instant) *Batch {
	box := Of(tx, chatID)
	// The holder may meet its own lease, if a commit went through but the transaction was run again.
	if box.NextSend > tx.Now && box.Sender != holder {
		return nil
	}
	if pausedUntil > tx.Now {
		box.NextSend = pausedUntil
		return nil
	}
	batch := nextPost(tx, chatID)
	if batch != nil {
		batch.hold(tx, holder)
	}
	return batch
}

// LeaseEdit takes the post that would next edit a message, without waiting for the chat's pace. It returns nil if there
// is none, or another post is on its way. No other post is made to the chat until RecordEdit.
func LeaseEdit(tx *state.Tx, chatID, message string, holder uint64) *Batch {
	return leaseUnpaced(tx, chatID, holder, func() *Batch { return nextEditOf(tx, chatID, message) })
}

// LeaseNewTable is LeaseEdit for a chat's next post, if that is a table or a result in a new message.
func LeaseNewTable(tx *state.Tx, chatID string, holder uint64) *Batch {
	return leaseUnpaced(tx, chatID, holder, func() *Batch { return nextNewTable(tx, chatID) })
}

func leaseUnpaced(tx *state.Tx, chatID string, holder uint64, next func() *Batch) *Batch {
	if box := Of(tx, chatID); box.Sender != 0 && box.NextSend > tx.Now {
		return nil
	}
	batch := next()
	if batch != nil {
		batch.hold(tx, holder)
	}
	return batch
}

func (p *Batch) hold(tx *state.Tx, holder uint64) {
	box := Of(tx, p.chatID)
	// A holder that has died may have made its post first.
	if box.Sender != 0 && box.Sender != holder {
		box.Spent = append(box.Spent, box.NextSend)
	}
	p.holder = holder
	p.pacedUntil = box.NextSend
	box.Sender = holder
	box.NextSend = tx.Now.Add(leaseLength)
}

// RecordPost ends the lease with what came of the post, and has the chat wait at least its pace. It reports whether
// the post counts as shown. If another holder has taken the lease over, nothing is recorded.
func (p *Batch) RecordPost(tx *state.Tx, posted chat.Posted, err error, pace chat.Pace) (shown bool) {
	box := Of(tx, p.chatID)
	if box.Sender != p.holder {
		return false
	}
	var pause time.Duration
	if err == nil {
		p.done(tx, posted)
		pause = p.dwell()
	} else {
		pause = p.failed(tx, err)
	}
	box.Sender = 0
	// A post that failed may have been counted by the platform all the same.
	box.NextSend = max(tx.Now.Add(pause), box.spend(1+posted.TidyingEdits, pace, tx.Now))
	return err == nil
}

// RecordEdit is RecordPost for a batch from LeaseEdit or LeaseNewTable, which does not spend the chat's pace. Message
// is the id of the one that now shows it. A post that failed is left to be made in the usual way.
func (p *Batch) RecordEdit(tx *state.Tx, message string, err error) (shown bool) {
	box := Of(tx, p.chatID)
	if box.Sender != p.holder {
		return false
	}
	box.Sender = 0
	box.NextSend = p.pacedUntil
	if err != nil {
		return false
	}
	// An edit through a press needs no right to post, and so says nothing of that right.
	barred := box.Barred
	p.done(tx, chat.Posted{ID: message})
	box.Barred = barred
	return true
}
