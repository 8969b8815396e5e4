package baccarat

import (
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
)

// Explain implements game.Game.
func (Game) Explain(sheet *scene.Sheet, table games.Table) {
	own := table.(*baccarat.Table)
	counted := newShoeOdds(own.Decks)
	sheet.Explain(sheet.Lang.Say("rules.baccarat", text.Count(own.Decks)))
	for _, spot := range own.Rules.Spots() {
		sheet.Define(sheet.Lang.Say("baccarat.edge", text.Var("bet", terms(own.Rules, spot)), text.Fixed("edge", -100*own.Rules.EV(counted, spot), 2)))
	}
	sheet.Say("baccarat.edge-meaning")
}

var spotTerms = map[games.Spot]text.Key{
	baccarat.Banker:     "baccarat.terms-banker",
	baccarat.Player:     "baccarat.terms-player",
	baccarat.Tie:        "baccarat.terms-tie",
	baccarat.BankerPair: "baccarat.terms-bpair",
	baccarat.PlayerPair: "baccarat.terms-ppair",
	baccarat.Lucky6:     "baccarat.terms-lucky6",
	baccarat.Dragon7:    "baccarat.terms-dragon7",
	baccarat.Panda8:     "baccarat.terms-panda8",
}

// terms names the message that says when a spot wins, and what it pays.
func terms(inForce baccarat.Rules, spot games.Spot) text.Key {
	if spot == baccarat.Banker && inForce.NoCommission {
		return "baccarat.terms-no-commission"
	}
	return spotTerms[spot]
}
