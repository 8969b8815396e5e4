package blackjack

import (
	"regexp"
	"strconv"
	"strings"

	"croupier/bot/internal/arg"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/text"
	"croupier/games/blackjack"
	"croupier/games/cards"
)

const maxOfAValue = 1000

// typedShoe is a shoe that may have been given as shoe=4,4,...: the counts of aces, twos and so on to tens.
type typedShoe struct{ counts *cards.Counts }

func (s *typedShoe) arg() arg.Spec {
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

// orFull returns the counts that were typed, or else those of a new shoe.
func (s *typedShoe) orFull(decks int) cards.Counts {
	if s.counts == nil {
		return cards.FullShoe(decks)
	}
	return *s.counts
}

// typedHand is a hand and the dealer's upcard, as card values.
type typedHand struct {
	values []int
	up     int
}

func (h *typedHand) read(r *parse.Reader, words parse.Word) error {
	left, right, _ := r.Versus(words)
	hand, err := r.Cards(spellOutTotal(r, left))
	if err != nil {
		return err
	}
	up, err := r.Cards(right)
	if err != nil {
		return err
	}
	if len(hand) < 2 || len(up) != 1 {
		return text.Refuse("cards.hint")
	}
	for _, card := range hand {
		h.values = append(h.values, card.Value())
	}
	h.up = up[0].Value()
	if points := blackjack.Sum(h.values...).Points(); points > 21 {
		return text.Refuse("cards.bust", text.Var("points", points))
	}
	return nil
}

// totalOnly matches a total from 5 to 20, after any word for its kind.
var totalOnly = regexp.MustCompile(`^\s*(\D*?)\s*([5-9]|1\d|20)\s*$`)

// spellOutTotal turns "16" or "soft 18" into two typical cards, and leaves anything else as it is.
func spellOutTotal(r *parse.Reader, words parse.Word) parse.Word {
	bare, _ := r.CutMark(parse.NewWord(strings.TrimSpace(words.Text)), "points")
	parts := totalOnly.FindStringSubmatch(bare.Text)
	if parts == nil {
		return words
	}
	kind := r.Vocabulary("total").Meaning(parts[1])
	points, _ := strconv.Atoi(parts[2])
	var first int
	switch {
	case kind == "" && parts[1] != "":
		return words
	case kind == "soft":
		return parse.NewWord("1 " + strconv.Itoa(points-11))
	case points < 12:
		first = points/2 + 1
	default:
		first = 10
	}
	return parse.NewWord(strconv.Itoa(first) + " " + strconv.Itoa(points-first))
}
