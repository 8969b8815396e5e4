package discord

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"croupier/bot/chat"
)

// entryPoint is the type of the command that launches an Activity.
const entryPoint = 4

func commandsPath(app Application) string { return "applications/" + app.ID + "/commands" }

// register replaces the bot's global commands. It keeps any Entry Point, since Discord refuses a list without it.
func (a *Adapter) register(ctx context.Context, menus []chat.Menu) error {
	app, err := a.Identify(ctx)
	if err != nil {
		return err
	}
	existing, err := get[[]json.RawMessage](ctx, a, commandsPath(app)+"?with_localizations=true")
	if err != nil {
		return err
	}
	var all []json.RawMessage
	for _, command := range slashCommands(menus, app.UserInstallable()) {
		encoded, err := json.Marshal(command)
		if err != nil {
			return err
		}
		all = append(all, encoded)
	}
	// An Entry Point is sent back exactly as it came, since the library's type lacks some of its fields.
	for _, raw := range existing {
		var command discordgo.ApplicationCommand
		if json.Unmarshal(raw, &command) == nil && command.Type == entryPoint {
			all = append(all, raw)
		}
	}
	if _, err := send(ctx, a, http.MethodPut, commandsPath(app), &all, nil); err != nil {
		return err
	}
	a.options.Log.Info("connected to Discord", "invite", app.Invite())
	return nil
}

func (a *Adapter) keepRegistering(ctx context.Context, menus []chat.Menu) error {
	return a.keepTrying(ctx, "could not register the slash commands; trying again", func() error {
		err := a.register(ctx, menus)
		a.unregistered.Set(err)
		return err
	})
}
