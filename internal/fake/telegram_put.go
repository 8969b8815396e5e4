package fake

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"
)

func floodWait(seconds int) object {
	answer := refuse(http.StatusTooManyRequests, "Too Many Requests")
	answer["parameters"] = object{"retry_after": seconds}
	return answer
}

func (t *Telegram) put(method string, r *http.Request) object {
	chatID, fault := number(r, "chat_id"), t.drawFault()
	message, form, err := readTelegramMessage(method, r)
	if message.Room = (Room{-chatID, number(r, "message_thread_id")}); chatID > 0 {
		message.Room = Room{Channel: chatID}
	}
	existing := t.find(message.ID)
	if t.group(-chatID).Comments {
		// Only a reply stays among a post's comments.
		message.Room.Channel = repliedTo(r)
	}
	if existing != nil && existing.Room.Group == message.Room.Group {
		message.Room = existing.Room
	}
	barred := t.barred(message)
	switch group := message.Room.Group; {
	case err != nil:
		return t.unlessBad(err, nil)
	case t.network.NoTimeTag && len(form.countdowns) > 0:
		return refuse(http.StatusBadRequest, `Bad Request: can't parse entities: Unsupported start tag "tg-time"`)
	case fault == TooMany:
		return floodWait(1)
	case fault == ServerError:
		return refuse(http.StatusInternalServerError, "Internal Server Error")
	case t.kicked[group]:
		return refuse(http.StatusForbidden, "Forbidden: bot was kicked from the supergroup chat")
	case t.migrated[group] != 0:
		answer := refuse(http.StatusBadRequest, "Bad Request: group chat was upgraded to a supergroup chat")
		answer["parameters"] = object{"migrate_to_chat_id": -t.migrated[group]}
		return answer
	case group != 0 && message.Room.Channel != 0 && !t.topics[message.Room]:
		return t.unlessBad(errors.New("message thread not found"), nil)
	case barred != "":
		return refuse(http.StatusBadRequest, "Bad Request: "+barred)
	case method == "editMessageText" && existing != nil && existing.Picture != nil:
		return refuse(http.StatusBadRequest, "Bad Request: there is no text in the message to edit")
	case !t.withinLimits(chatID):
		t.floodWaits++
		if !t.Hurry {
			t.object("a flood wait in chat %d", chatID)
		}
		return floodWait(3)
	case message.ID != 0 && (existing == nil || existing.Room.Group != group):
		return refuse(http.StatusBadRequest, "Bad Request: message to edit not found")
	case message.ID != 0 && bytes.Equal(existing.Picture, message.Picture) && t.forms[message.ID].same(form):
		return refuse(http.StatusBadRequest, "Bad Request: message is not modified")
	}
	message = t.show(message)
	t.forms[message.ID] = form
	if fault == Silence {
		return nil
	}
	return success(object{"message_id": message.ID, "date": t.date().Unix(), "chat": t.chatOf(message.Room)})
}

// withinLimits counts a send or an edit against the chat's limits and the bot's.
func (t *Telegram) withinLimits(chatID int64) bool {
	if !t.admit(fmt.Sprint("second", chatID), 1, time.Second) {
		return false
	}
	if chatID < 0 && !t.admit(fmt.Sprint("minute", chatID), 20, time.Minute) {
		return false
	}
	return !t.network.OverallLimit || t.admit("overall", 30, time.Second)
}

// retire deletes a message, which a bot may do for 48 hours, or takes its buttons away, which is an edit.
func (t *Telegram) retire(method string, r *http.Request) object {
	old := t.find(number(r, "message_id"))
	switch {
	case old == nil:
		return refuse(http.StatusBadRequest, "Bad Request: message to delete not found")
	case method == "editMessageReplyMarkup":
		if !t.admit(fmt.Sprint("minute", number(r, "chat_id")), 20, time.Minute) {
			return floodWait(3)
		}
		old.Buttons = nil
		t.forms[old.ID] = t.forms[old.ID].withoutKeys()
	case t.now().Sub(old.At) > 48*time.Hour:
		return refuse(http.StatusBadRequest, "Bad Request: message can't be deleted for everyone")
	default:
		t.messages = slices.DeleteFunc(t.messages, func(m *Message) bool { return m == old })
	}
	return success(true)
}

func repliedTo(r *http.Request) int64 {
	var parameters struct {
		ID int64 `json:"message_id"`
	}
	_ = json.Unmarshal([]byte(r.FormValue("reply_parameters")), &parameters) // Without them it is no reply.
	return parameters.ID
}
