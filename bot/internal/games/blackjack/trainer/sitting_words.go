package trainer

import (
	"fmt"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/practice"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

// showSitting takes a drill one step on, on the live page. A miss stays on show until its player asks for more.
func (s session) showSitting(current *sitting, last *marking) command.Outcome {
	sheet := scene.NewSheet(s.Lines())
	switch open := s.record.Open; {
	case last != nil && !last.right:
		s.showMiss(sheet, current, last)
	case open == nil && len(current.Marks) == 0:
		s.record.Sitting = nil
		return showMenuOnPage(s.Call, s.record, s.Lang().Say("drill.none-yet"))
	case open == nil, current.complete():
		s.record.Sitting = nil
		s.showSummary(sheet, current, last)
	default:
		s.showHeading(sheet, current, true)
		last.showSmall(sheet)
		open.show(sheet, len(current.Marks) == 0)
		sheet.Buttons = append(s.answerButtons(), s.waysOut())
	}
	return s.Show(sheet)
}

// showHeading adds the drill's name and the progress bar, which points at the next question if that is being asked.
func (s session) showHeading(sheet *scene.Sheet, current *sitting, asking bool) {
	lang, number := sheet.Lang, len(current.Marks)
	steps := make([]scene.Row, sittingLength)
	for at, made := range current.Marks {
		steps[at].Gain = -1
		if made.Right {
			steps[at].Gain = 1
		}
	}
	if asking {
		steps[number].Marked = true
		number++
	}
	sheet.Put(scene.Block{Kind: scene.Heading, Words: lang.Say(current.Subject.key()), Aside: format.Fraction(number, sittingLength)})
	described := lang.Say("drill.steps", text.Var("right", current.rights()), text.Var("answered", len(current.Marks)), text.Var("all", sittingLength))
	sheet.ShowOnPage(scene.Block{Kind: scene.Steps, Words: described, Rows: steps})
}

func ratingFigure(lang *text.Language, rating int) scene.Row {
	return scene.Row{Name: lang.Say("metric.rating"), Value: lang.Say("drill.figure", text.Var("figure", rating))}
}

// showSmall adds the verdict beside its own cards, if there was an answer.
func (m *marking) showSmall(sheet *scene.Sheet) {
	if m != nil {
		showAnswered(sheet, m.asked.Position, m.verdict)
	}
}

// showAnswered adds the verdict on an earlier question, with its position unless that is nil.
func showAnswered(sheet *scene.Sheet, position *practice.Position, verdict string) {
	block := scene.Block{Kind: scene.Answered, Words: verdict}
	if position != nil {
		block.Hands = smallHands(position)
	}
	sheet.ShowOnPage(block, verdict)
}

func (s session) showMiss(sheet *scene.Sheet, current *sitting, last *marking) {
	s.showHeading(sheet, current, false)
	last.asked.showCards(sheet)
	sheet.Add(last.verdict)
	onward := pageButton(s.Call, text.Either(current.complete(), "drill.see-summary", "drill.next"), current.Subject.command())
	onward.Colour, onward.Shortcut = chat.Green, "N"
	sheet.Buttons = [][]chat.Button{{onward}, s.waysOut()}
}

func (s session) showSummary(sheet *scene.Sheet, over *sitting, last *marking) {
	lang, rating := sheet.Lang, s.record.Progress.Rating()
	s.showHeading(sheet, over, false)
	last.showSmall(sheet)
	score := lang.Say("drill.score", text.Var("right", over.rights()), text.Var("all", len(over.Marks)))
	sheet.Put(scene.Block{Kind: scene.Banner, Words: score})
	sheet.ShowOnPage(scene.Block{Kind: scene.Figures, Rows: []scene.Row{
		ratingFigure(lang, rating),
		{Name: lang.Say("drill.figure-change"), Value: phrase.Signed(rating - over.Rating)},
		{Name: lang.Say("drill.figure-run"), Value: fmt.Sprint(s.record.Progress.BestRun)},
	}})
	showMissedHands(sheet, over.Marks)

	var onward []chat.Button
	if s.record.Open != nil {
		onward = append(onward, pageButton(s.Call, "drill.again", over.Subject.command()))
	}
	if next := suggest(s.Call, s.record).subject; next != over.Subject {
		onward = append(onward, game.Page(lang.Say("drill.try", text.Var("drill", next.key())), next.command()))
	}
	if len(onward) > 0 {
		onward[0].Colour = chat.Green
		sheet.Buttons = append(sheet.Buttons, onward)
	}
	sheet.Buttons = append(sheet.Buttons, s.waysOut())
}

func showMissedHands(sheet *scene.Sheet, marks []mark) {
	var missed []*missedHand
	for _, made := range marks {
		if made.Missed != nil {
			missed = append(missed, made.Missed)
		}
	}
	if len(missed) > 0 {
		sheet.PutNote(sheet.Lang.Say("drill.missed"))
	}
	for _, hand := range missed {
		showAnswered(sheet, hand.position(), format.Dotted(nameSquare(sheet.Lang, hand.position()), sheet.Lang.Say(game.MoveKey(hand.Best))))
	}
}
