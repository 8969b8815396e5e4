package telegram

import (
	"cmp"
	"errors"
	"strconv"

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
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.session == nil {
		return errNotConnected
	}
	_, fault := a.line.State()
	return cmp.Or(fault, a.menuFault.Get())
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
	if a.options.Shared && !a.polling.Load() && a.options.Webhook == "" {
		return nil
	}
	since, _ := a.line.State()
	return []chat.Line{{Name: lineName, Since: since}}
}

// leavePolling notes that the poll is left to another process, which is no fault.
func (a *Adapter) leavePolling() {
	a.polling.Store(false)
	a.line.Down(nil)
}

// noteDelivery notes that the webhook works now, whatever failures came before.
func (a *Adapter) noteDelivery() {
	now := a.options.Now()
	a.line.Up(now)
	a.delivery.Set(now)
}
