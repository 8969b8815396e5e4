package telegram

import (
	"context"
	"sync"

	"croupier/bot/chat"
)

// session is the adapter during one Run, when it has a bot to call and knows who it is.
type session struct {
	*Adapter
	handler chat.Handler
	self    user
	admins  *admins
	threads *commentThreads
	// busy counts the deliveries being handled and the presses that have yet to be answered.
	busy sync.WaitGroup
	// answering holds the ids of the presses that have yet to be answered.
	answering sync.Map
}

// run returns once it has stopped receiving, and every update that it took has been answered.
func (s *session) run(ctx context.Context) (err error) {
	s.health.begin(s.options)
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
	s.health.end()
	stopMenu()
	menu.Wait()
	s.busy.Wait()
	return err
}

// storeName names a lease or a shelf of this bot's.
func (s *session) storeName(suffix string) string { return "telegram-" + formatID(s.self.ID) + suffix }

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
