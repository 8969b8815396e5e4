package admin

import (
	"cmp"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/features/help"
	"croupier/bot/internal/input/arg"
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
	back := []chat.Button{game.Page(c.Lang().Say("button.back"), "settings "+pages.Of(field).Name)}
	// The setup sends people here before they have finished with it.
	if field.Key == "timezone" {
		back = append(back, help.SetupButton(c.Lang(), game.Page))
	}
	return append(rows, back)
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
	button := game.Page(nameValue(c, field, value), "settings "+field.Key+"="+value)
	if value == chosenValue(c, field) {
		button.Label = "✓ " + button.Label
		button.Colour = chat.Green
	}
	return button
}

// chosenValue is a setting's value, except that a language which was only guessed is still automatic.
func chosenValue(c *command.Call, field settings.Field) string {
	if field.Key == "language" && !c.Tx.HasChosenLanguage() {
		return settings.AutoLanguage
	}
	return field.Get()
}
