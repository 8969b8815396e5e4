package telegram

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"croupier/bot/chat"
)

const (
	// commentsPrefix starts the Topic of a channel post's comments. The rest is the id of the post's copy in the group.
	commentsPrefix    = "c"
	rememberedThreads = 10_000
)

type thread struct{ chatID, root int64 }

// commentThreads remembers which threads are comments. A direct comment shows that it is one,
// but a reply to a comment looks like part of any other chain of replies.
type commentThreads struct{ known *lru.Cache[thread, struct{}] }

func newCommentThreads() *commentThreads {
	known, _ := lru.New[thread, struct{}](rememberedThreads) // This fails only on a size below 1.
	return &commentThreads{known: known}
}

// placeOf returns where a message is to be answered.
func (c *commentThreads) placeOf(m *message) chat.Place {
	place := m.place()
	if m.InTopic {
		return place
	}
	if m.FromChannel {
		c.known.Add(thread{chatID: m.Chat.ID, root: m.ID}, struct{}{})
	}
	in := thread{chatID: m.Chat.ID, root: m.Thread}
	if m.ReplyTo != nil && m.ReplyTo.FromChannel {
		in.root = m.ReplyTo.ID
		c.known.Add(in, struct{}{})
	}
	if _, comments := c.known.Get(in); comments {
		place.Topic = commentsPrefix + formatID(in.root)
	}
	return place
}
