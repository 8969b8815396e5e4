package fake

import (
	"context"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"
)

func units(text string) int { return len(utf16.Encode([]rune(text))) }

func refuse(code int, description string) object {
	return object{"ok": false, "error_code": code, "description": description}
}

func success[T any](result T) object { return object{"ok": true, "result": result} }

func number(r *http.Request, name string) int64 {
	n, _ := strconv.ParseInt(r.FormValue(name), 10, 64)
	return n
}

func (t *Telegram) serve(w http.ResponseWriter, r *http.Request) {
	method, authorized := strings.CutPrefix(r.URL.Path, "/bot"+Token+"/")
	r.FormValue("") // reads the body before any lock is taken
	answer := refuse(http.StatusUnauthorized, "Unauthorized")
	if method == "getUpdates" {
		answer = t.getUpdates(r)
	} else if authorized {
		answer = t.call(method, r)
	}
	if answer == nil {
		panic(http.ErrAbortHandler)
	}
	status, failed := answer["error_code"].(int)
	reply(w, map[bool]int{true: status, false: http.StatusOK}[failed], answer)
}

func (t *Telegram) getUpdates(r *http.Request) object {
	unlock := t.lock()
	t.polls++
	poll, hooked := t.polls, t.webhook.url != ""
	if !strings.Contains(r.FormValue("allowed_updates"), "my_chat_member") {
		t.object("getUpdates left allowed_updates as it was")
	}
	t.pending = slices.DeleteFunc(t.pending, func(u object) bool { return u["update_id"].(int64) < number(r, "offset") })
	unlock()
	if hooked {
		return refuse(http.StatusConflict, "Conflict: can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first")
	}
	ctx, cancel := context.WithTimeout(r.Context(), time.Duration(min(number(r, "timeout"), 50))*time.Second)
	defer cancel()
	t.until(ctx, func() bool { return len(t.pending) > 0 || t.polls != poll })
	return locked(&t.world, func() object {
		if t.polls != poll {
			return refuse(http.StatusConflict, "Conflict: terminated by other getUpdates request")
		}
		return success(append([]object{}, t.pending[:min(len(t.pending), 100)]...))
	})
}

var commandName = regexp.MustCompile(`^[a-z0-9_]{1,32}$`)

func (t *Telegram) call(method string, r *http.Request) object {
	defer t.lock()()
	switch method {
	case "getMe":
		return success(object{"id": TelegramBotID, "is_bot": true, "username": TelegramBotName, "can_join_groups": true})
	case "getChatMember":
		return success(object{"status": map[bool]string{true: "administrator", false: "member"}[t.admins[number(r, "user_id")]]})
	case "setWebhook", "deleteWebhook":
		t.webhook.url, t.webhook.secret = r.FormValue("url"), r.FormValue("secret_token")
		return success(true)
	case "setMyCommands":
		var commands []struct{ Command, Description string }
		err := json.Unmarshal([]byte(r.FormValue("commands")), &commands)
		for _, c := range commands {
			if !commandName.MatchString(c.Command) || c.Description == "" || units(c.Description) > 256 || len(commands) > 100 {
				err = fmt.Errorf("bad command %+v", c)
			}
		}
		t.menus[r.FormValue("language_code")] = len(commands)
		return t.unlessBad(err, success(true))
	case "answerCallbackQuery":
		id := r.FormValue("callback_query_id")
		if answer, known := t.presses[id]; !known || answer != nil {
			return refuse(http.StatusBadRequest, "Bad Request: query is too old")
		}
		if t.presses[id] = (&Message{Text: r.FormValue("text"), Private: true}); units(r.FormValue("text")) > 200 {
			return t.unlessBad(errors.New("MESSAGE_TOO_LONG"), nil)
		}
		return success(true)
	case "sendMessage", "editMessageText", "sendPhoto":
		return t.put(r)
	default:
		return t.unlessBad(errors.New("no method "+method), nil)
	}
}

