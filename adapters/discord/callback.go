package discord

import (
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"croupier/adapters/internal/platform"
	"croupier/bot/chat"
)

const (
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

// responseData is a message, or for a deferral only its flags, or the choices of an autocomplete.
type responseData struct {
	*message
	Flags   discordgo.MessageFlags                      `json:"flags,omitempty"`
	Choices []*discordgo.ApplicationCommandOptionChoice `json:"choices,omitzero"`
}

func privacy(private bool) discordgo.MessageFlags {
	if private {
		return discordgo.MessageFlagsEphemeral
	}
	return 0
}

// creating is the response that makes a new message.
func creating(m chat.Message, private bool) response {
	made := newMessage(m)
	data := &responseData{message: made, Flags: made.Flags | privacy(private)}
	return response{Type: discordgo.InteractionResponseChannelMessageWithSource, Data: data, picture: m.Picture}
}

// updating is the response that edits the pressed message.
func updating(m chat.Message) response {
	data := &responseData{message: newMessage(m).asEdit(), Flags: componentsV2}
	return response{Type: discordgo.InteractionResponseUpdateMessage, Data: data, picture: m.Picture}
}

func (i *interaction) callbackPath() string {
	return "interactions/" + i.ID + "/" + i.Token + "/callback"
}
func (i *interaction) webhookPath() string  { return "webhooks/" + i.ApplicationID + "/" + i.Token }
func (i *interaction) originalPath() string { return i.webhookPath() + "/messages/@original" }

func (a *Adapter) callBackOnce(ctx context.Context, i *interaction, first response) error {
	_, err := send(ctx, a, http.MethodPost, i.callbackPath(), &first, first.picture)
	return err
}

// callBackWithMessage makes a public message the first response, and returns its id, by which the channel can edit it.
func (a *Adapter) callBackWithMessage(ctx context.Context, i *interaction, m chat.Message) (chat.Posted, error) {
	answer, err := send(ctx, a, http.MethodPost, i.callbackPath()+"?with_response=true", new(creating(m, false)), m.Picture)
	if err != nil {
		return chat.Posted{}, err
	}
	var made struct {
		Resource struct {
			Message struct {
				ID string `json:"id"`
			} `json:"message"`
		} `json:"resource"`
	}
	err = json.Unmarshal(answer, &made)
	return chat.Posted{ID: made.Resource.Message.ID}, err
}

// callBack gives the first response, and repeats it for as long as Discord would still take it.
func (a *Adapter) callBack(ctx context.Context, i *interaction, first response) error {
	deadline := a.sentAt(i.ID).Add(answerWithin)
	for attempt := 1; ; attempt++ {
		err := a.callBackOnce(ctx, i, first)
		landedBefore := attempt > 1 && wasAcknowledged(err)
		if err == nil || landedBefore {
			return nil
		}
		pause := max(callbackPause<<(attempt-1), platform.RetryAfter(err))
		if !isTransient(err) || attempt == callbackAttempts || a.options.Now().Add(pause).After(deadline) {
			return err
		}
		a.timers.sleep(ctx, pause)
	}
}

func (a *Adapter) editOriginal(ctx context.Context, i *interaction, m chat.Message) error {
	_, err := send(ctx, a, http.MethodPatch, i.originalPath(), newMessage(m).asEdit(), m.Picture)
	return err
}

// followUp sends one more message through the interaction's token.
func (a *Adapter) followUp(ctx context.Context, i *interaction, m chat.Message, private bool) error {
	body := newMessage(m)
	body.Flags |= privacy(private)
	_, err := send(ctx, a, http.MethodPost, i.webhookPath(), body, m.Picture)
	// A private message that is shown twice does less harm than one that is lost.
	worthRepeating := (private && isTransient(err)) || mayHaveOvertaken(err)
	if worthRepeating && a.timers.sleep(ctx, followUpPause(err)) {
		_, err = send(ctx, a, http.MethodPost, i.webhookPath(), body, m.Picture)
	}
	return err
}

// mayHaveOvertaken reports whether a request could have arrived before a first response that went back over HTTP.
func mayHaveOvertaken(err error) bool { return refusalOf(err).status == http.StatusNotFound }

func followUpPause(cause error) time.Duration {
	return min(max(platform.RetryAfter(cause), time.Second), maxFollowUpPause)
}

// changeOriginal edits or deletes the original response. It tries a few times, since doing either twice does no harm.
func (a *Adapter) changeOriginal(ctx context.Context, change func() error) error {
	err := change()
	for attempt := 1; attempt < followUpAttempts && (isTransient(err) || mayHaveOvertaken(err)); attempt++ {
		a.timers.sleep(ctx, followUpPause(err))
		err = change()
	}
	return err
}
