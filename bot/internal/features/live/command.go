package live

import (
	"embed"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/module"
	"croupier/bot/internal/text"
)

//go:embed words
var words embed.FS

// Module is /live, and the page's words.
var Module = module.Module{
	Words: words,
	Commands: []command.Spec{
		{Name: "live", Section: command.TablesSection, Private: true, Who: command.Person, Where: command.ChatOnly, Form: command.FormWithLivePage, New: command.Plain(invite)},
	},
}

// invite answers with the way to the channel's page. A personal link is shown to nobody else.
func invite(c *command.Call) (command.Outcome, error) {
	if c.Door == nil {
		return command.Outcome{}, text.Refuse("live.off")
	}
	address, open := c.Door.Public(c.Tables.Address())
	if !open {
		return command.Outcome{}, text.Refuse("live.off")
	}
	button := chat.Button{Label: c.Lang().Say("button.live"), URL: address}
	if address != "" {
		// A wallet lets them in where the platform will not say that they are a member.
		c.Wallets.Open(c.Request.User)
		return c.Answer(c.Lang().Say("live.invite"), []chat.Button{button}), nil
	}
	// A platform with personal links takes presses only from members, so this one is back, though nobody said so.
	if c.Wallet().Departed {
		c.Wallets.SetDeparted(c.Player, false)
	}
	request := c.Request
	button.URL = c.Door.Personal(chat.Viewer{
		Place:   request.Place,
		Parent:  request.Parent,
		User:    request.User,
		Private: request.Private,
		Locale:  request.Locale,
	})
	return c.Answer(c.Lang().Say("live.personal"), []chat.Button{button}).As(chat.Secret), nil
}
