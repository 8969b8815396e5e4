package trainer

import (
	"fmt"
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

func showTitle(sheet *scene.Sheet, title string) {
	sheet.Show(scene.Block{Kind: scene.Heading, Words: title}, "🧩 "+format.Bold(title))
}

func (p *puzzle) pose(sheet *scene.Sheet, zone *time.Location) {
	lang := sheet.Lang
	showTitle(sheet, lang.Say("puzzle.numbered", text.Var("number", p.Number)))
	sheet.Add(phrase.Rules(lang, p.Position.Rules))
	showPosition(sheet, p.Position)
	if p.Position.Count != nil {
		sheet.Say("puzzle.count")
	}
	sheet.Say("puzzle.how")
	sheet.Say("puzzle.until", text.Var("time", caption.Date(lang, p.Ends.Time().In(zone))))
	if voters := p.voters(); voters > 0 {
		sheet.Say("puzzle.voters", text.Count(voters))
	}
	moves := moveButtons(lang, p.Position, func(label string, move games.Move) chat.Button {
		return game.Link(label, fmt.Sprint("puzzle ", move, " n=", p.Number))
	})
	sheet.Buttons = slices.Concat(sheet.Buttons, moves, [][]chat.Button{{game.Link(lang.Say("drill.practise"), "drill")}})
}

func (p *puzzle) reveal(sheet *scene.Sheet) {
	lang := sheet.Lang
	showTitle(sheet, lang.Say("puzzle.answer", text.Var("number", p.Number), text.Var("move", game.MoveKey(p.Position.Best()))))
	showPosition(sheet, p.Position)
	sheet.Add(why(lang, p.Position))
	for at, worth := range p.Position.Worths.Ranked() {
		row := scene.Row{Name: lang.Say(game.MoveKey(worth.Move)), Value: format.Edge(worth.EV, 1), Marked: at == 0}
		if len(p.Votes) > 0 {
			row.Detail = lang.Say("puzzle.votes", text.Count(p.Votes[worth.Move]))
		}
		sheet.ShowRow(row, format.Dotted(format.Indent+row.Name+" "+row.Value, row.Detail))
	}
	sheet.Put(scene.Block{Kind: scene.Note, Words: lang.Say("hint.meaning")})
	sheet.Buttons = [][]chat.Button{{game.Link(lang.Say("puzzle.next"), "puzzle"), game.Link(lang.Say("metric.puzzles"), "top puzzles")}}
}
