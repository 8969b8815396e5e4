// Package render draws scenes as chat messages. It knows no game, and needs no transaction.
package render

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/format"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/text"
	"croupier/internal/markup"
)

// movesInARow keeps the labels of the moves whole on a phone.
const movesInARow = 3

// drawing is one scene being turned into text.
type drawing struct {
	text.Lines
	*scene.Table
	// brief leaves out detail that a crowded table has no room for. The result shows it all.
	brief bool
}

// Whole draws a scene with every detail, however long that makes it.
func Whole(catalog *text.Catalog, table *scene.Table) chat.Message {
	return draw(catalog, table, false)
}

// Within draws a scene in one message of a length, with less detail if need be.
func Within(catalog *text.Catalog, table *scene.Table, length int) chat.Message {
	message := draw(catalog, table, false)
	if markup.Length(message.Text) > length {
		message = draw(catalog, table, true)
		message.Text = markup.Clip(message.Text, length)
	}
	return message
}

func draw(catalog *text.Catalog, table *scene.Table, brief bool) chat.Message {
	d := &drawing{Lines: text.Lines{Lang: catalog.Language(table.Language)}, Table: table, brief: brief}
	switch table.Stage {
	case scene.Empty:
		d.heading()
		d.Say("table.empty", text.Var("least", d.MinBet), text.Var("most", d.MaxBet))
	case scene.Betting:
		d.drawBetting()
	case scene.Playing:
		d.drawPlay()
	case scene.Settled:
		d.drawResult()
	default:
		d.drawTournament()
	}
	return chat.Message{Text: d.String(), Buttons: buttons(table)}
}

func buttons(table *scene.Table) [][]chat.Button {
	var rows [][]chat.Button
	switch table.Stage {
	case scene.Playing:
		rows = slices.Collect(slices.Chunk(slices.Concat(table.Moves, table.Actions), movesInARow))
	case scene.Settled:
		rows = slices.Concat([][]chat.Button{table.Actions}, table.Bets)
	default:
		rows = slices.Concat(table.Bets, [][]chat.Button{table.Actions})
	}
	return slices.DeleteFunc(rows, func(row []chat.Button) bool { return len(row) == 0 })
}

func (d *drawing) heading() {
	title := d.Game
	if d.Mode != "" {
		title += " · " + d.Mode
	}
	switch {
	case d.Tournament == nil:
		d.Say("table.heading", text.Var("title", title), text.Var("round", d.Round))
	case d.Round > d.Tournament.Hands:
		d.Say("tournament.extra-heading", text.Var("title", title), text.Var("hand", d.Round-d.Tournament.Hands))
	default:
		d.Say("tournament.hand-heading", text.Var("title", title), text.Var("hand", d.Round), text.Count(d.Tournament.Hands))
	}
}

func (d *drawing) drawBetting() {
	d.heading()
	for _, seat := range d.Waiting {
		d.Add(d.waitingBets(seat))
	}
	if d.Alone {
		d.Say("table.alone")
	}
	d.Say("table.open", text.Count(d.Seconds))
}

func (d *drawing) drawPlay() {
	d.heading()
	d.drawHouse()
	for _, seat := range d.Seats {
		stakes := format.Join(seat.Hands, " + ", func(hand scene.Hand) string { return hand.Stake.String() })
		d.Add(turnMark(seat) + format.Bold(markup.Name(seat.Name)) + " · " + stakes + role(seat))
		for _, hand := range seat.Hands {
			if len(hand.Cards) > 0 && (hand.Active || !d.brief) {
				d.Add(d.handLine(seat, hand))
			}
		}
	}
	d.Add(d.Prompt)
	if len(d.Waiting) > 0 {
		d.Say("table.next", text.Var("bets", format.Join(d.Waiting, "; ", d.waitingBets)))
	}
	d.drawShuffles()
}

var beads = map[scene.Colour]string{scene.Red: "🔴", scene.Blue: "🔵", scene.Green: "🟢"}

func (d *drawing) drawResult() {
	d.heading()
	d.drawHouse()
	if d.Verdict != "" {
		d.Add(d.Verdict)
	}
	if len(d.Trail) > 0 {
		d.Add(format.Join(d.Trail, "", func(colour scene.Colour) string { return beads[colour] }))
	}
	for _, seat := range d.Seats {
		d.drawSeatResult(seat)
	}
	d.drawShuffles()
	if d.ShoeEnded {
		d.Say("table.shoe-ended")
	}
}

func (d *drawing) drawHouse() {
	for _, hand := range d.House {
		d.Say("table.house-hand", text.Var("owner", hand.Spot), text.Var("hand", writeHand(hand)))
	}
}

func (d *drawing) drawShuffles() {
	for _, s := range d.Shuffles {
		d.Say("table.shuffle", text.Var("number", s.Number), text.Var("commitment", s.Commitment), text.Var("salt", s.Salt))
	}
}
