package baccarat

import (
	"slices"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
)

// trailLength is how many coups fit on one line of a phone.
const trailLength = 12

var colours = map[games.Spot]scene.Colour{
	baccarat.Banker:     scene.Red,
	baccarat.BankerPair: scene.Red,
	baccarat.Lucky6:     scene.Red,
	baccarat.Dragon7:    scene.Red,
	baccarat.Player:     scene.Blue,
	baccarat.PlayerPair: scene.Blue,
	baccarat.Panda8:     scene.Blue,
	baccarat.Tie:        scene.Green,
}

// NameHand implements game.Game.
func (Game) NameHand(_ *text.Language, hand games.Hand) (worth, note string) {
	return strconv.Itoa(baccarat.Points(hand.Cards)), ""
}

// Dress adds the coup's verdict, and buttons for each spot.
func (Game) Dress(table *scene.Table, m game.Moment) {
	if m.Pictured {
		table.Spots = layOutSpots(table, m)
		table.Road = bigRoad(m.Lang, shownHistory(table, m))
	}
	switch table.Stage {
	case scene.Settled:
		dressResult(table, m)
	case scene.SealedBets:
		table.Bets = [][]chat.Button{
			m.SpotButtons(m.MinBet, baccarat.Banker, baccarat.Player, baccarat.Tie),
			sealedBets(m, baccarat.Banker),
			sealedBets(m, baccarat.Player),
		}
		table.Bets = append(table.Bets, sideBets(m, m.MinBet)...)
	default:
		table.Bets = [][]chat.Button{
			mainBets(m),
			m.SpotButtons(longShot(m), baccarat.BankerPair, baccarat.PlayerPair),
		}
		table.Bets = append(table.Bets, sideBets(m, longShot(m))...)
		if larger := m.Amounts[1]; larger > m.Amounts[0] {
			table.Bets = slices.Insert(table.Bets, 1, m.SpotButtons(larger, baccarat.Banker, baccarat.Player))
		}
	}
}

func dressResult(table *scene.Table, m game.Moment) {
	own := m.Table.(*baccarat.Table)
	history := own.History
	explainResult(table, m, own.Rules, history[len(history)-1])
	for _, coup := range history[max(0, len(history)-trailLength):] {
		table.Trail = append(table.Trail, colours[coup.Winner()])
	}
	if !m.InContest {
		table.Actions = append(table.Actions, game.Link(m.Lang.Say("button.roads"), "roads"))
		table.Bets = [][]chat.Button{mainBets(m)}
	}
}

func mainBets(m game.Moment) []chat.Button {
	return slices.Concat(m.SpotButtons(m.Amounts[0], baccarat.Banker, baccarat.Player), m.SpotButtons(longShot(m), baccarat.Tie))
}

// sideBets is empty at a table that takes none.
func sideBets(m game.Moment, amount games.Chips) [][]chat.Button {
	if !m.Table.(*baccarat.Table).Rules.Sides {
		return nil
	}
	return [][]chat.Button{m.SpotButtons(amount, baccarat.Lucky6, baccarat.Dragon7, baccarat.Panda8)}
}

// longShot is the small amount that is offered on a bet which seldom wins.
func longShot(m game.Moment) games.Chips { return min(2*m.MinBet, m.MaxBet) }

func sealedBets(m game.Moment, spot games.Spot) []chat.Button {
	name := m.Lang.Say(game.SpotKey(spot)) + " · "
	return append(m.WagerButtons(spot, 3*m.MinBet),
		m.BetButton(name+m.Lang.Say("button.half"), spot, "half", 0),
		m.BetButton(name+m.Lang.Say("button.all"), spot, "all", 0),
	)
}
