package command

import (
	"cmp"

	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
)

// Row returns a value under the name that a message gives it.
func (r *Report) Row(name text.Key, value string) scene.Row {
	return scene.Row{Name: r.Lang.Say(name), Value: value}
}

// TellChat says a message that the page goes without, since its blocks say the same.
func (r *Report) TellChat(key text.Key, args ...text.Arg) { r.Tell(r.Lang.Say(key, args...)) }

// Headline gives the page the few figures that are the answer.
func (r *Report) Headline(rows ...scene.Row) {
	r.ShowOnPage(scene.Block{Kind: scene.Figures, Rows: rows})
}

// Tabulate gives the page a list.
func (r *Report) Tabulate(rows ...scene.Row) { r.ShowOnPage(scene.Block{Kind: scene.List, Rows: rows}) }

// Remark gives the page a note.
func (r *Report) Remark(key text.Key, args ...text.Arg) {
	r.ShowOnPage(scene.Block{Kind: scene.Note, Words: r.Lang.Say(key, args...)})
}

// Mention says a message that the page has as a note.
func (r *Report) Mention(key text.Key, args ...text.Arg) { r.NoteOnPage(r.Lang.Say(key, args...)) }

// Compare gives the page a list in which each row has a bar for its gain or loss.
func (r *Report) Compare(rows []scene.Row, gains []float64) {
	for at, meter := range scene.Compared(gains...) {
		rows[at].Meter, rows[at].Gain = meter, games.Chips(cmp.Compare(gains[at], 0))
	}
	r.Tabulate(rows...)
}

// Plot adds a picture, and for a chat the message that says what it shows. The page has the terms just above it.
func (r *Report) Plot(plot picture.Plot, caption text.Key) {
	if r.OnPage {
		plot.Terms = ""
	}
	plot.Write = r.Lang.Figure
	r.TellChat(caption)
	r.Picture = plot.PNG()
}
