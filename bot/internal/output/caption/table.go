// Package caption draws scenes as chat messages. It knows no game, and needs no transaction.
package caption

import (
	"croupier/bot/chat"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/internal/markup"
)

// detail is how much of a scene its text holds.
type detail int

const (
	// everything is the text table.
	everything detail = iota
	// essentials give each seat one line, as under a picture.
	essentials
	// brief leaves out the cards that nobody is deciding on, and briefest cuts the names short too.
	brief
	briefest
)

// drawing is one scene being turned into text.
type drawing struct {
	text.Lines
	*scene.Table
	detail detail
}

// Whole draws a scene with every detail, however long that makes it.
func Whole(catalog *text.Catalog, table *scene.Table) chat.Message {
	return draw(catalog, table, everything)
}

// Within draws a scene in one message of a length, with less detail if need be.
func Within(catalog *text.Catalog, table *scene.Table, length int) chat.Message {
	return drawWithin(catalog, table, everything, length)
}

// Caption draws what must be said under a scene's picture, for those who cannot see it.
func Caption(catalog *text.Catalog, table *scene.Table, length int) chat.Message {
	return drawWithin(catalog, table, essentials, length)
}

func drawWithin(catalog *text.Catalog, table *scene.Table, most detail, length int) chat.Message {
	message := draw(catalog, table, most)
	for less := most + 1; less <= briefest && markup.Length(message.Text) > length; less++ {
		message = draw(catalog, table, less)
	}
	if markup.Length(message.Text) > length {
		// Only whole lines go, so that no countdown is cut in half.
		message.Text, _ = markup.Cut(message.Text, length)
	}
	return message
}

func draw(catalog *text.Catalog, table *scene.Table, detail detail) chat.Message {
	d := &drawing{Lines: text.Lines{Lang: catalog.Language(table.Language)}, Table: table, detail: detail}
	switch table.Stage {
	case scene.Empty:
		d.heading()
		d.Say("table.empty", text.Var("least", d.MinBet), text.Var("most", d.MaxBet))
		d.addIfAny(Sleep(d.Lang, d.Table))
	case scene.Betting, scene.Closed:
		d.drawBetting()
	case scene.Playing:
		d.drawInPlay()
	case scene.Settled:
		d.drawResult()
	default:
		d.drawTournament()
	}
	d.addIfAny(Queue(d.Lang, d.Table))
	if d.Goal != "" && d.detail < brief {
		d.Add("💡 " + d.Goal)
	}
	d.drawShuffles()
	return chat.Message{Text: d.String(), Buttons: buttons(table)}
}

func (d *drawing) heading() {
	line := format.Bold(Title(d.Table)) + " · " + Round(d.Lang, d.Table)
	if d.Tournament != nil {
		line = "🏆 " + line
	}
	d.Add(line)
}

func (d *drawing) addIfAny(line string) {
	if line != "" {
		d.Add(line)
	}
}

func (d *drawing) drawBetting() {
	d.heading()
	if d.Crowd != nil {
		d.Add(CrowdBets(d.Lang, d.Crowd))
		d.Add(d.Lang.List(format.Each(d.Crowd.Totals, Stake)))
		d.Say("crowd.latest")
	}
	d.list(d.Waiting, d.waitingBets)
	if d.Alone {
		d.Say("table.alone")
	}
	switch {
	case d.Stage == scene.Closed:
		d.Say("host.closed")
	case d.Host != nil:
		d.Say("host.open", text.Var("least", d.MinBet), text.Var("most", d.MaxBet), When(d.Lang, d.Table))
		d.addIfAny(Sleep(d.Lang, d.Table))
	default:
		d.Say("table.open", When(d.Lang, d.Table))
	}
}

// list gives each seat a line.
func (d *drawing) list(seats []scene.Seat, write func(scene.Seat) string) {
	for _, seat := range seats {
		d.Add(write(seat))
	}
}

func (d *drawing) drawInPlay() {
	d.heading()
	d.drawHouse()
	d.list(d.Seats, d.seatInPlay)
	d.addIfAny(d.Prompt)
	if len(d.Waiting) > 0 {
		d.Say("table.next", text.Var("bets", format.Join(d.Waiting, "; ", d.waitingBets)))
	}
}

var beads = map[scene.Colour]string{scene.Red: "🔴", scene.Blue: "🔵", scene.Green: "🟢"}

func (d *drawing) drawResult() {
	d.heading()
	d.drawHouse()
	d.addIfAny(d.Verdict)
	if len(d.Trail) > 0 && d.detail == everything {
		d.Add(format.Join(d.Trail, "", func(colour scene.Colour) string { return beads[colour] }))
	}
	if d.Crowd != nil {
		d.Add(CrowdResult(d.Lang, d.Crowd))
	}
	d.list(d.Seats, d.seatResult)
	if d.Host != nil && d.Host.Round == d.Host.Rounds {
		d.Say("host.last")
	}
	if d.ShoeEnded {
		d.Say("table.shoe-ended")
	}
}

func (d *drawing) drawHouse() {
	for _, hand := range d.House {
		d.Say("table.house-hand", text.Var("owner", hand.Spot), text.Var("hand", writeHand(hand)))
	}
}

// fingerprintLength is how much of a commitment a table shows. It is enough to match with the whole, under /fair.
const fingerprintLength = 12

func (d *drawing) drawShuffles() {
	for _, s := range d.Shuffles {
		d.Say("table.shuffle", text.Var("fingerprint", s.Commitment[:min(len(s.Commitment), fingerprintLength)]))
	}
}
