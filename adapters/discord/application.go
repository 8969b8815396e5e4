package discord

import (
	"context"
	"fmt"
)

// Application is what Discord says of the bot.
type Application struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// PublicKey is the key that signs interactions, in hex.
	PublicKey string `json:"verify_key"`
	// Endpoint, if set, is where Discord delivers interactions instead of the gateway.
	Endpoint string `json:"interactions_endpoint_url"`
	// Installs has an entry for each kind that is switched on in the Developer Portal.
	Installs struct {
		User *struct{} `json:"1"`
	} `json:"integration_types_config"`
}

// Identify checks the token. It spends no login to the gateway.
func (a *Adapter) Identify(ctx context.Context) (Application, error) {
	app, err := get[Application](ctx, a, "oauth2/applications/@me")
	if isBadToken(err) {
		err = errBadToken
	}
	return app, err
}

// Invite returns the link that adds the bot to a server, with leave to view, send, embed, attach, read
// history and send in threads.
func (app Application) Invite() string {
	return fmt.Sprintf("%s&scope=bot+applications.commands&permissions=%d", app.authorizeURL(), invitePermissions)
}

// UserInstallable reports whether a person may add the application to their own account.
func (app Application) UserInstallable() bool { return app.Installs.User != nil }

// UserInvite returns the link with which a person adds the application to their own account.
func (app Application) UserInvite() string {
	return app.authorizeURL() + "&scope=applications.commands&integration_type=1"
}

func (app Application) authorizeURL() string {
	return "https://discord.com/oauth2/authorize?client_id=" + app.ID
}
