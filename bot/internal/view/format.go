// Package view turns tables and results into messages.
package view

import (
	"math"
	"strconv"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/text"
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

// Join writes each item, with a separator between.
func Join[T any](items []T, separator string, write func(T) string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = write(item)
	}
	return strings.Join(parts, separator)
}

// Comma separates the items of a list.
func Comma(lang text.Lang) string { return lang.Say("table.comma") }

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

// Round turns a number of chips into the nearest amount.
func Round(chips float64) games.Chips { return games.Chips(math.Round(chips * float64(games.Chip))) }

// Signed writes a number with its sign and some decimals.
func Signed(value float64, decimals int) string {
	digits := strconv.FormatFloat(math.Abs(value), 'f', decimals, 64)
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
		return strconv.FormatFloat(100*chance, 'f', 2, 64) + "%"
	}
}

// Bold sets text in bold.
func Bold(s string) string { return markup.Bold.Wrap(s) }

// Lines builds a message's text in one language.
type Lines struct {
	Lang  text.Lang
	lines []string
}

// Say adds a line from the catalog.
func (l *Lines) Say(key text.Key, args ...any) { l.Add(l.Lang.Say(key, args...)) }

// Add adds a line that has no words of its own.
func (l *Lines) Add(line string) { l.lines = append(l.lines, line) }

// Gap adds an empty line.
func (l *Lines) Gap() { l.Add("") }

func (l *Lines) String() string { return strings.Join(l.lines, "\n") }

// Button returns a button that runs a command at any time.
func Button(label, command string) chat.Button {
	return chat.Button{Label: label, Data: parse.Button{Command: command}.Data()}
}

// MoveKey names a move.
func MoveKey(move games.Move) text.Key { return "move." + text.Key(move) }

// SpotKey names a baccarat spot.
func SpotKey(spot games.Spot) text.Key { return "spot-name." + text.Key(spot) }

// HandKey names a hand by its label.
func HandKey(label string) text.Key { return "hand." + text.Key(label) }

// ModeKey names a niuniu mode.
func ModeKey(mode string) text.Key { return "mode." + text.Key(mode) }
