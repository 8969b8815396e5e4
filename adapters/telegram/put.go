package telegram

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"croupier/adapters/internal/platform"
	"croupier/bot/chat"
)

const (
	// retireTimeout bounds the tidying that follows a post, which the chat's next post waits for.
	retireTimeout = 3 * time.Second
	// paceMargin allows for a small difference between the clocks of two processes.
	paceMargin = 50 * time.Millisecond
)

// Pace keeps every chat to one send or edit a second, and a group to 20 a minute.
func (*Adapter) Pace(place chat.Place) chat.Pace {
	pace := chat.Pace{Gap: time.Second + paceMargin}
	if isGroup := strings.HasPrefix(place.Chat, "-"); isGroup {
		pace.Allowance = 20
		pace.Window = time.Minute + paceMargin
	}
	return pace
}

// Limits stay short of Telegram's own.
func (*Adapter) Limits() chat.Limits {
	return chat.Limits{
		// These leave room for the joiners that hide mentions and links.
		Text:    2900,
		Caption: 1000,
		// A keyboard can be larger, but more than this is no use on a phone.
		Rows:      12,
		Columns:   8,
		Pictures:  true,
		Tables:    true,
		Revisable: true,
		// Later mentions are shown, but notify nobody.
		Mentions: 5,
		// Telegram allows 30.
		PerSecond: 28,
	}
}

// Put sends or edits a message. It may take several calls, but it posts once, since each follows a refusal.
func (a *Adapter) Put(ctx context.Context, post chat.Post) (chat.Posted, error) {
	posted, err := a.sendPictureOrText(ctx, post)
	if isUnchanged(err) {
		return chat.Posted{ID: post.Replaces}, nil
	}
	if err != nil {
		return chat.Posted{}, classify(err)
	}
	if post.Supersedes != "" {
		posted.TidyingEdits += a.retire(ctx, post.Place, post.Supersedes)
	}
	return posted, nil
}

func isUnchanged(err error) bool { return refusedWith(err, "message is not modified") }

var photoRefusals = []string{"to send photos", "chat_send_photos_forbidden", "chat_send_media_forbidden"}

// sendPictureOrText falls back on text in a chat that refuses photos.
func (a *Adapter) sendPictureOrText(ctx context.Context, post chat.Post) (chat.Posted, error) {
	post.Message = a.pictureBans.Fit(post.Place.Chat, post.Message)
	if post.Picture == nil {
		return a.sendText(ctx, post)
	}
	sent, err := a.sendWithCountdowns(ctx, post)
	if !refusedWith(err, photoRefusals...) {
		return sent, err
	}
	a.pictureRefusal.Set(err)
	post.Message = platform.InWords(post.Message)
	sent, err = a.sendText(ctx, post)
	// A chat that refuses text too is closed, and may well take photos once it opens.
	if err == nil || isUnchanged(err) {
		a.pictureBans.Add(post.Place.Chat)
	}
	return sent, err
}

// sendText posts afresh in place of a photo, which no edit can turn into text.
func (a *Adapter) sendText(ctx context.Context, post chat.Post) (chat.Posted, error) {
	sent, err := a.sendWithCountdowns(ctx, post)
	if !refusedWith(err, "no text in the message") {
		return sent, err
	}
	photo := post.Replaces
	post.Replaces = ""
	sent, err = a.sendWithCountdowns(ctx, post)
	if err == nil {
		sent.TidyingEdits = a.retire(ctx, post.Place, photo)
	}
	return sent, err
}

// sendWithCountdowns falls back on a countdown's words with a server that does not know the tag for times.
func (a *Adapter) sendWithCountdowns(ctx context.Context, post chat.Post) (chat.Posted, error) {
	const unparsed = "can't parse entities"
	timed := hasCountdown(post.Text) && !a.noTimeTag.Load()
	sent, err := a.send(ctx, post, timed)
	if !timed || !refusedWith(err, unparsed) {
		return sent, err
	}
	sent, err = a.send(ctx, post, false)
	if !refusedWith(err, unparsed) {
		a.noTimeTag.Store(true)
	}
	return sent, err
}

// Remove implements chat.Remover. Telegram rejects it for a message that is over 48 hours old.
func (a *Adapter) Remove(ctx context.Context, place chat.Place, messageID string) error {
	params := tgbotapi.Params{"chat_id": place.Chat, "message_id": messageID}
	_, err := call[json.RawMessage](ctx, a, "deleteMessage", params)
	if err == nil || refusedWith(err, "message to delete not found") {
		return nil
	}
	return classify(err)
}

// retire deletes a message. Only if that is refused, as it is after 48 hours, does it take the buttons
// away instead, because that is an edit and spends one of the group's 20 posts a minute.
func (a *Adapter) retire(ctx context.Context, place chat.Place, messageID string) (edits int) {
	ctx, cancel := context.WithTimeout(ctx, retireTimeout)
	defer cancel()
	params := tgbotapi.Params{"chat_id": place.Chat, "message_id": messageID}
	_, err := call[json.RawMessage](ctx, a, "deleteMessage", params)
	if refusedWith(err, "can't be deleted") {
		edits++
		_, err = call[json.RawMessage](ctx, a, "editMessageReplyMarkup", params)
	}
	if err != nil {
		a.options.Log.Debug("could not remove an old table", "community", place.Community, "error", err)
	}
	return edits
}

// closedPhrases are the refusals that an admin can lift while the bot stays in the chat.
var closedPhrases = []string{"topic_closed", "chat_restricted", "chat_send_", "chat_write_forbidden", "rights"}

// classify wraps the failure of a post in the error of package chat that tells the bot what to do about it.
func classify(err error) error {
	switch refusal := refusalOf(err); {
	case refusal.MigrateToChatID != 0:
		return &chat.MovedError{To: placeOf(refusal.MigrateToChatID)}
	case refusedWith(err, closedPhrases...):
		return fmt.Errorf("%w: %w", chat.ErrClosed, err)
	case refusal.Code == http.StatusForbidden, refusedWith(err, "chat not found"):
		return fmt.Errorf("%w: %w", chat.ErrForbidden, err)
	case refusedWith(err, "not found", "can't be edited", "topic_"):
		return fmt.Errorf("%w: %w", chat.ErrGone, err)
	case refusal.Code == http.StatusBadRequest:
		return fmt.Errorf("%w: %w", chat.ErrRejected, err)
	default:
		return err
	}
}
