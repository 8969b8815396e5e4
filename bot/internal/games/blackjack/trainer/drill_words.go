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

// showInChat gives any verdict, and then the open question. The first of a run gives the rules too.
func (s session) showInChat(last *marking, first bool) command.Outcome {
	open, lang, lines := s.record.Open, s.Lang(), s.Lines()
	if last != nil {
		lines.Add(last.verdict)
		lines.Gap()
	}
	if open == nil {
		lines.Say("drill.no-mistakes")
		return showMenu(s.Call, lines, s.record)
	}
	title, rating := lang.Say(open.Subject.key()), lang.Say("drill.rating", text.Var("rating", s.record.Progress.Rating()))
	sheet := scene.NewSheet(lines)
	sheet.Show(scene.Block{Kind: scene.Heading, Words: title, Aside: rating}, format.Bold(title))
	open.show(sheet, first)
	sheet.Buttons = append(s.answerButtons(), s.waysOut())
	return s.Show(sheet)
}

// answerButtons returns the choices for the open question.
func (s session) answerButtons() [][]chat.Button {
	open := s.record.Open
	answer := func(label, typed string) chat.Button {
		return game.Page(label, fmt.Sprint("drill ", typed, " q=", s.record.Asked))
	}
	if open.Position != nil {
		return moveButtons(s.Lang(), open.Position, func(label string, move games.Move) chat.Button { return answer(label, string(move)) })
	}
	var row []chat.Button
	for number := open.Lowest; number < open.Lowest+practice.NumberChoices; number++ {
		row = append(row, answer(phrase.Signed(number), strconv.Itoa(number)).As(chat.Answers))
	}
	return [][]chat.Button{row}
}

func (s session) waysOut() []chat.Button {
	return []chat.Button{pageButton(s.Call, "drill.others", "drill menu"), pageButton(s.Call, "drill.progress", "progress")}
}

// show asks the question, and if it is the first says what is needed to answer it.
func (q *question) show(sheet *scene.Sheet, first bool) {
	switch {
	case first && q.Position != nil:
		sheet.Add(phrase.Rules(sheet.Lang, q.Position.Rules))
	case first && q.Stream != nil:
		sheet.Say("drill.tags")
	}
	q.showCards(sheet)
	if q.Position == nil {
		sheet.Say(text.Either(q.Stream != nil, "drill.stream-ask", "drill.tray-ask"))
	}
}

func (q *question) showCards(sheet *scene.Sheet) {
	switch {
	case q.Position != nil:
		showPosition(sheet, q.Position)
	case q.Stream != nil:
		showStream(sheet, q.Stream)
	default:
		showTray(sheet, q.Tray)
	}
}

func showStream(sheet *scene.Sheet, stream *practice.Stream) {
	from := text.Var("from", phrase.Signed(stream.From))
	sheet.Show(scene.Block{Kind: scene.Banner, Words: sheet.Lang.Say("drill.so-far", from)})
	sheet.Show(scene.Block{Kind: scene.Cards, Hands: []scene.Hand{{Cards: stream.Cards}}},
		sheet.Lang.Say("drill.stream", from, text.Var("cards", format.Cards(stream.Cards))))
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
}
