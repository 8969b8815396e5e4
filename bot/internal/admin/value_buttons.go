package admin

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/format"
	"croupier/bot/internal/game"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/text"
	"croupier/games"
)

const buttonsInARow = 3

// valueButtons offers a setting's usual values, those near its present one, and the way back to its page.
func valueButtons(c *command.Call, pages settings.Pages, field settings.Field) (rows [][]chat.Button) {
	// No two buttons of a message may do the same thing.
	var offered []string
	for _, offer := range offersOf(field) {
		var buttons []chat.Button
		for _, value := range offer.Values {
			if !slices.Contains(offered, value) {
				offered = append(offered, value)
				buttons = append(buttons, valueButton(c, field, value))
			}
		}
		if offer.Prompt == "" {
			rows = slices.AppendSeq(rows, slices.Chunk(buttons, buttonsInARow))
		} else {
			rows = append(rows, menu(c.Lang(), offer.Prompt, buttons))
		}
	}
	back := game.Page(c.Lang().Say("button.back"), "settings "+pages.Of(field).Name)
	return append(rows, []chat.Button{back})
}

// offersOf returns the values to offer for a setting. Those of a number are merged into one offer, in order.
func offersOf(field settings.Field) []arg.Offer {
	offers := []arg.Offer{{Values: field.Suggested}}
	if field.More != nil {
		offers = append(offers, field.More()...)
	}
	if field.Range.Most == 0 {
		return offers
	}
	var numbers []string
	for _, offer := range offers {
		numbers = append(numbers, offer.Values...)
	}
	// Of two whole numbers, the shorter is the smaller.
	slices.SortFunc(numbers, func(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) })
	return []arg.Offer{{Values: numbers}}
}

func valueButton(c *command.Call, field settings.Field, value string) chat.Button {
	button := game.Page(value, "settings "+field.Key+"="+value)
	if gloss := glossOf(c, field, value); gloss != "" {
		button.Label += " · " + gloss
	}
	if value == field.Get() {
		button.Label = "✓ " + button.Label
		button.Colour = chat.Green
	}
	return button
}

// glossOf says what a value means to the community's readers, or returns "" if the value does that itself.
func glossOf(c *command.Call, field settings.Field, value string) string {
	lang := c.Lang()
	number, _ := strconv.ParseInt(value, 10, 64)
	// A schedule starts with its day.
	first, _, _ := strings.Cut(value, " ")
	words := slices.Concat(lang.Words(field.Topic, value), lang.Words("value", value), lang.Words("time", first))
	switch {
	case field.Key == "language":
		return c.Reader.Language(value).Say("language.name")
	case field.Glosses[value] != "":
		return lang.Say(field.Glosses[value])
	case number >= 1_000_000:
		return format.Brief(games.Chips(number) * games.Chip)
	case len(words) > 0 && lang.Tag != text.DefaultTag:
		return words[0]
	default:
		return ""
	}
}
