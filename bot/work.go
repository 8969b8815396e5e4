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

// startWork runs a command's slow part in a pool and delivers its reply. The shell's runs at once, until interrupted.
func (b *Bot) startWork(ctx context.Context, request *chat.Request, name string, outcome command.Outcome) error {
	lang := b.language(request)
	pictures := b.replyLimits(request).Pictures
	if request.Shell != nil {
		pictures = request.Shell.Picture
	}
	var reply chat.Reply
	work := func(ctx context.Context) (err error) {
		reply, err = outcome.Work(ctx, pictures)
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
		return b.deliver(ctx, request, command.Outcome{Reply: reply})
	}

	piece := process.Piece{
		Work: func() error { return b.untilInterrupted(request, work) },
		Then: func() error { return b.deliver(ctx, request, command.Outcome{Reply: reply}) },
	}
	if outcome.Effort == command.Long {
		piece.Accepted = func(ahead int) { b.announceWork(ctx, request, b.languageFor(request, chat.Public), ahead) }
	}
	return b.submit(ctx, request, name, outcome.Effort, piece)
}

// untilInterrupted runs work with a context that ends at an interrupt or a Stop, at the deadline or at shutdown.
func (b *Bot) untilInterrupted(request *chat.Request, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(b.process.Stopping, workDeadline)
	defer cancel()
	go func() {
		defer cancel()
		b.stops.Await(ctx, request)
	}()
	return work(ctx)
}

// submit gives a request's slow part to its pool, or tells the user why the pool will not take it.
func (b *Bot) submit(ctx context.Context, request *chat.Request, name string, effort command.Effort, piece process.Piece) error {
	piece.Owner = person(request)
	// Handle has returned by the time that the piece runs.
	piece.Failed = func(err error) { b.fail(request, name, false, err) }
	switch refused := b.pools[effort].Submit(piece); {
	case refused == nil:
		return nil
	case errors.Is(refused, process.ErrShareUsed):
		return b.refuse(ctx, request, "work.one-each")
	default:
		return b.refuse(ctx, request, "fault.busy")
	}
}

// announceWork says that long work has been accepted. It spends a post on that only if the work has to wait.
func (b *Bot) announceWork(ctx context.Context, request *chat.Request, lang *text.Language, ahead int) {
	notice := chat.Reply{Interim: true, Message: chat.Message{Text: lang.Say("work.running")}}
	if ahead > 0 {
		notice.Text = lang.Say("work.queued", text.Count(ahead))
	} else if request.Respond == nil || request.AlertLength > 0 {
		return
	}
	if err := b.process.Guard(func() error { return b.deliver(ctx, request, command.Outcome{Reply: notice}) }); err != nil {
		b.options.Log.Warn("could not say that work is queued", "community", request.Place.Community, "error", err)
	}
}
