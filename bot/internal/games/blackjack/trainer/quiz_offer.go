package trainer

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/solo"
)

// offerQuiz leads a page to its channel's quiz, or to the standings of one that has just ended. The chat has those posted.
func offerQuiz(tx *state.Tx, offering solo.Offering) {
	c := offering.Call
	if !c.Request.Live {
		return
	}
	q, lang := quizOf(tx), c.Lang()
	switch {
	case !q.isHere(c):
	case q.Over:
		offering.Add(solo.Offer{Words: lang.Say("today.quiz-over"), Buttons: []chat.Button{game.Link(lang.Say("button.standings"), q.command(""))}})
	default:
		offering.Add(solo.Offer{
			Words:   lang.Say("today.quiz"),
			Buttons: []chat.Button{game.Link(lang.Say("today.join"), q.command(""))},
			Urgency: solo.Passing,
		})
	}
}
