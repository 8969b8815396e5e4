package command

import (
	"cmp"
	"context"
	"encoding/json"

	"croupier/bot/chat"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
)

// Report is an answer being made by slow work.
type Report struct {
	*scene.Sheet
	// InShell says that the answer is printed, and so need not fit a chat's message.
	InShell bool
	// OnPage says that the live page draws the answer, from the sheet's blocks.
	OnPage bool
	// Alert, if set, is a shorter text for a platform that answers a button in a small pop-up.
	Alert string
	// WantsPicture is false when a picture would be thrown away, and so should be neither drawn nor spoken of.
	WantsPicture bool
	Picture      []byte
	// Alt is the picture in words, for a chat that turns out to refuse it. If it is empty, the chat is told
	// only that pictures are refused.
	Alt string

	figures json.RawMessage
}

// Figures attaches the typed result that the shell prints as JSON.
func Figures[T any](r *Report, data T) (err error) {
	r.figures, err = json.Marshal(data)
	return err
}

// Later has the answer made outside the transaction. The work must use only copies of what it needs, and not the Call.
func (c *Call) Later(work func(context.Context, *Report) error) Outcome {
	request, away, kind := c.Request, c.Away(), c.kind
	own, shared := c.Lang(), c.Tx.Lang()
	inOwn, inShared := c.reportIn(own, work), c.reportIn(shared, work)
	return Outcome{Reply: chat.Reply{Kind: kind}, Work: func(ctx context.Context, pictures bool) (chat.Reply, error) {
		reply, err := inOwn(ctx, pictures)
		// Only now is it known whether the report fits a pop-up.
		if err == nil && own != shared && !away && !request.Private && IsPosted(request, reply) {
			return inShared(ctx, pictures)
		}
		return reply, err
	}}
}

// reportIn returns the Work that writes a report in a language.
func (c *Call) reportIn(lang *text.Language, work func(context.Context, *Report) error) func(context.Context, bool) (chat.Reply, error) {
	kind, inShell, onPage := c.kind, c.InShell, c.Request.Live
	return func(ctx context.Context, pictures bool) (chat.Reply, error) {
		pictures = pictures && picture.CanDraw(lang)
		r := &Report{Sheet: scene.NewSheet(&text.Lines{Lang: lang}), InShell: inShell, OnPage: onPage, WantsPicture: pictures}
		err := work(ctx, r)
		message := chat.Message{Text: r.String(), Picture: r.Picture, Buttons: r.Buttons}
		if r.Picture != nil {
			message.Alt = message.Text + "\n" + cmp.Or(r.Alt, lang.Say("fault.no-pictures"))
		}
		reply := chat.Reply{Kind: kind, Message: message, Alert: r.Alert, Data: r.figures}
		if onPage {
			reply.Blocks, _ = json.Marshal(r.Page()) // Blocks always encode.
		}
		return reply, err
	}
}

// Soon is Later for advice on a hand in play, which waits behind no other kind of work.
func (c *Call) Soon(work func(context.Context, *Report) error) Outcome {
	outcome := c.Later(work)
	outcome.Effort = Brief
	return outcome
}

// MuchLater is Later for work that takes seconds. It should stop when its context ends, and report what it has.
// It is not tried as a pop-up first, so it is never done twice.
func (c *Call) MuchLater(work func(context.Context, *Report) error) Outcome {
	outcome := c.ForMessage().Later(work)
	outcome.Effort = Long
	return outcome
}
