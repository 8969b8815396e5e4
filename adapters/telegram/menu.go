package telegram

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strings"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"croupier/bot/chat"
)

// registerMenus keeps trying until the menus are set or refused for good. It retries one language at a time, so
// that after a rate limit it does not spend the next allowance on those that are set.
func (s *session) registerMenus(ctx context.Context) {
	for language, menu := range byCode(s.handler.Menus()) {
		err := s.keepTrying(ctx, func() error {
			err := s.setMenus(ctx, language, menu)
			if err != nil {
				s.menuFault.Set(fmt.Errorf("%w: %w", errNoMenu, err))
			}
			return err
		})
		if err != nil {
			s.options.Log.Error("could not set the Telegram menu", "error", err)
			return
		}
		if ctx.Err() != nil {
			return
		}
	}
	s.menuFault.Set(nil)
}

// byCode yields the menus with Telegram's codes for them. The default has none, so that it serves everyone else. A code is
// two letters alone, so of the variants that share those, such as two scripts, only the first gets a menu.
func byCode(menus []chat.Menu) iter.Seq2[string, chat.Menu] {
	return func(yield func(string, chat.Menu) bool) {
		served := map[string]bool{}
		for at, menu := range menus {
			code, _, _ := strings.Cut(menu.Language, "-")
			if at > 0 && (len(code) != 2 || served[code]) {
				continue
			}
			served[code] = true
			if at == 0 {
				code = ""
			}
			if !yield(code, menu) {
				return
			}
		}
	}
}

// setMenus sets one language's menus, for admins and for members.
func (a *Adapter) setMenus(ctx context.Context, language string, menu chat.Menu) error {
	everyday := listed(menu, func(c chat.Command) bool { return c.Everyday })
	// An admin is shown this list in place of the members' one, and not beside it.
	forAdmins := slices.Concat(everyday, listed(menu, func(c chat.Command) bool { return c.Admin && !c.Everyday }))
	if err := a.setMenu(ctx, tgbotapi.NewBotCommandScopeAllChatAdministrators(), language, forAdmins); err != nil {
		return err
	}
	return a.setMenu(ctx, tgbotapi.NewBotCommandScopeDefault(), language, everyday)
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
