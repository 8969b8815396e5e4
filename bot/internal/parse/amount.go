package parse

import (
	"math/big"
	"regexp"
	"strconv"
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

var (
	chineseNumeral = regexp.MustCompile(strings.ReplaceAll(`^(?:D万)?(?:D千)?(?:D百)?(?:D?十)?D?$`, "D", "[一二两三四五六七八九]"))
	// trailingDigit matches 1万5, which is 1.5万.
	trailingDigit = regexp.MustCompile(`^(\d+)([万千wk])(\d)$`)
	chineseDigits = map[rune]int{'一': 1, '二': 2, '两': 2, '三': 3, '四': 4, '五': 5, '六': 6, '七': 7, '八': 8, '九': 9}
	chineseUnits  = map[rune]int{'十': 10, '百': 100, '千': 1000, '万': 10_000}
)

// chineseNumber reads round numbers such as 五百. A last digit is a tenth of the unit before it: 两千五 is 2,500.
func chineseNumber(word string) (int, bool) {
	total, digit, unit := 0, 0, 10
	for _, r := range word {
		if next, isUnit := chineseUnits[r]; isUnit {
			total, digit, unit = total+max(digit, 1)*next, 0, next
		} else {
			digit = chineseDigits[r]
		}
	}
	return total + digit*unit/10, word != "" && chineseNumeral.MatchString(word)
}

// ReadAmount reads a positive amount, to the hundredth of a chip.
func ReadAmount(word Word) (Amount, error) {
	switch word.Text {
	case "min", "最小", "最低", "最低注":
		return Amount{share: new(big.Rat), Clamps: true}, nil
	case "half", "一半":
		return Amount{share: big.NewRat(1, 2), Clamps: true}, nil
	case "max", "all", "allin", "all-in", "all in", "梭哈", "全部", "全押", "最大":
		return Amount{share: big.NewRat(1, 1), Clamps: true}, nil
	}
	word.Text = strings.TrimSuffix(strings.TrimSuffix(word.Text, "块"), "筹码")
	word.Text = trailingDigit.ReplaceAllString(word.Text, "$1.$3$2")
	if number, ok := chineseNumber(word.Text); ok {
		word.Text = strconv.Itoa(number)
	}
	if err := unambiguous(word); err != nil {
		return Amount{}, err
	}
	value, ok := Decimal(word)
	switch percent := strings.HasSuffix(word.Text, "%"); {
	case !ok:
		return Amount{}, text.Refuse("amount.unknown", word.Quoted())
	case value.Sign() <= 0:
		return Amount{}, text.Refuse("amount.positive", word.Quoted())
	case percent && value.Cmp(big.NewRat(1, 1)) > 0:
		return Amount{}, text.Refuse("amount.percent", word.Quoted())
	case percent:
		return Amount{share: value}, nil
	}
	switch value.Mul(value, big.NewRat(int64(games.Chip), 1)); {
	case value.Cmp(big.NewRat(int64(games.MaxChips), 1)) > 0:
		return Amount{}, text.Refuse("amount.huge", word.Quoted(), games.MaxChips)
	case !value.IsInt():
		return Amount{}, text.Refuse("amount.whole", word.Quoted())
	default:
		return Amount{chips: games.Chips(value.Num().Int64())}, nil
	}
}
