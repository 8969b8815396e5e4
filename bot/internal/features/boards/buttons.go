package boards

import (
	"slices"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/text"
)

// picker is a button that shows one of a board's terms. A press puts the other choices in the place of all the buttons.
type picker string

const (
	metricPicker picker = "by"
	periodPicker picker = "period"
	gamePicker   picker = "game"
)

// choicesInARow keeps their labels whole on a phone.
const choicesInARow = 3

// line returns the command that shows the board.
func (b board) line() string {
	line := "top " + string(b.period) + " " + string(b.metric)
	if b.game != "" {
		line += " " + string(b.game)
	}
	if b.page > 1 {
		line += " page=" + strconv.Itoa(b.page)
	}
	if b.open != "" {
		line += " pick=" + string(b.open)
	}
	return line
}

// buttons turn the board where it stands, so that looking around adds nothing to the chat.
func (b board) buttons(lang *text.Language, offered game.List, pages int) [][]chat.Button {
	winners := game.Link(lang.Say("board.winners"), "tournament history")
	var rows [][]chat.Button
	switch b.open {
	case metricPicker:
		rows = choices(lang, b, metrics, Metric.Key, func(other *board) *Metric { return &other.metric })
		rows = append(rows, []chat.Button{game.Link(lang.Say("board.bests"), "bests"), winners})
	case periodPicker:
		inOrder := []period{today, thisWeek, thisMonth, yesterday, lastWeek, allTime}
		rows = choices(lang, b, inOrder, period.key, func(other *board) *period { return &other.period })
	case gamePicker:
		rows = choices(lang, b, append(offered.IDs(), ""), gameKey, func(other *board) *game.ID { return &other.game })
	default:
		rows = [][]chat.Button{b.pageButtons(lang, pages), b.pickers(lang)}
		if b.metric == Titles {
			rows = append(rows, []chat.Button{winners})
		}
	}
	return game.Rows(rows...)
}

func gameKey(id game.ID) text.Key { return text.Either(id == "", "board.all-games", id.Title()) }

func (b board) pageButtons(lang *text.Language, pages int) (row []chat.Button) {
	turn := func(label text.Key, page int) {
		other := b
		other.page = page
		row = append(row, game.Page(lang.Say(label, text.Var("page", page)), other.line()))
	}
	if b.page > 1 {
		turn("board.previous", b.page-1)
	}
	if b.page < min(pages, lastPage) {
		turn("board.next", b.page+1)
	}
	return row
}

// pickers returns one for each term that the board has.
func (b board) pickers(lang *text.Language) (row []chat.Button) {
	add := func(open picker, chosen text.Key) {
		opened := b
		opened.page, opened.open = 1, open
		row = append(row, game.Page(lang.Say(chosen)+" ▾", opened.line()))
	}
	add(metricPicker, b.metric.Key())
	if !b.metric.Timeless() {
		add(periodPicker, b.period.key())
	}
	if b.metric.byGame() {
		add(gamePicker, gameKey(b.game))
	}
	return row
}

// choices returns a button for each value of one of a board's terms. The present one is ticked, and only closes the picker.
func choices[T comparable](lang *text.Language, present board, values []T, name func(T) text.Key, term func(*board) *T) [][]chat.Button {
	var buttons []chat.Button
	for _, value := range values {
		chosen, label := present, lang.Say(name(value))
		if value == *term(&present) {
			label = "✓ " + label
		}
		chosen.page, chosen.open = 1, ""
		*term(&chosen) = value
		buttons = append(buttons, game.Page(label, chosen.line()))
	}
	return slices.Collect(slices.Chunk(buttons, choicesInARow))
}
