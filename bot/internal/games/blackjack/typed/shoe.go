package typed

import (
	"strings"

	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games/cards"
)

const maxOfAValue = 1000

// Shoe is a shoe that may have been given as shoe=4,4,...: the counts of aces, twos and so on to tens.
type Shoe struct{ counts *cards.Counts }

// Arg declares the shoe.
func (s *Shoe) Arg() arg.Spec {
	return arg.Spec{Name: "shoe", Summary: "option.counts", Set: func(r *parse.Reader, word parse.Word) error {
		s.counts = new(cards.Counts)
		parts := strings.Split(word.Text, ",")
		if len(parts) != len(s.counts) {
			return text.Refuse("input.shoe")
		}
		for i, part := range parts {
			n, err := r.Int(parse.NewWord(part), parse.Range{Name: "shoe", Most: maxOfAValue})
			if err != nil {
				return err
			}
			s.counts[i] = int(n)
		}
		return nil
	}}
}

// OrFull returns the counts that were typed, or else those of a new shoe.
func (s *Shoe) OrFull(decks int) cards.Counts {
	if s.counts == nil {
		return cards.FullShoe(decks)
	}
	return *s.counts
}
