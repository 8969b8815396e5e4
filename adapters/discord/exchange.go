package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"croupier/bot/chat"
)

const (
	// answerWithin is how long Discord waits for the first response.
	answerWithin = 3 * time.Second
	// deferAfter leaves half of that for the network.
	deferAfter = answerWithin / 2
	// minPatience lets the bot answer outright even an interaction that arrived late.
	minPatience = 250 * time.Millisecond
	// callbackPause is the first pause before a callback is repeated, and each after it is twice as long.
	callbackPause    = 100 * time.Millisecond
	callbackAttempts = 5
	followUpAttempts = 3
	maxFollowUpPause = 5 * time.Second
)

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
	request.Sent = a.sentAt(i.ID)
	now := a.options.Now()
	request.Lapsed = now.Sub(request.Sent) > answerWithin
	if held, known := i.botPermissions(); known {
		a.lacks.note(request.Place.Chat, held.lacking(), now)
	}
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
	case <-a.timers.after(max(deferAfter-now.Sub(request.Sent), minPatience)):
	}
	// An empty answer to a command means that an earlier delivery of it has been answered.
	if i.isPress() || reply.Interim || reply.Text != "" {
		acknowledge(first)
	}
	original := first.Data
	for reply.Interim {
		if reply = <-replies; i.shows(reply) {
			original = a.followUp(i, reply, original)
		}
	}
}

// shows leaves out the receipt of a press, which would push the table that shows the same off the screen.
func (i *interaction) shows(reply chat.Reply) bool {
	return reply.Text != "" && (!i.isPress() || reply.Kind != chat.Receipt)
}

// callBack gives the first response, and repeats it for as long as Discord would still take it.
func (a *Adapter) callBack(i *interaction, first response) {
	ctx := context.Background()
	deadline := a.sentAt(i.ID).Add(answerWithin)
	for attempt := 1; ; attempt++ {
		_, err := send(ctx, a, http.MethodPost, "interactions/"+i.ID+"/"+i.Token+"/callback", &first, first.picture)
		_, code := status(err)
		landedBefore := attempt > 1 && code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged
		if err == nil || landedBefore {
			return
		}
		pause := max(callbackPause<<(attempt-1), retryAfter(err))
		if !mayPass(err) || attempt == callbackAttempts || a.options.Now().Add(pause).After(deadline) {
			a.options.Log.Warn("could not answer an interaction", "error", err)
			return
		}
		a.timers.sleep(ctx, pause)
	}
}

// followUp shows a later reply, in place of the original response if there is one. It returns what is left of that.
func (a *Adapter) followUp(i *interaction, reply chat.Reply, original *responseData) *responseData {
	ctx := context.Background()
	webhook := "webhooks/" + i.ApplicationID + "/" + i.Token
	originalPath := webhook + "/messages/@original"
	body := newMessage(reply.Message)
	private := reply.Kind != chat.Public

	var err error
	// A public response can never be made private, and a follow-up would only fill it in, so it has to go first.
	if original != nil && private && original.Flags != flags(true) {
		if err = a.repeat(ctx, func() error { return a.remove(ctx, originalPath) }); err == nil {
			original = nil
		}
	}
	switch {
	case err != nil:
	case original != nil:
		err = a.repeat(ctx, func() error {
			_, err := send(ctx, a, http.MethodPatch, originalPath, body, reply.Picture)
			return err
		})
	default:
		body.Flags = flags(private)
		_, err = send(ctx, a, http.MethodPost, webhook, body, reply.Picture)
		// A private message that is shown twice does less harm than one that is lost.
		if private && mayPass(err) && a.timers.sleep(ctx, followUpPause(err)) {
			_, err = send(ctx, a, http.MethodPost, webhook, body, reply.Picture)
		}
	}
	if err != nil {
		a.options.Log.Warn("could not finish answering an interaction", "error", err)
	}
	return original
}

func followUpPause(cause error) time.Duration {
	return min(max(retryAfter(cause), time.Second), maxFollowUpPause)
}

// repeat tries again a change to the original response, which is safe. Even a 404 may pass, since the change
// can overtake a first response that went back over HTTP.
func (a *Adapter) repeat(ctx context.Context, change func() error) error {
	err := change()
	for attempt := 1; attempt < followUpAttempts; attempt++ {
		if httpStatus, _ := status(err); !mayPass(err) && httpStatus != http.StatusNotFound {
			break
		}
		a.timers.sleep(ctx, followUpPause(err))
		err = change()
	}
	return err
}
