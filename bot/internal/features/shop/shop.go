// Package shop sells card backs, seat colours and titles for chips. They are only to be seen, and change no odds.
//
// What a player owns is in a record that only the shop reads. What they wear is in their wallet's, and is copied to a
// table with their name, so that showing it costs a move nothing.
package shop

import (
	"embed"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/module"
)

//go:embed words
var words embed.FS

const name = "shop"

// Module is /shop.
var Module = module.Module{
	Words: words,
	Commands: []command.Spec{
		{Name: name, Section: command.ChipsSection, Private: true, Who: command.WalletHolder, View: command.Serves, New: command.New[visit]},
	},
	Records: []state.Kind{{Prefix: wardrobePrefix, New: state.New[wardrobe], Personal: true}},
	Hooks: []state.Hook{
		state.On(func(_ *state.Tx, worn scenebuilder.Wearing) { *worn.Look = lookOf(worn.Lang, worn.Outfit) }),
	},
}
