package scene

import (
	"strings"

	"croupier/bot/internal/text"
	"croupier/internal/markup"
)

// Head gives the page's sheet its title. The page takes two answers with one title for the same sheet, so the second
// takes the place of the first, and anything that tells them apart belongs in the aside.
func (s *Sheet) Head(title text.Key, aside ...string) {
	s.ShowOnPage(Block{Kind: Heading, Words: s.Lang.Say(title), Aside: strings.Join(aside, " · ")})
}

// HeadFor is Head for a sheet that is about one person.
func (s *Sheet) HeadFor(title text.Key, name string) {
	s.ShowOnPage(Block{Kind: Heading, Words: s.Lang.Say(title), Name: name})
}

// Open adds a first line that starts with its title in bold. The page heads the sheet with that, above the rest.
func (s *Sheet) Open(line string) {
	title, rest := CutTitle(line)
	s.ShowOnPage(Block{Kind: Heading, Words: title, Aside: rest}, line)
}

// CutTitle parts the bold words that start a line from those after them. Neither has any markup.
func CutTitle(line string) (title, rest string) {
	for _, span := range markup.Spans(line) {
		if title == "" {
			title = span
		} else {
			rest += span
		}
	}
	return title, strings.TrimLeft(rest, " ·:：")
}

// Explain adds a message whose first line is its title. A later line that starts in bold is as in Define.
func (s *Sheet) Explain(message string) {
	title, body, _ := strings.Cut(message, "\n")
	s.ShowOnPage(Block{Kind: Subheading, Words: title}, title)
	for line := range strings.SplitSeq(body, "\n") {
		if strings.HasPrefix(line, string(markup.Bold)) {
			s.Define(line)
		} else {
			s.AddIfAny(line)
		}
	}
}

// Define adds a line that explains its bold terms. The page lists each with the words after it, and any after a dot as
// its value.
func (s *Sheet) Define(line string) {
	var rows []Row
	for style, span := range markup.Spans(line) {
		if style == markup.Bold {
			rows = append(rows, Row{Name: span})
		} else if len(rows) > 0 {
			row := &rows[len(rows)-1]
			note, value, _ := strings.Cut(span, " · ")
			row.Notes, row.Value = append(row.Notes, strings.Trim(note, " ,，：；")), value
		}
	}
	s.ShowOnPage(Block{Kind: List, Rows: rows}, line)
}

// ShowTags adds a line of terms that has dots between them.
func (s *Sheet) ShowTags(line string) {
	block := Block{Kind: Tags}
	for term := range strings.SplitSeq(markup.Strip(line), " · ") {
		block.Rows = append(block.Rows, Row{Name: term})
	}
	s.ShowOnPage(block, line)
}
