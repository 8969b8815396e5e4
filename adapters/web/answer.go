package web

import (
	"encoding/base64"
	"encoding/json"
	"slices"

	"croupier/bot/chat"
	"croupier/internal/markup"
)

// answer is a reply as the page reads it. Text comes in spans, so the page never parses markup.
type answer struct {
	Failed  bool         `json:"failed"`
	Stakes  bool         `json:"stakes"`
	Receipt bool         `json:"receipt"`
	Spans   []markup.Run `json:"spans"`
	// View says that the answer is the table in the viewer's private view, which comes by their feed.
	View bool `json:"view,omitempty"`
	// Table, if set, is the slot of the table that the answer is.
	Table string `json:"table,omitempty"`
	// Blocks, if set, are drawn in place of the spans.
	Blocks json.RawMessage `json:"blocks,omitempty"`
	// Alert, if set, is shown even where the rest is not.
	Alert string `json:"alert"`
	// Picture is a data: URL, or empty.
	Picture string          `json:"picture"`
	Buttons [][]chat.Button `json:"buttons"`
}

func answerOf(reply chat.Reply) answer {
	made := answer{
		Failed:  reply.Kind.Failed(),
		Stakes:  reply.Stakes,
		Receipt: reply.Kind == chat.Receipt,
		View:    reply.View,
		Table:   reply.Table,
		Alert:   markup.Strip(reply.Alert),
		Spans:   markup.Runs(reply.Text),
		Blocks:  reply.Blocks,
		Buttons: [][]chat.Button{},
	}
	if reply.Picture != nil {
		made.Picture = "data:image/png;base64," + base64.StdEncoding.EncodeToString(reply.Picture)
	}
	for _, row := range reply.Buttons {
		if row = slices.DeleteFunc(slices.Clone(row), isForChat); len(row) > 0 {
			made.Buttons = append(made.Buttons, row)
		}
	}
	return made
}

// isForChat reports a button that the page has no use for. Most links would lead only to the page itself.
func isForChat(button chat.Button) bool { return button.URL != "" || button.Role == chat.ForChat }
