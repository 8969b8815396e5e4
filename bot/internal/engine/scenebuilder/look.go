package scenebuilder

import (
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
)

// Wearing is the event of an outfit's being shown. The module that knows its items fills in the look.
type Wearing struct {
	Outfit bank.Outfit
	Lang   *text.Language
	Look   *scene.Look
}

// LookOf returns how an outfit looks.
func LookOf(tx *state.Tx, lang *text.Language, outfit bank.Outfit) scene.Look {
	if outfit == (bank.Outfit{}) {
		return scene.Look{}
	}
	var look scene.Look
	state.Fire(tx, Wearing{Outfit: outfit, Lang: lang, Look: &look})
	return look
}

// Look returns how a player looks. It reads no record that Name does not.
func (b *Builder) Look(player games.Player) scene.Look {
	if _, kept := b.Record.Names[player]; kept || player.IsComputer() {
		return LookOf(b.Tx, b.Lang, b.Record.Outfits[player])
	}
	return LookOf(b.Tx, b.Lang, bank.In(b.Tx).Of(player).Outfit)
}
