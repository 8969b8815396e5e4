package game

import (
	"slices"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

// Moment is a table at the time that its scene is built.
type Moment struct {
	Lang *text.Language
	Info Info
	// Table is the game's own, even in a tournament. It holds hidden cards, which must stay out of the scene.
	Table games.Table
	// View is what everyone may see. Once cards are dealt, the scene's seats are in the same order as its own.
	View         games.View
	InTournament bool
	// Hints says that the community allows advice.
	Hints bool
	// MinBet and MaxBet are the limits in force.
	MinBet, MaxBet games.Chips
	// Amounts are the stakes that the bet buttons offer, smallest first.
	Amounts []games.Chips
	// Tie says which table and round the scene's buttons belong to.
	Tie parse.Button
}

// Button returns a button that runs a command, and goes stale with the round.
func (m Moment) Button(label, command string) chat.Button {
	button := m.Tie
	button.Command = command
	return button.Labelled(label)
}

// BetButton returns a button that bets an amount, as it would be typed. With none it bets the player's usual.
func (m Moment) BetButton(label string, spot games.Spot, amount string) chat.Button {
	return m.Button(label, m.Info.BetCommand+" "+string(spot)+" "+amount)
}

// WagerButtons returns a button for each different amount on a spot.
func (m Moment) WagerButtons(spot games.Spot, amounts ...games.Chips) []chat.Button {
	var row []chat.Button
	for _, amount := range slices.Compact(slices.Clone(amounts)) {
		label := NameWager(m.Lang, games.Wager{Spot: spot, Amount: amount})
		if spot == "" {
			label = m.Lang.Say("button.bet", text.Var("chips", amount))
		}
		row = append(row, m.BetButton(label, spot, strconv.FormatInt(int64(amount/games.Chip), 10)))
	}
	return row
}

// Link returns a button that runs a command at any time.
func Link(label, command string) chat.Button { return parse.Button{Command: command}.Labelled(label) }
