// Package caption writes scenes as chat messages, and says which blocks their pictures have. It knows no game, and
// needs no transaction.
package caption

import (
	"math"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/internal/markup"
)

// Detail is how much of a scene its text holds.
type Detail int

// The details, from the most to the least.
const (
	// Everything is the text table.
	Everything Detail = iota
	// Essentials go under a picture. They give a seat in play one line.
	Essentials
	// NoSums leaves out how the players' totals are made.
	NoSums
	// NoReasons leaves out why each stake won or lost, and gives each seat of a result one line too.
	NoReasons
	// Brief leaves out the cards that nobody is deciding on, and Briefest cuts the names short too.
	Brief
	Briefest
)

// Stay is how long the page shows a result, if not for a few minutes.
type Stay string

// The stays.
const (
	// Passing news is not shown, since the table tells it better.
	Passing Stay = "passing"
	// Lasting news is shown however old it is.
	Lasting Stay = "lasting"
)

// Drawing is one scene being written on a sheet.
type Drawing struct {
	*scene.Sheet
	*scene.Table
	Detail Detail
	Stay   Stay
	// deciding says that the felt shows a round in play, whose buttons are its moves.
	deciding bool
	// feltHasTip says that the picture has the scene's tip, and underPicture that the words go with that picture.
	feltHasTip, underPicture bool
}

// Layout writes the scenes that are a module's own, and reports whether this was one.
type Layout func(*Drawing) bool

// Writer writes scenes. One that no layout takes is an ordinary table's.
type Writer struct {
	Catalog *text.Catalog
	Layouts []Layout
}

// Whole writes a scene with every detail, however long that makes it.
func (w Writer) Whole(table *scene.Table) chat.Message {
	return w.Within(table, Everything, math.MaxInt)
}

// Within writes a scene in one message of a length, with less detail than the most if need be.
// A message whose most is Essentials is the caption of a picture.
func (w Writer) Within(table *scene.Table, most Detail, length int) chat.Message {
	underPicture := most == Essentials
	d := w.draw(table, most, underPicture)
	for d.Detail < Briefest && markup.Length(d.String()) > length {
		d = w.draw(table, d.Detail+1, underPicture)
	}
	words := d.String()
	if markup.Length(words) > length {
		// Only whole lines go, so that no countdown is cut in half.
		words, _ = markup.Cut(words, length)
	}
	return chat.Message{Text: words, Buttons: d.buttons()}
}

// Draw writes a scene in one detail. Its blocks are the same in every detail.
func (w Writer) Draw(table *scene.Table, detail Detail) *Drawing { return w.draw(table, detail, false) }

func (w Writer) draw(table *scene.Table, detail Detail, underPicture bool) *Drawing {
	lines := &text.Lines{Lang: w.Catalog.Language(table.Language)}
	d := &Drawing{Sheet: scene.NewSheet(lines), Table: table, Detail: detail, underPicture: underPicture}
	d.Tell(table.Group)
	if !slices.ContainsFunc(w.Layouts, func(layOut Layout) bool { return layOut(d) }) {
		d.drawTable()
	}
	d.drawFoot()
	return d
}
