package telegram

import (
	"slices"
	"strconv"
	"strings"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"croupier/bot/chat"
)

// Updates are decoded into these, since the library's own messages predate forum topics.
// They are encoded again for the spool, which thus holds only the fields that are read.

type user = tgbotapi.User

// room is what Telegram calls a chat.
type room struct {
	ID    int64  `json:"id,omitzero"`
	Type  string `json:"type,omitzero"`
	Title string `json:"title,omitzero"`
}

type message struct {
	ID            int64     `json:"message_id,omitzero"`
	Date          int64     `json:"date,omitzero"`
	Chat          room      `json:"chat,omitzero"`
	From          user      `json:"from,omitzero"`
	SenderChat    *room     `json:"sender_chat,omitzero"`
	Thread        int64     `json:"message_thread_id,omitzero"`
	InTopic       bool      `json:"is_topic_message,omitzero"`
	Text          string    `json:"text,omitzero"`
	Entities      []entity  `json:"entities,omitzero"`
	ReplyTo       *message  `json:"reply_to_message,omitzero"`
	Forwarded     *struct{} `json:"forward_origin,omitzero"`
	TopicCreated  *struct{} `json:"forum_topic_created,omitzero"`
	TopicReopened *struct{} `json:"forum_topic_reopened,omitzero"`
	// FromChannel marks the copy of a channel's post that opens its comments.
	FromChannel  bool   `json:"is_automatic_forward,omitzero"`
	NewMembers   []user `json:"new_chat_members,omitzero"`
	LeftMember   *user  `json:"left_chat_member,omitzero"`
	MigratedTo   int64  `json:"migrate_to_chat_id,omitzero"`
	MigratedFrom int64  `json:"migrate_from_chat_id,omitzero"`
	Markup       keypad `json:"reply_markup,omitzero"`
}

// keypad is the buttons that a message has.
type keypad struct {
	Rows [][]key `json:"inline_keyboard,omitzero"`
}

type key struct {
	Data string `json:"callback_data,omitzero"`
}

func (k keypad) has(data string) bool {
	return slices.Contains(slices.Concat(k.Rows...), key{Data: data})
}

type entity struct {
	Type string `json:"type,omitzero"`
	// Offset and Length are in UTF-16 units.
	Offset int   `json:"offset,omitzero"`
	Length int   `json:"length,omitzero"`
	User   *user `json:"user,omitzero"`
}

// press is what Telegram calls a callback query.
type press struct {
	ID      string   `json:"id,omitzero"`
	From    user     `json:"from,omitzero"`
	Message *message `json:"message,omitzero"`
	Data    string   `json:"data,omitzero"`
}

type member struct {
	Status string `json:"status,omitzero"`
	User   user   `json:"user,omitzero"`
	// IsMember and CanSend are given only with the status "restricted".
	IsMember bool `json:"is_member,omitzero"`
	CanSend  bool `json:"can_send_messages,omitzero"`
}

type memberChange struct {
	Chat room   `json:"chat,omitzero"`
	From user   `json:"from,omitzero"`
	Old  member `json:"old_chat_member,omitzero"`
	New  member `json:"new_chat_member,omitzero"`
}

func (m member) present() bool {
	if m.Status == "restricted" {
		return m.IsMember
	}
	return m.Status != "left" && m.Status != "kicked"
}

func (m member) mayPost() bool { return m.present() && (m.Status != "restricted" || m.CanSend) }

func (m member) admin() bool { return m.Status == "creator" || m.Status == "administrator" }

func (r room) basicGroup() bool { return r.Type == "group" }

func (r room) supergroup() bool { return r.Type == "supergroup" }

func (r room) private() bool { return r.Type == "private" }

func formatID(n int64) string { return strconv.FormatInt(n, 10) }

func placeOf(chatID int64) chat.Place {
	return chat.Place{Community: Platform + ":" + formatID(chatID), Chat: formatID(chatID)}
}

func (m *message) place() chat.Place {
	place := placeOf(m.Chat.ID)
	// A plain chain of replies has a thread id too, which is no topic.
	if m.InTopic && m.Thread != 0 {
		place.Topic = formatID(m.Thread)
	}
	return place
}

// position is 0 outside a supergroup. Other chats draw their ids from one sequence, where a gap means nothing.
func (m *message) position() int64 {
	if m.Chat.supergroup() {
		return m.ID
	}
	return 0
}

func person(u user) chat.User {
	return chat.User{
		ID:     formatID(u.ID),
		Name:   strings.TrimSpace(u.FirstName + " " + u.LastName),
		Handle: u.UserName,
		Shared: u.IsBot,
	}
}

// author is the chat itself for an anonymous admin or a channel, whose From is a placeholder that all of them share.
func (m *message) author() chat.User {
	if m.SenderChat != nil {
		return chat.User{ID: formatID(m.SenderChat.ID), Name: m.SenderChat.Title, Shared: true}
	}
	return person(m.From)
}
