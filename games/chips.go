package games

import (
	"fmt"
	"strconv"
	"strings"
)

// Chips is an amount in hundredths of a chip, so that 3:2, 6:5 and a 5% commission are exact.
type Chips int64

// Chip is one whole chip.
const Chip Chips = 100

// MaxChips bounds any one amount. Every payout on it fits an int64, and a float64 without rounding.
const MaxChips = 1_000_000_000_000 * Chip

// Whole rounds a positive amount down to whole chips.
func (c Chips) Whole() Chips { return c - c%Chip }

// Float returns the amount in chips.
func (c Chips) Float() float64 { return float64(c) / float64(Chip) }

// String writes the amount as "1,234" or "1,234.50".
func (c Chips) String() string {
	digits, sign := strconv.FormatInt(int64(c/Chip), 10), ""
	if c < 0 {
		digits, sign = strings.TrimPrefix(digits, "-"), "-"
	}
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	if cents := c % Chip; cents != 0 {
		return fmt.Sprintf("%s%s.%02d", sign, digits, int64(max(cents, -cents)))
	}
	return sign + digits
}
