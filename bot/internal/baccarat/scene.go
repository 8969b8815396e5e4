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
	switch table.Stage {
	case scene.Settled:
		dressResult(table, m)
	case scene.SealedBets:
		table.Bets = [][]chat.Button{
			usualBets(m, baccarat.Banker, baccarat.Player, baccarat.Tie),
			sealedBets(m, baccarat.Banker),
			sealedBets(m, baccarat.Player),
		}
	default:
		table.Bets = [][]chat.Button{
			mainBets(m),
			slices.Concat(longShot(m, baccarat.BankerPair), longShot(m, baccarat.PlayerPair)),
			m.WagerButtons(baccarat.Banker, m.Amounts[:2]...),
			m.WagerButtons(baccarat.Player, m.Amounts[:2]...),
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
	return slices.Concat(usualBets(m, baccarat.Banker, baccarat.Player), longShot(m, baccarat.Tie))
}

// usualBets returns a button for each spot, which stakes the player's usual amount.
func usualBets(m game.Moment, spots ...games.Spot) []chat.Button {
	var row []chat.Button
	for _, spot := range spots {
		row = append(row, m.BetButton(m.Lang.Say(game.SpotKey(spot)), spot, ""))
	}
	return row
}

// longShot names its amount, since a player's usual bet is seldom what they mean for one.
func longShot(m game.Moment, spot games.Spot) []chat.Button {
	return m.WagerButtons(spot, min(2*m.MinBet, m.MaxBet))
}

func sealedBets(m game.Moment, spot games.Spot) []chat.Button {
	name := m.Lang.Say(game.SpotKey(spot)) + " · "
	return append(m.WagerButtons(spot, 3*m.MinBet),
		m.BetButton(name+m.Lang.Say("button.half"), spot, "half"),
		m.BetButton(name+m.Lang.Say("button.all"), spot, "all"),
	)
}
