package scene

import (
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/internal/markup"
)

// Sheet writes a message once for the chat, its picture and the page. The chat gets its lines, and the picture its
// blocks. The page gets the blocks, and as prose the lines that no block stands for.
type Sheet struct {
	*text.Lines
	Buttons [][]chat.Button

	pictured, onPage []Block
	// placed counts the lines that onPage accounts for.
	placed int
}

// NewSheet goes on from some lines, which may have been begun.
func NewSheet(lines *text.Lines) *Sheet { return &Sheet{Lines: lines} }

// BlankSheet starts one in a language.
func BlankSheet(lang *text.Language) *Sheet { return NewSheet(&text.Lines{Lang: lang}) }

// Put adds a heading, a note or a list, and says it in the chat in the usual way.
func (s *Sheet) Put(block Block) {
	switch block.Kind {
	case Heading:
		s.Show(block, format.Dotted(format.Bold(block.Words), block.Aside))
	case List, Podium:
		s.Show(block, format.Each(block.Rows, writeRow)...)
	default:
		s.Show(block, block.Words)
	}
}

// PutNote is Put for a plain note.
func (s *Sheet) PutNote(words string) { s.Put(Block{Kind: Note, Words: words}) }

// NoteOnPage is PutNote for a line that no picture has.
func (s *Sheet) NoteOnPage(words string) { s.ShowOnPage(Block{Kind: Note, Words: words}, words) }

// PutGoldNote is Put for a note that should catch the eye.
func (s *Sheet) PutGoldNote(words string) { s.Put(Block{Kind: Note, Words: words, Tone: Gold}) }

func writeRow(row Row) string {
	place := format.Place(row.Place)
	if row.NoMedal {
		place = format.PlainPlace(row.Place)
	}
	return format.Dotted(place+markup.Name(row.Name), row.Value, row.Detail)
}

// Show adds a block, and the lines that the chat has in its place.
func (s *Sheet) Show(block Block, said ...string) {
	s.ShowInPicture(block)
	s.ShowOnPage(block, said...)
}

// ShowRow is Show for one row of a list.
func (s *Sheet) ShowRow(row Row, said ...string) {
	s.Show(Block{Kind: List, Rows: []Row{row}}, said...)
}

// ShowInPicture adds a block that only the picture has.
func (s *Sheet) ShowInPicture(block Block) { s.pictured = append(s.pictured, block) }

// ShowOnPage is Show for a block that the picture goes without.
func (s *Sheet) ShowOnPage(block Block, said ...string) {
	s.Tell(said...)
	s.onPage = append(s.onPage, block)
}

// Tell adds lines that the page goes without, as it shows the same in another way. Empty ones are left out.
func (s *Sheet) Tell(said ...string) {
	s.Telling(func() {
		for _, line := range said {
			s.AddIfAny(line)
		}
	})
}

// Telling is Tell for the lines that a function adds.
func (s *Sheet) Telling(write func()) {
	if prose := strings.Trim(strings.Join(s.From(s.placed), "\n"), "\n"); prose != "" {
		s.onPage = append(s.onPage, Block{Kind: Prose, Words: prose})
	}
	write()
	s.placed = s.Len()
}

// Message returns what the chat gets.
func (s *Sheet) Message() chat.Message { return chat.Message{Text: s.String(), Buttons: s.Buttons} }

// Illustration returns what the sheet's picture is drawn from, or nil if it has none.
func (s *Sheet) Illustration() *Illustration {
	if len(s.pictured) == 0 {
		return nil
	}
	return &Illustration{Language: s.Lang.Tag, Blocks: s.pictured}
}

// PageBlock is a block as the page reads it, with no markup. Prose has Spans in place of Words.
type PageBlock struct {
	Block
	Spans []markup.Run `json:"spans,omitempty"`
}

// Page returns what the page draws. Nothing can be typed there, so it has no command with a slash.
func (s *Sheet) Page() (blocks []PageBlock) {
	s.Tell()
	for _, block := range s.onPage {
		shown := PageBlock{Block: block}
		words := block.Words
		// Words that have a person's name in them must stay as they are, whatever that name looks like.
		if block.Name == "" {
			words, _ = s.Lang.Untyped(words)
		}
		shown.Words, shown.Rows = markup.Strip(words), s.untypedRows(block.Rows)
		if block.Kind == Prose {
			shown.Words, shown.Spans = "", markup.Runs(words)
		}
		if block.Kind != Prose || words != "" {
			blocks = append(blocks, shown)
		}
	}
	return blocks
}

// untypedRows rewrites the notes of some rows. Their other words are short, and may be a person's own.
func (s *Sheet) untypedRows(rows []Row) []Row {
	rows = slices.Clone(rows)
	for at, row := range rows {
		rows[at].Notes = format.Each(row.Notes, func(note string) string {
			words, _ := s.Lang.Untyped(note)
			return markup.Strip(words)
		})
	}
	return rows
}
