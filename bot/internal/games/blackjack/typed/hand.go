package typed

import (
	"regexp"
	"strconv"
	"strings"

	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games/blackjack"
)

// Hand is a hand, or every two-card hand that has a total, and the dealer's upcard. Cards are their values.
type Hand struct {
	Hands [][]int
	Up    int
	// Eleven says that a card was typed as 11, and taken for a jack.
	Eleven bool
}

// mostPicked is as many cards as fit a phone's width.
const mostPicked = 8

// Picked returns the argument of a Hand as one whose cards the live page has picked by tapping.
func Picked(hand arg.Spec) arg.Spec {
	return hand.Picked(arg.Hand{Label: "form.your-cards", Most: mostPicked}, arg.Hand{Label: "form.upcard", Most: 1})
}

// Read takes words such as "A 7 vs 9" or "16 vs 10". It is for arg.Spec.Set.
func (h *Hand) Read(r *parse.Reader, words parse.Word) error {
	left, right, _ := r.Versus(words)
	if h.Hands = handsOfTotal(r, left); h.Hands == nil {
		hand, err := h.values(r, left)
		if err != nil {
			return err
		}
		h.Hands = [][]int{hand}
	}
	up, err := h.values(r, right)
	if err != nil {
		return err
	}
	if len(h.Hands[0]) < 2 || len(up) != 1 {
		return text.Refuse("cards.hint")
	}
	h.Up = up[0]
	if points := blackjack.Sum(h.Hands[0]...).Points(); points > 21 {
		return text.Refuse("cards.bust", text.Var("points", points))
	}
	return nil
}

func (h *Hand) values(r *parse.Reader, words parse.Word) (values []int, err error) {
	words.Text = strings.TrimRight(words.Text, "? ")
	read, err := r.Cards(words)
	for _, card := range read {
		values = append(values, card.Value())
		h.Eleven = h.Eleven || card.Eleven
	}
	return values, err
}

// totalOnly matches a total from 4 to 20, with any word for its kind before or after it.
var totalOnly = regexp.MustCompile(`^\s*(\D*?)(?:\b-)?\s*([4-9]|1\d|20)\s*(\D*?)\s*$`)

// handsOfTotal returns the two-card hands of "16" or "soft 18", or nil for anything else. A pair has its own row
// of the chart, so it is one of them only where there is no other.
func handsOfTotal(r *parse.Reader, words parse.Word) (hands [][]int) {
	bare, _ := r.CutMark(parse.NewWord(strings.TrimSpace(words.Text)), "points")
	parts := totalOnly.FindStringSubmatch(bare.Text)
	if parts == nil {
		return nil
	}
	named := parts[1] + parts[3]
	kind := r.Vocabulary("total").Meaning(named)
	points, _ := strconv.Atoi(parts[2])
	switch {
	case kind == "" && named != "", kind == "soft" && points < 12:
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
