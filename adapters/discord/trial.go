package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"croupier/adapters/trial"
	"croupier/bot/chat"
)

// HowToFindChat tells an operator what to name a channel by.
const HowToFindChat = "on Discord, right-click or hold the channel, choose Copy Link and give that"

const (
	errEndpoint  trial.UnsafeError = "presses go to the interactions endpoint, where only serve can hear them"
	errFewLogins trial.UnsafeError = "the day's ration of Discord logins is low, and serve needs what is left"

	errNoLogin plainError = "the gateway did not accept the login in time"
	// loginTimeout leaves room for a request, a socket and the gateway's answer.
	loginTimeout = 30 * time.Second
)

// FindChat implements trial.Platform.
func (a *Adapter) FindChat(ctx context.Context, id string) (trial.Chat, error) {
	found, err := get[discordgo.Channel](ctx, a, "channels/"+id)
	place := chat.Place{Community: Platform + ":" + cmp.Or(found.GuildID, "dm"), Chat: id}
	return trial.Chat{Place: place, Title: found.Name}, err
}

// PictureRefusal implements trial.Platform.
func (a *Adapter) PictureRefusal() error { return a.pictureRefusal.Get() }

// Overhear implements trial.Platform. It spends one login, on the place's own shard, and never tries again.
func (a *Adapter) Overhear(ctx context.Context, in chat.Place, wanted trial.Wanted) (<-chan trial.Heard, error) {
	if err := a.mayOverhear(ctx); err != nil {
		return nil, err
	}
	ctx, hangUp := context.WithCancel(ctx)
	ear := &ear{adapter: a, wanted: wanted, ready: make(chan struct{}, 1), hangUp: hangUp}
	s := newShard(a, a.shardOf(in))
	// The adapter is not running, so it accepts no interaction, and only the ear answers any.
	s.tap = func(event discordgo.Event) { ear.hear(context.WithoutCancel(ctx), event) }
	heard := make(chan trial.Heard, 1)
	go func() {
		defer close(heard)
		defer hangUp()
		_, err := s.connect(ctx, soleProcess{})
		heard <- *cmp.Or(ear.press, &trial.Heard{Err: cmp.Or(s.fatalError(err), err)})
	}()
	select {
	case <-ear.ready:
		return heard, nil
	case ended := <-heard:
		return nil, ended.Err
	case <-a.timers.after(loginTimeout):
		hangUp()
		return nil, errNoLogin
	}
}

func (a *Adapter) mayOverhear(ctx context.Context) error {
	app, err := a.Identify(ctx)
	if err != nil {
		return err
	}
	if app.Endpoint != "" || a.options.PublicKey != nil {
		return errEndpoint
	}
	offer, err := a.askForGateway(ctx)
	if ration := a.rationOf(offer); err == nil && (ration.Spent || ration.Pause > 0) {
		return errFewLogins
	}
	return err
}

// soleProcess is granted every lease, since a trial has no store to ask.
type soleProcess struct{}

func (soleProcess) Lease(context.Context, string, time.Duration) (bool, error) { return true, nil }

// ear watches a shard's events for a trial's press. Only the shard's goroutine touches press.
type ear struct {
	adapter *Adapter
	wanted  trial.Wanted
	ready   chan struct{}
	hangUp  func()
	press   *trial.Heard
}

func (e *ear) hear(ctx context.Context, event discordgo.Event) {
	if event.Type == "READY" {
		e.ready <- struct{}{}
	}
	var i interaction
	if e.press != nil || event.Type != "INTERACTION_CREATE" || json.Unmarshal(event.RawData, &i) != nil || !i.isPress() {
		return
	}
	if request := i.pressRequest(); strings.HasPrefix(request.Text, e.wanted.Prefix) {
		err := e.adapter.callBack(ctx, &i, creating(chat.Message{Text: e.wanted.Answer}, true))
		e.press = &trial.Heard{By: request.User, AnswerErr: err}
		e.hangUp()
	}
}

// Remedy implements trial.Platform.
func (*Adapter) Remedy(err error) string {
	switch refused := refusalOf(err); {
	case refused.status != 0 && isBadToken(err):
		return errBadToken.Error()
	case refused.code == discordgo.ErrCodeUnknownChannel:
		return "that is no channel's id: " + HowToFindChat
	case refused.code == discordgo.ErrCodeMissingAccess:
		return "add the bot to the server with the link that `croupier doctor` prints, and allow it View Channel there"
	case lacksPermission(err):
		return "in the channel's permissions, allow the bot Send Messages (or Send Messages in Threads) and Attach Files"
	case refused.code == discordgo.ErrCodeThreadIsLocked:
		return "unlock the thread"
	case refused.code == discordgo.ErrCodeCannotSendMessagesInVoiceChannel:
		return "give a text channel or a thread, and not a category or a forum"
	case wasAcknowledged(err):
		return "another process with this token answered first, so a serve is running somewhere"
	default:
		return ""
	}
}
