package telegram

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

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
		language := menu.Language
		if at == 0 {
			language = ""
		} else if len(language) != 2 {
			continue
		}
		everyday := listed(menu, func(c chat.Command) bool { return c.Everyday })
		// An admin is shown this list in place of the members' one, and not beside it.
		forAdmins := slices.Concat(everyday, listed(menu, func(c chat.Command) bool { return c.Admin && !c.Everyday }))
		if err := a.setMenu(ctx, tgbotapi.NewBotCommandScopeAllChatAdministrators(), language, forAdmins); err != nil {
			return err
		}
		if err := a.setMenu(ctx, tgbotapi.NewBotCommandScopeDefault(), language, everyday); err != nil {
			return err
		}
	}
	return nil
}

func listed(menu chat.Menu, wanted func(chat.Command) bool) (commands []tgbotapi.BotCommand) {
	for _, command := range menu.Commands {
		if wanted(command) {
			commands = append(commands, tgbotapi.BotCommand{Command: command.Name, Description: command.Summary})
		}
	}
	return commands
}

func (a *Adapter) setMenu(ctx context.Context, scope tgbotapi.BotCommandScope, language string, commands []tgbotapi.BotCommand) error {
	params := tgbotapi.Params{"commands": asJSON(commands), "scope": asJSON(scope)}
	params.AddNonEmpty("language_code", language)
	_, err := call[json.RawMessage](ctx, a, "setMyCommands", params)
	return err
}
