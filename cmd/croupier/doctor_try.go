package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"time"

	"croupier/adapters/discord"
	"croupier/adapters/trial"
	"croupier/bot"
	"croupier/bot/chat"
	"croupier/cmd/croupier/server"
	"croupier/config"
)

const (
	// stepTimeout is what the bot gives a post.
	stepTimeout = 20 * time.Second
	pressWait   = time.Minute
	// lookWait leaves a table on show when no press is waited for.
	lookWait = 5 * time.Second
	// trialMark tells a chat's members what the table is, and needs no language.
	trialMark = "croupier doctor --try"
)

// trialRun takes a table through its life in one chat.
type trialRun struct {
	*checkup
	settings config.Config
	name     chatName
	platform trial.Platform
	after    func(time.Duration) <-chan time.Time
}

func newTrialRun(c *checkup, settings config.Config, typed string) (*trialRun, error) {
	name, err := readChatName(typed, settings)
	if err != nil {
		return nil, err
	}
	run := &trialRun{checkup: c, settings: settings, name: name, after: time.After}
	if name.platform == discord.Platform {
		run.platform = server.NewDiscord(settings, nil, nil)
	} else {
		run.platform = server.NewTelegram(settings, nil, nil)
	}
	return run, nil
}

func (r *trialRun) perform(ctx context.Context) {
	found, err := r.platform.FindChat(ctx, r.name.id)
	if err != nil {
		r.refused("look up the chat "+r.name.id, err)
		return
	}
	r.ok(fmt.Sprintf("found the chat %q", cmp.Or(found.Title, r.name.id)))
	place := found.Place
	place.Topic = r.name.topic
	// A topic's own link reads just like that of a message in General.
	if found.HasTopics && place.Topic == "" {
		r.ok("the table goes to General; for another topic, give the link of a message in it")
	}

	// The listening starts first, since a press may come as soon as there are buttons.
	wanted := trial.Wanted{Prefix: "trial-" + rand.Text(), Answer: "✓ " + trialMark}
	listening, stopListening := context.WithCancel(ctx)
	heard := r.listen(listening, place, wanted)
	defer func() {
		stopListening()
		if heard != nil {
			<-heard
		}
	}()
	if r.interrupted(ctx) {
		return
	}

	dealt, hit := bot.SampleTables(r.platform.Limits(), trialMark, wanted.Prefix)
	id, ok := r.post(ctx, chat.Post{Place: place, Message: dealt})
	if !ok {
		return
	}
	defer func() { r.remove(ctx, place, id) }()
	if !r.pause(ctx, r.platform.Pace(place).Gap) {
		return
	}
	id = r.edit(ctx, chat.Post{Place: place, Message: hit, Replaces: id})
	if heard == nil {
		r.pause(ctx, lookWait)
		return
	}
	r.awaitPress(ctx, heard)
}

// listen returns nil, and says why, if no press will be heard.
func (r *trialRun) listen(ctx context.Context, place chat.Place, wanted trial.Wanted) <-chan trial.Heard {
	switch running, err := server.IsRunning(ctx, r.settings); {
	case err != nil:
		r.unheard(trial.UnsafeError("could not tell whether serve is running: " + err.Error()))
		return nil
	case running:
		r.unheard(trial.UnsafeError("serve is running, and the presses are its own; stop it to try one"))
		return nil
	}
	heard, err := r.platform.Overhear(ctx, place, wanted)
	if err != nil && ctx.Err() == nil {
		r.unheard(err)
	}
	return heard
}

func (r *trialRun) unheard(err error) {
	if reason, unsafe := errors.AsType[trial.UnsafeError](err); unsafe {
		r.warn("skipping the press: " + reason.Error())
		return
	}
	r.refused("listen for a press", err)
}

// uninterrupted lets a call finish after Ctrl-C, or a message could be left that nobody knows the id of.
func uninterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), stepTimeout)
}

func (r *trialRun) post(ctx context.Context, post chat.Post) (id string, ok bool) {
	ctx, cancel := uninterrupted(ctx)
	defer cancel()
	posted, err := r.platform.Put(ctx, post)
	switch refusal := r.platform.PictureRefusal(); {
	case err != nil:
		r.refused("post a table", err)
		if mayHaveLanded(err) {
			r.warn("if a table has appeared all the same, delete it by hand")
		}
	case refusal != nil:
		r.refused("post a picture", refusal)
		r.ok("posted the table in words, as serve would")
	default:
		r.ok("posted a picture table with buttons")
	}
	return posted.ID, err == nil
}

// mayHaveLanded reports whether a post failed with no clear refusal, as when only its answer was lost.
func mayHaveLanded(err error) bool {
	refusals := []error{chat.ErrGone, chat.ErrForbidden, chat.ErrClosed, chat.ErrRejected}
	return !slices.ContainsFunc(refusals, func(refusal error) bool { return errors.Is(err, refusal) })
}

// edit returns the id that the table has afterwards, since an adapter may post it afresh.
func (r *trialRun) edit(ctx context.Context, post chat.Post) (id string) {
	ctx, cancel := uninterrupted(ctx)
	defer cancel()
	wasPictured := r.platform.PictureRefusal() == nil
	posted, err := r.platform.Put(ctx, post)
	switch refusal := r.platform.PictureRefusal(); {
	case err != nil:
		r.refused("edit the table", err)
	case refusal != nil && wasPictured:
		r.refused("change the picture", refusal)
	default:
		r.ok("edited the table")
	}
	return cmp.Or(posted.ID, post.Replaces)
}

func (r *trialRun) awaitPress(ctx context.Context, heard <-chan trial.Heard) {
	fmt.Fprintf(r.out, "      press a button under the table within %.0f seconds\n", pressWait.Seconds())
	select {
	case <-r.after(pressWait):
		r.fail("no press arrived; if a button was pressed, look for another process that has this token")
	case press := <-heard:
		if press.Err == nil {
			r.reportPress(press)
		} else if !r.interrupted(ctx) {
			r.unheard(press.Err)
		}
	}
}

func (r *trialRun) reportPress(press trial.Heard) {
	r.ok(fmt.Sprintf("heard a press by %q", press.By.Name))
	if press.AnswerErr != nil {
		r.refused("answer the press", press.AnswerErr)
		return
	}
	r.ok("answered the press")
}

func (r *trialRun) remove(ctx context.Context, place chat.Place, id string) {
	ctx, cancel := uninterrupted(ctx)
	defer cancel()
	if err := r.platform.Remove(ctx, place, id); err != nil {
		r.refused("delete the table, so delete it by hand", err)
		return
	}
	r.ok("deleted the table")
}

// pause reports false if it was interrupted.
func (r *trialRun) pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-r.after(length):
	}
	return !r.interrupted(ctx)
}

// interrupted fails the trial if it has been told to stop.
func (r *trialRun) interrupted(ctx context.Context) bool {
	if ctx.Err() != nil {
		r.fail("interrupted before the trial was over")
	}
	return ctx.Err() != nil
}

// refused fails a step with the platform's own error, and the remedy if one is known.
func (r *trialRun) refused(step string, err error) {
	finding := "could not " + step + ": " + err.Error()
	if remedy := r.platform.Remedy(err); remedy != "" {
		finding += "; " + remedy
	}
	r.fail(finding)
}
