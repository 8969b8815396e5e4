package baccarat

import (
	"slices"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/game"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
)

// trailLength is how many coups fit on one line of a phone.
const trailLength = 12

var colours = map[games.Spot]scene.Colour{baccarat.Banker: scene.Red, baccarat.Player: scene.Blue, baccarat.Tie: scene.Green}

// NameHand implements game.Game.
func (Game) NameHand(_ *text.Language, hand games.Hand) (worth, note string) {
	return strconv.Itoa(baccarat.Points(hand.Cards)), ""
}

// Dress adds the coup's verdict, and buttons for each spot.
func (Game) Dress(table *scene.Table, m game.Moment) {
	if m.Pictured {
		table.Spots = mainSpots(table, m)
		table.Road = bigRoad(m.Lang, shownHistory(table, m))
	}
	switch table.Stage {
	case scene.Settled:
		dressResult(table, m)
	case scene.SealedBets:
		table.Bets = [][]chat.Button{
			onEach(m, m.MinBet, baccarat.Banker, baccarat.Player, baccarat.Tie),
			sealedBets(m, baccarat.Banker),
			sealedBets(m, baccarat.Player),
		}
	default:
		table.Bets = [][]chat.Button{
			mainBets(m),
			onEach(m, longShot(m), baccarat.BankerPair, baccarat.PlayerPair),
		}
		if larger := m.Amounts[1]; larger > m.Amounts[0] {
			table.Bets = slices.Insert(table.Bets, 1, onEach(m, larger, baccarat.Banker, baccarat.Player))
		}
	}
}

func dressResult(table *scene.Table, m game.Moment) {
	history := m.Table.(*baccarat.Table).History
	table.Verdict = verdict(m.Lang, history[len(history)-1])
	for _, coup := range history[max(0, len(history)-trailLength):] {
		table.Trail = append(table.Trail, colours[coup.Winner()])
	}
	if !m.InTournament {
		table.Actions = append(table.Actions, game.Link(m.Lang.Say("button.roads"), "roads"))
		table.Bets = [][]chat.Button{mainBets(m)}
	}
}

func verdict(lang *text.Language, coup baccarat.Coup) string {
	said := lang.Say("table.tie")
	if coup.Winner() != baccarat.Tie {
		said = lang.Say("table.wins", text.Var("spot", game.SpotKey(coup.Winner())))
	}
	for _, pair := range []games.Spot{baccarat.BankerPair, baccarat.PlayerPair} {
		if coup.Wins(pair) {
			said += " · " + lang.Say(game.SpotKey(pair))
		}
	}
	return said
}

func mainBets(m game.Moment) []chat.Button {
	return slices.Concat(onEach(m, m.Amounts[0], baccarat.Banker, baccarat.Player), onEach(m, longShot(m), baccarat.Tie))
}

// onEach returns a button that bets an amount on each spot.
func onEach(m game.Moment, amount games.Chips, spots ...games.Spot) []chat.Button {
	var row []chat.Button
	for _, spot := range spots {
		row = append(row, m.WagerButtons(spot, amount)...)
	}
	return row
}

// longShot is the small amount that is offered on a bet which seldom wins.
func longShot(m game.Moment) games.Chips { return min(2*m.MinBet, m.MaxBet) }

func sealedBets(m game.Moment, spot games.Spot) []chat.Button {
	name := m.Lang.Say(game.SpotKey(spot)) + " · "
	return append(m.WagerButtons(spot, 3*m.MinBet),
		m.BetButton(name+m.Lang.Say("button.half"), spot, "half"),
		m.BetButton(name+m.Lang.Say("button.all"), spot, "all"),
	)
}
