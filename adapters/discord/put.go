package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"croupier/bot/chat"
)

// Pace stays under a channel's usual five messages in five seconds.
func (*Adapter) Pace(chat.Place) time.Duration { return 1050 * time.Millisecond }

// Limits leave room for every character to need escaping, since a long message goes out as embeds.
// Of Discord's 50 requests a second they leave ten for deletions and the like.
func (*Adapter) Limits() chat.Limits {
	return chat.Limits{Text: 2900, Caption: 2900, Rows: 5, Columns: 5, Pictures: true, PerSecond: 40}
}

// Put sends or edits a channel message. It does without an embed or a picture that the channel refuses.
func (a *Adapter) Put(ctx context.Context, post chat.Post) (chat.Posted, error) {
	channel := post.Place.Chat
	known := a.lacks.in(channel, a.options.Now())
	missing := known
	posted, err := a.putWithout(ctx, post, missing)
	// Discord does not say which permission is missing, so they are given up in turn, the less useful first.
	for _, suspect := range []permissions{embedLinks, attachFiles} {
		if lacksPermission(err) && needs(post.Message, missing)&suspect != 0 {
			missing |= suspect
			posted, err = a.putWithout(ctx, post, missing)
		}
	}
	// Without its picture a post has more words, which may be too many for one plain message.
	if lacksPermission(err) && needs(post.Message, missing)&embedLinks != 0 {
		missing |= embedLinks
		posted, err = a.putWithout(ctx, post, missing)
	}
	if missing != known && !lacksPermission(err) {
		a.lacks.note(channel, missing, a.options.Now())
	}
	if err != nil {
		return chat.Posted{}, classify(err, post.Replaces != "")
	}
	if post.Replaces != "" {
		// The edit holds the whole text, even if the post first took several messages.
		a.removeLeading(ctx, channel, post.Replaces)
	}
	if post.Supersedes != "" && post.Supersedes != posted.ID {
		a.retire(ctx, channel, post.Supersedes)
	}
	return posted, nil
}

// lacksPermission includes the refusal of a message that was left empty by having its embeds taken away.
func lacksPermission(err error) bool {
	_, code := status(err)
	return code == discordgo.ErrCodeMissingPermissions || code == discordgo.ErrCodeCannotSendEmptyMessage
}

// adapt puts a picture's words in its place where files are refused.
func adapt(m chat.Message, missing permissions) chat.Message {
	if m.Picture != nil && missing&attachFiles != 0 {
		m.Picture = nil
		m.Text = cmp.Or(m.Alt, m.Text)
	}
	return m
}

// needs returns the permissions that a message uses, beyond those that are known to be missing.
func needs(m chat.Message, missing permissions) permissions {
	m = adapt(m, missing)
	var needed permissions
	if m.Picture != nil {
		needed |= attachFiles
	}
	if !fitsContent(m.Text) {
		needed |= embedLinks
	}
	return needed &^ missing
}

func (a *Adapter) putWithout(ctx context.Context, post chat.Post, missing permissions) (chat.Posted, error) {
	post.Message = adapt(post.Message, missing)
	switch {
	case missing&embedLinks == 0 || fitsContent(post.Text):
		return a.putOne(ctx, post)
	case post.Replaces == "":
		return a.putInParts(ctx, post)
	default:
		// An edit cannot become several messages, so the bot is made to post afresh.
		a.retire(ctx, post.Place.Chat, post.Replaces)
		return chat.Posted{}, fmt.Errorf("%w: the message has outgrown a channel that takes no embeds", chat.ErrGone)
	}
}

func messagesPath(channel string) string { return "channels/" + channel + "/messages" }

func (a *Adapter) putOne(ctx context.Context, post chat.Post) (chat.Posted, error) {
	method, path := http.MethodPost, messagesPath(post.Place.Chat)
	body := newMessage(post.Message)
	if post.Replaces != "" {
		method, path = http.MethodPatch, path+"/"+post.Replaces
	} else {
		body.Nonce, body.EnforceNonce = post.Nonce, post.Nonce != ""
	}
	response, err := send(ctx, a, method, path, body, post.Picture)
	if err != nil {
		return chat.Posted{}, err
	}
	var sent struct {
		ID string `json:"id"`
	}
	err = json.Unmarshal(response, &sent)
	return chat.Posted{ID: sent.ID}, err
}

// buttonless is an edit that takes away a message's buttons and leaves the rest.
type buttonless struct {
	Components [0]discordgo.ActionsRow `json:"components"`
}

// retire deletes a post that is of no more use, or failing that takes its buttons away.
func (a *Adapter) retire(ctx context.Context, channel, messageID string) {
	path := messagesPath(channel) + "/" + messageID
	if a.remove(ctx, path) != nil {
		if _, err := send(ctx, a, http.MethodPatch, path, &buttonless{}, nil); err != nil {
			a.options.Log.Debug("could not retire an old message", "error", err)
		}
	}
	a.removeLeading(ctx, channel, messageID)
}

const codeTooManyOldEdits = 30046

func classify(err error, edit bool) error {
	httpStatus, code := status(err)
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
