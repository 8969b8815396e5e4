package game

import (
	"slices"
	"strconv"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

// Button returns a button that runs a command, and goes stale with the round.
func (m Moment) Button(label, command string) chat.Button {
	button := m.Tie
	button.Command = command
	return button.Labelled(label)
}

// CostMark stands between what a button does and what that costs.
const CostMark = " · "

// PricedButton is Button for a command that takes or holds chips. Its label must show the price.
func (m Moment) PricedButton(label, command string, price games.Chips) chat.Button {
	m.Tie.Price = price
	return m.Button(label, command)
}

// StakeButton is Button for a command that bets no more than a stake, which its label must show. What the bet holds
// is added to the label.
func (m Moment) StakeButton(label, command string, stake games.Chips) chat.Button {
	held := stake * m.Cover
	if held > stake {
		label += CostMark + m.Lang.Say("button.holds", text.Var("chips", held))
	}
	return m.PricedButton(label, command, held)
}

// MoveButton returns the button that makes a move. Its label leaves the price to the caller.
func (m Moment) MoveButton(option games.Option) chat.Button {
	button := m.PricedButton(m.Info.NameOption(m.Lang, option), m.Info.optionCommand(option), option.Price())
	move := m.Info.Move(option.Move)
	button.Shortcut = move.Shortcut
	// A pass is the plain choice, and so has no colour.
	if move.Pass == "" || option.Level > 0 {
		button.Colour = move.Colour
	}
	return button
}

// BetCommand returns the command that bets an amount, as it would be typed.
func (m Moment) BetCommand(spot games.Spot, amount string) string {
	return strings.Join(strings.Fields(m.Info.BetCommand+" "+string(spot)+" "+amount+" "+m.Mode), " ")
}

// BetButton returns a button that bets a stake, which its label must show. The amount is as it would be typed. For a
// share of the player's own chips, such as "half", the stake is 0.
func (m Moment) BetButton(label string, spot games.Spot, amount string, stake games.Chips) chat.Button {
	button := m.StakeButton(label, m.BetCommand(spot, amount), stake)
	button.Colour = m.Info.Colours[spot]
	if spot == "" {
		button.Colour = chat.Green
	}
	return button
}

// WagerButtons returns a button for each different amount on a spot.
func (m Moment) WagerButtons(spot games.Spot, amounts ...games.Chips) []chat.Button {
	var row []chat.Button
	name := m.Lang.Say("move.bet")
	if spot != "" {
		name = m.Lang.Say(SpotKey(spot))
	}
	plus := ""
	if m.Adds {
		plus = "+"
	}
	for _, amount := range slices.Compact(slices.Clone(amounts)) {
		row = append(row, m.BetButton(name+" "+plus+m.Lang.Chips(amount), spot, plus+TypeAmount(amount), amount))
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

// Link returns a button that runs a command at any time.
func Link(label, command string) chat.Button { return parse.Button{Command: command}.Labelled(label) }

// PricedLink is Link for a command that stakes some chips, which the label then shows.
func PricedLink(lang *text.Language, label, command string, price games.Chips) chat.Button {
	if price > 0 {
		label += CostMark + lang.Chips(price)
	}
	button := parse.Button{Command: command, Price: price}.Labelled(label)
	button.Colour = chat.Green
	return button
}

// Page is Link for a menu, whose answer takes the place of the message that the button is under.
func Page(label, command string) chat.Button {
	return parse.Button{Round: parse.PageRound, Command: command}.Labelled(label)
}

// Rows returns those of some rows that have any buttons.
func Rows(rows ...[]chat.Button) [][]chat.Button {
	return slices.DeleteFunc(rows, func(row []chat.Button) bool { return len(row) == 0 })
}

// Turners returns any row of buttons that leads to the newer and the older pages of a command's list.
func Turners(lang *text.Language, command string, page, pages int) [][]chat.Button {
	var buttons []chat.Button
	if page > 1 {
		buttons = append(buttons, Page(lang.Say("page.newer"), command+" page="+strconv.Itoa(page-1)))
	}
	if page < pages {
		buttons = append(buttons, Page(lang.Say("page.older"), command+" page="+strconv.Itoa(page+1)))
	}
	return slices.Collect(slices.Chunk(buttons, 2))
}

// TypeAmount writes whole chips as a command takes them.
func TypeAmount(amount games.Chips) string { return strconv.FormatInt(int64(amount/games.Chip), 10) }

// UsualAmounts are 100, 500 and 1,000 where the limits allow.
func UsualAmounts(least, most games.Chips) []games.Chips {
	base := max(least, min(100*games.Chip, (most/10).Whole()))
	return []games.Chips{base, min(5*base, most), min(10*base, most)}
}
