// Package terminal connects the bot to a terminal: one player at a prompt, or a group chat in a script.
package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"croupier/bot/chat"
	"croupier/internal/markup"
)

// Platform starts the id of the terminal's community.
const Platform = "terminal"

var place = chat.Place{Community: Platform + ":local", Chat: "main"}

// keyboardsKept bounds how far back a button can be pressed.
const keyboardsKept = 200

// Screen prints what the bot says and remembers its buttons. It implements chat.Sender.
type Screen struct {
	Out    io.Writer
	Colour bool
	// PictureDir is where pictures are saved. If it is empty they go to the system's temporary folder.
	PictureDir string

	mu    sync.Mutex
	posts int
	// keyboards holds the buttons of each message that had any, oldest first.
	keyboards []keyboard
}

type keyboard struct {
	post    string
	buttons []chat.Button
	// replaced is set once an edit has taken the buttons away.
	replaced bool
}

// Pace is none.
func (*Screen) Pace(chat.Place) time.Duration { return 0 }

// Limits are none.
func (*Screen) Limits() chat.Limits { return chat.NoLimits() }

// Put prints a message. A terminal cannot edit, so an edit is printed whole.
func (s *Screen) Put(_ context.Context, post chat.Post) (chat.Posted, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	id := post.Replaces
	if id == "" {
		s.posts++
		id = strconv.Itoa(s.posts)
	}
	for i := range s.keyboards {
		s.keyboards[i].replaced = s.keyboards[i].replaced || s.keyboards[i].post == id
	}
	lines := []string{Render(post.Text, s.Colour)}
	for _, row := range post.Buttons {
		var labels []string
		for _, button := range row {
			labels = append(labels, "["+button.Label+"]")
		}
		lines = append(lines, paint(strings.Join(labels, " "), cyan, s.Colour))
	}
	if len(post.Buttons) > 0 {
		s.keyboards = append(s.keyboards[max(0, len(s.keyboards)+1-keyboardsKept):], keyboard{post: id, buttons: slices.Concat(post.Buttons...)})
	}
	if post.Picture != nil {
		lines = append(lines, "🖼 "+s.save(post.Picture))
	}
	_, err := fmt.Fprint(s.Out, strings.Join(lines, "\n"), "\n\n")
	return chat.Posted{ID: id}, err
}

// save returns the picture's path, or why it has none.
func (s *Screen) save(picture []byte) string {
	if s.PictureDir != "" {
		if err := os.MkdirAll(s.PictureDir, 0o700); err != nil {
			return err.Error()
		}
	}
	file, err := os.CreateTemp(s.PictureDir, "croupier-*.png")
	if err != nil {
		return err.Error()
	}
	_, err = file.Write(picture)
	if err := errors.Join(err, file.Close()); err != nil {
		return err.Error()
	}
	return file.Name()
}

// button finds the latest button with a label. One that an edit has taken away comes last, to be refused as stale.
func (s *Screen) button(label string, latestOnly bool) (chat.Button, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, replaced := range []bool{false, true} {
		for _, k := range slices.Backward(s.keyboards) {
			if at := findLabel(k.buttons, label); at >= 0 && k.replaced == replaced {
				return k.buttons[at], true
			}
			if latestOnly {
				return chat.Button{}, false
			}
		}
	}
	return chat.Button{}, false
}

const (
	bold = "1"
	red  = "31"
	cyan = "36"
)

func paint(text, code string, colour bool) string {
	if !colour {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

var redCard = regexp.MustCompile(`(10|[2-9AJQK])[♥♦]`)

// Render turns styled text into terminal text.
func Render(text string, colour bool) string {
	var out strings.Builder
	for style, span := range markup.Spans(text) {
		span = strings.ReplaceAll(span, "\u2003", "  ")
		if style == markup.Bold {
			out.WriteString(paint(span, bold, colour))
		} else {
			out.WriteString(redCard.ReplaceAllStringFunc(span, func(card string) string { return paint(card, red, colour) }))
		}
	}
	return out.String()
}
