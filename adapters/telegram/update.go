package telegram

import (
	"cmp"
	"encoding/json"
)

// updateKinds are those that the bot asks for. Telegram sends chat_member only to a bot that is an admin.
const updateKinds = `["message","callback_query","my_chat_member","chat_member"]`

type update struct {
	ID      int64    `json:"update_id,omitzero"`
	Message *message `json:"message,omitzero"`
	Press   *press   `json:"callback_query,omitzero"`
	// BotChange is a change to the bot's own membership of a chat, and MemberChange to anyone else's.
	BotChange    *memberChange `json:"my_chat_member,omitzero"`
	MemberChange *memberChange `json:"chat_member,omitzero"`
}

// decode turns an update that cannot be read into an empty one, which is confirmed rather than sent for ever.
func (a *Adapter) decode(raw []byte) *update {
	var u update
	if err := json.Unmarshal(raw, &u); err != nil {
		a.options.Log.Warn("an update could not be read", "error", err)
		return &update{ID: u.ID}
	}
	// The text of a message that is only pointed at is never read, so it is kept out of memory and the store.
	if u.Message != nil {
		forgetText(u.Message.ReplyTo)
	}
	if u.Press != nil {
		forgetText(u.Press.Message)
	}
	return &u
}

// forgetText blanks a message, if there is one, and any that it replies to.
func forgetText(m *message) {
	for ; m != nil; m = m.ReplyTo {
		m.Text = ""
	}
}

// chatID says which queue an update belongs in.
func (u *update) chatID() int64 {
	switch {
	case u.Message != nil:
		return u.Message.Chat.ID
	case u.Press != nil && u.Press.Message != nil:
		return u.Press.Message.Chat.ID
	case u.BotChange != nil:
		return u.BotChange.Chat.ID
	case u.MemberChange != nil:
		return u.MemberChange.Chat.ID
	default:
		return 0
	}
}

// chatIDs adds the other chat of a migration, since both are one community and must be kept in order.
func (u *update) chatIDs() []int64 {
	if u.isMigration() {
		return []int64{u.chatID(), cmp.Or(u.Message.MigratedTo, u.Message.MigratedFrom)}
	}
	return []int64{u.chatID()}
}

func (u *update) isMigration() bool {
	return u.Message != nil && (u.Message.MigratedTo != 0 || u.Message.MigratedFrom != 0)
}

// isFromUser reports whether the update is something typed or pressed, rather than news of the chat.
func (u *update) isFromUser() bool {
	return u.Press != nil || (u.Message != nil && u.Message.Text != "")
}
