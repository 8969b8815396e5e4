package terminal

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"croupier/bot"
	"croupier/bot/chat"
	"croupier/games/cards"
	"croupier/internal/fakeclock"
	"croupier/internal/markup"
	"croupier/internal/textfile"
	"croupier/store"
)

// LineError is a line that a script may not have.
type LineError struct {
	Line  int
	Cause error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Cause) }

// Script plays a group chat from a file, on a clock that moves only when the script says so.
type Script struct {
	// Store should be empty.
	Store store.Store
	Out   io.Writer
	// JSON prints one object for each line, in place of a transcript.
	JSON bool
	// Colour paints a transcript with ANSI sequences.
	Colour bool
	// Locale chooses the language that the chat starts in.
	Locale string
	// PictureDir is as in a Screen.
	PictureDir string
	// Album, if set, is a folder for every picture, those of tables too, numbered in order.
	Album string
	// NewSeed is nil for unpredictable shuffles.
	NewSeed func() cards.Seed
}

// playback is one Run of a script.
type playback struct {
	Script
	bot    *bot.Bot
	screen *Screen
	clock  *fakeclock.Clock
	// shown is what the current line has printed.
	shown strings.Builder
	// stacked holds the cards that are dealt next, ahead of the shoe's own.
	stacked []cards.Card
	// place is the channel that lines are said in.
	place chat.Place
	// overheard has lines said to the whole group, rather than to the bot.
	overheard bool
	// names holds each name as first written, by user id.
	names map[string]string
}

func newPlayback(s Script) *playback {
	p := &playback{Script: s, place: place, names: map[string]string{}}
	p.clock = fakeclock.New(time.Date(2026, time.January, 5, 12, 0, 0, 0, time.UTC))
	p.screen = &Screen{Out: &p.shown, Colour: s.Colour && !s.JSON, PictureDir: s.PictureDir}
	if s.Album != "" {
		p.screen.album = &album{dir: s.Album}
	}
	p.bot = bot.New(bot.Options{
		Store:     s.Store,
		Senders:   map[string]chat.Sender{Platform: p.screen},
		Unlimited: true,
		Now:       p.clock.Now,
		Cards:     cards.Source{NewSeed: s.NewSeed, Stacked: &p.stacked},
	})
	return p
}

// Run plays the script. A line that the bot refuses is reported like any other. One that cannot be read ends the
// script with a *LineError.
func (s Script) Run(ctx context.Context, script io.Reader) error {
	p := newPlayback(s)
	lines := textfile.Lines(script)
	number := 1
	for ; ctx.Err() == nil && lines.Scan(); number++ {
		line := strings.TrimSpace(markup.Clean(lines.Text()))
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		play, err := p.readLine(line)
		if err != nil {
			return &LineError{Line: number, Cause: err}
		}
		p.shown.Reset()
		ok, err := play(ctx)
		if err != nil {
			return err
		}
		if err := p.report(ctx, line, ok); err != nil {
			return err
		}
	}
	if err := lines.Err(); err != nil {
		return &LineError{Line: number, Cause: err}
	}
	return nil
}

// wait treats an interrupt as the end of the script, which is no error.
func (p *playback) wait(ctx context.Context, length time.Duration) error {
	err := p.clock.Advance(ctx, length, p.bot)
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

// lineReport is what --json prints for each line.
type lineReport struct {
	OK       bool               `json:"ok"`
	Text     string             `json:"text"`
	Balances map[string]float64 `json:"balances"`
	Pictures []string           `json:"pictures,omitempty"`
}

func (p *playback) report(ctx context.Context, line string, ok bool) error {
	pictures, err := p.screen.takeSaved()
	if err != nil {
		return err
	}
	if !p.JSON {
		_, err := fmt.Fprintf(p.Out, "%s\n%s", paint("> "+line, cyan, p.Colour), p.shown.String())
		return err
	}
	report := lineReport{
		OK:       ok,
		Text:     strings.TrimSpace(p.shown.String()),
		Balances: map[string]float64{},
		Pictures: pictures,
	}
	err = p.bot.Audit(ctx, func(account bot.Account) {
		for id, balance := range account.Balances {
			report.Balances[p.names[string(id)]] = balance.Float()
		}
	})
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(p.Out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(report)
}
