package blackjack

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/blackjack"
)

// Admit implements game.Gate.
func (Game) Admit(table games.Table, spot games.Spot) error {
	if played, _ := inForce(table); spot == "" || played.Sides {
		return nil
	}
	return text.Refuse("blackjack.sides-off", text.Var("spot", game.SpotKey(spot)))
}

// offerSides adds the side bets' places on the live page, and their buttons.
func offerSides(table *scene.Table, m game.Moment) {
	place := func(spot games.Spot, colour scene.Colour, pays text.Key) scene.Spot {
		return scene.Spot{ID: spot, Name: m.Lang.Say(game.SpotKey(spot)), Colour: colour, Pays: m.Lang.Say(pays)}
	}
	table.SideBets = []scene.Spot{
		place(blackjack.Pairs, scene.Red, "blackjack.pays-pairs"),
		place(blackjack.Trio, scene.Blue, "blackjack.pays-trio"),
	}
	stake := max(m.MinBet, (m.Amounts[0] / 10).Whole())
	switch table.Stage {
	case scene.Betting:
		table.Bets = append(table.Bets, m.SpotButtons(stake, info.SideBets...))
	case scene.Empty:
		// Nobody has a main bet yet, and a private table deals at the first press.
		for _, spot := range info.SideBets {
			table.Bets = append(table.Bets, []chat.Button{bothBets(m, games.Wager{Spot: spot, Amount: stake})})
		}
	default:
	}
}

// bothBets returns a button that makes the smallest main bet on offer, with a side bet.
func bothBets(m game.Moment, side games.Wager) chat.Button {
	main := m.Amounts[0]
	label := m.Lang.Say("move.bet") + " " + game.NameWagers(m.Lang, []games.Wager{{Amount: main}, side})
	command := m.BetCommand("", game.TypeAmount(main)) + " " + string(side.Spot) + " " + game.TypeAmount(side.Amount)
	return m.StakeButton(label, command, main+side.Amount)
}

// explainSides gives the pays and the edges, for /rules.
func explainSides(sheet *scene.Sheet, played blackjack.Rules) {
	values := played.SideEVs()
	sheet.Say("rules.sides")
	sheet.Define(sheet.Lang.Say("rules.pairs", text.Fixed("edge", -100*values.Pairs, 2)))
	sheet.Define(sheet.Lang.Say("rules.trio", text.Fixed("edge", -100*values.Trio, 2)))
}
