package scenebuilder

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
)

// DoorButton returns the button that leads from a place to its live page, if there is a way.
func DoorButton(tx *state.Tx, lang *text.Language, place chat.Place) (button chat.Button, open bool) {
	if tx.Door == nil {
		return chat.Button{}, false
	}
	label := lang.Say("button.live")
	address, open := tx.Door.Public(tx.Address(place))
	if address == "" {
		return game.Link(label, "live").As(chat.ForChat), open
	}
	return chat.Button{Label: label, URL: address, Role: chat.ForChat}, open
}

func (b *Builder) addDoor() {
	if b.Record.InView() {
		return
	}
	if door, open := DoorButton(b.Tx, b.Lang, b.Record.Place); open {
		b.Scene.Actions = append(b.Scene.Actions, door)
	}
}

// Live returns the scene of a table for the live page, and the moment that it is of.
func Live(tx *state.Tx, lang *text.Language, table *tables.Table) (*scene.Table, game.Moment) {
	b := newIn(lang, tx, table, table.View())
	// A contest's blocks are drawn from the whole scene.
	b.Live, b.forPage = true, !b.InContest
	b.addTable()
	return b.Scene, b.Moment
}

// OwnHands returns a seat's hands, from the view that only its player may see.
func OwnHands(tx *state.Tx, lang *text.Language, table *tables.Table, own games.View, seat games.Seat) []scene.Hand {
	own.Seats = []games.Seat{seat}
	b := newIn(lang, tx, table, own)
	b.Scene.Stage = scene.Playing
	b.addRound()
	b.game.Dress(b.Scene, b.Moment)
	return b.Scene.Seats[0].Hands
}

// SpotsOf returns what can be bet on in a table's next round, in a mode.
func SpotsOf(tx *state.Tx, lang *text.Language, table *tables.Table, mode string) []scene.Spot {
	next := table.View()
	b := newIn(lang, tx, table, games.View{Round: next.Round, Cover: next.Cover, Waiting: next.Waiting})
	b.Mode = mode
	b.Scene.Stage = scene.Empty
	b.game.Dress(b.Scene, b.Moment)
	return b.Scene.Spots
}
