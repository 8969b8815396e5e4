package terminal

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/width"

	"croupier/bot/chat"
	"croupier/games/cards"
	"croupier/internal/markup"
)

// step carries out a line of a script, and reports false if the bot refused it.
type step func(context.Context) (ok bool, err error)

// nothingMore is the step of a directive that has taken effect by being read.
func nothingMore(context.Context) (bool, error) { return true, nil }

// lineShape matches "name: text", and a directive, which has no name.
var lineShape = regexp.MustCompile(`^(.*?)\s*[:：]\s*(.*)$`)

// excerpt shortens a piece of a script for an error.
func excerpt(text string) string { return markup.Clip(text, 40) }

func (p *playback) readLine(line string) (step, error) {
	if strings.ContainsRune(line, utf8.RuneError) {
		return nil, errors.New("this is not UTF-8 text; save the file as UTF-8")
	}
	parts := lineShape.FindStringSubmatch(line)
	if parts == nil {
		return nil, fmt.Errorf(`%q is not "name: text", ":wait 10s" or ":cards AS TD"`, excerpt(line))
	}
	name, text := parts[1], parts[2]
	if name == "" {
		return p.readDirective(text)
	}
	request := p.request(name, text)
	return func(ctx context.Context) (bool, error) { return p.screen.submit(ctx, p.bot, request) }, nil
}

// request makes an admin of whoever is called that, and lets any name be pointed at.
func (p *playback) request(name, text string) chat.Request {
	return chat.Request{
		Place:       p.place,
		User:        p.user(name),
		Text:        text,
		GroupLocale: p.Locale,
		Addressed:   !p.overheard,
		Lookup:      func(other string) (chat.User, bool) { return p.user(other), true },
		IsAdmin:     func(context.Context) (bool, error) { return strings.EqualFold(name, "admin"), nil },
	}
}

// readDirective ignores letter case, full-width forms and extra spaces.
func (p *playback) readDirective(text string) (step, error) {
	words := strings.Fields(strings.ToLower(width.Fold.String(text)))
	directive, argument, _ := strings.Cut(strings.Join(words, " "), " ")
	switch directive {
	case "cards":
		stack, err := cards.Parse(strings.NewReplacer("10", "t", ",", " ").Replace(argument))
		p.stacked = append(p.stacked, stack...)
		return nothingMore, err
	case "wait":
		length, err := readWait(strings.ReplaceAll(argument, " ", ""))
		return func(ctx context.Context) (bool, error) { return true, p.wait(ctx, length) }, err
	case "overheard":
		if argument != "on" && argument != "off" {
			return nil, fmt.Errorf(":overheard takes on or off, not %q", excerpt(argument))
		}
		p.overheard = argument == "on"
		return nothingMore, nil
	case "channel":
		name := strings.TrimPrefix(argument, "#")
		if !channelName.MatchString(name) {
			return nil, fmt.Errorf(":channel takes a name of up to 40 letters, digits, - and _, not %q", excerpt(argument))
		}
		p.place.Chat = name
		return nothingMore, nil
	default:
		return nil, fmt.Errorf("there is no directive :%s, only :wait, :cards, :channel and :overheard", excerpt(directive))
	}
}

var channelName = regexp.MustCompile(`^[\pL\pM\pN_-]{1,40}$`)

var leadingDays = regexp.MustCompile(`^(\d{1,4})d`)

// readWait reads a Go duration, which may start with a number of days.
func readWait(argument string) (time.Duration, error) {
	var inDays time.Duration
	rest := argument
	if parts := leadingDays.FindStringSubmatch(argument); parts != nil {
		hours, _ := time.ParseDuration(parts[1] + "h")
		inDays = 24 * hours
		// With the zero in front, days alone still leave a duration to parse.
		rest = "0s" + argument[len(parts[0]):]
	}
	length, err := time.ParseDuration(rest)
	if err != nil || length < 0 || inDays+length < 0 {
		return 0, fmt.Errorf(":wait takes a length such as 10s, 5m, 12h or 7d, not %q", excerpt(argument))
	}
	return inDays + length, nil
}

// user treats names that differ only in letter case as one person.
func (p *playback) user(name string) chat.User {
	id := hex.EncodeToString([]byte(strings.ToLower(markup.Clip(name, 100))))
	if p.names[id] == "" {
		p.names[id] = name
	}
	return chat.User{ID: id, Name: p.names[id]}
}
