package bot

import (
	"context"
	"errors"
	"runtime"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/process"
	"croupier/bot/internal/text"
)

// workDeadline is when a simulation in chat stops and reports what it has.
const workDeadline = time.Minute

// newPools gives each length of work its own pool, so that a hint never waits for a martingale or a simulation.
func newPools(p *process.Process) map[command.Effort]*process.Pool {
	const queue, share = 256, 8
	cores := runtime.GOMAXPROCS(0)
	simulating := max(1, cores/2)
	return map[command.Effort]*process.Pool{
		command.Brief:    p.NewPool(max(2, cores), queue, share),
		command.Moderate: p.NewPool(max(2, cores), queue, share),
		command.Long:     p.NewPool(simulating, 12*simulating, 1),
	}
}

// slowPart is the part of a request that runs in a pool.
type slowPart struct {
	// command is the name for the log.
	command string
	effort  command.Effort
	// accepted, if set, is told how many pieces of work must finish first.
	accepted func(ahead int)
	work     func() error
	// then runs if the work succeeds, once the user is free to ask for more.
	then func() error
}

// startWork runs a command's slow part in a pool and delivers its reply. The shell's runs at once, until interrupted.
func (b *Bot) startWork(ctx context.Context, request *chat.Request, name string, outcome command.Outcome) error {
	lang := b.language(request)
	var reply chat.Reply
	work := func(ctx context.Context) (err error) {
		reply, err = outcome.Work(ctx, b.wantsPictures(request))
		reply.InPlace = outcome.Reply.InPlace
		if problem, ok := errors.AsType[*text.Problem](err); ok {
			reply = refusal(problem.In(lang))
			return nil
		}
		return err
	}
	if request.Shell != nil {
		if err := work(ctx); err != nil {
			return err
		}
		return b.deliver(ctx, request, reply)
	}

	part := slowPart{
		command: name,
		effort:  outcome.Effort,
		work:    func() error { return b.untilInterrupted(request.Interrupt, work) },
		then:    func() error { return b.deliver(ctx, request, reply) },
	}
	if outcome.Effort == command.Long {
		part.accepted = func(ahead int) { b.announceWork(ctx, request, lang, ahead) }
	}
	return b.submit(ctx, request, part)
}

// untilInterrupted runs work with a context that ends at an interrupt, at the deadline or at shutdown.
func (b *Bot) untilInterrupted(interrupt <-chan struct{}, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(b.process.Stopping, workDeadline)
	defer cancel()
	go func() {
		select {
		case <-interrupt:
			cancel()
		case <-ctx.Done():
		}
	}()
	return work(ctx)
}

// submit gives a slow part to its pool, or tells the user why the pool will not take it. Handle has returned by the
// time that the part runs, so its faults are reported here.
func (b *Bot) submit(ctx context.Context, request *chat.Request, part slowPart) error {
	var err error
	refused := b.pools[part.effort].Submit(process.Piece{
		Owner:    person(request),
		Accepted: part.accepted,
		Work:     func() { err = b.process.Guard(part.work) },
		Finished: func() {
			if err == nil {
				err = b.process.Guard(part.then)
			}
			if err != nil {
				b.fail(request, part.command, false, err)
			}
		},
	})
	switch {
	case refused == nil:
		return nil
	case errors.Is(refused, process.ErrShareUsed):
		return b.refuse(ctx, request, "work.one-each")
	default:
		return b.refuse(ctx, request, "fault.busy")
	}
}

func (b *Bot) wantsPictures(request *chat.Request) bool {
	if request.Shell != nil {
		return request.Shell.Picture
	}
	return b.replyLimits(request).Pictures
}

// announceWork says that long work has been accepted. It spends a post on that only if the work has to wait.
func (b *Bot) announceWork(ctx context.Context, request *chat.Request, lang *text.Language, ahead int) {
	notice := chat.Reply{Interim: true, Message: chat.Message{Text: lang.Say("work.running")}}
	if ahead > 0 {
		notice.Text = lang.Say("work.queued", text.Count(ahead))
	} else if request.Respond == nil || request.AlertLength > 0 {
		return
	}
	if err := b.process.Guard(func() error { return b.deliver(ctx, request, notice) }); err != nil {
		b.options.Log.Warn("could not say that work is queued", "community", request.Place.Community, "error", err)
	}
}
