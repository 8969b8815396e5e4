package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"

	"golang.org/x/term"

	"croupier/adapters/terminal"
	"croupier/bot"
	"croupier/bot/chat"
	"croupier/cmd/croupier/server"
	"croupier/config"
	"croupier/internal/textfile"
)

func (p process) playAtPrompt(ctx context.Context, settings config.Config, lang string) error {
	file, err := server.OpenFile(settings, "play.db", "quit the other `croupier play` first")
	if err != nil {
		return err
	}
	defer file.Close()
	pictures, _ := settings.DataPath("pictures") // The same folder has just been found for the file.
	prompt := terminal.Prompt{
		Screen:      &terminal.Screen{Out: p.stdout, Colour: p.colour(), PictureDir: pictures},
		ReadLine:    lineReader(p.stdin),
		Name:        p.playerName(),
		Locale:      p.locale(lang),
		Language:    lang,
		Interrupter: &terminal.Interrupter{},
	}
	ctx, quit := context.WithCancel(ctx)
	defer quit()
	divertInterrupts(ctx, prompt.Interrupter, quit)
	stopEditing, err := p.editLines(&prompt)
	if err != nil {
		return failure{err}
	}
	defer stopEditing()
	b := bot.New(bot.Options{
		Store:     file,
		Senders:   map[string]chat.Sender{terminal.Platform: prompt.Screen},
		Unlimited: true,
		Log:       server.NewLog(p.stderr, settings),
	})
	return failed(prompt.Run(ctx, b))
}

// editLines gives a prompt line editing and history, if it is at a terminal. Stop puts the terminal back as it was.
func (p process) editLines(prompt *terminal.Prompt) (stop func(), err error) {
	in, typed := terminalOf(p.stdin)
	out, watched := terminalOf(p.stdout)
	if !typed || !watched {
		return func() {}, nil
	}
	before, err := term.MakeRaw(in)
	if err != nil {
		return nil, err
	}
	streams := struct {
		io.Reader
		io.Writer
	}{Reader: prompt.Interrupter.Watch(p.stdin), Writer: p.stdout}
	editor := term.NewTerminal(streams, "> ")
	if width, height, err := term.GetSize(out); err == nil && width > 0 {
		_ = editor.SetSize(width, height)
	}
	prompt.Screen.Out = editor
	prompt.ReadLine = editor.ReadLine
	return func() {
		_ = term.Restore(in, before)
		fmt.Fprintln(p.stdout)
	}, nil
}

// divertInterrupts has SIGINT stop a simulation if one is running, and quit otherwise.
func divertInterrupts(ctx context.Context, interrupter *terminal.Interrupter, quit func()) {
	// The program's own handler would end the context at the first one.
	signal.Reset(os.Interrupt)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt)
	go func() {
		defer signal.Stop(signals)
		for {
			select {
			case <-ctx.Done():
				return
			case <-signals:
				if !interrupter.Interrupt() {
					quit()
				}
			}
		}
	}()
}

func lineReader(r io.Reader) func() (string, error) {
	lines := textfile.Lines(r)
	return func() (string, error) {
		if lines.Scan() {
			return lines.Text(), nil
		}
		return "", cmp.Or(lines.Err(), io.EOF)
	}
}
