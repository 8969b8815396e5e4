package web

import (
	"encoding/base64"
	"encoding/json"

	"croupier/bot/chat"
	"croupier/internal/markup"
)

// answer is a reply as the page reads it. Text comes in spans, so the page never parses markup.
type answer struct {
	Failed  bool         `json:"failed"`
	Stakes  bool         `json:"stakes"`
	Receipt bool         `json:"receipt"`
	Spans   []markup.Run `json:"spans"`
	// Blocks, if set, are drawn in place of the spans.
	Blocks json.RawMessage `json:"blocks,omitempty"`
	// Alert, if set, is shown even where the rest is not.
	Alert string `json:"alert"`
	// Picture is a data: URL, or empty.
	Picture string     `json:"picture"`
	Buttons [][]button `json:"buttons"`
}

type button struct {
	Label  string      `json:"label"`
	Data   string      `json:"data"`
	Colour chat.Colour `json:"colour"`
}

func answerOf(reply chat.Reply) answer {
	made := answer{
		Failed:  reply.Kind.Failed(),
		Stakes:  reply.Stakes,
		Receipt: reply.Kind == chat.Receipt,
		Alert:   markup.Strip(reply.Alert),
		Spans:   markup.Runs(reply.Text),
		Blocks:  reply.Blocks,
		Buttons: [][]button{},
	}
	if reply.Picture != nil {
		made.Picture = "data:image/png;base64," + base64.StdEncoding.EncodeToString(reply.Picture)
	}
	for _, row := range reply.Buttons {
		if buttons := pressable(row); len(buttons) > 0 {
			made.Buttons = append(made.Buttons, buttons)
		}
	}
	return made
}

// pressable leaves out links, which lead only to the page itself.
func pressable(row []chat.Button) (buttons []button) {
	for _, b := range row {
		if b.URL == "" {
			buttons = append(buttons, button{Label: b.Label, Data: b.Data, Colour: b.Colour})
		}
	}
	return buttons
}
