package parse

import (
	"math/big"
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
	// Shrinks says that it may be cut to what the limits and the wallet allow, but never raised.
	Shrinks bool
	// Adds says that it was typed with a plus sign, and goes on top of what is staked already.
	Adds bool
}

// Usual returns an amount that the player did not type, and that therefore clamps.
func Usual(chips games.Chips) Amount { return Amount{chips: chips, Clamps: true} }

// AtMost returns an amount that a button showed, which may shrink but must not grow.
func AtMost(chips games.Chips) Amount { return Amount{chips: chips, Shrinks: true} }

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

// namedShares are the shares of a wallet that have names. "min" is nothing, which clamping raises to the table's minimum.
var namedShares = map[string]*big.Rat{"min": new(big.Rat), "half": big.NewRat(1, 2), "all": big.NewRat(1, 1)}

// IsAmount reports whether words were meant as an amount, even one that would be refused.
func (r *Reader) IsAmount(words Word) bool { return r.namedShare(words) != nil || r.IsFigure(words) }

func (r *Reader) namedShare(word Word) *big.Rat {
	return namedShares[r.Vocabulary("amount").Meaning(Unpunctuated(word.Text))]
}

// Amount reads a positive amount, to the hundredth of a chip.
func (r *Reader) Amount(word Word) (Amount, error) {
	if share := r.namedShare(word); share != nil {
		return Amount{share: share, Clamps: true}, nil
	}
	word = r.Figures(word)
	if err := r.checkGrouping(word); err != nil {
		return Amount{}, err
	}
	value, ok := r.decimal(word)
	percent := strings.HasSuffix(word.Text, "%")
	adds := strings.HasPrefix(word.Text, "+")
	switch {
	case !ok:
		return Amount{}, text.Refuse("amount.unknown", text.Word(word.Raw))
	case value.Sign() <= 0:
		return Amount{}, text.Refuse("amount.positive", text.Word(word.Raw))
	case percent && value.Cmp(big.NewRat(1, 1)) > 0:
		return Amount{}, text.Refuse("amount.percent", text.Word(word.Raw))
	case percent:
		return Amount{share: value, Adds: adds}, nil
	}
	hundredths := value.Mul(value, big.NewRat(int64(games.Chip), 1))
	switch {
	case hundredths.Cmp(big.NewRat(int64(games.MaxChips), 1)) > 0:
		return Amount{}, text.Refuse("amount.huge", text.Word(word.Raw), text.Var("most", games.MaxChips))
	case !hundredths.IsInt():
		return Amount{}, text.Refuse("amount.whole", text.Word(word.Raw))
	default:
		return Amount{chips: games.Chips(hundredths.Num().Int64()), Adds: adds}, nil
	}
}
