package fake

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"
)

func floodWait(seconds int) object {
	answer := refuse(http.StatusTooManyRequests, "Too Many Requests")
	answer["parameters"] = object{"retry_after": seconds}
	return answer
}

// roomOfPost returns where a message is shown. An edit stays where its message is.
func (t *Telegram) roomOfPost(r *http.Request, existing *Message) Room {
	chatID := number(r, "chat_id")
	room := Room{Group: -chatID, Channel: number(r, "message_thread_id")}
	if chatID > 0 {
		room = Room{Channel: chatID}
	}
	if t.group(-chatID).Comments {
		// Only a reply stays among a post's comments.
		room.Channel = repliedTo(r)
	}
	if existing != nil && existing.Room.Group == room.Group {
		return existing.Room
	}
	return room
}

// put sends or edits a message.
func (t *Telegram) put(method string, r *http.Request) object {
	chatID := number(r, "chat_id")
	fault := t.drawFault()
	message, form, err := readTelegramMessage(method, r)
	existing := t.find(message.ID)
	message.Room = t.roomOfPost(r, existing)
	barred := t.barred(message)
	switch group := message.Room.Group; {
	case err != nil:
		return t.invalid(err)
	case t.network.NoTimeTag && len(form.countdowns) > 0:
		return badRequest(`can't parse entities: Unsupported start tag "tg-time"`)
	case fault == TooMany:
		return floodWait(1)
	case fault == ServerError:
		return refuse(http.StatusInternalServerError, "Internal Server Error")
	case t.kicked[group]:
		return botKicked()
	case t.network.NeverStarted && group == 0:
		return refuse(http.StatusForbidden, "Forbidden: bot can't initiate conversation with a user")
	case t.migrated[group] != 0:
		return upgradedTo(t.migrated[group])
	case group != 0 && message.Room.Channel != 0 && !t.topics[message.Room]:
		return t.invalid(errors.New("message thread not found"))
	case barred != "":
		return badRequest(barred)
	case method == "editMessageText" && existing != nil && existing.Picture != nil:
		return badRequest("there is no text in the message to edit")
	case !t.withinLimits(chatID):
		t.floodWaits++
		if !t.Hurry {
			t.complain("a flood wait in chat %d", chatID)
		}
		return floodWait(3)
	case message.ID != 0 && (existing == nil || existing.Room.Group != group):
		return badRequest("message to edit not found")
	case message.ID != 0 && bytes.Equal(existing.Picture, message.Picture) && t.forms[message.ID].same(form):
		return badRequest("message is not modified")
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
		return badRequest("message to delete not found")
	case method == "editMessageReplyMarkup":
		if !t.admit(fmt.Sprint("minute", number(r, "chat_id")), 20, time.Minute) {
			return floodWait(3)
		}
		old.Buttons = nil
		t.forms[old.ID] = t.forms[old.ID].withoutKeys()
	case t.now().Sub(old.At) > 48*time.Hour:
		return badRequest("message can't be deleted for everyone")
	default:
		t.remove(old.ID)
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
