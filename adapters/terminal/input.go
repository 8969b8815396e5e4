package terminal

import (
	"cmp"
	"context"
	"strings"
	"time"

	"croupier/bot/chat"
)

// Bot is what the terminal drives. The terminal has the bot do its timed work, rather than leaving it to run
// in the background, so that output comes in a fixed order.
type Bot interface {
	Handle(context.Context, chat.Request)
	Settle(context.Context) (next time.Time, err error)
}

// submit sends a line, which is text or a button's label in brackets, and prints all that comes of it.
// It reports false if the line was refused.
func (s *Screen) submit(ctx context.Context, b Bot, request chat.Request) (bool, error) {
	request.Place = cmp.Or(request.Place, place)
	if label, bracketed := strings.CutPrefix(request.Text, "["); bracketed && strings.HasSuffix(label, "]") {
		label = strings.TrimSpace(strings.TrimSuffix(label, "]"))
		// A label that was never shown has no data, and the bot says that there is no such button.
		button, _ := s.findButton(request.User.ID, request.Place, label)
		request.Event = chat.Pressed
		request.Text = button.Data
	}
	// There is room for an interim reply and the last one.
	replies := make(chan chat.Reply, 2)
	request.Respond = func(reply chat.Reply) { replies <- reply }
	b.Handle(ctx, request)
	last, err := s.printReplies(request.User.ID, request.Place, replies)
	if err != nil {
		return false, err
	}
	_, err = b.Settle(ctx)
	return !last.Kind.Failed(), err
}

// printReplies prints a request's replies as they come, and returns the last.
func (s *Screen) printReplies(asker string, in chat.Place, replies <-chan chat.Reply) (chat.Reply, error) {
	for {
		reply := <-replies
		post, owner := chat.Post{Place: in, Message: reply.Message}, ""
		if reply.View {
			// Each showing of a person's view takes the place of the last.
			post.Replaces, owner = "view "+asker, asker
		}
		if reply.Text != "" {
			if _, err := s.print(post, owner); err != nil {
				return reply, err
			}
		}
		if !reply.Interim {
			return reply, nil
		}
	}
}
