package fake

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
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
		return success(object{"id": TelegramBotID, "is_bot": true, "username": TelegramBotName, "can_join_groups": true, "has_main_web_app": t.miniApp})
	case "getChatMember":
		if t.group(-number(r, "chat_id")).outsiders[number(r, "user_id")] {
			return success(object{"status": "left", "user": object{"id": number(r, "user_id")}})
		}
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
	case "sendMessage", "editMessageText", "sendPhoto", "editMessageMedia":
		return t.put(method, r)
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
