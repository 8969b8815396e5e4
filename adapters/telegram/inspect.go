package telegram

import (
	"context"
	"errors"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"
)

var errWebhookUnwanted = errors.New("a webhook is set, so polls are refused")

// Inspection is what Telegram says of how the bot is set up.
type Inspection struct {
	// Fault is why updates cannot arrive in the way that the options ask for, or nil.
	Fault error
	// Waiting counts the updates that Telegram holds for the bot.
	Waiting int
	// Commands counts those in the default menu.
	Commands int
}

// Inspect only reads, so it does not disturb a bot that is running. It never polls, which would end that bot's poll.
func (a *Adapter) Inspect(ctx context.Context) (Inspection, error) {
	info, err := a.getWebhookInfo(ctx)
	if err != nil {
		return Inspection{}, err
	}
	commands, err := call[[]tgbotapi.BotCommand](ctx, a, "getMyCommands", nil)
	if err != nil {
		return Inspection{}, err
	}
	found := Inspection{Waiting: info.PendingUpdateCount, Commands: len(commands)}
	if a.options.Webhook != "" {
		found.Fault = a.webhookFault(info, time.Time{})
	} else if info.URL != "" {
		found.Fault = errWebhookUnwanted
	}
	return found, nil
}

// Identity is what Telegram says of the bot.
type Identity struct {
	tgbotapi.User
	// HasMiniApp says that BotFather has an address for the bot's Mini App.
	HasMiniApp bool `json:"has_main_web_app"`
}

// Invite returns the link that adds the bot to a group.
func (i Identity) Invite() string { return i.address() + "?startgroup=true" }

func (i Identity) address() string { return "https://t.me/" + i.UserName }

// Identify checks the token, and returns whose it is.
func (a *Adapter) Identify(ctx context.Context) (Identity, error) {
	self, err := call[Identity](ctx, a, "getMe", nil)
	if isBadToken(err) {
		err = errBadToken
	}
	return self, err
}
