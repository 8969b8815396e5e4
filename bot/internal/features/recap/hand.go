package recap

import (
	"slices"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/cards"
)

// rareHand is a badges.RareHand as it is stored.
type rareHand struct {
	Game  game.ID      `json:"game"`
	Title text.Key     `json:"title"`
	Cards []cards.Card `json:"cards,omitempty"`
	OneIn int64        `json:"one_in"`
}

// clone is for each record that keeps the hand, since no two may share its cards.
func (h rareHand) clone() rareHand {
	h.Cards = slices.Clone(h.Cards)
	return h
}

func (h rareHand) odds(lang *text.Language) string {
	return lang.Say("badges.one-in", text.Count(h.OneIn))
}

// block shows the cards and their odds, under a name and some words.
func (h rareHand) block(lang *text.Language, name, words string) scene.Block {
	row := scene.Row{Name: name, Value: words, Hands: []scene.Hand{{Cards: h.Cards, Figure: h.odds(lang)}}}
	return scene.Block{Kind: scene.CardList, Rows: []scene.Row{row}}
}

func (h rareHand) write(lang *text.Language) string {
	return format.Dotted(lang.Say(h.Title), format.Cards(h.Cards), h.odds(lang))
}
