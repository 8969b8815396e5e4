package terminal

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"croupier/bot/chat"
)

// settleEvery is how often the bot does its timed work while the player types.
const settleEvery = 200 * time.Millisecond

// typingHint follows the first thing that the bot shows.
const typingHint = "⌨ deal 100 · hit · stand · again · drill · rules · help · quit"

// Prompt is one person playing alone.
type Prompt struct {
	Screen *Screen
	// ReadLine returns io.EOF when the player has finished.
	ReadLine func() (string, error)
	// Name is the player's.
	Name string
	// Locale chooses the language of a table for which none has been chosen.
	Locale string
	// Language, if set, is the tag of a language to switch to, even if the table already has one.
	Language string
	// Interrupter stops the simulation that a line has started.
	Interrupter *Interrupter
}

// input is the outcome of one ReadLine.
type input struct {
	line string
	err  error
}

func (in input) quits() bool {
	word := strings.ToLower(strings.TrimPrefix(in.line, "/"))
	return errors.Is(in.err, io.EOF) || word == "quit" || word == "exit"
}

// Run plays until the input or the context ends.
func (p Prompt) Run(ctx context.Context, b Bot) error {
	if err := p.welcome(ctx, b); err != nil {
		return err
	}
	inputs := make(chan input, 1)
	read := func() {
		line, err := p.ReadLine()
		inputs <- input{line: strings.TrimSpace(line), err: err}
	}
	go read()
	ticks := time.Tick(settleEvery)
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-ticks:
			if _, err := b.Settle(ctx); err != nil {
				return err
			}
		case in := <-inputs:
			if in.quits() {
				return nil
			}
			if in.err != nil {
				return in.err
			}
			if err := p.submit(ctx, b, in.line); err != nil {
				return err
			}
			go read()
		}
	}
}

// welcome shows the first of these that there is: what fell due while the player was away, a newcomer's greeting
// or an unfinished hand, and the opening menu.
func (p Prompt) welcome(ctx context.Context, b Bot) error {
	if p.Language != "" {
		request := p.request("/settings language=" + p.Language)
		request.Place = place
		request.Respond = func(chat.Reply) {}
		b.Handle(ctx, request)
	}
	if _, err := b.Settle(ctx); err != nil {
		return err
	}
	if p.Screen.posts == 0 {
		b.Handle(ctx, chat.Request{Event: chat.Joined, Place: place, Locale: p.Locale})
		if _, err := b.Settle(ctx); err != nil {
			return err
		}
	}
	if p.Screen.posts == 0 {
		if err := p.submit(ctx, b, "/start"); err != nil {
			return err
		}
	}
	_, err := p.Screen.Put(ctx, chat.Post{Message: chat.Message{Text: typingHint}})
	return err
}

// submit sends a line. One that is the label of a current button presses it, even without brackets.
func (p Prompt) submit(ctx context.Context, b Bot, line string) error {
	button, found := p.Screen.findCurrentButton(line)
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
		Private:   true,
		Addressed: true,
		Locale:    p.Locale,
		User:      chat.User{ID: "player", Name: p.Name},
		Text:      line,
		IsAdmin:   func(context.Context) (bool, error) { return true, nil },
	}
}
