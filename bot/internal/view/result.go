package view

import (
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/niuniu"
)

const recentCoups = 12

// Result draws a settled round, with each player's new balance. In a tournament it doubles as the standings.
func Result(tx *state.Tx, table *state.Table, settled games.View) chat.Message {
	d := newDrawing(tx, table, settled)
	d.heading(settled.Mode)
	d.drawHouse()
	if d.table.Game == settings.Baccarat {
		d.drawCoup()
	}
	var buttons [][]chat.Button
	if d.contest != nil {
		d.drawHandStandings()
	} else {
		for _, seat := range settled.Seats {
			d.drawSeatResult("", seat, tx.Player(seat.Player).Balance)
		}
		buttons = d.resultButtons()
	}
	d.drawShuffles()
	if settled.ShoeEnded {
		d.Say("table.shoe-ended")
	}
	return chat.Message{Text: d.String(), Buttons: buttons}
}

func (d *drawing) drawSeatResult(place string, seat games.Seat, balance games.Chips) {
	d.Add(place + d.Lang.Say("table.seat-result", d.name(seat.Player), Net(seat.Net), balance) + d.role(seat))
	for _, hand := range seat.Hands {
		d.Add(d.handLine(seat, hand))
	}
	if seat.Capped {
		d.Add(Indent + d.Lang.Say("table.capped"))
	}
}

func (d *drawing) drawCoup() {
	play := d.table.Play
	if d.contest != nil {
		play = d.contest.Table
	}
	history := play.(*baccarat.Table).History
	coup := history[len(history)-1]
	verdict := d.Lang.Say("table.tie")
	if coup.Winner() != baccarat.Tie {
		verdict = d.Lang.Say("table.wins", SpotKey(coup.Winner()))
	}
	for _, pair := range []games.Spot{baccarat.BankerPair, baccarat.PlayerPair} {
		if coup.Wins(pair) {
			verdict += " · " + d.Lang.Say(SpotKey(pair))
		}
	}
	d.Add(verdict)
	beads := map[games.Spot]string{baccarat.Banker: "🔴", baccarat.Player: "🔵", baccarat.Tie: "🟢"}
	d.Add(Join(history[max(0, len(history)-recentCoups):], "", func(c baccarat.Coup) string { return beads[c.Winner()] }))
}

func (d *drawing) resultButtons() [][]chat.Button {
	// These buttons belong to the round after the one shown.
	d.view.Round++
	again := "again"
	if d.view.Mode != "" && d.view.Mode != string(niuniu.House) {
		again += " " + d.view.Mode
	}
	row := []chat.Button{d.button(d.Lang.Say("button.again"), again)}
	switch d.table.Game {
	case settings.Baccarat:
		return [][]chat.Button{append(row, Button(d.Lang.Say("button.roads"), "roads")), append(d.spotRow(baccarat.Banker, baccarat.Player), d.sideBet(baccarat.Tie))}
	case settings.Blackjack:
		row = append(row, Button(d.Lang.Say("button.review"), "review"))
	}
	return [][]chat.Button{row}
}

// Place writes a rank, with a medal for the first three.
func Place(place int) string {
	if place <= 3 {
		return [...]string{"🥇", "🥈", "🥉"}[place-1] + " "
	}
	return "#" + strconv.Itoa(place) + " "
}
