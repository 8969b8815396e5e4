package typed

import (
	"regexp"
	"strconv"
	"strings"

	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games/blackjack"
	"croupier/games/cards"
)

// Hand is a hand, or every two-card hand that has a total, and the dealer's upcard. Cards are their values.
type Hand struct {
	Hands [][]int
	Up    int
	// Held and Upcard are the cards as they were typed, in any suit. A total has no Held.
	Held   []cards.Card
	Upcard cards.Card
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
		held, err := h.readCards(r, left)
		if err != nil {
			return err
		}
		h.Held, h.Hands = held, [][]int{valuesOf(held)}
	}
	up, err := h.readCards(r, right)
	if err != nil {
		return err
	}
	if len(h.Hands[0]) < 2 || len(up) != 1 {
		return text.Refuse("cards.hint")
	}
	h.Upcard, h.Up = up[0], up[0].Value()
	if points := blackjack.Sum(h.Hands[0]...).Points(); points > 21 {
		return text.Refuse("cards.bust", text.Var("points", points))
	}
	return nil
}

func (h *Hand) readCards(r *parse.Reader, words parse.Word) (all []cards.Card, err error) {
	words.Text = strings.TrimRight(words.Text, "? ")
	read, err := r.Cards(words)
	for _, card := range read {
		all = append(all, card.Card)
		h.Eleven = h.Eleven || card.Eleven
	}
	return all, err
}

func valuesOf(held []cards.Card) (values []int) {
	for _, card := range held {
		values = append(values, card.Value())
	}
	return values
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
