package discord

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"croupier/adapters/internal/platform"
	"croupier/bot/chat"
)

// Pace stays under a channel's usual five messages in five seconds.
func (*Adapter) Pace(chat.Place) chat.Pace { return chat.Pace{Gap: 1050 * time.Millisecond} }

// Limits leave room for every character to need escaping. Of Discord's 50 requests a second they leave ten for
// deletions and the like.
func (*Adapter) Limits() chat.Limits {
	return chat.Limits{
		Text:        maxText,
		Caption:     maxText,
		Rows:        maxRows,
		Columns:     maxColumns,
		Pictures:    true,
		Tables:      true,
		MenuChoices: maxChoices,
		Mentions:    100,
		Forms:       true,
		Revisable:   true,
		PerSecond:   40,
	}
}

// Put sends or edits a channel message. It does without a picture that the channel refuses.
func (a *Adapter) Put(ctx context.Context, post chat.Post) (chat.Posted, error) {
	channel := post.Place.Chat
	post.Message = a.pictureBans.Fit(channel, post.Message)
	posted, err := a.putOne(ctx, post)
	if post.Picture != nil && mayRefusePicture(err) {
		a.pictureRefusal.Set(err)
		forbidden := lacksPermission(err)
		post.Message = platform.InWords(post.Message)
		posted, err = a.putOne(ctx, post)
		// Discord does not say which permission is missing, so only the second try tells that it was the file's.
		if forbidden && !lacksPermission(err) {
			a.pictureBans.Add(channel)
		}
	}
	if err != nil {
		return chat.Posted{}, classify(err, post.Replaces != "")
	}
	if post.Supersedes != "" && post.Supersedes != posted.ID {
		a.retire(ctx, channel, post.Supersedes)
	}
	return posted, nil
}

func messagesPath(channel string) string { return "channels/" + channel + "/messages" }

func (a *Adapter) putOne(ctx context.Context, post chat.Post) (chat.Posted, error) {
	method, path := http.MethodPost, messagesPath(post.Place.Chat)
	body := newMessage(post.Message)
	if post.Replaces != "" {
		method = http.MethodPatch
		path += "/" + post.Replaces
		body = body.asEdit()
	} else {
		body.Nonce = post.Nonce
		body.EnforceNonce = post.Nonce != ""
	}
	response, err := send(ctx, a, method, path, body, post.Picture)
	if err != nil {
		return chat.Posted{}, err
	}
	// The library's own type fails on the newer components.
	var sent struct {
		ID string `json:"id"`
	}
	err = json.Unmarshal(response, &sent)
	return chat.Posted{ID: sent.ID}, err
}

const codeTooManyOldEdits = 30046

// classify wraps the failure of a post in the error of package chat that tells the bot what to do about it.
func classify(err error, edit bool) error {
	httpStatus, code := refusalOf(err).status, refusalOf(err).code
	archived := code == discordgo.ErrCodePerformedOperationOnArchivedThread
	switch {
	// A new post reopens an archived thread, unless that is locked too.
	case code == discordgo.ErrCodeThreadIsLocked, archived && !edit:
		return fmt.Errorf("%w: %w", chat.ErrClosed, err)
	case code == discordgo.ErrCodeUnknownMessage, code == discordgo.ErrCodeUnknownChannel, archived, code == codeTooManyOldEdits:
		return fmt.Errorf("%w: %w", chat.ErrGone, err)
	case httpStatus == http.StatusForbidden, httpStatus == http.StatusUnauthorized, code == discordgo.ErrCodeCannotSendMessagesToThisUser:
		return fmt.Errorf("%w: %w", chat.ErrForbidden, err)
	case httpStatus >= http.StatusBadRequest && httpStatus < http.StatusInternalServerError:
		return fmt.Errorf("%w: %w", chat.ErrRejected, err)
	default:
		return err
	}
}
