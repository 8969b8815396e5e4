package fake

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
	"time"
)

func (d *Discord) callback(c *call) (int, object) {
	id := c.PathValue("id")
	body, err := readDiscordBody(c.Request, c.body)
	if err != nil || c.PathValue("token") != "secret-"+id {
		return d.invalid(fmt.Errorf("a bad callback: %w", err))
	}
	fault := NoFault
	if d.conditions.CallbackFault != nil {
		fault = d.conditions.CallbackFault()
	}
	switch fault {
	case TooMany:
		return tooMany(c, 200*time.Millisecond, false)
	case ServerError:
		return http.StatusBadGateway, object{}
	}
	status, answer := d.acknowledge(id, body.Type, cmp.Or(body.Data, &discordBody{}))
	if fault == Silence {
		d.interactions[id].unconfirmed = true
		return http.StatusBadGateway, object{}
	}
	return status, answer
}

func (d *Discord) acknowledge(id string, kind int, data *discordBody) (int, object) {
	pending := d.interactions[id]
	late := time.Since(pending.sent) > 3*time.Second
	switch {
	case pending.kind != 0:
		if !d.Twice && !pending.unconfirmed {
			d.object("interaction %s was acknowledged twice", id)
		}
		return http.StatusBadRequest, discordError(40060)
	case late && pending.delayed:
		pending.expired = true
		return http.StatusNotFound, discordError(10062)
	case late && !d.Hurry:
		d.object("interaction %s was acknowledged after %s", id, time.Since(pending.sent))
	case kind != 4 && kind != 5 && (kind != 6 || !pending.press):
		return d.invalid(fmt.Errorf("response type %d", kind))
	}
	pending.kind = kind
	pending.thinking = kind == 5
	pending.original = Message{Room: pending.room, Private: data.Flags&64 != 0}
	pending.answer = pending.original
	if kind != 4 {
		return http.StatusOK, object{}
	}
	message, err := data.message()
	if err != nil {
		return d.invalid(err)
	}
	d.fillOriginal(pending, message)
	return http.StatusOK, object{}
}

// acknowledged returns the interaction whose token is in the path, or nil if it has had no first response.
func (d *Discord) acknowledged(c *call) *interaction {
	pending := d.interactions[strings.TrimPrefix(c.PathValue("token"), "secret-")]
	if pending == nil || pending.kind == 0 {
		return nil
	}
	return pending
}

func (d *Discord) followUp(c *call) (int, object) {
	pending := d.acknowledged(c)
	if pending == nil {
		return http.StatusNotFound, discordError(10015)
	}
	message, _, err := readDiscordMessage(c)
	edit := c.Method == http.MethodPatch
	switch {
	case err != nil:
		return d.invalid(err)
	case edit && pending.deleted:
		return http.StatusNotFound, discordError(10008)
	case edit || pending.thinking:
		// A follow-up that comes straight after a deferral fills the placeholder too.
		d.fillOriginal(pending, message)
	default:
		message.Room = pending.room
		pending.answer = d.publish(message)
	}
	return http.StatusOK, object{}
}

// fillOriginal ignores the message's own flags: who sees the first response was fixed when it was made.
func (d *Discord) fillOriginal(pending *interaction, message Message) {
	message.ID = pending.original.ID
	message.Room = pending.room
	message.Private = pending.original.Private
	pending.original = d.publish(message)
	pending.answer = pending.original
	pending.thinking = false
}

func (d *Discord) deleteOriginal(c *call) (int, object) {
	pending := d.acknowledged(c)
	switch {
	case pending == nil:
		return http.StatusNotFound, discordError(10015)
	case pending.deleted:
		return http.StatusNotFound, discordError(10008)
	}
	d.remove(pending.original.ID)
	pending.thinking = false
	pending.deleted = true
	return http.StatusNoContent, nil
}
