package fake

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"
)

// The types of first response.
const (
	messageResponse  = 4
	deferredResponse = 5
	silentResponse   = 6
	updateResponse   = 7
	choicesResponse  = 8
)

// takes reports whether the interaction can have a type of first response.
func (i *interaction) takes(kind int) bool {
	switch kind {
	case messageResponse, deferredResponse:
		return i.cause != autocomplete
	case silentResponse, updateResponse:
		return i.cause == componentUse
	default:
		return kind == choicesResponse && i.cause == autocomplete
	}
}

func (d *Discord) callback(c *restCall) (int, object) {
	id := c.PathValue("id")
	body, err := readDiscordBody(c.Request, c.body)
	if err != nil || c.PathValue("token") != "secret-"+id {
		return d.invalid(fmt.Errorf("a bad callback: %w", err))
	}
	return withFault(d.quirks.CallbackFault, c, func(unconfirmed bool) (int, object) {
		status, answer := d.acknowledge(id, body.Type, cmp.Or(body.Data, &discordBody{}))
		if unconfirmed {
			d.interactions[id].unconfirmed = true
		}
		if status == http.StatusOK && body.Type == messageResponse && c.URL.Query().Get("with_response") == "true" {
			made := object{"type": body.Type, "message": d.describeMessage(d.interactions[id].original)}
			answer = object{"interaction": object{"id": id, "type": d.interactions[id].cause}, "resource": made}
		}
		return status, answer
	})
}

// withFault does a request's work unless a fault prevents it, and tells the work if its answer will be lost.
func withFault(draw func() Fault, c *restCall, work func(unconfirmed bool) (int, object)) (int, object) {
	fault := NoFault
	if draw != nil {
		fault = draw()
	}
	switch fault {
	case NoFault:
		return work(false)
	case TooMany:
		return tooMany(c, 200*time.Millisecond, false)
	case Silence:
		work(true)
	}
	return http.StatusBadGateway, object{}
}

// acknowledge takes the first response to an interaction.
func (d *Discord) acknowledge(id string, kind int, data *discordBody) (int, object) {
	pending := d.interactions[id]
	late := time.Since(pending.sent) > 3*time.Second
	switch {
	case pending.kind != 0:
		if !d.Twice && !pending.unconfirmed {
			d.complain("interaction %s was acknowledged twice", id)
		}
		return http.StatusBadRequest, discordError(alreadyAcknowledged)
	case late && pending.delayed:
		pending.expired = true
		return http.StatusNotFound, discordError(unknownInteraction)
	case late && !d.Hurry:
		d.complain("interaction %s was acknowledged after %s", id, time.Since(pending.sent))
	}
	if !pending.takes(kind) {
		return d.invalid(fmt.Errorf("response type %d to interaction type %d", kind, pending.cause))
	}
	pending.answer = Message{Room: pending.room, Private: data.Flags&ephemeralFlag != 0}
	pending.original = pending.answer
	if kind == silentResponse || kind == updateResponse {
		pending.original = pending.pressed
	}
	switch kind {
	case messageResponse, updateResponse:
		if status, refusal := d.fillOriginal(pending, data); status != http.StatusOK {
			return status, refusal
		}
	case deferredResponse:
		if data.Flags&^ephemeralFlag != 0 {
			return d.invalid(fmt.Errorf("a deferral has the flags %d", data.Flags))
		}
		pending.thinking = true
	case choicesResponse:
		if data.Choices == nil {
			return d.invalid(errors.New("an autocomplete has no list of choices"))
		}
		pending.suggested = data.Choices
	}
	pending.kind = kind
	return http.StatusOK, object{}
}

// acknowledged returns the interaction whose token is in the path, or nil if it has had no first response.
func (d *Discord) acknowledged(c *restCall) *interaction {
	pending := d.interactions[strings.TrimPrefix(c.PathValue("token"), "secret-")]
	if pending == nil || pending.kind == 0 {
		return nil
	}
	return pending
}

func (d *Discord) followUp(c *restCall) (int, object) {
	pending := d.acknowledged(c)
	if pending == nil {
		return http.StatusNotFound, discordError(unknownWebhook)
	}
	body, err := readDiscordBody(c.Request, c.body)
	if err != nil {
		return d.invalid(err)
	}
	edit := c.Method == http.MethodPatch
	return withFault(d.quirks.FollowUpFault, c, func(bool) (int, object) {
		switch {
		case edit && pending.deleted:
			return http.StatusNotFound, discordError(unknownMessage)
		case edit || pending.thinking:
			// A follow-up that comes straight after a deferral fills the placeholder too.
			return d.fillOriginal(pending, body)
		default:
			return d.showAnswer(pending, Message{Room: pending.room, Private: body.Flags&ephemeralFlag != 0}, body)
		}
	})
}

// showAnswer puts a body in a message, which is new if it has no id.
func (d *Discord) showAnswer(pending *interaction, target Message, body *discordBody) (int, object) {
	message, from, err := d.compose(target, body)
	switch {
	case err != nil:
		return d.invalid(err)
	case target.ID != 0 && d.find(target.ID) == nil:
		return http.StatusNotFound, discordError(unknownMessage)
	case body.picture != nil && d.quirks.AnswersTakeNoFiles:
		return http.StatusForbidden, discordError(missingPermissions)
	case body.picture != nil && d.quirks.FiltersFiles:
		return http.StatusBadRequest, discordError(explicitContent)
	}
	pending.answer = d.publish(message, from)
	return http.StatusOK, object{}
}

// fillOriginal ignores the body's own flags: who sees the first response was fixed when it was made.
func (d *Discord) fillOriginal(pending *interaction, body *discordBody) (int, object) {
	status, answer := d.showAnswer(pending, pending.original, body)
	if status == http.StatusOK {
		pending.original = pending.answer
		pending.thinking = false
	}
	return status, answer
}

func (d *Discord) deleteOriginal(c *restCall) (int, object) {
	pending := d.acknowledged(c)
	switch {
	case pending == nil:
		return http.StatusNotFound, discordError(unknownWebhook)
	case pending.deleted:
		return http.StatusNotFound, discordError(unknownMessage)
	}
	d.remove(pending.original.ID)
	pending.thinking = false
	pending.deleted = true
	return http.StatusNoContent, nil
}
