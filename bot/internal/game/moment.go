package game

import (
	"slices"
	"strconv"
	"strings"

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
	// Pictured says that the scene will be drawn as a picture.
	Pictured bool
	// Live says that the scene is for the live page, which shows each player their own cards.
	Live bool
	// Hints says that the community allows advice.
	Hints bool
	// MinBet and MaxBet are the limits in force.
	MinBet, MaxBet games.Chips
	// Amounts are the stakes that the bet buttons offer, smallest first.
	Amounts []games.Chips
	// Adds says that a bet button goes on top of the player's stake, and Mode is the variant that it asks for.
	Adds bool
	Mode string
	// Tie says which table and round the scene's buttons belong to.
	Tie parse.Button
}

// Button returns a button that runs a command, and goes stale with the round.
func (m Moment) Button(label, command string) chat.Button {
	button := m.Tie
	button.Command = command
	return button.Labelled(label)
}

// MoveButton returns the button that makes a move.
func (m Moment) MoveButton(option games.Option) chat.Button {
	button := m.Button(m.Info.NameOption(m.Lang, option), m.Info.OptionCommand(option))
	// Passing is the plain choice.
	if move := m.Info.Move(option.Move); move.Pass == "" || option.Level > 0 {
		button.Colour = move.Colour
	}
	return button
}

// BetCommand returns the command that bets an amount, as it would be typed.
func (m Moment) BetCommand(spot games.Spot, amount string) string {
	return strings.Join(strings.Fields(m.Info.BetCommand+" "+string(spot)+" "+amount+" "+m.Mode), " ")
}

// BetButton returns a button that bets an amount, which its label must show.
func (m Moment) BetButton(label string, spot games.Spot, amount string) chat.Button {
	button := m.Button(label, m.BetCommand(spot, amount))
	button.Colour = m.Info.Colours[spot]
	if spot == "" {
		button.Colour = chat.Green
	}
	return button
}

// WagerButtons returns a button for each different amount on a spot.
func (m Moment) WagerButtons(spot games.Spot, amounts ...games.Chips) []chat.Button {
	var row []chat.Button
	name, plus := m.Lang.Say("move.bet"), ""
	if spot != "" {
		name = m.Lang.Say(SpotKey(spot))
	}
	if m.Adds {
		plus = "+"
	}
	for _, amount := range slices.Compact(slices.Clone(amounts)) {
		row = append(row, m.BetButton(name+" "+plus+amount.String(), spot, plus+TypeAmount(amount)))
	}
	return row
}

// SpotButtons returns a button that bets an amount on each spot.
func (m Moment) SpotButtons(amount games.Chips, spots ...games.Spot) []chat.Button {
	var row []chat.Button
	for _, spot := range spots {
		row = append(row, m.WagerButtons(spot, amount)...)
	}
	return row
}

// StakedOn returns what everyone has on a spot, in the round that is shown.
func (m Moment) StakedOn(spot games.Spot) (total games.Chips) {
	add := func(wager games.Wager) {
		if wager.Spot == spot {
			total += wager.Amount
		}
	}
	for _, entry := range m.View.Waiting {
		for _, wager := range entry.Wagers {
			add(wager)
		}
	}
	for _, seat := range m.View.Seats {
		for _, hand := range seat.Hands {
			add(hand.Wager)
		}
	}
	return total
}

// TypeAmount writes whole chips as a command takes them.
func TypeAmount(amount games.Chips) string { return strconv.FormatInt(int64(amount/games.Chip), 10) }

// UsualAmounts are 100, 500 and 1,000 where the limits allow.
func UsualAmounts(least, most games.Chips) []games.Chips {
	base := max(least, min(100*games.Chip, (most/10).Whole()))
	return []games.Chips{base, min(5*base, most), min(10*base, most)}
}

// Link returns a button that runs a command at any time.
func Link(label, command string) chat.Button { return parse.Button{Command: command}.Labelled(label) }

// Page is Link for a menu, whose answer takes the place of the message that the button is under.
func Page(label, command string) chat.Button {
	return parse.Button{Round: parse.PageRound, Command: command}.Labelled(label)
}
