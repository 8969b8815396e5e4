package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"

	"croupier/bot/chat"
)

// entryPoint is the type of the command that launches an Activity.
const entryPoint = 4

// registered is a command that Discord has. It is sent back exactly as it came.
type registered struct {
	name string
	kind int
	raw  json.RawMessage
}

func (r *registered) UnmarshalJSON(data []byte) error {
	var head struct {
		Name string `json:"name"`
		Type int    `json:"type"`
	}
	err := json.Unmarshal(data, &head)
	*r = registered{name: head.Name, kind: head.Type, raw: bytes.Clone(data)}
	return err
}

func commandsPath(app Application) string { return "applications/" + app.id + "/commands" }

func (a *Adapter) registeredCommands(ctx context.Context, app Application) ([]registered, error) {
	return get[[]registered](ctx, a, commandsPath(app)+"?with_localizations=true")
}

// register replaces the bot's global commands. It keeps any Entry Point, since Discord refuses a list without it.
func (a *Adapter) register(ctx context.Context, menus []chat.Menu) error {
	app, err := a.Identify(ctx)
	if err != nil {
		return err
	}
	existing, err := a.registeredCommands(ctx, app)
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
	for _, command := range existing {
		if command.kind == entryPoint {
			all = append(all, command.raw)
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
		a.mu.Lock()
		defer a.mu.Unlock()
		a.unregistered = err
		return err
	})
}
