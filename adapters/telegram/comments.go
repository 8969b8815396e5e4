package telegram

import (
	"croupier/bot/chat"
)

// commentsPrefix starts the Topic of a channel post's comments. The rest is the id of the post's copy in the group.
const commentsPrefix = "c"

type thread struct{ chatID, root int64 }

// answerPlace returns where a message is to be answered. It remembers which threads are comments: a direct comment
// shows that it is one, but a reply to a comment looks like part of any other chain of replies.
func (s *session) answerPlace(m *message) chat.Place {
	place := m.place()
	if m.InTopic {
		return place
	}
	if m.FromChannel {
		s.comments.Add(thread{chatID: m.Chat.ID, root: m.ID}, struct{}{})
	}
	in := thread{chatID: m.Chat.ID, root: m.Thread}
	if m.ReplyTo != nil && m.ReplyTo.FromChannel {
		in.root = m.ReplyTo.ID
		s.comments.Add(in, struct{}{})
	}
	if _, comments := s.comments.Get(in); comments {
		place.Topic = commentsPrefix + formatID(in.root)
	}
	return place
}
