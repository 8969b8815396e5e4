package trainer

import (
	"fmt"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
)

// onPage shows the open puzzle on the live page, where an answer is one person's own and so can say what they chose.
// News is what their attempt has just earned, if anything.
func (p *puzzle) onPage(c *command.Call, news string) command.Outcome {
	sheet := scene.NewSheet(c.Lines())
	if c.Wallet().PuzzleTried == p.Number {
		p.showAttempt(c, sheet, news)
	} else {
		p.pose(sheet, c.Settings.Location())
	}
	if last := p.Last; last != nil {
		label := c.Lang().Say("puzzle.see-votes", text.Var("number", last.Number))
		foot := &sheet.Buttons[len(sheet.Buttons)-1]
		*foot = append(*foot, game.Link(label, fmt.Sprint("puzzle n=", last.Number)))
	}
	return c.Show(sheet)
}

func (p *puzzle) showAttempt(c *command.Call, sheet *scene.Sheet, news string) {
	lang, score := sheet.Lang, &recordOf(c.Tx, c.Player).Puzzles
	streak := lang.Say("puzzle.streak", text.Count(score.standing(p)))
	sheet.Put(scene.Block{Kind: scene.Heading, Words: lang.Say("puzzle.numbered", text.Var("number", p.Number)), Aside: streak})
	showCards(sheet, p.Position)
	showShoe(sheet, p.Position)
	chosen := score.chose(p.Number)
	sheet.Add(leadWithMove(lang, p.Position, chosen))
	sheet.AddIfAny(news)
	showWorths(sheet, p.Position, nil, chosen)
	ends := caption.Date(lang, p.Ends.Time().In(c.Settings.Location()))
	sheet.PutNote(lang.Say("puzzle.votes-later", text.Var("time", ends)))
	sheet.Buttons = [][]chat.Button{{game.Link(lang.Say("drill.practise"), "drill"), game.Link(lang.Say("metric.puzzles"), "top puzzles")}}
}

// showEnded answers the live page about a puzzle that is over. Only the last one's votes are kept.
func (p *puzzle) showEnded(c *command.Call, number int) command.Outcome {
	if p.Last == nil || p.Last.Number != number {
		return c.Answer(c.Lang().Say("puzzle.ended"), []chat.Button{game.Link(c.Lang().Say("puzzle.next"), "puzzle")})
	}
	sheet := scene.NewSheet(c.Lines())
	p.Last.reveal(sheet, recordOf(c.Tx, c.Player).Puzzles.chose(number))
	return c.Show(sheet)
}
