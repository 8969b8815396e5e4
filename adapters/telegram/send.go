package telegram

import (
	"context"
	"strings"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"croupier/bot/chat"
)

// These are Telegram's own limits, in UTF-16 units after parsing.
const (
	maxText    = 4096
	maxCaption = 1024
)

const photoField = "photo"

// send makes the one call that sends or edits a post. Unless it is timed, countdowns are only their words.
func (a *Adapter) send(ctx context.Context, post chat.Post, timed bool) (chat.Posted, error) {
	params := destination(post)
	params.AddBool("disable_notification", post.Replaces == "" && !post.Rings())
	if len(post.Buttons) > 0 {
		params["reply_markup"] = keyboard(post.Buttons)
	}
	if post.Picture == nil {
		params["text"] = render(post.Text, maxText, timed)
		params["parse_mode"] = tgbotapi.ModeHTML
		params["link_preview_options"] = `{"is_disabled":true}`
		if post.Replaces != "" {
			return a.post(ctx, "editMessageText", params)
		}
		return a.post(ctx, "sendMessage", params)
	}
	caption := render(post.Text, maxCaption, timed)
	photo := tgbotapi.RequestFile{Name: photoField, Data: tgbotapi.FileBytes{Name: "picture.png", Bytes: post.Picture}}
	if post.Replaces != "" {
		media := tgbotapi.NewInputMediaPhoto(tgbotapi.FileURL("attach://" + photoField))
		media.Caption = caption
		media.ParseMode = tgbotapi.ModeHTML
		params["media"] = asJSON(media)
		return a.post(ctx, "editMessageMedia", params, photo)
	}
	params["caption"] = caption
	params["parse_mode"] = tgbotapi.ModeHTML
	return a.post(ctx, "sendPhoto", params, photo)
}

// post calls a method that answers with the message that it has sent or edited.
func (a *Adapter) post(ctx context.Context, method string, params tgbotapi.Params, files ...tgbotapi.RequestFile) (chat.Posted, error) {
	sent, err := call[message](ctx, a, method, params, files...)
	return chat.Posted{ID: formatID(sent.ID), Position: sent.position()}, err
}

// destination names the message to edit, or else the place for a new one.
func destination(post chat.Post) tgbotapi.Params {
	params := tgbotapi.Params{"chat_id": post.Place.Chat}
	if post.Replaces != "" {
		params["message_id"] = post.Replaces
	} else if root, comments := strings.CutPrefix(post.Place.Topic, commentsPrefix); comments {
		params["reply_parameters"] = `{"message_id":` + root + `}`
	} else {
		params.AddNonEmpty("message_thread_id", post.Place.Topic)
	}
	return params
}

// The library's own buttons predate styles.
type (
	inlineKeyboard struct {
		Rows [][]inlineKey `json:"inline_keyboard"`
	}
	inlineKey struct {
		Text  string `json:"text"`
		Data  string `json:"callback_data,omitempty"`
		URL   string `json:"url,omitempty"`
		Style string `json:"style,omitempty"`
	}
)

var keyStyles = map[chat.Colour]string{chat.Blue: "primary", chat.Green: "success", chat.Red: "danger"}

func keyboard(buttons [][]chat.Button) string {
	var inline inlineKeyboard
	for _, row := range buttons {
		var keys []inlineKey
		for _, button := range row {
			keys = append(keys, inlineKey{Text: button.Label, Data: button.Data, URL: button.URL, Style: keyStyles[button.Colour]})
		}
		inline.Rows = append(inline.Rows, keys)
	}
	return asJSON(inline)
}
