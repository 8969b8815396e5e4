// Package format writes cards, chips and figures, alike in every language.
package format

import (
	"math"
	"strconv"
	"strings"

	"croupier/games"
	"croupier/games/cards"
	"croupier/internal/markup"
)

// Indent sets a line under the one before. Platforms trim ordinary spaces.
const Indent = "\u2003"

// Rank writes a rank as "A", "10" or "K".
func Rank(rank cards.Rank) string {
	return [...]string{"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"}[rank-1]
}

// Card writes a card as "10♠".
func Card(card cards.Card) string {
	return Rank(card.Rank()) + [...]string{"♠", "♥", "♣", "♦"}[card.Suit()]
}

// Cards writes cards with spaces between.
func Cards(hand []cards.Card) string { return Join(hand, " ", Card) }

// Each writes each item.
func Each[T any](items []T, write func(T) string) []string {
	written := make([]string, len(items))
	for i, item := range items {
		written[i] = write(item)
	}
	return written
}

// Join writes each item, with a separator between.
func Join[T any](items []T, separator string, write func(T) string) string {
	return strings.Join(Each(items, write), separator)
}

// Grouped writes cards with the first few in brackets, if any.
func Grouped(hand []cards.Card, lead int, write func(cards.Card) string) string {
	rest := Join(hand[lead:], " ", write)
	if lead == 0 {
		return rest
	}
	return "[" + Join(hand[:lead], " ", write) + "] " + rest
}

// Place writes a rank, with a medal for the first three.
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

// fixed writes a number with some decimals. One that lies halfway between two such gets the digit that it needs.
func fixed(value float64, decimals int) string {
	const noise = 1e-9
	if _, fraction := math.Modf(value * math.Pow10(decimals)); math.Abs(fraction-0.5) < noise && decimals > 0 {
		decimals++
	}
	return strconv.FormatFloat(value, 'f', decimals, 64)
}

// Bold sets text in bold.
func Bold(s string) string { return markup.Bold.Wrap(s) }
