package telegram

import (
	"context"
	"fmt"
	"net/http"
	"strconv"

	"croupier/bot/chat"
)

// MiniApp returns the address that opens the bot's Mini App. It is "" if BotFather had none set when Run began.
// It goes in a plain link button, since a web_app button does not work in a group.
func (a *Adapter) MiniApp() string {
	if self := a.identity.Load(); self != nil && self.HasMiniApp {
		return self.address()
	}
	return ""
}

// HasMember asks whether a person is in a place's group now. It returns chat.ErrUnconfirmed if Telegram will not say,
// as when a bot that is no admin asks about a hidden member, or one whom it has not seen lately.
func (a *Adapter) HasMember(ctx context.Context, place chat.Place, userID string) (bool, error) {
	chatID, err := strconv.ParseInt(place.Chat, 10, 64)
	if err != nil {
		return false, err
	}
	found, err := a.getChatMember(ctx, chatID, userID)
	// A link outlasts its group's upgrade to a supergroup.
	if movedTo := refusalOf(err).MigrateToChatID; movedTo != 0 {
		found, err = a.getChatMember(ctx, movedTo, userID)
	}
	switch status := refusalOf(err).Code; {
	// A group that the bot has left has no table to open.
	case status == http.StatusForbidden, refusedWith(err, "chat not found"):
		return false, nil
	case status == http.StatusBadRequest:
		return false, fmt.Errorf("%w: %w", chat.ErrUnconfirmed, err)
	default:
		return err == nil && found.present(), err
	}
}
