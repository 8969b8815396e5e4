package telegram

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"croupier/bot/chat"
	"croupier/internal/markup"
)

const (
	textLength = 2900
	// retireTimeout bounds the tidying that follows a post, which the chat's next post waits for.
	retireTimeout = 3 * time.Second
)

// Pace keeps a group under 20 sends and edits a minute, and a private chat under one a second.
func (*Adapter) Pace(place chat.Place) time.Duration {
	if strings.HasPrefix(place.Chat, "-") {
		return 3100 * time.Millisecond
	}
	return 1050 * time.Millisecond
}

// Limits stay short of Telegram's 4,096 and 1,024 characters, since hiding a mention or a link adds one.
// Its keyboards can be larger, but more than this is no use on a phone.
// The posts a second stay short of its 30.
func (*Adapter) Limits() chat.Limits {
	return chat.Limits{Text: textLength, Caption: 1000, Rows: 12, Columns: 8, Pictures: true, PerSecond: 28}
}

// Put sends or edits a message.
func (a *Adapter) Put(ctx context.Context, post chat.Post) (chat.Posted, error) {
	sent, err := a.send(ctx, post)
	if post.Picture != nil && refusedWith(err, "to send photos", "chat_send_photos_forbidden", "chat_send_media_forbidden") {
		sent, err = a.send(ctx, withoutPicture(post))
	}
	if refusedWith(err, "message is not modified") {
		return chat.Posted{ID: post.Replaces}, nil
	}
	if err != nil {
		return chat.Posted{}, classify(err)
	}
	if post.Supersedes != "" {
		a.retire(ctx, post.Place, post.Supersedes)
	}
	return chat.Posted{ID: id(sent.ID), Position: sent.position()}, nil
}

func withoutPicture(post chat.Post) chat.Post {
	post.Picture = nil
	post.Text = cmp.Or(post.Alt, post.Text)
	return post
}

func (a *Adapter) send(ctx context.Context, post chat.Post) (message, error) {
	method, params := "sendMessage", tgbotapi.Params{"chat_id": post.Place.Chat, "parse_mode": "HTML"}
	if len(post.Buttons) > 0 {
		params["reply_markup"] = keyboard(post.Buttons)
	}
	if post.Replaces != "" {
		method, params["message_id"] = "editMessageText", post.Replaces
	} else if root, comments := strings.CutPrefix(post.Place.Topic, commentsPrefix); comments {
		params["reply_parameters"] = `{"message_id":` + root + `}`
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
	return call[message](ctx, a, method, params, files...)
}

// retire deletes a message. Only if that is refused, as it is after 48 hours, does it take the buttons
// away instead, because that is an edit and spends one of the group's 20 posts a minute.
func (a *Adapter) retire(ctx context.Context, place chat.Place, messageID string) {
	ctx, cancel := context.WithTimeout(ctx, retireTimeout)
	defer cancel()
	params := tgbotapi.Params{"chat_id": place.Chat, "message_id": messageID}
	_, err := call[json.RawMessage](ctx, a, "deleteMessage", params)
	if refusedWith(err, "can't be deleted") {
		_, err = call[json.RawMessage](ctx, a, "editMessageReplyMarkup", params)
	}
	if err != nil {
		a.options.Log.Debug("could not remove an old table", "community", place.Community, "error", err)
	}
}

// closedPhrases are the refusals that an admin can lift while the bot stays in the chat.
var closedPhrases = []string{"topic_closed", "chat_restricted", "chat_send_", "chat_write_forbidden", "rights"}

func classify(err error) error {
	refusal, refused := errors.AsType[*apiError](err)
	if !refused {
		return err
	}
	var kind error
	switch {
	case refusal.MigrateToChatID != 0:
		return &chat.MovedError{To: placeOf(refusal.MigrateToChatID)}
	case refusal.code == http.StatusTooManyRequests:
		// Telegram does not say which limit was met, so only this chat is made to wait.
		return &chat.RetryAfterError{Wait: max(retryAfter(refusal), time.Second)}
	case refusal.says(closedPhrases...):
		kind = chat.ErrClosed
	case refusal.code == http.StatusForbidden, refusal.says("chat not found"):
		kind = chat.ErrForbidden
	case refusal.says("not found", "can't be edited", "no text in the message", "topic_"):
		kind = chat.ErrGone
	case refusal.code == http.StatusBadRequest:
		kind = chat.ErrRejected
	default:
		return err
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
	tags       = map[markup.Style]string{markup.Bold: "b", markup.Code: "code", markup.Block: "pre"}
)

func render(text string) string {
	var html strings.Builder
	for style, span := range markup.Spans(text) {
		span = escapeHTML.Replace(span)
		if style == markup.Plain || style == markup.Bold {
			// Outside code, Telegram pings any @username and links any address.
			span = markup.Unlink(span)
		}
		if tag := tags[style]; tag != "" {
			span = "<" + tag + ">" + span + "</" + tag + ">"
		}
		html.WriteString(span)
	}
	return html.String()
}
