package telegram

import (
	"context"
	"net/http"
	"strconv"

	"croupier/bot/chat"
)

// MiniApp returns the address that opens the bot's Mini App. It is "" if BotFather had none set when Run began.
func (a *Adapter) MiniApp() string {
	if self := a.botUser.Load(); self != nil && self.HasMiniApp {
		return "https://t.me/" + self.Username
	}
	return ""
}

// HasMember asks whether a person is in a place's group now.
func (a *Adapter) HasMember(ctx context.Context, place chat.Place, userID string) (bool, error) {
	chatID, err := strconv.ParseInt(place.Chat, 10, 64)
	if err != nil {
		return false, err
	}
	found, err := a.getChatMember(ctx, chatID, userID)
	// Telegram refuses the question about a stranger, and about a group that the bot has left.
	if status := statusOf(err); status == http.StatusBadRequest || status == http.StatusForbidden {
		return false, nil
	}
	return err == nil && found.present(), err
}
