package phrase

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/games/blackjack"
)

// Decisions are the moves as the table and the trainer both offer them. Their shortcuts are the letters of a strategy chart.
var Decisions = []game.Move{
	{ID: blackjack.Insure, Command: "insurance", Prompt: "table.insure", Colour: chat.Blue},
	{ID: blackjack.Decline, Command: "insurance no", Prompt: "table.insure"},
	{ID: blackjack.Hit, Command: "hit", Prompt: "table.decide", Expiry: "table.auto-stand", Colour: chat.Green, Shortcut: "H"},
	{ID: blackjack.Stand, Command: "stand", Colour: chat.Red, Shortcut: "S"},
	{ID: blackjack.Double, Command: "double", Row: 1, Colour: chat.Blue, Shortcut: "D"},
	{ID: blackjack.Split, Command: "split", Row: 1, Colour: chat.Blue, Shortcut: "P"},
	{ID: blackjack.Surrender, Command: "surrender", Row: 1, Shortcut: "R"},
}
