package discord

import (
	"cmp"
	"context"
	"net/http"

	"croupier/bot/chat"
)

// Remove implements chat.Remover.
func (a *Adapter) Remove(ctx context.Context, place chat.Place, messageID string) error {
	return classify(a.remove(ctx, messagesPath(place.Chat)+"/"+messageID), true)
}

// retire deletes a post that is of no more use, or failing that leaves only its text.
func (a *Adapter) retire(ctx context.Context, channel, messageID string) {
	path := messagesPath(channel) + "/" + messageID
	if a.remove(ctx, path) == nil {
		return
	}
	// The text is a component as the buttons are, so an edit has to send it again. If it cannot be read, it goes too.
	old, _ := get[component](ctx, a, path)
	text := component{Type: textComponent, Content: cmp.Or(old.firstText(), "…")}
	if _, err := send(ctx, a, http.MethodPatch, path, inContainer(text).asEdit(), nil); err != nil {
		a.options.Log.Debug("could not retire an old message", "error", err)
	}
}

// firstText also reads a whole message, which has content and components under the same names.
func (c component) firstText() string {
	text := c.Content
	for _, inner := range c.Components {
		text = cmp.Or(text, inner.firstText())
	}
	return text
}
