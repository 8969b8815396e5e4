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

// typedHand is a hand, or every two-card hand that has a total, and the dealer's upcard. Cards are their values.
type typedHand struct {
	hands [][]int
	up    int
	// eleven says that a card was typed as 11, and taken for a jack.
	eleven bool
}

func (h *typedHand) read(r *parse.Reader, words parse.Word) error {
	left, right, _ := r.Versus(words)
	if h.hands = handsOfTotal(r, left); h.hands == nil {
		hand, err := h.values(r, left)
		if err != nil {
			return err
		}
		h.hands = [][]int{hand}
	}
	up, err := h.values(r, right)
	if err != nil {
		return err
	}
	if len(h.hands[0]) < 2 || len(up) != 1 {
		return text.Refuse("cards.hint")
	}
	h.up = up[0]
	if points := blackjack.Sum(h.hands[0]...).Points(); points > 21 {
		return text.Refuse("cards.bust", text.Var("points", points))
	}
	return nil
}

func (h *typedHand) values(r *parse.Reader, words parse.Word) (values []int, err error) {
	words.Text = strings.TrimRight(words.Text, "? ")
	typed, err := r.Cards(words)
	for _, card := range typed {
		values = append(values, card.Value())
		h.eleven = h.eleven || card.Eleven
	}
	return values, err
}

// totalOnly matches a total from 4 to 20, after any word for its kind.
var totalOnly = regexp.MustCompile(`^\s*(\D*?)\s*([4-9]|1\d|20)\s*$`)

// handsOfTotal returns the two-card hands of "16" or "soft 18", or nil for anything else. A pair has its own row
// of the chart, so it is one of them only where there is no other.
func handsOfTotal(r *parse.Reader, words parse.Word) (hands [][]int) {
	bare, _ := r.CutMark(parse.NewWord(strings.TrimSpace(words.Text)), "points")
	parts := totalOnly.FindStringSubmatch(bare.Text)
	if parts == nil {
		return nil
	}
	kind := r.Vocabulary("total").Meaning(parts[1])
	points, _ := strconv.Atoi(parts[2])
	switch {
	case kind == "" && parts[1] != "", kind == "soft" && points < 12:
		return nil
	case kind == "soft":
		return [][]int{{1, points - 11}}
	}
	for high := min(10, points-2); 2*high > points; high-- {
		hands = append(hands, []int{high, points - high})
	}
	if hands == nil {
		return [][]int{{points / 2, points / 2}}
	}
	return hands
}
