package trainer

import (
	"fmt"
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

func (p *puzzle) pose(lang *text.Language, zone *time.Location) (chat.Message, *scene.Sheet) {
	lines := text.Lines{Lang: lang}
	title := lang.Say("puzzle.numbered", text.Var("number", p.Number))
	lines.Add("🧩 " + format.Bold(title))
	lines.Add(phrase.Rules(lang, p.Position.Rules))
	sayPosition(&lines, p.Position)
	if p.Position.Count != nil {
		lines.Say("puzzle.count")
	}
	lines.Say("puzzle.how")
	lines.Say("puzzle.until", text.Var("time", caption.Date(lang, p.Ends.Time().In(zone))))
	if voters := p.voters(); voters > 0 {
		lines.Say("puzzle.voters", text.Count(voters))
	}
	buttons := moveButtons(lang, p.Position, func(label string, move games.Move) chat.Button {
		return game.Link(label, fmt.Sprint("puzzle ", move, " n=", p.Number))
	})
	buttons = append(buttons, []chat.Button{game.Link(lang.Say("drill.practise"), "drill")})
	return chat.Message{Text: lines.String(), Buttons: buttons}, sheetOf(lang, title, "", p.Position)
}

func (p *puzzle) reveal(lang *text.Language) (chat.Message, *scene.Sheet) {
	lines := text.Lines{Lang: lang}
	title := lang.Say("puzzle.answer", text.Var("number", p.Number), text.Var("move", game.MoveKey(p.Position.Best())))
	lines.Add("🧩 " + format.Bold(title))
	sayPosition(&lines, p.Position)
	lines.Add(why(lang, p.Position))
	sheet := sheetOf(lang, title, "", p.Position)
	for at, worth := range p.Position.Ranked() {
		row := scene.Row{Name: lang.Say(game.MoveKey(worth.Move)), Value: format.Edge(worth.EV, 1), Marked: at == 0}
		line := format.Indent + row.Name + " " + row.Value
		if len(p.Votes) > 0 {
			row.Detail = lang.Say("puzzle.votes", text.Count(p.Votes[worth.Move]))
			line += " · " + row.Detail
		}
		sheet.Rows = append(sheet.Rows, row)
		lines.Add(line)
	}
	sheet.Footer = lang.Say("hint.meaning")
	lines.Add(sheet.Footer)
	buttons := []chat.Button{game.Link(lang.Say("puzzle.next"), "puzzle"), game.Link(lang.Say("metric.puzzles"), "top puzzles")}
	return chat.Message{Text: lines.String(), Buttons: [][]chat.Button{buttons}}, sheet
}
