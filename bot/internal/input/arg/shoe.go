package arg

import (
	"strings"
	"unicode"

	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games/cards"
)

const (
	mostOfAValue = 1000
	// tenValued is how many ranks are worth ten, and firstTen the place of the first of them.
	tenValued, firstTen = 4, 9
)

// Shoe is a shoe that may have been typed, as counts from the ace up.
type Shoe struct {
	// Ranks counts the cards, once Given is set.
	Ranks [13]int
	Given bool
	// Pooled says that one count stood for the tens and the pictures. It has been shared evenly among them.
	Pooled bool
}

// Arg declares the shoe.
func (s *Shoe) Arg() Spec {
	return Spec{Name: "shoe", Summary: "option.counts", Set: s.read, continues: continuesCounts, whole: true}
}

// BesideFlag is Arg for a command in which the bare word "shoe" means the table's own. A form calls it "counts".
func (s *Shoe) BesideFlag() Spec {
	spec := s.Arg().Renamed("counts").Or("shoe")
	spec.Recognizes = func(_ *parse.Reader, word parse.Word) bool { return strings.ContainsFunc(word.Text, unicode.IsDigit) }
	return spec
}

const countMarks = ",;、"

// continuesCounts goes on after a comma, or with spaces alone. A finished list may be followed by a hand's figures.
func continuesCounts(_ *parse.Reader, value, next parse.Word) bool {
	isOpen := strings.TrimRight(value.Text, countMarks) != value.Text
	isSpaced := !strings.ContainsAny(value.Text, countMarks)
	return strings.IndexAny(next.Text, countMarks) == 0 || (isOpen || isSpaced) && strings.IndexFunc(next.Text, unicode.IsDigit) == 0
}

func (s *Shoe) read(r *parse.Reader, word parse.Word) error {
	parts := strings.FieldsFunc(word.Text, func(c rune) bool { return c == ' ' || strings.ContainsRune(countMarks, c) })
	*s = Shoe{Given: true, Pooled: len(parts) == len(cards.Counts{})}
	if !s.Pooled && len(parts) != len(s.Ranks) {
		return text.Refuse("input.shoe", text.Count(len(parts)))
	}
	for i, part := range parts {
		n, err := r.Int(parse.NewWord(part), parse.Range{Name: "shoe", Most: mostOfAValue})
		if err != nil {
			return err
		}
		s.Ranks[i] = int(n)
	}
	if s.Pooled {
		tens := s.Ranks[firstTen]
		for i := range tenValued {
			s.Ranks[firstTen+i] = (tens + i) / tenValued
		}
	}
	return nil
}

// OrFull returns the values that were typed, or else those of a new shoe.
func (s *Shoe) OrFull(decks int) (counts cards.Counts) {
	if !s.Given {
		return cards.FullShoe(decks)
	}
	for i, n := range s.Ranks {
		counts[min(i, firstTen)] += n
	}
	return counts
}