// unlessBad notes a mistake that a correct bot never makes.
func (t *Telegram) unlessBad(err error, answer object) object {
	if err == nil {
		return answer
	}
	t.object("%v", err)
	return refuse(http.StatusBadRequest, "Bad Request: "+err.Error())
}

func floodWait(seconds int) object {
	answer := refuse(http.StatusTooManyRequests, "Too Many Requests")
	answer["parameters"] = object{"retry_after": seconds}
	return answer
}

func (t *Telegram) put(r *http.Request) object {
	chatID, fault := number(r, "chat_id"), t.drawFault()
	message, err := readTelegramMessage(r)
	if message.Room = (Room{-chatID, number(r, "message_thread_id")}); chatID > 0 {
		message.Room = Room{Channel: chatID}
	}
	existing := t.find(message.ID)
	switch group := message.Room.Group; {
	case err != nil:
		return t.unlessBad(err, nil)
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
	case !t.admit(fmt.Sprint("second", chatID), 1, time.Second), group != 0 && !t.admit(fmt.Sprint("minute", chatID), 20, time.Minute):
		if !t.Hurry {
			t.object("a flood wait in chat %d", chatID)
		}
		return floodWait(3)
	case message.ID != 0 && (existing == nil || existing.Room.Group != group):
		return refuse(http.StatusBadRequest, "Bad Request: message to edit not found")
	case message.ID != 0 && existing.Text == message.Text && slices.Equal(existing.Buttons, message.Buttons):
		return refuse(http.StatusBadRequest, "Bad Request: message is not modified")
	case message.ID != 0:
		message.Room = existing.Room
	}
	if message = t.show(message); fault == Silence {
		return nil
	}
	return success(object{"message_id": message.ID, "date": t.now().Unix(), "chat": chatOf(message.Room)})
}

func readTelegramMessage(r *http.Request) (message Message, err error) {
	html, most := r.FormValue("text"), 4096
	if file, _, missing := r.FormFile("photo"); missing == nil {
		html, most = r.FormValue("caption"), 1024
		if message.Picture, err = io.ReadAll(file); err != nil {
			return message, err
		}
	}
	if message.Text, err = readHTML(html); err != nil || message.Text == "" || units(message.Text) > most || r.FormValue("parse_mode") != "HTML" {
		return message, fmt.Errorf("can't parse entities, or wrong length, in %q: %w", html, err)
	}
	var keyboard struct {
		Rows [][]struct {
			Text string `json:"text"`
			Data string `json:"callback_data"`
		} `json:"inline_keyboard"`
	}
	if markup := r.FormValue("reply_markup"); markup != "" {
		err = json.Unmarshal([]byte(markup), &keyboard)
	}
	for _, key := range slices.Concat(keyboard.Rows...) {
		if message.Buttons = append(message.Buttons, Button{key.Text, key.Data}); key.Data == "" || len(key.Data) > 64 {
			err = fmt.Errorf("BUTTON_DATA_INVALID: %q", key.Data)
		}
	}
	message.ID = number(r, "message_id")
	return message, err
}

var username = regexp.MustCompile(`(^|\W)@\w{4,}`)

// readHTML returns the text that a client shows, and objects to anything in it that would ping someone.
func readHTML(html string) (string, error) {
	var text strings.Builder
	tag := ""
	for tokens := xml.NewDecoder(strings.NewReader(html)); ; {
		token, err := tokens.Token()
		if errors.Is(err, io.EOF) {
			return text.String(), nil
		}
		switch token := token.(type) {
		case nil:
			return "", err
		case xml.StartElement:
			if tag = token.Name.Local; !slices.Contains([]string{"b", "code", "pre"}, tag) {
				return "", errors.New("unsupported tag " + tag)
			}
		case xml.EndElement:
			tag = ""
		case xml.CharData:
			if text.Write(token); tag != "code" && tag != "pre" && username.Match(token) {
				return "", errors.New("this would ping someone")
			}
		}
	}
}
