// Package terminal connects the bot to a terminal: one player at a prompt, or a group chat in a script.
package terminal

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"croupier/bot/chat"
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

	// album, if set, takes every picture in place of PictureDir, and has tables drawn as pictures too.
	album *album

	mu sync.Mutex
	// saved holds the paths of the pictures saved since takeSaved, and unsaved is why the album lacks one.
	saved   []string
	unsaved error
	posts   int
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

// Limits are none. Tables are drawn only for an album.
func (s *Screen) Limits() chat.Limits {
	limits := chat.NoLimits()
	limits.Tables = s.album != nil
	return limits
}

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
	if post.Table {
		post.Text = cmp.Or(post.Alt, post.Text)
	}
	lines := []string{Render(post.Text, s.Colour)}
	for _, row := range post.Buttons {
		lines = append(lines, renderButtons(row, s.Colour))
	}
	// A link is printed to be opened, and cannot be pressed.
	buttons := slices.DeleteFunc(slices.Concat(post.Buttons...), func(b chat.Button) bool { return b.URL != "" })
	if len(buttons) > 0 {
		s.keyboards = append(s.keyboards[max(0, len(s.keyboards)+1-keyboardsKept):], keyboard{post: id, buttons: buttons})
	}
	if post.Picture != nil {
		// A table prints the same with its picture as without.
		if where := s.save(post.Picture); !post.Table {
			lines = append(lines, "🖼 "+where)
		}
	}
	_, err := fmt.Fprint(s.Out, strings.Join(lines, "\n"), "\n\n")
	return chat.Posted{ID: id}, err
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
