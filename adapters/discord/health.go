package discord

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/gorilla/websocket"

	"croupier/bot/chat"
)

// plainError is a cause whose words are fit for anyone to read.
type plainError string

func (e plainError) Error() string { return string(e) }

const errStarting plainError = "still starting"

// explain puts a cause in words for /readyz, which is public, so it leaves out the addresses in a network's errors.
func explain(cause error) string {
	if plain, ok := errors.AsType[plainError](cause); ok {
		return plain.Error()
	}
	if closed, ok := errors.AsType[*websocket.CloseError](cause); ok {
		return fmt.Sprint("the connection closed with code ", closed.Code)
	}
	if httpStatus, _ := status(cause); httpStatus != 0 {
		return fmt.Sprint("Discord answered ", httpStatus)
	}
	if retryAfter(cause) > 0 {
		return "Discord asked the bot to wait"
	}
	return "the connection failed"
}

// Ready returns why interactions cannot arrive, or nil.
func (a *Adapter) Ready() error {
	a.mu.Lock()
	running := a.handler != nil
	unregistered := a.unregistered
	a.mu.Unlock()
	if !running {
		return errors.New("not connected")
	}
	for _, s := range a.shards {
		if _, down := s.line.state(); down != nil {
			if shortage := a.logins.shortage(); shortage != nil {
				down = shortage
			}
			return fmt.Errorf("gateway shard %d is down: %s", s.id, explain(down))
		}
	}
	if unregistered != nil {
		return errors.New("the slash commands are not registered: " + explain(unregistered))
	}
	return nil
}

// MissingCommands returns the names of those in a menu that Discord does not have.
func (a *Adapter) MissingCommands(ctx context.Context, app Application, menu chat.Menu) ([]string, error) {
	existing, err := a.registeredCommands(ctx, app)
	if err != nil {
		return nil, err
	}
	var missing []string
	for _, command := range menu.Commands {
		if !slices.ContainsFunc(existing, func(r registered) bool { return r.name == command.Name }) {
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

// Ration is the day's allowance of logins to the gateway.
type Ration struct {
	Left, Total int
	RefillIn    time.Duration
	// Spent says that the bot will not log in before the refill.
	Spent bool
	// Pause is how long the bot waits before each login, to make a low ration last.
	Pause time.Duration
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
