package fake

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"
)

// The Telegram bot's identity.
const (
	TelegramBotID   = 4242
	TelegramBotName = "croupier_bot"
)

// Telegram is a Bot API server. Privacy mode is on.
type Telegram struct {
	world
	pending []queued
	updates int64
	polls   int
	webhook webhook
	menus   map[menuKey][]string
	admins  map[int64]bool
	// presses maps each button press to its answer, which is nil until it has one.
	presses  map[string]*Message
	migrated map[int64]int64
	topics   map[Room]bool
	network  TelegramNetwork
	groups   map[int64]*TelegramGroup
	// forms holds what each message has beyond its Message.
	forms map[int64]telegramForm
	// usernames holds those that have changed.
	usernames map[int64]string
	// calls counts the requests for each method, and floodWaits the posts refused for breaking a limit.
	calls      map[string]int
	floodWaits int
	hastyPolls int
	lastPoll   pollMark
	miniApp    bool
}

// NewTelegram starts a server that lasts as long as the test.
func NewTelegram(tb testing.TB, now func() time.Time) *Telegram {
	t := &Telegram{
		menus:     map[menuKey][]string{},
		admins:    map[int64]bool{},
		presses:   map[string]*Message{},
		migrated:  map[int64]int64{},
		topics:    map[Room]bool{},
		groups:    map[int64]*TelegramGroup{},
		forms:     map[int64]telegramForm{},
		calls:     map[string]int{},
		usernames: map[int64]string{},
	}
	t.start(tb, now, http.HandlerFunc(t.serve))
	return t
}

func (t *Telegram) chatOf(room Room) object {
	if room.Group == 0 {
		return object{"id": room.Channel, "type": "private"}
	}
	if t.group(room.Group).Basic {
		return object{"id": -room.Group, "type": "group", "title": "A group"}
	}
	return object{"id": -room.Group, "type": "supergroup", "title": "A group", "is_forum": !t.group(room.Group).Comments}
}

// userOf describes a person, and remembers whether they are an admin for when the bot asks.
func (t *Telegram) userOf(who Person) object {
	t.admins[who.ID] = who.Admin
	return object{"id": who.ID, "is_bot": false, "first_name": who.Name, "username": t.usernameOf(who.ID), "language_code": "en"}
}

func (t *Telegram) messageIn(room Room, id int64) object {
	message := object{"message_id": id, "date": t.date().Unix(), "chat": t.chatOf(room)}
	if room.Group == 0 || room.Channel == 0 {
		return message
	}
	t.topics[room] = true
	message["message_thread_id"] = room.Channel
	if t.group(room.Group).Comments {
		message["reply_to_message"] = channelPost(room.Channel)
	} else {
		message["is_topic_message"] = true
		message["reply_to_message"] = object{
			"message_id":          room.Channel,
			"from":                object{"id": founder.ID, "first_name": founder.Name},
			"forum_topic_created": object{"name": "A topic"},
		}
	}
	return message
}

// Say sends a message. Under privacy mode a group's commands must name the bot, so it adds the name as the menu does.
func (t *Telegram) Say(room Room, who Person, text string) Message {
	command, rest, _ := strings.Cut(text, " ")
	if room.Group != 0 && strings.HasPrefix(text, "/") && !strings.Contains(command, "@") {
		text = strings.TrimSpace(command + "@" + TelegramBotName + " " + rest)
	}
	t.Send(room, who, text, "{}")
	return Message{}
}

// Send delivers a message whatever privacy mode says, with further fields given in JSON.
func (t *Telegram) Send(room Room, who Person, text, fields string) {
	t.deliver("message", locked(&t.world, func() object {
		message := t.messageIn(room, t.nextID())
		message["from"] = t.userOf(who)
		message["text"] = text
		if err := json.Unmarshal([]byte(fields), &message); err != nil {
			t.tb.Error(err)
		}
		return message
	}))
}

// Press presses the latest button with a label.
func (t *Telegram) Press(room Room, who Person, label string) Message {
	id := t.Tap(room, who, label)
	t.await("the answer to "+label, func() bool { return t.Hurry || t.presses[id] != nil })
	return locked(&t.world, func() Message { return *cmp.Or(t.presses[id], &Message{}) })
}

// Tap is Press without the wait for an answer. It returns the press's id, for AwaitAnswer.
func (t *Telegram) Tap(room Room, who Person, label string) (id string) {
	return t.Forge(room, who, label, "")
}

// Forge is Tap by a client that sends data of its own, if there is any, in place of the button's.
func (t *Telegram) Forge(room Room, who Person, label, forged string) (id string) {
	t.deliver("callback_query", locked(&t.world, func() object {
		on, data := t.button(room, label)
		data = cmp.Or(forged, data)
		id = fmt.Sprint("press", t.updates, "-", len(t.presses))
		t.presses[id] = nil
		message := t.messageIn(room, on.ID)
		if on.ID != 0 {
			message["date"] = on.At.Add(t.network.Skew).Unix()
			var rows [][]object
			for _, button := range on.Buttons {
				rows = append(rows, []object{{"text": button.Label, "callback_data": button.Data}})
			}
			message["reply_markup"] = object{"inline_keyboard": rows}
		}
		return object{"id": id, "from": t.userOf(who), "message": message, "data": data}
	}))
	return id
}

// AwaitAnswer returns the answer to a press. Its At is when the answer came.
func (t *Telegram) AwaitAnswer(id string) Message {
	t.await("the answer to a press", func() bool { return t.presses[id] != nil })
	return locked(&t.world, func() Message { return *t.presses[id] })
}

// deliver returns when the bot has confirmed the update.
func (t *Telegram) deliver(kind string, content object) {
	unlock := t.lock()
	hurry := t.Hurry
	hooked := t.webhook.url != ""
	var sent []object
	for range t.copies() {
		t.updates++
		update := object{"update_id": t.updates, kind: content}
		sent = append(sent, update)
		if !hooked {
			t.pending = append(t.pending, queued{id: t.updates, at: t.now(), update: update})
		}
	}
	last := t.updates
	unlock()
	switch {
	case hooked && hurry:
		for _, update := range sent {
			go t.post(update)
		}
	case hooked:
		for _, update := range sent {
			t.post(update)
		}
	case !hurry:
		t.await("an update to be confirmed", func() bool { return len(t.pending) == 0 || t.pending[0].id > last })
	}
}
