package trainer

import (
	"fmt"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
)

// The live page is not sent the chat's posts, so it follows a quiz by asking for it as it stands.

// onPage shows the quiz as it stands for the asker, however they came to ask.
func (q *quiz) onPage(c *command.Call) command.Outcome {
	if q.Over {
		return c.Show(q.standings(c.Lang(), c.Wallets, q.Revealed))
	}
	lang, sheet, onShow := c.Lang(), scene.NewSheet(c.Lines()), ""
	q.showHeading(sheet)
	switch e := q.entrant(c); {
	case q.Opened == 0 && q.Closed == 0:
		sheet.Say("quiz.opening", text.Var("rules", phrase.Rules(lang, q.Positions[0].Rules)))
	case q.Opened == 0:
		showPosition(sheet, &q.Positions[q.Closed-1])
		sheet.Add(q.Revealed)
		sheet.PutNote(lang.Say("quiz.wait"))
	case q.hasAnswered(e):
		q.showOpenQuestion(sheet)
		// An answer that was stored by an earlier release has no move.
		if e.Move != "" {
			sheet.Put(scene.Block{Kind: scene.Banner, Words: lang.Say("quiz.locked", text.Var("move", game.MoveKey(e.Move)))})
		}
		sheet.PutNote(lang.Say("quiz.wait"))
	default:
		q.showOpenQuestion(sheet)
		sheet.Buttons = q.answerButtons(lang)
		onShow = fmt.Sprint("q=", q.Asked)
	}
	sheet.Buttons = append(sheet.Buttons, []chat.Button{game.Link(lang.Say("drill.next"), q.command(onShow)).As(chat.Polls)})
	return c.Show(sheet)
}

func (q *quiz) showHeading(sheet *scene.Sheet) {
	steps := make([]scene.Row, len(q.Positions))
	title := sheet.Lang.Say("quiz.title")
	if q.Opened != 0 {
		title = q.title(sheet.Lang)
		steps[q.Asked-1].Marked = true
	}
	sheet.Put(scene.Block{Kind: scene.Heading, Words: title})
	sheet.ShowOnPage(scene.Block{Kind: scene.Steps, Words: title, Rows: steps})
}

func (q *quiz) showOpenQuestion(sheet *scene.Sheet) {
	timer := &scene.Timer{Ends: int64(q.Opened.Add(answerTime)), Seconds: int(answerTime.Seconds())}
	sheet.ShowOnPage(scene.Block{Kind: scene.Countdown, Timer: timer})
	if q.Closed > 0 {
		showAnswered(sheet, &q.Positions[q.Closed-1], q.Revealed)
	}
	showPosition(sheet, q.position())
}

// menuButtons start a quiz, or lead back to the channel's own or to its podium.
func (q *quiz) menuButtons(c *command.Call) []chat.Button {
	lang := c.Lang()
	switch {
	case !q.isHere(c):
		return []chat.Button{game.Link(lang.Say("quiz.title"), "quiz")}
	case q.Over:
		return []chat.Button{game.Link(lang.Say("quiz.standings"), q.command(""))}
	}
	back := game.Link(lang.Say("quiz.back"), q.command(""))
	back.Colour = chat.Blue
	if q.Starter != c.Wallets.Pseudonym(c.Player) {
		return []chat.Button{back}
	}
	return []chat.Button{back, game.Link(lang.Say("quiz.stop"), q.command("stop"))}
}

// noQuiz answers a press on a quiz that has gone.
func noQuiz(c *command.Call) (command.Outcome, error) {
	if !c.Request.Live {
		return command.Outcome{}, text.Refuse("quiz.none")
	}
	return c.Answer(c.Lang().Say("quiz.gone"), []chat.Button{game.Link(c.Lang().Say("quiz.another"), "quiz")}), nil
}
