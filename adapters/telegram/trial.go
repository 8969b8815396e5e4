package telegram

import (
	"context"
	"errors"
	"net/http"
	"strings"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"croupier/adapters/trial"
	"croupier/bot/chat"
	"croupier/internal/retry"
)

// HowToFindChat tells an operator what to name a chat by.
const HowToFindChat = "on Telegram, give a public group's @name, the link of any message in the group (Copy Link), " +
	"or the id with its minus sign, which ends the address when the chat is open at web.telegram.org/a"

const (
	errHooked   trial.UnsafeError = "Telegram sends presses to a webhook, which a trial never removes"
	errRival    trial.UnsafeError = "another process is polling Telegram for this bot"
	errTooFarIn trial.UnsafeError = "so many updates are waiting for serve that Telegram would show a press only if they were dropped"
)

// FindChat implements trial.Platform.
func (a *Adapter) FindChat(ctx context.Context, id string) (trial.Chat, error) {
	type described struct {
		room
		IsForum bool `json:"is_forum"`
	}
	found, err := call[described](ctx, a, "getChat", tgbotapi.Params{"chat_id": id})
	return trial.Chat{Place: placeOf(found.ID), Title: found.Title, HasTopics: found.IsForum}, err
}

// PictureRefusal implements trial.Platform.
func (a *Adapter) PictureRefusal() error { return a.pictureRefusal.Get() }

// Overhear implements trial.Platform.
func (a *Adapter) Overhear(ctx context.Context, _ chat.Place, wanted trial.Wanted) (<-chan trial.Heard, error) {
	switch info, err := a.getWebhookInfo(ctx); {
	case err != nil:
		return nil, err
	case info.URL != "" || a.options.Webhook != "":
		return nil, errHooked
	case info.PendingUpdateCount >= fullBatch:
		return nil, errTooFarIn
	}
	heard := make(chan trial.Heard, 1)
	go func() {
		defer close(heard)
		heard <- a.peekForPress(ctx, wanted)
	}()
	return heard, nil
}

// peekForPress polls with no offset, which confirms nothing, so whatever is waiting stays for serve.
func (a *Adapter) peekForPress(ctx context.Context, wanted trial.Wanted) trial.Heard {
	for {
		updates, err := a.getUpdates(ctx, 0, pollSeconds)
		switch {
		case refusedWith(err, "webhook"):
			return trial.Heard{Err: errHooked}
		case refusalOf(err).Code == http.StatusConflict:
			return trial.Heard{Err: errRival}
		case err != nil:
			return trial.Heard{Err: err}
		}
		for at, raw := range updates {
			if u := a.decode(raw); u.Press != nil && strings.HasPrefix(u.Press.Data, wanted.Prefix) {
				return a.takePress(ctx, u, wanted.Answer, at == 0)
			}
		}
		if len(updates) >= fullBatch {
			return trial.Heard{Err: errTooFarIn}
		}
		if !retry.Sleep(ctx, repeatAfter) {
			return trial.Heard{Err: ctx.Err()}
		}
	}
}

// takePress confirms a press only if it is first in the queue, since that confirms all before it too.
// One that is left does no harm, because serve knows no such button.
func (a *Adapter) takePress(ctx context.Context, u *update, answer string, isFirst bool) trial.Heard {
	err := a.answer(u.Press.ID, chat.Reply{Message: chat.Message{Text: answer}, Kind: chat.Receipt})
	if isFirst {
		_, _ = a.getUpdates(ctx, u.ID+1, 0)
	}
	return trial.Heard{By: person(u.Press.From), AnswerErr: err}
}

// Remedy implements trial.Platform.
func (*Adapter) Remedy(err error) string {
	moved, _ := errors.AsType[*chat.MovedError](classify(err))
	switch {
	case isBadToken(err):
		return errBadToken.Error()
	case moved != nil:
		return "the group has become a supergroup, so try " + moved.To.Chat
	case refusedWith(err, "chat not found"):
		return "add the bot to the chat, and check the id: " + HowToFindChat
	case refusedWith(err, "kicked", "not a member"):
		return "add the bot to the chat, with the link that `croupier doctor` prints"
	case refusedWith(err, "initiate conversation", "blocked"):
		return "open the private chat with the bot, and press Start"
	case refusedWith(err, photoRefusals...):
		return "allow Send Photos in the group's permissions, or make the bot an admin"
	case refusedWith(err, "topic_", "thread not found"):
		return "reopen the topic, or give the link of a message in an open one"
	case refusedWith(err, closedPhrases...):
		return "allow Send Messages in the group's permissions, or make the bot an admin"
	default:
		return ""
	}
}
