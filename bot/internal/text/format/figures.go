package format

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"croupier/games"
)

// Figure is a number written plainly, such as "-1,234.5%". A language puts in its own separators before anyone reads it.
type Figure string

// grouping writes numbers with plain separators.
var grouping = message.NewPrinter(language.English)

// Whole writes a whole number.
func Whole[T ~int | ~int64](n T) Figure {
	// The printer is slow, so it is spared any number that needs no separator.
	if -1000 < n && n < 1000 {
		return Figure(strconv.FormatInt(int64(n), 10))
	}
	return Figure(grouping.Sprint(int64(n)))
}

// Fixed writes a number with so many decimal places.
func Fixed(value float64, places int) Figure { return Figure(grouping.Sprintf("%.*f", places, value)) }

// Short writes a number in at most six digits, with no zeros to spare.
func Short(value float64) Figure { return Figure(strconv.FormatFloat(value, 'g', 6, 64)) }

// Chips writes an amount.
func Chips(chips games.Chips) Figure { return Figure(chips.String()) }

// Place writes a place in a ranking, as a medal for the first three, with a space after it.
func Place(place int) string {
	if place <= 3 {
		return [...]string{"🥇", "🥈", "🥉"}[place-1] + " "
	}
	return PlainPlace(place)
}

// PlainPlace is Place for someone who gets no medal.
func PlainPlace(place int) string { return "#" + strconv.Itoa(place) + " " }

// Fraction writes so many out of a whole, as in "3/10".
func Fraction(part, whole int) string { return strconv.Itoa(part) + "/" + strconv.Itoa(whole) }

// Net writes a result with its sign.
func Net(chips games.Chips) Figure {
	switch {
	case chips > 0:
		return "+" + Chips(chips)
	case chips == 0:
		return "±0"
	default:
		return Chips(chips)
	}
}

// Brief writes an amount of a million or more as "61.7M", for a picture that has little room.
func Brief(chips games.Chips) Figure {
	value := math.Abs(chips.Float())
	if value < 1e6 {
		return Chips(chips)
	}
	unit, suffix := 1e6, "M"
	if value >= 1e9 {
		unit, suffix = 1e9, "B"
	}
	return Figure(strconv.FormatFloat(math.Trunc(chips.Float()/unit*10)/10, 'f', -1, 64) + suffix)
}

// BriefNet is Brief for a result.
func BriefNet(chips games.Chips) Figure {
	return Figure(strings.Replace(string(Net(chips)), chips.String(), string(Brief(chips)), 1))
}

// Round turns a number of chips into the nearest amount.
func Round(chips float64) games.Chips { return games.Chips(math.Round(chips * float64(games.Chip))) }

// Signed writes a number with its sign and some decimals.
func Signed(value float64, decimals int) Figure {
	digits := fairly(math.Abs(value), decimals)
	switch {
	case strings.Trim(string(digits), "0.") == "":
		return digits
	case value < 0:
		return "-" + digits
	default:
		return "+" + digits
	}
}

// Edge writes a fraction as a signed percentage.
func Edge(fraction float64, decimals int) Figure { return Signed(100*fraction, decimals) + "%" }

// Percent writes a chance. It never rounds the possible to 0% or the uncertain to 100%.
func Percent(chance float64) Figure {
	switch {
	case chance > 0 && chance < 0.001:
		return Figure(strconv.FormatFloat(100*chance, 'g', 3, 64)) + "%"
	case chance > 0.9999 && chance < 1:
		return ">99.99%"
	default:
		return fairly(100*chance, 2) + "%"
	}
}

// fairly writes a number with some decimals. One that lies just halfway, such as 0.125, gets one more, so that
// rounding favours neither side.
func fairly(value float64, decimals int) Figure {
	const noise = 1e-9
	if _, fraction := math.Modf(value * math.Pow10(decimals)); math.Abs(fraction-0.5) < noise && decimals > 0 {
		decimals++
	}
	return Figure(strconv.FormatFloat(value, 'f', decimals, 64))
}
