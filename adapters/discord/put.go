package discord

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"croupier/bot/chat"
	"croupier/internal/retry"
)

// Pace stays under a channel's usual five messages in five seconds.
func (*Adapter) Pace(chat.Place) time.Duration { return 1050 * time.Millisecond }

// Limits leave room for every character to need escaping, since a long message goes out as embeds.
func (*Adapter) Limits() chat.Limits {
	return chat.Limits{Text: 2900, Caption: 2900, Rows: 5, Columns: 5, Pictures: true}
}

// Put sends or edits a channel message.
func (a *Adapter) Put(ctx context.Context, post chat.Post) (chat.Posted, error) {
	if wait := retry.Admit(ctx, a.requests); wait > 0 {
		return chat.Posted{}, &chat.RetryAfterError{Wait: wait}
	}
	method, path, body := http.MethodPost, "channels/"+post.Place.Chat+"/messages", newMessage(post.Message)
	if post.Replaces != "" {
		method, path = http.MethodPatch, path+"/"+post.Replaces
	} else {
		body.Nonce, body.EnforceNonce = post.Nonce, post.Nonce != ""
	}
	response, err := send(ctx, a, method, path, body, post.Picture)
	if err != nil {
		return chat.Posted{}, classify(err)
	}
	var sent struct {
		ID string `json:"id"`
	}
	err = json.Unmarshal(response, &sent)
	return chat.Posted{ID: sent.ID}, err
}

const codeTooManyOldEdits = 30046

func classify(err error) error {
	switch httpStatus, code := status(err); {
	case code == discordgo.ErrCodeUnknownMessage, code == discordgo.ErrCodeUnknownChannel,
		code == discordgo.ErrCodePerformedOperationOnArchivedThread, code == codeTooManyOldEdits:
		return fmt.Errorf("%w: %w", chat.ErrGone, err)
	case httpStatus == http.StatusForbidden, httpStatus == http.StatusUnauthorized,
		code == discordgo.ErrCodeThreadIsLocked, code == discordgo.ErrCodeCannotSendMessagesToThisUser:
		return fmt.Errorf("%w: %w", chat.ErrForbidden, err)
	case httpStatus >= http.StatusBadRequest && httpStatus < http.StatusInternalServerError:
		return fmt.Errorf("%w: %w", chat.ErrRejected, err)
	default:
		return err
	}
}
