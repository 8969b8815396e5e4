package telegram

import (
	"context"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"croupier/bot/chat"
)

// session is the adapter during one Run, when it has a bot to call and knows who it is.
type session struct {
	*Adapter
	handler chat.Handler
	self    Identity
	// rosters holds each group's admins, and comments the threads that are comments on a channel's post.
	rosters  *lru.Cache[int64, *roster]
	comments *lru.Cache[thread, struct{}]
	// busy counts the deliveries being handled and the presses that have yet to be answered.
	busy sync.WaitGroup
	// answering holds the ids of the presses that have yet to be answered.
	answering sync.Map
}

// run returns once it has stopped receiving, and every update that it took has been answered.
func (s *session) run(ctx context.Context) (err error) {
	s.menuFault.Set(errNoMenu)
	s.line.Down(errNoPollYet)
	if s.options.Webhook != "" {
		s.line.Down(errWebhookGone)
	}
	s.setSession(s)
	var menu sync.WaitGroup
	menuCtx, stopMenu := context.WithCancel(ctx)
	menu.Go(func() { s.registerMenus(menuCtx) })
	if s.options.Webhook == "" {
		err = s.pollWhileLeased(ctx)
	} else {
		err = s.serveWebhook(ctx)
	}
	s.setSession(nil)
	s.line.Down(errNotConnected)
	stopMenu()
	menu.Wait()
	s.busy.Wait()
	return err
}

// storeName names a lease or a spool of this bot's.
func (s *session) storeName(suffix string) string { return "telegram-" + formatID(s.self.ID) + suffix }

// storeTimeout bounds a use of the store that polling waits for.
const storeTimeout = 2 * time.Second

func (s *session) writeSpool(ctx context.Context, suffix string, add []chat.Item, remove []string) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	return s.handler.Spool(ctx, s.storeName(suffix), add, remove)
}

func (s *session) readSpool(ctx context.Context, suffix string) ([]chat.Item, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	return s.handler.Spooled(ctx, s.storeName(suffix))
}

func (a *Adapter) setSession(s *session) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.session = s
}

// holdSession returns the running session, or nil. The session cannot end until the caller has called busy.Done.
func (a *Adapter) holdSession() *session {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.session != nil {
		a.session.busy.Add(1)
	}
	return a.session
}
