package bottest

import (
	"context"
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/internal/markup"
)

// Shown is a message that is still in the chat, in plain text, and when it last changed.
type Shown struct {
	ID, Topic, Text string
	At              time.Time
}

func (h *House) show(id string, post chat.Post) {
	shown := Shown{ID: id, Topic: post.Place.Topic, Text: markup.Strip(post.Text), At: h.Clock.Now()}
	h.takeDown(post.Supersedes)
	if at := slices.IndexFunc(h.shown, func(s Shown) bool { return s.ID == id }); at >= 0 {
		h.shown[at] = shown
	} else {
		h.shown = append(h.shown, shown)
	}
}

func (h *House) takeDown(id string) {
	h.shown = slices.DeleteFunc(h.shown, func(s Shown) bool { return s.ID == id })
}

// Remove implements chat.Remover.
func (h *House) Remove(_ context.Context, _ chat.Place, messageID string) error {
	if h.RefuseRemoval != nil {
		if err := h.RefuseRemoval(messageID); err != nil {
			return err
		}
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.takeDown(messageID)
	return nil
}

// Left returns the messages that have not been deleted, oldest first. Posts has the others too.
func (h *House) Left() []Shown {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.shown)
}
