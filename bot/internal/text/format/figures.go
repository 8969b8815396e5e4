package format

import (
	"math"
	"strconv"
	"strings"

	"croupier/games"
)

// Place writes a place in a ranking, as a medal for the first three, with a space after it.
func Place(place int) string {
	if place <= 3 {
		return [...]string{"🥇", "🥈", "🥉"}[place-1] + " "
	}
	return "#" + strconv.Itoa(place) + " "
}

// Net writes a result with its sign.
func Net(chips games.Chips) string {
	switch {
	case chips > 0:
		return "+" + chips.String()
	case chips == 0:
		return "±0"
	default:
		return chips.String()
	}
}

// Brief writes an amount of a million or more as "61.7M", for a picture that has little room.
func Brief(chips games.Chips) string {
	value := math.Abs(chips.Float())
	if value < 1e6 {
		return chips.String()
	}
	unit, suffix := 1e6, "M"
	if value >= 1e9 {
		unit, suffix = 1e9, "B"
	}
	return strconv.FormatFloat(math.Trunc(chips.Float()/unit*10)/10, 'f', -1, 64) + suffix
}

// BriefNet is Brief for a result.
func BriefNet(chips games.Chips) string {
	return strings.Replace(Net(chips), chips.String(), Brief(chips), 1)
}

// Round turns a number of chips into the nearest amount.
func Round(chips float64) games.Chips { return games.Chips(math.Round(chips * float64(games.Chip))) }

// Signed writes a number with its sign and some decimals.
func Signed(value float64, decimals int) string {
	digits := fixed(math.Abs(value), decimals)
	switch {
	case strings.Trim(digits, "0.") == "":
		return digits
	case value < 0:
		return "-" + digits
	default:
		return "+" + digits
	}
}

// Edge writes a fraction as a signed percentage.
func Edge(fraction float64, decimals int) string { return Signed(100*fraction, decimals) + "%" }

// Percent writes a chance. It never rounds the possible to 0% or the uncertain to 100%.
func Percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.001:
		return strconv.FormatFloat(100*chance, 'g', 3, 64) + "%"
	case chance > 0.9999 && chance < 1:
		return ">99.99%"
	default:
		return fixed(100*chance, 2) + "%"
	}
}

// fixed writes a number with some decimals. One that lies just halfway, such as 0.125, gets one more, so that
// rounding favours neither side.
func fixed(value float64, decimals int) string {
	const noise = 1e-9
	if _, fraction := math.Modf(value * math.Pow10(decimals)); math.Abs(fraction-0.5) < noise && decimals > 0 {
		decimals++
	}
	return strconv.FormatFloat(value, 'f', decimals, 64)
}
