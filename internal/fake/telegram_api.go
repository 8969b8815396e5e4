package fake

import (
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
	t.travel(r.Context())
	answer := t.answer(method, authorized, r)
	if answer == nil {
		panic(http.ErrAbortHandler)
	}
	t.travel(r.Context())
	w.Header().Set("Date", locked(&t.world, t.date).UTC().Format(http.TimeFormat))
	status, failed := answer["error_code"].(int)
	if status == http.StatusBadGateway {
		// This comes from the proxy in front of the API, which speaks no JSON.
		http.Error(w, "<html><body>502 Bad Gateway</body></html>", status)
		return
	}
	reply(w, map[bool]int{true: status, false: http.StatusOK}[failed], answer)
}

func (t *Telegram) answer(method string, authorized bool, r *http.Request) object {
	if !authorized {
		return refuse(http.StatusUnauthorized, "Unauthorized")
	}
	unlock := t.lock()
	t.calls[method]++
	outage, refused := t.network.Outage, slices.Contains(t.network.Refused, method)
	unlock()
	switch {
	case outage:
		return badGateway()
	case refused:
		return refuse(http.StatusBadRequest, "Bad Request: "+method+" is not available")
	case method == "getUpdates":
		return t.getUpdates(r)
	case method == "getChatAdministrators", method == "getChatMember":
		t.until(r.Context(), func() bool { return !t.group(-number(r, "chat_id")).SlowAdmins })
	}
	return t.call(method, r)
}

var commandName = regexp.MustCompile(`^[a-z0-9_]{1,32}$`)

func (t *Telegram) call(method string, r *http.Request) object {
	defer t.lock()()
	switch method {
	case "getMe":
		return success(object{"id": TelegramBotID, "is_bot": true, "username": TelegramBotName, "can_join_groups": true})
	case "getChatMember":
		return success(t.memberOf(number(r, "user_id")))
	case "getChatAdministrators":
		return success(t.administrators())
	case "setWebhook", "deleteWebhook":
		t.webhook.url, t.webhook.secret = r.FormValue("url"), r.FormValue("secret_token")
		return success(true)
	case "getWebhookInfo":
		return success(object{
			"url":                  t.webhook.url,
			"pending_update_count": len(t.pending) + t.webhook.waiting,
			"last_error_date":      t.webhook.failedAt,
			"last_error_message":   t.webhook.failure,
		})
	case "getMyCommands":
		return success(slices.Repeat([]object{{"command": "deal", "description": "Deal"}}, t.menus[r.FormValue("language_code")]))
	case "deleteMessage", "editMessageReplyMarkup":
		return t.retire(method, r)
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
		if t.presses[id] = (&Message{Text: r.FormValue("text"), Private: true, At: t.now()}); units(r.FormValue("text")) > 200 {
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
	case !t.withinLimits(chatID):
		t.floodWaits++
		if !t.Hurry {
			t.object("a flood wait in chat %d", chatID)
		}
		return floodWait(3)
	case message.ID != 0 && (existing == nil || existing.Room.Group != group):
		return refuse(http.StatusBadRequest, "Bad Request: message to edit not found")
	case message.ID != 0 && existing.Text == message.Text && slices.Equal(existing.Buttons, message.Buttons):
		return refuse(http.StatusBadRequest, "Bad Request: message is not modified")
	}
	if message = t.show(message); fault == Silence {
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
