package scenebuilder

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
)

// Tutor is a game that has something to say of the decisions in someone's first hand.
type Tutor interface {
	// Teach explains the decision that faces the one person at a table, a line at a time.
	Teach(game.Moment) []string
}

// addWelcome tells a novice what the game is about. Before the deal, anyone may want the rules.
func (b *Builder) addWelcome() {
	inLesson := b.inLesson()
	// In a game whose every round has decisions, the table said it while they were made.
	said := b.Scene.Stage == scene.Settled && len(b.Info.Moves) > 0 && len(b.Info.Modes) == 0
	switch {
	case !b.Record.Novice && !inLesson || said:
		b.Scene.Goal = ""
	case b.Scene.Goal == "" && b.Info.Goal != "":
		// A game that offers other moves than its usual ones has explained those instead.
		b.Scene.Goal = b.Lang.Say(b.Info.Goal)
	}
	if inLesson {
		b.addLesson()
	}
	if b.Record.Novice || b.Scene.Stage == scene.Empty || b.Scene.Stage == scene.Betting {
		b.AddLink("button.rules", "rules "+string(b.Record.Game), chat.ForChat)
	}
}

// inLesson reports whether the scene is of someone's first hand of a game, at a table of their own. Such a table has
// no clock, and nobody else has to read what it explains.
func (b *Builder) inLesson() bool {
	if b.Record.Owner == "" || b.InContest {
		return false
	}
	return b.Record.Novice || b.Scene.Stage == scene.Empty && b.isNewTo(b.Record.Game)
}

// isNewTo reports whether the table's owner has never played a game.
func (b *Builder) isNewTo(id game.ID) bool { return bank.In(b.Tx).IsNewTo(b.Record.Owner, id) }

// addLesson says what to do at each step.
func (b *Builder) addLesson() {
	switch b.Scene.Stage {
	case scene.Playing:
		// The page shows one line at a time, so it starts with the cards.
		if !b.forPage {
			b.Scene.Lesson = append(b.Scene.Lesson, b.Lang.Say("lesson.decide"))
		}
		if tutor, teaches := b.game.(Tutor); teaches {
			b.Scene.Lesson = append(b.Scene.Lesson, tutor.Teach(b.Moment)...)
		}
	case scene.Settled:
		b.Scene.Lesson = append(b.Scene.Lesson, b.Lang.Say("lesson.done"))
		b.offerNextLesson()
	default:
		b.Scene.Lesson = append(b.Scene.Lesson, b.Lang.Say("lesson.bet"))
	}
}

func (b *Builder) offerNextLesson() {
	for _, id := range b.Tx.Games.IDs() {
		if b.Tx.Settings().Offers(id) && b.isNewTo(id) {
			next := game.Link(b.Lang.Say("button.learn", text.Var("game", id.Title())), "solo "+string(id))
			b.Scene.Actions = append(b.Scene.Actions, next)
			return
		}
	}
}
