package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"croupier/bot/chat"
	"croupier/internal/retry"
)

// deferAfter leaves half of Discord's three seconds for the network.
const deferAfter = 1500 * time.Millisecond

// response is the first answer to an interaction.
type response struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data *responseData                     `json:"data,omitempty"`

	picture []byte
}

// responseData is a message, or for a deferral only its flags.
type responseData struct {
	*message
	Flags discordgo.MessageFlags `json:"flags,omitempty"`
}

func flags(private bool) discordgo.MessageFlags {
	if private {
		return discordgo.MessageFlagsEphemeral
	}
	return 0
}

// converse handles an interaction and gives acknowledge its first response in time, whatever the bot is doing.
func (a *Adapter) converse(i *interaction, handler chat.Handler, commands []chat.Command, acknowledge func(response)) {
	request, private := i.request(commands)
	replies := make(chan chat.Reply, 2)
	request.Respond = func(reply chat.Reply) { replies <- reply }
	a.busy.Go(func() { handler.Handle(context.Background(), request) })

	// A press can be acknowledged in silence. Anything else leaves a message, for later replies to replace.
	first := response{Type: discordgo.InteractionResponseDeferredMessageUpdate}
	if !i.isPress() {
		first = response{Type: discordgo.InteractionResponseDeferredChannelMessageWithSource, Data: &responseData{Flags: flags(private)}}
	}
	reply := chat.Reply{Interim: true}
	select {
	case reply = <-replies:
		if i.shows(reply) {
			data := &responseData{newMessage(reply.Message), flags(reply.Kind != chat.Public)}
			first = response{discordgo.InteractionResponseChannelMessageWithSource, data, reply.Picture}
		}
	case <-time.After(deferAfter):
	}
	// An empty answer to a command means that an earlier delivery of it has been answered.
	if i.isPress() || reply.Interim || reply.Text != "" {
		acknowledge(first)
	}
	for reply.Interim {
		if reply = <-replies; i.shows(reply) {
			a.followUp(i, reply, first.Type != discordgo.InteractionResponseDeferredMessageUpdate)
		}
	}
}

// shows leaves out the receipt of a press, which would push the table that shows the same off the screen.
func (i *interaction) shows(reply chat.Reply) bool {
	return reply.Text != "" && (!i.isPress() || reply.Kind != chat.Receipt)
}

func (a *Adapter) callBack(i *interaction, first response) {
	if _, err := send(context.Background(), a, http.MethodPost, "interactions/"+i.ID+"/"+i.Token+"/callback", &first, first.picture); err != nil {
		a.options.Log.Warn("could not answer an interaction", "error", err)
	}
}

func (a *Adapter) followUp(i *interaction, reply chat.Reply, replace bool) {
	method, path, body := http.MethodPatch, "webhooks/"+i.ApplicationID+"/"+i.Token+"/messages/@original", newMessage(reply.Message)
	if !replace {
		method, path, body.Flags = http.MethodPost, "webhooks/"+i.ApplicationID+"/"+i.Token, flags(reply.Kind != chat.Public)
	}
	_, err := send(context.Background(), a, method, path, body, reply.Picture)
	// An edit is safe to repeat, and may have overtaken a first response that went back over HTTP.
	if err != nil && replace && retry.Sleep(context.Background(), min(max(retryAfter(err), time.Second), 5*time.Second)) {
		_, err = send(context.Background(), a, method, path, body, reply.Picture)
	}
	if err != nil {
		a.options.Log.Warn("could not finish answering an interaction", "error", err)
	}
}
