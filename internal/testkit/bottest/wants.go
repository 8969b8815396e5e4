package bottest

import (
	"maps"
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/games"
	"croupier/internal/markup"
)

// PlainLastPost is LastPost without its styles.
func (h *House) PlainLastPost() chat.Post {
	post := h.LastPost()
	post.Text = markup.Strip(post.Text)
	return post
}

// ExpectLast expects the newest post to have each of some texts.
func (h *House) ExpectLast(parts ...string) {
	h.Helper()
	for _, part := range parts {
		h.Contains(chat.Reply{Message: h.PlainLastPost().Message}, part)
	}
}

// WantIgnored expects a line to get no reply, to cause no post and to move no chip.
func (h *House) WantIgnored(who, line string) {
	h.Helper()
	h.Wait(0)
	before, held := h.Audit()
	posts := len(h.Posts())
	reply := h.Send(who, line, func(r *chat.Request) {
		r.Addressed = false
		r.Target = &chat.User{ID: "bob", Name: "bob"}
	})
	h.Wait(0)
	after, stillHeld := h.Audit()
	if reply.Text != "" || len(h.Posts()) > posts || held != stillHeld || !maps.Equal(before, after) {
		h.Errorf("%q from %s was taken up: %s", line, who, reply.Text)
	}
}

// WantHeld checks how many chips the tables hold.
func (h *House) WantHeld(want games.Chips) {
	h.Helper()
	if _, held := h.Audit(); held != want*games.Chip {
		h.Errorf("the tables hold %s, want %d", held, want)
	}
}

// WantPosts checks how many posts have some text.
func (h *House) WantPosts(text string, want int) {
	h.Helper()
	if posts := h.Posted(text); len(posts) != want {
		h.Errorf("%d posts have %q, want %d:\n%s", len(posts), text, want, strings.Join(h.Posted(""), "\n---\n"))
	}
}

// WantLeft expects the chat to have only one message for each of some texts, in their order.
func (h *House) WantLeft(texts ...string) {
	h.Helper()
	if left := h.Left(); !slices.EqualFunc(left, texts, func(s Shown, text string) bool { return strings.Contains(s.Text, text) }) {
		h.Errorf("want %q to be left, not these %d:\n%+v", texts, len(left), left)
	}
}

// LastPost returns the newest post.
func (h *House) LastPost() chat.Post { return h.Posts()[len(h.Posts())-1] }
