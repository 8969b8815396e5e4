package discord

import (
	"context"
	"slices"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"croupier/bot/chat"
)

// MissingCommands returns the names of those in a menu that Discord does not have.
func (a *Adapter) MissingCommands(ctx context.Context, app Application, menu chat.Menu) ([]string, error) {
	existing, err := get[[]discordgo.ApplicationCommand](ctx, a, commandsPath(app))
	if err != nil {
		return nil, err
	}
	var missing []string
	for _, command := range menu.InForms().Commands {
		if !slices.ContainsFunc(existing, func(c discordgo.ApplicationCommand) bool { return c.Name == command.Name }) {
			missing = append(missing, command.Name)
		}
	}
	return missing, nil
}

// Gateway is the state of the gateway, as far as can be seen without logging in.
type Gateway struct {
	Ration Ration
	// Shards is how many Discord recommends.
	Shards int
	// Unreachable is why a socket could not be opened, or nil.
	Unreachable error
}

// InspectGateway opens a socket and reads its greeting. It spends no login, and disturbs no session.
func (a *Adapter) InspectGateway(ctx context.Context) (Gateway, error) {
	offer, err := a.askForGateway(ctx)
	if err != nil {
		return Gateway{}, err
	}
	gateway := Gateway{Ration: a.rationOf(offer), Shards: offer.Shards}
	opened, err := openSocket(ctx, offer.URL)
	if err == nil {
		opened.close(websocket.CloseNormalClosure)
	}
	gateway.Unreachable = err
	return gateway, nil
}
