package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/store"
)

// Handle carries out a request and answers it. A fault in one request, even a panic, harms no other.
func (b *Bot) Handle(ctx context.Context, request chat.Request) {
	started := time.Now()
	name, mayBeTalk := "event", false
	err := b.guard(func() error {
		switch request.Event {
		case chat.Joined:
			return b.greet(ctx, &request)
		case chat.Returned:
			return b.returned(ctx, &request)
		case chat.Removed:
			return b.removed(ctx, &request)
		case chat.Left, chat.Arrived:
			return b.noteMembers(ctx, &request)
		case chat.Moved:
			return b.move(ctx, request.Place, request.MovedTo)
		}
		invocation := b.lineup.Commands.Match(&request)
		if invocation == nil {
			name = "chatter"
			b.respond(&request, chat.Reply{})
			return nil
		}
		name = invocation.Name()
		err := b.invoke(ctx, &request, invocation)
		if errors.Is(err, command.ErrTalk) {
			name = "chatter"
			b.respond(&request, chat.Reply{})
			return nil
		}
		mayBeTalk = invocation.MayBeTalk()
		return err
	})
	if err != nil {
		b.fail(&request, name, mayBeTalk, err)
	}
	b.metrics.request(name, err, time.Since(started))
}

// MayWant implements chat.Sifter.
func (b *Bot) MayWant(request chat.Request) bool { return b.lineup.Commands.Match(&request) != nil }

// guard turns a panic into an error.
func (b *Bot) guard(work func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			b.metrics.panics.Inc()
			err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	return work()
}

func (b *Bot) invoke(ctx context.Context, request *chat.Request, invocation *command.Invocation) error {
	if allowed, first := b.memory.allow(request, b.options.Now()); !allowed && !b.options.Unlimited {
		if request.Respond == nil && (!first || invocation.MayBeTalk()) {
			return nil
		}
		return b.deliver(ctx, request, refusal(b.language(request).Say("command.rate")))
	}
	facts := command.Facts{Unlimited: b.options.Unlimited, Crowded: b.jobs.crowded(request.Place), Forms: b.replyLimits(request).Forms}
	facts.Linker, _ = b.options.Senders[request.Place.Platform()].(chat.Linker)
	if invocation.AsksAdmin() && request.IsAdmin != nil {
		var err error
		if facts.Admin, err = request.IsAdmin(ctx); err != nil && !invocation.MayBeTalk() {
			b.complaints.log(slog.LevelWarn, "admin check failed", err, slog.String("community", request.Place.Community))
			return b.deliver(ctx, request, refusal(b.language(request).Say("fault.admin-check")))
		}
	}
	return b.carryOut(ctx, request, invocation, facts)
}

// carryOut runs a command, again if it asks for that, and answers it.
func (b *Bot) carryOut(ctx context.Context, request *chat.Request, invocation *command.Invocation, facts command.Facts) error {
	done, err := b.run(ctx, request, invocation, facts)
	if unprepared, ok := errors.AsType[*command.Unprepared](err); ok {
		facts.Prepared = true
		return b.prepare(ctx, request, invocation.Name(), unprepared.Prepare, func() error { return b.carryOut(ctx, request, invocation, facts) })
	}
	if unverified, ok := errors.AsType[*command.Unverified](err); ok {
		// If the platform cannot say, the member is left blank and matches nobody.
		facts.Member = &chat.User{}
		if member, err := request.Current(ctx, unverified.UserID); err == nil {
			facts.Member = &member
		}
		done, err = b.run(ctx, request, invocation, facts)
	}
	switch {
	case errors.Is(err, state.ErrDuplicate):
		b.respond(request, chat.Reply{})
	case errors.Is(err, command.ErrStranger):
		return b.deliver(ctx, request, refusal(b.language(request).Say("command.stranger")))
	case err != nil:
		return err
	case done.Work != nil:
		return b.startWork(ctx, request, invocation.Name(), done.Outcome)
	case done.visited:
		return b.deliverWithSheet(ctx, request, done.Reply, done.Sheet)
	default:
		b.redraw(ctx, request, done.redraw)
		b.respondWithSheet(request, done.direct, done.Sheet)
	}
	return nil
}

// committed is what is left to do once a command's transaction has ended.
type committed struct {
	command.Outcome
	// direct is the part of the reply that was not queued.
	direct chat.Reply
	redraw redrawLease
	// visited says that the transaction was another community's, so nothing was queued.
	visited bool
}

// run carries a command out in one transaction.
func (b *Bot) run(ctx context.Context, request *chat.Request, invocation *command.Invocation, facts command.Facts) (done committed, err error) {
	if visit, away := invocation.Visit(); visit != nil {
		done.visited = true
		err = b.transact(ctx, away, request.ID, visit.Keys, func(tx *state.Tx) (err error) {
			done.Outcome, err = visit.Run(tx, facts)
			return err
		})
		return done, err
	}
	err = b.transact(ctx, request, request.ID, invocation.Keys, func(tx *state.Tx) (err error) {
		facts.Stale = b.troubles.isStale(request)
		if done.Outcome, err = invocation.Run(tx, facts); err != nil {
			return err
		}
		b.memory.languages.Add(tx.ID, tx.Lang())
		noteSignsOfLife(tx, request)
		done.direct = route(tx, request, done.Reply, done.Sheet)
		if done.Work == nil {
			done.redraw = leaseRedraw(tx, request)
		}
		return nil
	})
	return done, err
}

// fail tells the user, in general terms, of a fault whose detail goes to the log.
func (b *Bot) fail(request *chat.Request, name string, mayBeTalk bool, err error) {
	b.complaints.log(slog.LevelError, "request failed", err, slog.String("command", name), slog.String("community", request.Place.Community))
	key := text.Key("fault.internal")
	if errors.Is(err, store.ErrRefused) {
		key = "fault.refused"
	} else if _, down := errors.AsType[*state.StoreError](err); down {
		key = "fault.store"
	} else if _, newer := errors.AsType[*state.NewerError](err); newer {
		key = "fault.newer"
	} else if errors.Is(err, state.ErrBusy) {
		key = "fault.busy"
	}
	reply := chat.Reply{Kind: chat.Fault, Message: chat.Message{Text: b.language(request).Say(key)}}
	switch {
	case request.Respond != nil:
		b.respond(request, reply)
	case request.Event == chat.Typed && !mayBeTalk:
		b.postDirectly(request.Place, reply.Message)
	}
}
