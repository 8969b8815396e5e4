package telegram

import (
	"cmp"
	"errors"
	"strconv"
	"sync"
	"time"

	"croupier/bot/chat"
)

const (
	// lineName names the one line that all of a bot's updates come over.
	lineName = "telegram"
	// stalledLine is never up. A chat that is behind with its updates is said to be on it, which stops its clocks.
	stalledLine = "stalled"
)

var (
	errNotConnected = errors.New("not connected")
	errNoPollYet    = errors.New("no poll has been answered yet")
	errNoMenu       = errors.New("the commands are not registered")
)

// Ready returns why updates cannot arrive or the commands are not on offer, or nil.
// A process that is waiting for its turn to poll is ready.
func (a *Adapter) Ready() error {
	h := &a.health
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.connected {
		return errNotConnected
	}
	return cmp.Or(h.lineFault, h.menuFault)
}

// LineOf names the same line for every place, but for a chat that is behind with its updates.
func (a *Adapter) LineOf(place chat.Place) string {
	chatID, _ := strconv.ParseInt(place.Chat, 10, 64)
	if in := a.latestInbox.Load(); in != nil && in.isBehind(chatID) {
		return stalledLine
	}
	return lineName
}

// Lines returns the line, unless it is another process's.
func (a *Adapter) Lines() []chat.Line {
	h := &a.health
	h.mu.Lock()
	defer h.mu.Unlock()
	if a.options.Shared && !h.polling && a.options.Webhook == "" {
		return nil
	}
	return []chat.Line{{Name: lineName, Since: h.since}}
}

// health is what Ready and Lines report.
type health struct {
	mu        sync.Mutex
	connected bool
	polling   bool
	// since is when updates last began to arrive without a break, or zero.
	since time.Time
	// delivery is when the webhook was last set or called.
	delivery  time.Time
	lineFault error
	menuFault error
}

func (h *health) begin(options Options) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.connected = true
	h.menuFault = errNoMenu
	h.lineFault = errNoPollYet
	if options.Webhook != "" {
		h.lineFault = errWebhookGone
	}
}

func (h *health) end() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.connected = false
	h.since = time.Time{}
}

// setPolling notes that this process has taken over the poll, or leaves it to another.
func (h *health) setPolling(polling bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.polling = polling
	h.since = time.Time{}
	h.lineFault = nil
	if polling {
		h.lineFault = errNoPollYet
	}
}

func (h *health) up(now time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.lineFault = nil
	if h.since.IsZero() {
		h.since = now
	}
}

func (h *health) down(fault error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.lineFault = fault
	h.since = time.Time{}
}

func (h *health) isUp() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return !h.since.IsZero()
}

// delivered notes that the webhook works now, whatever failures came before.
func (h *health) delivered(now time.Time) {
	h.up(now)
	h.mu.Lock()
	defer h.mu.Unlock()
	h.delivery = now
}

func (h *health) lastDelivery() time.Time {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.delivery
}

func (h *health) setMenuFault(fault error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.menuFault = fault
}
