package scenebuilder

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/text"
	"croupier/games"
)

// movesInARow keeps the labels of the moves whole on a phone.
const movesInARow = 3

// sharedMove is a move that one button makes for whichever seat presses it.
type sharedMove struct {
	// Option is as the seat has it for which the price is highest. Least is the lowest price.
	games.Option
	least games.Chips
}

// sharedMoves returns every move that any seat may make. One set of buttons serves the whole table.
func (b *Builder) sharedMoves() (moves []sharedMove) {
	for _, seat := range b.View.Seats {
		for _, option := range slices.Concat(seat.Options, seat.Opening) {
			at := slices.IndexFunc(moves, func(m sharedMove) bool { return m.Move == option.Move && m.Level == option.Level })
			if at < 0 {
				moves = append(moves, sharedMove{Option: option, least: option.Price()})
				continue
			}
			moves[at].least = min(moves[at].least, option.Price())
			if option.Price() > moves[at].Price() {
				moves[at].Option = option
			}
		}
	}
	slices.SortStableFunc(moves, func(x, y sharedMove) int { return b.Info.CompareOptions(x.Option, y.Option) })
	return moves
}

func (b *Builder) addMoves(moves []sharedMove) {
	lastRow := -1
	for _, move := range moves {
		row := b.Info.Move(move.Move).Row
		if row != lastRow || len(b.Scene.Moves[len(b.Scene.Moves)-1]) == movesInARow {
			b.Scene.Moves = append(b.Scene.Moves, nil)
		}
		lastRow = row
		last := &b.Scene.Moves[len(b.Scene.Moves)-1]
		*last = append(*last, b.pricedMove(move))
	}
}

func (b *Builder) pricedMove(move sharedMove) chat.Button {
	button := b.MoveButton(move.Option)
	switch {
	case move.Exposure > 0:
		button.Label += game.CostMark + b.Lang.Say("button.up-to", text.Var("chips", move.Price()))
	case move.Cost > 0:
		button.Label += game.CostMark + b.writeRange(move.least, move.Cost)
	}
	return button
}
