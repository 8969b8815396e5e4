package telegram

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"croupier/bot/chat"
	"croupier/internal/markup"
	"croupier/internal/retry"
)

// Pace keeps a group under 20 sends and edits a minute, and a private chat under one a second.
func (*Adapter) Pace(place chat.Place) time.Duration {
	if strings.HasPrefix(place.Chat, "-") {
		return 3100 * time.Millisecond
	}
	return 1050 * time.Millisecond
}

// Limits stay short of Telegram's 4,096 and 1,024 characters, since hiding a mention adds one.
// Its keyboards can be larger, but more than this is no use on a phone.
func (*Adapter) Limits() chat.Limits {
	return chat.Limits{Text: 2900, Caption: 1000, Rows: 12, Columns: 8, Pictures: true}
}

// Put sends or edits a message.
func (a *Adapter) Put(ctx context.Context, post chat.Post) (chat.Posted, error) {
	if wait := retry.Admit(ctx, a.sends); wait > 0 {
		return chat.Posted{}, &chat.RetryAfterError{Wait: wait}
	}
	method, params := "sendMessage", tgbotapi.Params{"chat_id": post.Place.Chat, "parse_mode": "HTML"}
	if len(post.Buttons) > 0 {
		params["reply_markup"] = keyboard(post.Buttons)
	}
	if post.Replaces != "" {
		method, params["message_id"] = "editMessageText", post.Replaces
	} else {
		params.AddNonEmpty("message_thread_id", post.Place.Topic)
	}
	var files []tgbotapi.RequestFile
	if post.Picture != nil {
		method, params["caption"] = "sendPhoto", render(post.Text)
		files = append(files, tgbotapi.RequestFile{Name: "photo", Data: tgbotapi.FileBytes{Name: "picture.png", Bytes: post.Picture}})
	} else {
		params["text"], params["link_preview_options"] = render(post.Text), `{"is_disabled":true}`
	}
	sent, err := call[message](ctx, a, method, params, files...)
	if refusal, ok := errors.AsType[*apiError](err); ok {
		if refusal.says("message is not modified") {
			return chat.Posted{ID: post.Replaces}, nil
		}
		err = classify(refusal, post)
	}
	return chat.Posted{ID: id(sent.ID), Position: sent.ID}, err
}

func classify(refusal *apiError, post chat.Post) error {
	var kind error
	switch {
	case refusal.MigrateToChatID != 0:
		return &chat.MovedError{To: placeOf(refusal.MigrateToChatID)}
	case refusal.code == http.StatusTooManyRequests:
		return &chat.RetryAfterError{Wait: retryAfter(refusal)}
	case refusal.code == http.StatusForbidden, refusal.says("chat not found"), refusal.says("rights", "chat_write_forbidden") && post.Picture == nil:
		kind = chat.ErrForbidden
	case refusal.says("not found", "can't be edited", "no text in the message", "topic_"):
		kind = chat.ErrGone
	case refusal.code == http.StatusBadRequest:
		kind = chat.ErrRejected
	default:
		return refusal
	}
	return fmt.Errorf("%w: %w", kind, refusal)
}

func keyboard(buttons [][]chat.Button) string {
	var inline tgbotapi.InlineKeyboardMarkup
	for _, row := range buttons {
		var keys []tgbotapi.InlineKeyboardButton
		for _, button := range row {
			keys = append(keys, tgbotapi.NewInlineKeyboardButtonData(button.Label, button.Data))
		}
		inline.InlineKeyboard = append(inline.InlineKeyboard, keys)
	}
	return asJSON(inline)
}

var (
	escapeHTML = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	mention    = regexp.MustCompile(`@\w`)
	tags       = map[markup.Style]string{markup.Bold: "b", markup.Code: "code", markup.Block: "pre"}
)

func render(text string) string {
	var html strings.Builder
	for style, span := range markup.Spans(text) {
		span = escapeHTML.Replace(span)
		if style == markup.Plain || style == markup.Bold {
			// Telegram pings any @username that it finds outside code. A word joiner hides it.
			span = mention.ReplaceAllStringFunc(span, func(found string) string { return "@\u2060" + found[1:] })
		}
		if tag := tags[style]; tag != "" {
			span = "<" + tag + ">" + span + "</" + tag + ">"
		}
		html.WriteString(span)
	}
	return html.String()
}
