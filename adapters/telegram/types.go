package telegram

import (
	"strconv"
	"strings"

	"croupier/bot/chat"
)

// The library's own types predate forum topics, so updates are decoded into these.

type update struct {
	ID         int64         `json:"update_id"`
	Message    *message      `json:"message"`
	Press      *press        `json:"callback_query"`
	Membership *memberChange `json:"my_chat_member"`
}

type user struct {
	ID               int64  `json:"id"`
	IsBot            bool   `json:"is_bot"`
	FirstName        string `json:"first_name"`
	LastName         string `json:"last_name"`
	Username         string `json:"username"`
	Language         string `json:"language_code"`
	CanJoinGroups    bool   `json:"can_join_groups"`
	ReadsAllMessages bool   `json:"can_read_all_group_messages"`
}

type room struct {
	ID    int64  `json:"id"`
	Type  string `json:"type"`
	Title string `json:"title"`
}

type message struct {
	ID           int64     `json:"message_id"`
	Date         int64     `json:"date"`
	Chat         room      `json:"chat"`
	From         user      `json:"from"`
	SenderChat   *room     `json:"sender_chat"`
	Thread       int64     `json:"message_thread_id"`
	InTopic      bool      `json:"is_topic_message"`
	Text         string    `json:"text"`
	Entities     []entity  `json:"entities"`
	ReplyTo      *message  `json:"reply_to_message"`
	Forwarded    *struct{} `json:"forward_origin"`
	TopicCreated *struct{} `json:"forum_topic_created"`
	NewMembers   []user    `json:"new_chat_members"`
	MigratedTo   int64     `json:"migrate_to_chat_id"`
	MigratedFrom int64     `json:"migrate_from_chat_id"`
}

type entity struct {
	Type string `json:"type"`
	// Offset and Length are in UTF-16 units.
	Offset int   `json:"offset"`
	Length int   `json:"length"`
	User   *user `json:"user"`
}

type press struct {
	ID      string   `json:"id"`
	From    user     `json:"from"`
	Message *message `json:"message"`
	Data    string   `json:"data"`
}

type member struct {
	Status string `json:"status"`
}

type memberChange struct {
	Chat room   `json:"chat"`
	From user   `json:"from"`
	Old  member `json:"old_chat_member"`
	New  member `json:"new_chat_member"`
}

func (m member) present() bool { return m.Status != "left" && m.Status != "kicked" }

func (r room) private() bool { return r.Type == "private" }

func id(n int64) string { return strconv.FormatInt(n, 10) }

func placeOf(chatID int64) chat.Place {
	return chat.Place{Community: Platform + ":" + id(chatID), Chat: id(chatID)}
}

func (m *message) place() chat.Place {
	place := placeOf(m.Chat.ID)
	// A plain chain of replies has a thread id too, which is no topic.
	if m.InTopic && m.Thread != 0 {
		place.Topic = id(m.Thread)
	}
	return place
}

func (u user) person() chat.User {
	return chat.User{ID: id(u.ID), Name: strings.TrimSpace(u.FirstName + " " + u.LastName), Handle: u.Username, Shared: u.IsBot}
}

// author is the chat itself for an anonymous admin or a channel, whose From is a fake that all of them share.
func (m *message) author() chat.User {
	if m.SenderChat != nil {
		return chat.User{ID: id(m.SenderChat.ID), Name: m.SenderChat.Title, Shared: true}
	}
	return m.From.person()
}

// chatID says which queue an update belongs in.
func (u *update) chatID() int64 {
	switch {
	case u.Message != nil:
		return u.Message.Chat.ID
	case u.Press != nil && u.Press.Message != nil:
		return u.Press.Message.Chat.ID
	case u.Membership != nil:
		return u.Membership.Chat.ID
	default:
		return 0
	}
}
