package bot

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/process"
)

// A person may send commandBurst commands at once, and then commandRate a second.
const (
	commandRate  = 3
	commandBurst = 20
)

// person names a request's user among those of every platform.
func person(request *chat.Request) string { return request.Place.Platform() + ":" + request.User.ID }

// Handle carries out a request and answers it. A fault in one request, even a panic, harms no other.
func (b *Bot) Handle(ctx context.Context, request chat.Request) {
	started := time.Now()
	// name is what the metrics and the log call the request.
	name := "event"
	mayBeTalk := false
	err := b.process.Guard(func() error {
		if request.Event != chat.Typed && request.Event != chat.Pressed {
			return b.handleEvent(ctx, &request)
		}
		if invocation := b.modules.Commands.Match(&request); invocation != nil {
			name = invocation.Name()
			if err := b.handleCommand(ctx, &request, invocation); !errors.Is(err, command.ErrTalk) {
				mayBeTalk = invocation.MayBeTalk()
				return err
			}
		}
		name = "chatter"
		b.respond(&request, chat.Reply{}, outbox.Artwork{})
		return nil
	})
	if err != nil {
		b.fail(&request, name, mayBeTalk, err)
	}
	b.process.CountRequest(name, err, time.Since(started))
}

// handleCommand holds the user to the command rate, and finds out what the command cannot ask in its transaction.
func (b *Bot) handleCommand(ctx context.Context, request *chat.Request, invocation *command.Invocation) error {
	if allowed, first := b.commands.Spend(person(request), b.options.Now()); !allowed && !b.options.Unlimited {
		// A refusal that has to be posted is given only once, or it would add to the flood.
		if request.Respond == nil && (!first || invocation.MayBeTalk()) {
			return nil
		}
		return b.refuse(ctx, request, "command.rate")
	}
	facts := command.Facts{
		Unlimited: b.options.Unlimited,
		Crowded:   b.crowded(request.Place),
		Forms:     b.replyLimits(request).Forms,
	}
	facts.Linker, _ = b.options.Senders[request.Place.Platform()].(chat.Linker)
	if invocation.AsksAdmin() && request.IsAdmin != nil {
		var err error
		facts.Admin, err = request.IsAdmin(ctx)
		if err != nil && !invocation.MayBeTalk() {
			b.process.Complain(slog.LevelWarn, "admin check failed", err, "community", request.Place.Community)
			return b.refuse(ctx, request, "fault.admin-check")
		}
	}
	return b.carryOut(ctx, request, invocation, facts)
}

// carryOut runs a command and answers it.
func (b *Bot) carryOut(ctx context.Context, request *chat.Request, invocation *command.Invocation, facts command.Facts) error {
	done, err := b.commit(ctx, request, invocation, facts)
	switch {
	case errors.Is(err, state.ErrDuplicate):
		b.respond(request, chat.Reply{}, outbox.Artwork{})
	case errors.Is(err, command.ErrStranger):
		// The private chat has its own table back, or every command would be refused for good.
		refused := refusal(b.language(request).Say("command.stranger"))
		return b.deliver(ctx, request, command.Outcome{Reply: refused, Visit: &command.Visit{}})
	case err != nil:
		return err
	case done.Needs != nil:
		return b.meet(ctx, request, invocation, facts, done.Needs)
	case done.Work != nil:
		return b.startWork(ctx, request, invocation.Name(), done.Outcome)
	case done.away:
		return b.deliver(ctx, request, done.Outcome)
	default:
		if done.redraw != nil {
			b.sender.Redraw(ctx, request, done.redraw)
		}
		b.respond(request, done.direct, done.Artwork)
	}
	return nil
}

// meet gets a command what it needs, and carries it out again.
func (b *Bot) meet(ctx context.Context, request *chat.Request, invocation *command.Invocation, facts command.Facts, needs *command.Needs) error {
	if needs.Home != "" {
		return b.carryOut(ctx, request, invocation.Visiting(needs.Home), facts)
	}
	again := func() error { return b.carryOut(ctx, request, invocation, facts) }
	if needs.Prepare != nil {
		facts.Prepared = true
		prepare := func() error {
			needs.Prepare()
			return nil
		}
		return b.submit(ctx, request, invocation.Name(), command.Moderate, process.Piece{Work: prepare, Then: again})
	}
	// If the platform cannot say, the member is left blank and matches nobody.
	facts.Checked = &chat.User{}
	if member, err := request.Current(ctx, needs.Member); err == nil {
		facts.Checked = &member
	}
	return again()
}

// committed is what is left to do once a command's transaction has ended.
type committed struct {
	command.Outcome
	// direct is the part of the reply that was not queued.
	direct chat.Reply
	// redraw, if set, is the edit of the pressed message, for which the chat has been leased.
	redraw *outbox.Batch
	// away says that the transaction was another community's, so nothing was queued.
	away bool
}

// commit runs a command in one transaction, which also queues any reply that has to be posted.
func (b *Bot) commit(ctx context.Context, request *chat.Request, invocation *command.Invocation, facts command.Facts) (done committed, err error) {
	if atHome, home := invocation.InHome(); atHome != nil {
		done.away = true
		// Everyone is the admin of their own private chat.
		facts.Admin = false
		err = b.communities.Transact(ctx, &home.Place, request.ID, atHome.Keys, func(tx *state.Tx) (err error) {
			facts.Stale = b.outages.IsStale(home)
			done.Outcome, err = atHome.Run(tx, facts)
			return err
		})
		return done, err
	}
	claim := b.sender.Claim(request.Place)
	err = b.communities.Transact(ctx, &request.Place, request.ID, invocation.Keys, func(tx *state.Tx) (err error) {
		claim.Restart()
		facts.Stale = b.outages.IsStale(request)
		if done.Outcome, err = invocation.Run(tx, facts); err != nil || done.Needs != nil {
			return err
		}
		b.noteLanguages(tx, request)
		noteSignsOfLife(tx, request)
		done.direct = route(tx, request, done.Reply, done.Artwork)
		if done.Work == nil {
			done.redraw = claim.LeaseRedraw(tx, request)
		}
		b.leasePost(tx, claim, request.Place.Chat)
		return nil
	})
	claim.Finish(err)
	return done, err
}
