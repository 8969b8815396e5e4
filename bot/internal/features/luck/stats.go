package luck

import (
	"math"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/luck"
)

// tallyRound keeps each player's luck in their history, which the round has changed already.
func tallyRound(tx *state.Tx, settled dealer.RoundSettled) {
	id := settled.Table.Game
	played, known := tx.Games.Find(id).(Game)
	if !known {
		return
	}
	for _, seat := range settled.Round.Seats {
		bets, counts := played.Weigh(settled.Table.Own, seat)
		if !counts {
			continue
		}
		history := bank.In(tx).History(seat.Player)
		if history.Luck == nil {
			history.Luck = map[game.ID]luck.Tally{}
		}
		history.Luck[id] = history.Luck[id].Plus(seat.Net.Float(), bets)
	}
}

// Button opens the form of /odds session, or in a chat its help.
func Button(lang *text.Language) chat.Button {
	return game.Link(lang.Say("luck.button"), "form odds session")
}

// Show adds to /stats how a player's luck at a game ranks, unless it is too soon to tell. The tally may have only some
// of the rounds that they have played.
func Show(sheet *scene.Sheet, id game.ID, tally luck.Tally, played int) {
	asBad, known := tally.AsBad()
	if !known {
		return
	}
	lang, chips := sheet.Lang, format.Round(math.Round(tally.Luck))
	rank := sayRank(lang, asBad)
	rounds := lang.Say("luck.all-rounds", text.Count(tally.Rounds))
	if tally.Rounds < played {
		rounds = lang.Say("luck.some-rounds", text.Var("counted", tally.Rounds), text.Count(played))
	}
	name := lang.Say("luck.at", text.Var("game", id.Title()))
	sheet.ShowRow(scene.Row{Name: name, Detail: rounds, Value: lang.Figure(format.Net(chips)), Gain: chips})
	sheet.Show(scene.Block{Kind: scene.Note, Words: rank},
		lang.Say("luck.line", text.Var("name", name), text.Var("luck", format.Net(chips)), text.Var("rounds", rounds), text.Var("rank", rank)))
}

// sayRank says how many players who made the same bets would be as far from the average, on the same side.
func sayRank(lang *text.Language, asBad float64) string {
	// Any more would round to one player in two.
	const ordinary = 0.4
	badly, chance := asBad < 0.5, min(asBad, 1-asBad)
	switch {
	case chance > ordinary:
		return lang.Say("luck.average")
	case chance < luck.Rarest:
		return lang.Say(text.Either(badly, "luck.worst", "luck.best"), text.Var("players", oneIn(luck.Rarest)))
	default:
		return lang.Say(text.Either(badly, "luck.badly", "luck.well"), text.Var("players", oneIn(chance)))
	}
}

// oneIn returns the N of "1 in N", to two figures.
func oneIn(chance float64) int64 {
	unit := math.Pow10(max(0, int(math.Log10(1/chance))-1))
	return int64(math.Round(1/chance/unit) * unit)
}
