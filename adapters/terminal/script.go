package terminal

import (
	"context"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"time"

	"golang.org/x/text/width"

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
	JSON               bool
	Colour             bool
	Locale, PictureDir string
	// Album, if set, is a folder for every picture, those of tables too, numbered in order.
	Album string
	// NewSeed is nil for unpredictable shuffles.
	NewSeed func() cards.Seed
}

type stage struct {
	Script
	bot     *bot.Bot
	screen  *Screen
	shown   strings.Builder
	clock   *fakeclock.Clock
	stacked []cards.Card
	// overheard has lines said to the whole group, rather than to the bot.
	overheard bool
	// names holds each name as first written, by user id.
	names map[string]string
}

// Run plays the script. A line that the bot refuses is part of the story; one that cannot be read ends it.
func (s Script) Run(ctx context.Context, script io.Reader) error {
	st := &stage{Script: s, names: map[string]string{}}
	st.clock = fakeclock.New(time.Date(2026, time.January, 5, 12, 0, 0, 0, time.UTC))
	st.screen = &Screen{Out: &st.shown, Colour: s.Colour && !s.JSON, PictureDir: s.PictureDir}
	if s.Album != "" {
		st.screen.album = &album{dir: s.Album}
	}
	st.bot = bot.New(bot.Options{
		Store: s.Store, Senders: map[string]chat.Sender{Platform: st.screen}, Unlimited: true,
		Now: st.clock.Now, Cards: cards.Source{NewSeed: s.NewSeed, Stacked: &st.stacked},
	})
	lines, number := textfile.Lines(script), 1
	for ; ctx.Err() == nil && lines.Scan(); number++ {
		line := strings.TrimSpace(markup.Clean(lines.Text()))
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		act, err := st.read(line)
		if err != nil {
			return &LineError{number, err}
		}
		st.shown.Reset()
		ok, err := act(ctx)
		if err == nil {
			err = st.report(ctx, line, ok)
		}
		if err != nil {
			return err
		}
	}
	if err := lines.Err(); err != nil {
		return &LineError{number, err}
	}
	return nil
}

var speech = regexp.MustCompile(`^(.*?)\s*[:：]\s*(.*)$`)

func (st *stage) read(line string) (func(context.Context) (bool, error), error) {
	parts := speech.FindStringSubmatch(line)
	switch {
	case strings.ContainsRune(line, '\uFFFD'):
		return nil, errors.New("this is not UTF-8 text; save the file as UTF-8")
	case parts == nil:
		return nil, fmt.Errorf(`%q is not "name: text", ":wait 10s" or ":cards AS TD"`, markup.Clip(line, 40))
	case parts[1] != "":
		request := chat.Request{User: st.user(parts[1]), Text: parts[2], Locale: st.Locale, Addressed: !st.overheard}
		request.Lookup = func(name string) (chat.User, bool) { return st.user(name), true }
		request.IsAdmin = func(context.Context) (bool, error) { return strings.EqualFold(parts[1], "admin"), nil }
		return func(ctx context.Context) (bool, error) { return st.screen.submit(ctx, st.bot, request) }, nil
	}
	directive, argument, _ := strings.Cut(strings.Join(strings.Fields(strings.ToLower(width.Fold.String(parts[2]))), " "), " ")
	switch directive {
	case "cards":
		stack, err := cards.Parse(strings.NewReplacer("10", "t", ",", " ").Replace(argument))
		st.stacked = append(st.stacked, stack...)
		return func(context.Context) (bool, error) { return true, nil }, err
	case "wait":
		length, err := readWait(strings.ReplaceAll(argument, " ", ""))
		return func(ctx context.Context) (bool, error) { return true, st.wait(ctx, length) }, err
	case "overheard":
		if argument != "on" && argument != "off" {
			return nil, fmt.Errorf(":overheard takes on or off, not %q", markup.Clip(argument, 40))
		}
		st.overheard = argument == "on"
		return func(context.Context) (bool, error) { return true, nil }, nil
	default:
		return nil, fmt.Errorf("there is no directive :%s, only :wait, :cards and :overheard", markup.Clip(directive, 40))
	}
}

var days = regexp.MustCompile(`^(\d{1,4})d`)

func readWait(argument string) (time.Duration, error) {
	var whole time.Duration
	rest := argument
	if parts := days.FindStringSubmatch(argument); parts != nil {
		hours, _ := time.ParseDuration(parts[1] + "h")
		whole, rest = 24*hours, "0s"+argument[len(parts[0]):]
	}
	length, err := time.ParseDuration(rest)
	if err != nil || length < 0 || whole+length < 0 {
		return 0, fmt.Errorf(":wait takes a length such as 10s, 5m, 12h or 7d, not %q", markup.Clip(argument, 40))
	}
	return whole + length, nil
}

// user treats names that differ only in letter case as one person.
func (st *stage) user(name string) chat.User {
	id := hex.EncodeToString([]byte(strings.ToLower(markup.Clip(name, 100))))
	if st.names[id] == "" {
		st.names[id] = name
	}
	return chat.User{ID: id, Name: st.names[id]}
}

// wait treats an interrupt as the end of the script, which is no error.
func (st *stage) wait(ctx context.Context, length time.Duration) error {
	err := st.clock.Advance(ctx, length, st.bot)
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

type lineReport struct {
	OK       bool               `json:"ok"`
	Text     string             `json:"text"`
	Balances map[string]float64 `json:"balances"`
	Pictures []string           `json:"pictures,omitempty"`
}

func (st *stage) report(ctx context.Context, line string, ok bool) error {
	pictures, err := st.screen.takeSaved()
	if err != nil {
		return err
	}
	if !st.JSON {
		_, err := fmt.Fprintf(st.Out, "%s\n%s", paint("> "+line, cyan, st.Colour), st.shown.String())
		return err
	}
	report := lineReport{OK: ok, Text: strings.TrimSpace(st.shown.String()), Balances: map[string]float64{}, Pictures: pictures}
	err = st.bot.Audit(ctx, func(account bot.Account) {
		for id, balance := range account.Balances {
			report.Balances[st.names[string(id)]] = balance.Float()
		}
	})
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(st.Out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(report)
}
