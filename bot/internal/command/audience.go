package command

import (
	"errors"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/internal/markup"
)

// An answer is in its asker's own language if nobody else will see it, and otherwise in the community's. Who sees it may turn
// on what it is: a pop-up that does not fit is posted, and a public command's refusal is private. So the audience is
// guessed from the command, and a command is run again if that was wrong and the two languages differ.

// audience is whom some words are for.
type audience int

const (
	// unguessed is the audience of a command's first run, until its handler is called.
	unguessed audience = iota
	askerAlone
	wholeChat
)

// IsPosted reports whether a reply has to go through the outbox, having no more direct way to its user.
func IsPosted(request *chat.Request, reply chat.Reply) bool {
	switch {
	case reply.Text == "" || reply.Kind == chat.Receipt:
		return false
	case request.Respond == nil:
		return true
	case request.AlertLength == 0:
		return false
	default:
		return !goesInAlert(reply, request.AlertLength)
	}
}

// goesInAlert reports whether a reply is shown in an alert, which only its user sees. A secret or a refusal is cut
// to fit rather than posted.
func goesInAlert(reply chat.Reply, length int) bool {
	if reply.View {
		return false
	}
	if reply.Alert != "" || reply.Kind == chat.Secret || reply.Kind.Failed() {
		return true
	}
	fits := len(reply.Buttons) == 0 && reply.Picture == nil && markup.Length(reply.Text) <= length
	return fits && reply.Kind != chat.Public
}

// SeenAlone reports whether a reply will be seen by nobody but its user. One with no words yet is taken to be short.
func SeenAlone(request *chat.Request, reply chat.Reply) bool {
	switch {
	case request.Private, request.Live:
		return true
	case request.Respond == nil:
		return false
	case request.AlertLength > 0:
		return reply.Kind == chat.Receipt || goesInAlert(reply, request.AlertLength)
	case reply.View:
		return true
	case reply.InPlace && request.PressedInPublic:
		return reply.Kind == chat.Secret
	default:
		return reply.Kind != chat.Public
	}
}

func (inv *Invocation) audienceOf(reply chat.Reply) audience {
	if inv.home != "" || SeenAlone(inv.request, reply) {
		return askerAlone
	}
	return wholeChat
}

// expectedAudience is that of the answers which the command usually gives.
func (inv *Invocation) expectedAudience() audience {
	if inv.audience != unguessed {
		return inv.audience
	}
	usual := chat.Reply{InPlace: inv.button.TurnsPage(), View: inv.view != "" && inv.button.Table != ""}
	if command := inv.command(); command != nil && command.Private {
		usual.Kind = chat.Private
	}
	return inv.audienceOf(usual)
}

// language returns the one to use with an audience.
func (a audience) language(tx *state.Tx, request *chat.Request) *text.Language {
	if a == askerAlone {
		return bank.In(tx).LangOf(games.Player(request.User.ID), request.Locale)
	}
	return tx.Lang()
}

// refusalLang returns the language that the asker is refused in.
func (inv *Invocation) refusalLang(tx *state.Tx) *text.Language {
	return inv.audienceOf(chat.Reply{Kind: chat.Refusal}).language(tx, inv.request)
}

// runForAudience runs the handler, and once more if its answer was in the wrong language for those who will see it.
func (inv *Invocation) runForAudience(tx *state.Tx, facts Facts) (Outcome, error) {
	inv.prepare(tx)
	outcome, err := inv.runHandler(tx, facts)
	if outcome.Needs != nil || errors.Is(err, ErrTalk) {
		return outcome, err
	}
	answer := outcome.Reply
	if err != nil {
		answer = chat.Reply{Kind: chat.Refusal}
	}
	answer.InPlace = inv.replacesPressed(answer)
	again := *inv
	again.audience = inv.audienceOf(answer)
	if again.audience == inv.expectedAudience() || askerAlone.language(tx, inv.request) == tx.Lang() {
		return outcome, err
	}
	tx.Rollback()
	tx.HeedLocales(inv.request)
	again.prepare(tx)
	return again.runHandler(tx, facts)
}

// Lang returns the language of the answer: the asker's own if only they will see it, and otherwise the community's.
func (c *Call) Lang() *text.Language { return c.audience.language(c.Tx, c.Request) }

// ForAll returns the call as it speaks to the whole chat. It is for words that are posted apart from the answer.
func (c *Call) ForAll() *Call {
	shared := *c
	shared.audience = wholeChat
	return &shared
}

// ForMessage returns the call as it speaks in an answer that is no pop-up. It is for the buttons of a Report, which are
// labelled before it is known whether the report will be posted, and for a report that is not worth trying as a pop-up.
func (c *Call) ForMessage() *Call {
	if c.Request.AlertLength > 0 && !c.Request.Private && !c.Away() {
		return c.ForAll()
	}
	return c
}
