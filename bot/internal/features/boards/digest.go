package boards

import (
	"slices"

	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
)

// digestRows is how many places of a board leave room in a picture for more.
const digestRows = 5

// Digest is a board in brief, to be part of a longer post. An empty board has no Rows.
type Digest struct {
	Headline string
	Rows     []scene.Row
	// Footnote says what the board leaves out, if anything.
	Footnote string
}

// Digest returns the first places of a board. The last place takes one of their rows, if it is a loss.
func (b Boards) Digest(query Query) Digest {
	whole, lang := b.Whole(query), b.tx.Lang()
	if len(whole) == 0 {
		return Digest{}
	}
	shown := slices.Clone(whole[:min(len(whole), digestRows)])
	if last := whole[len(whole)-1]; query.Metric.signed() && last.Points < 0 {
		shown[len(shown)-1] = last
	}
	footnote := &text.Lines{Lang: lang}
	b.explain(footnote, query, shown, false)
	return Digest{Headline: query.headline(lang, query.scope(lang)), Rows: b.rows(query, whole, shown), Footnote: footnote.String()}
}
