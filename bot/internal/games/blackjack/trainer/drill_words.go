package trainer

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/practice"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/cards"
	"croupier/internal/markup"
)

// show adds the open question. The first of a sitting gives the rules too.
func (s session) show(lines *text.Lines, first bool) command.Outcome {
	open, lang := s.record.Open, s.Lang()
	title, rating := lang.Say(open.Subject.key()), lang.Say("drill.rating", text.Var("rating", s.record.Progress.Rating()))
	sheet := scene.NewSheet(lines)
	sheet.Show(scene.Block{Kind: scene.Heading, Words: title, Aside: rating}, format.Bold(title))
	answer := func(label, typed string) chat.Button {
		return game.Page(label, fmt.Sprint("drill ", typed, " q=", s.record.Asked))
	}
	switch {
	case open.Position != nil:
		if first {
			lines.Add(phrase.Rules(lang, open.Position.Rules))
		}
		showPosition(sheet, open.Position)
		sheet.Buttons = moveButtons(lang, open.Position, func(label string, move games.Move) chat.Button { return answer(label, string(move)) })
	case open.Stream != nil:
		showStream(sheet, open.Stream, first)
	default:
		showTray(sheet, open.Tray)
	}
	if open.Position == nil {
		var row []chat.Button
		for number := open.Lowest; number < open.Lowest+practice.NumberChoices; number++ {
			row = append(row, answer(phrase.Signed(number), strconv.Itoa(number)).As(chat.Answers))
		}
		sheet.Buttons = append(sheet.Buttons, row)
	}
	sheet.Buttons = append(sheet.Buttons, []chat.Button{pageButton(s.Call, "drill.others", "drill menu"), pageButton(s.Call, "drill.progress", "progress")})
	return s.Show(sheet)
}

func showStream(sheet *scene.Sheet, stream *practice.Stream, first bool) {
	if first {
		sheet.Say("drill.tags")
	}
	from := text.Var("from", phrase.Signed(stream.From))
	sheet.Show(scene.Block{Kind: scene.Banner, Words: sheet.Lang.Say("drill.so-far", from)})
	sheet.Show(scene.Block{Kind: scene.Cards, Hands: []scene.Hand{{Cards: stream.Cards}}},
		sheet.Lang.Say("drill.stream", from, text.Var("cards", format.Cards(stream.Cards))))
	sheet.Say("drill.stream-ask")
}

// showTray draws the tray in letters too, which is no easier to read.
func showTray(sheet *scene.Sheet, tray *practice.Tray) {
	const cells = 24
	lang, room := sheet.Lang, tray.Decks*cards.DeckSize
	filled := int(math.Round(cells * float64(tray.Discards) / float64(room)))
	decks := lang.Say("rules.decks", text.Count(tray.Decks))
	sheet.Show(scene.Block{Kind: scene.Banner, Words: lang.Say("drill.so-far", text.Var("from", phrase.Signed(tray.Running)))},
		lang.Say("drill.tray", text.Var("running", phrase.Signed(tray.Running)), text.Var("decks", decks)))
	drawn := &scene.Tray{
		Cards:     tray.Discards,
		Room:      room,
		Label:     lang.Say("drill.discards", text.Var("decks", decks)),
		DeckLabel: lang.Say("rules.decks", text.Count(1)),
	}
	sheet.Show(scene.Block{Kind: scene.Discards, Tray: drawn}, markup.Code.Wrap(strings.Repeat("█", filled)+strings.Repeat("░", cells-filled)))
	sheet.Say("drill.tray-ask")
}
