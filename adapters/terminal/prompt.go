package terminal

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"croupier/bot/chat"
)

const tick = 200 * time.Millisecond

// Prompt is one person playing alone.
type Prompt struct {
	Screen *Screen
	// ReadLine returns io.EOF when the player has finished.
	ReadLine     func() (string, error)
	Name, Locale string
	// Language, if set, is the tag of a language to switch to, even if the table already has one.
	Language string
	// Interrupter stops the simulation that a line has started.
	Interrupter *Interrupter
}

// Run plays until the input or the context ends.
func (p Prompt) Run(ctx context.Context, b Bot) error {
	if p.Language != "" {
		request := p.request("/settings language=" + p.Language)
		request.Place, request.Respond = place, func(chat.Reply) {}
		b.Handle(ctx, request)
	}
	// Joining greets a newcomer, or shows a hand that was left unfinished, unless its timer just has.
	_, err := b.Settle(ctx)
	if err == nil && p.Screen.posts == 0 {
		b.Handle(ctx, chat.Request{Event: chat.Joined, Place: place, Locale: p.Locale})
		_, err = b.Settle(ctx)
	}
	if err == nil && p.Screen.posts == 0 {
		err = p.submit(ctx, b, "/start")
	}
	if err == nil {
		_, err = p.Screen.Put(ctx, chat.Post{Message: chat.Message{Text: "⌨ deal 100 · hit · stand · again · rules · help · quit"}})
	}
	type input struct {
		line string
		err  error
	}
	inputs := make(chan input, 1)
	read := func() {
		line, err := p.ReadLine()
		inputs <- input{strings.TrimSpace(line), err}
	}
	go read()
	for ticks := time.Tick(tick); err == nil; {
		select {
		case <-ctx.Done():
			return nil
		case <-ticks:
			_, err = b.Settle(ctx)
		case in := <-inputs:
			if word := strings.ToLower(strings.TrimPrefix(in.line, "/")); errors.Is(in.err, io.EOF) || word == "quit" || word == "exit" {
				return nil
			}
			if err = in.err; err == nil {
				err = p.submit(ctx, b, in.line)
				go read()
			}
		}
	}
	return err
}

// submit takes the label of one of the latest buttons for a press.
func (p Prompt) submit(ctx context.Context, b Bot, line string) error {
	button, found := p.Screen.button(line, true)
	// A label that was cut short leaves out its amount, and is better read as a command.
	if found && plainLabel(button.Label) == plainLabel(line) {
		line = "[" + button.Label + "]"
	}
	request := p.request(line)
	request.Interrupt = p.Interrupter.begin()
	defer p.Interrupter.Interrupt()
	// Leaving does not wait for a simulation to run its course.
	stop := context.AfterFunc(ctx, func() { p.Interrupter.Interrupt() })
	defer stop()
	_, err := p.Screen.submit(ctx, b, request)
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

func (p Prompt) request(line string) chat.Request {
	return chat.Request{
		Private: true, Addressed: true, Locale: p.Locale, User: chat.User{ID: "player", Name: p.Name}, Text: line,
		IsAdmin: func(context.Context) (bool, error) { return true, nil },
	}
}
