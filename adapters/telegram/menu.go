package telegram

import (
	"context"
	"encoding/json"
	"fmt"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"croupier/bot/chat"
)

// registerMenus keeps trying until the menus are set or refused for good.
func (s *session) registerMenus(ctx context.Context) {
	err := s.keepTrying(ctx, func() error {
		if err := s.setMenus(ctx, s.handler.Menus()); err != nil {
			s.menuFault.Set(fmt.Errorf("%w: %w", errNoMenu, err))
			return err
		}
		s.menuFault.Set(nil)
		return nil
	})
	if err != nil {
		s.options.Log.Error("could not set the Telegram menu", "error", err)
	}
}

// setMenus gives the default menu no language, so that it serves everyone else. Telegram knows a language
// by two letters alone, so a variant such as a second script gets no menu of its own.
func (a *Adapter) setMenus(ctx context.Context, menus []chat.Menu) error {
	for at, menu := range menus {
		var commands []tgbotapi.BotCommand
		for _, command := range menu.Commands {
			commands = append(commands, tgbotapi.BotCommand{Command: command.Name, Description: command.Summary})
		}
		params := tgbotapi.Params{"commands": asJSON(commands)}
		switch {
		case at == 0:
			// The default menu has no language code.
		case len(menu.Language) == 2:
			params["language_code"] = menu.Language
		default:
			continue
		}
		if _, err := call[json.RawMessage](ctx, a, "setMyCommands", params); err != nil {
			return err
		}
	}
	return nil
}
