package parse

import (
	"math/big"
	"regexp"
	"strings"

	"croupier/bot/internal/text"
	"croupier/games"
)

// Amount is a number of chips, or a share of a wallet. The zero Amount is none given.
type Amount struct {
	chips games.Chips
	share *big.Rat
	// Clamps says that the amount should be brought within the limits rather than refused.
	Clamps bool
}

// Usual returns an amount that the player did not type, and that therefore clamps.
func Usual(chips games.Chips) Amount { return Amount{chips: chips, Clamps: true} }

// Given reports whether there is an amount.
func (a Amount) Given() bool { return a != Amount{} }

// Of returns the amount for a wallet. A share short of all of it is rounded down to whole chips.
func (a Amount) Of(wallet games.Chips) games.Chips {
	if a.share == nil {
		return a.chips
	}
	part := new(big.Int).Mul(big.NewInt(int64(wallet)), a.share.Num())
	chips := games.Chips(part.Quo(part, a.share.Denom()).Int64())
	if chips == wallet {
		return chips
	}
	return chips.Whole()
}

// namedShares are the shares of a wallet that have names. The least is brought up to the table's minimum.
var namedShares = map[string]*big.Rat{"min": new(big.Rat), "half": big.NewRat(1, 2), "all": big.NewRat(1, 1)}

// trailingDigit matches "1k5", which is 1.5k.
var trailingDigit = regexp.MustCompile(`^(\d+)([^\d.,])(\d)$`)

// Amount reads a positive amount, to the hundredth of a chip.
func (r *Reader) Amount(word Word) (Amount, error) {
	if share := namedShares[r.Vocabulary("amount").Meaning(word.Text)]; share != nil {
		return Amount{share: share, Clamps: true}, nil
	}
	word, _ = r.CutMark(word, "chips")
	if parts := trailingDigit.FindStringSubmatch(word.Text); parts != nil && r.valueOf("multiplier", parts[2]) > 0 {
		word.Text = parts[1] + "." + parts[3] + parts[2]
	}
	word = r.Figures(word)
	if err := unambiguous(word); err != nil {
		return Amount{}, err
	}
	value, ok := r.Decimal(word)
	percent := strings.HasSuffix(word.Text, "%")
	switch {
	case !ok:
		return Amount{}, text.Refuse("amount.unknown", text.Word(word.Raw))
	case value.Sign() <= 0:
		return Amount{}, text.Refuse("amount.positive", text.Word(word.Raw))
	case percent && value.Cmp(big.NewRat(1, 1)) > 0:
		return Amount{}, text.Refuse("amount.percent", text.Word(word.Raw))
	case percent:
		return Amount{share: value}, nil
	}
	hundredths := value.Mul(value, big.NewRat(int64(games.Chip), 1))
	switch {
	case hundredths.Cmp(big.NewRat(int64(games.MaxChips), 1)) > 0:
		return Amount{}, text.Refuse("amount.huge", text.Word(word.Raw), text.Var("most", games.MaxChips))
	case !hundredths.IsInt():
		return Amount{}, text.Refuse("amount.whole", text.Word(word.Raw))
	default:
		return Amount{chips: games.Chips(hundredths.Num().Int64())}, nil
	}
}
