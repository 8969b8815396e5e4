package scenebuilder

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/output/scene"
	"croupier/games"
)

// DoorButton returns the button that leads from a place to its live page, if there is a way.
func DoorButton(tx *state.Tx, place chat.Place) (button chat.Button, open bool) {
	if tx.Door == nil {
		return chat.Button{}, false
	}
	label := tx.Lang().Say("button.live")
	address, open := tx.Door.Public(tx.Address(place))
	if address == "" {
		return game.Link(label, "live"), open
	}
	return chat.Button{Label: label, URL: address}, open
}

func (b *builder) addDoor() {
	if door, open := DoorButton(b.tx, b.table.Place); open {
		b.scene.Actions = append(b.scene.Actions, door)
	}
}

// Live returns the scene of a table for the live page, and the moment that it is of.
func Live(tx *state.Tx, table *state.Table) (*scene.Table, game.Moment) {
	b := newBuilder(tx, table, table.View())
	b.Live = true
	b.addTable()
	return b.scene, b.Moment
}

// OwnHands returns a seat's hands, from the view that only its player may see.
func OwnHands(tx *state.Tx, table *state.Table, own games.View, seat games.Seat) []scene.Hand {
	own.Seats = []games.Seat{seat}
	b := newBuilder(tx, table, own)
	b.scene.Stage = scene.Playing
	b.addRound()
	b.game.Dress(b.scene, b.Moment)
	return b.scene.Seats[0].Hands
}

// SpotsOf returns what can be bet on in a table's next round, in a mode.
func SpotsOf(tx *state.Tx, table *state.Table, mode string) []scene.Spot {
	next := table.View()
	b := newBuilder(tx, table, games.View{Round: next.Round, Cover: next.Cover, Waiting: next.Waiting})
	b.Mode = mode
	b.scene.Stage = scene.Empty
	b.game.Dress(b.scene, b.Moment)
	return b.scene.Spots
}
