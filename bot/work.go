package bot

import (
	"context"
	"errors"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/text"
)

// workDeadline is when a simulation in chat stops and reports what it has.
const workDeadline = time.Minute

// startWork runs a command's slow part in a pool and delivers its reply. The shell's runs at once, until interrupted.
func (b *Bot) startWork(ctx context.Context, request *chat.Request, name string, outcome command.Outcome) error {
	lang := b.language(request)
	var reply chat.Reply
	var err error
	work := func(ctx context.Context) {
		err = b.guard(func() (err error) {
			reply, err = outcome.Work(ctx, b.wantsPictures(request))
			reply.InPlace = outcome.Reply.InPlace
			return err
		})
		if problem, ok := errors.AsType[*text.Problem](err); ok {
			reply, err = refusal(problem.In(lang)), nil
		}
	}
	finish := func() {
		if err == nil {
			err = b.guard(func() error { return b.deliver(ctx, request, reply) })
		}
		if err != nil {
			b.fail(request, name, false, err)
		}
	}
	if request.Shell != nil {
		work(ctx)
		finish()
		return nil
	}

	accepted := func(int) {}
	if outcome.Effort == command.Long {
		accepted = func(ahead int) { b.announceWork(ctx, request, lang, ahead) }
	}
	refused := b.pools[outcome.Effort].submit(person(request), accepted, func() {
		ctx, cancel := context.WithTimeout(b.stopping, workDeadline)
		defer cancel()
		go func() {
			select {
			case <-request.Interrupt:
				cancel()
			case <-ctx.Done():
			}
		}()
		work(ctx)
	}, finish)
	return b.explainRefused(ctx, request, refused)
}

// prepare does what a command needs done before it can run, in a pool, and then carries on.
func (b *Bot) prepare(ctx context.Context, request *chat.Request, name string, work func(), carryOn func() error) error {
	var err error
	guarded := func() {
		err = b.guard(func() error {
			work()
			return nil
		})
	}
	refused := b.pools[command.Moderate].submit(person(request), func(int) {}, guarded, func() {
		if err == nil {
			err = b.guard(carryOn)
		}
		if err != nil {
			b.fail(request, name, false, err)
		}
	})
	return b.explainRefused(ctx, request, refused)
}

// explainRefused tells the user why a pool did not take their work, if it did not.
func (b *Bot) explainRefused(ctx context.Context, request *chat.Request, refused error) error {
	switch lang := b.language(request); {
	case refused == nil:
		return nil
	case errors.Is(refused, errShareUsed):
		return b.deliver(ctx, request, refusal(lang.Say("work.one-each")))
	default:
		return b.deliver(ctx, request, refusal(lang.Say("fault.busy")))
	}
}

func (b *Bot) wantsPictures(request *chat.Request) bool {
	if request.Shell != nil {
		return request.Shell.Picture
	}
	return b.replyLimits(request).Pictures
}

// announceWork spends a post on the notice only when the work has to wait.
func (b *Bot) announceWork(ctx context.Context, request *chat.Request, lang *text.Language, ahead int) {
	notice := chat.Reply{Interim: true, Message: chat.Message{Text: lang.Say("work.running")}}
	if ahead > 0 {
		notice.Text = lang.Say("work.queued", text.Count(ahead))
	} else if request.Respond == nil || request.AlertLength > 0 {
		return
	}
	if err := b.guard(func() error { return b.deliver(ctx, request, notice) }); err != nil {
		b.options.Log.Warn("could not say that work is queued", "community", request.Place.Community, "error", err)
	}
}
