// Package terminal connects the bot to a terminal: one player at a prompt, or a group chat in a script.
//
// A Prompt (prompt.go) or a Script (script.go) makes a chat.Request of each line. Screen.submit (input.go) gives it
// to the bot and then has the bot do its background work, which prints the table through Screen.Put.
package terminal

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"

	"croupier/bot/chat"
)

// Platform starts the id of the terminal's community.
const Platform = "terminal"

// place is the chat that a terminal starts in.
var place = chat.Place{Community: Platform + ":local", Chat: "main"}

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

// Pace sets no limit, since a terminal takes posts as fast as they come.
func (*Screen) Pace(chat.Place) chat.Pace { return chat.Pace{} }

// Limits lets a message hold anything. Tables are drawn as pictures only for an album.
func (s *Screen) Limits() chat.Limits {
	limits := chat.NoLimits()
	limits.Tables = s.album != nil
	return limits
}

// Put prints a message. A terminal cannot edit, so an edit is printed whole.
func (s *Screen) Put(_ context.Context, post chat.Post) (chat.Posted, error) {
	return s.print(post, "")
}

// print is Put, for a message that may be one person's private view.
func (s *Screen) print(post chat.Post, owner string) (chat.Posted, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	id := post.Replaces
	if id == "" {
		s.posts++
		id = strconv.Itoa(s.posts)
	}
	s.rememberButtons(id, owner, post.Place.Chat, post.Buttons)
	if post.Table {
		post.Text = cmp.Or(post.Alt, post.Text)
	}
	lines := []string{Render(post.Text, s.Colour)}
	for _, row := range post.Buttons {
		lines = append(lines, renderButtons(row, s.Colour))
	}
	if post.Picture != nil {
		where := s.save(post.Picture)
		// A table prints the same with its picture as without.
		if !post.Table {
			lines = append(lines, "🖼 "+where)
		}
	}
	_, err := fmt.Fprint(s.Out, strings.Join(lines, "\n"), "\n\n")
	return chat.Posted{ID: id}, err
}
