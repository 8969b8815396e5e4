package game

import (
	"cmp"
	"slices"
	"strconv"

	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// MoveKey names a move.
func MoveKey(move games.Move) text.Key { return "move." + text.Key(move) }

// SpotKey names a spot.
func SpotKey(spot games.Spot) text.Key { return "spot-name." + text.Key(spot) }

// ModeKey names a mode.
func ModeKey(mode string) text.Key { return "mode." + text.Key(mode) }

// HandKey names a hand by its label.
func HandKey(label string) text.Key { return "hand." + text.Key(label) }

// SideKey names what a side bet made, by its label.
func SideKey(label string) text.Key { return "side." + text.Key(label) }

// moveIndex returns where a move is in Moves, or -1.
func (i Info) moveIndex(id games.Move) int {
	return slices.IndexFunc(i.Moves, func(m Move) bool { return m.ID == id })
}

// CompareOptions orders options as their moves are in Moves.
func (i Info) CompareOptions(a, b games.Option) int {
	return cmp.Compare(i.moveIndex(a.Move), i.moveIndex(b.Move))
}

// Move returns one of Moves. A move that is not listed is taken to have a command of the same name.
func (i Info) Move(id games.Move) Move {
	if at := i.moveIndex(id); at >= 0 {
		return i.Moves[at]
	}
	return Move{ID: id, Command: string(id)}
}

// NameOption names a move, with its level if it has one.
func (i Info) NameOption(lang *text.Language, option games.Option) string {
	switch pass := i.Move(option.Move).Pass; {
	case option.Level > 0:
		return lang.Say(MoveKey(option.Move)) + " x" + strconv.Itoa(option.Level)
	case pass != "":
		return lang.Say(pass)
	default:
		return lang.Say(MoveKey(option.Move))
	}
}

// optionCommand returns the command that makes a move.
func (i Info) optionCommand(option games.Option) string {
	move := i.Move(option.Move)
	if move.Levels {
		return move.Command + " " + strconv.Itoa(option.Level)
	}
	return move.Command
}

// Unusual reports whether a mode is worth naming.
func (i Info) Unusual(mode string) bool { return mode != "" && mode != i.Modes[0] }

// NameWager writes a wager as its amount, after its spot if it has one.
func NameWager(lang *text.Language, wager games.Wager) string {
	if wager.Spot == "" {
		return lang.Chips(wager.Amount)
	}
	return lang.Say(SpotKey(wager.Spot)) + " " + lang.Chips(wager.Amount)
}

// NameWagers writes several.
func NameWagers(lang *text.Language, wagers []games.Wager) string {
	return lang.List(format.Each(wagers, func(wager games.Wager) string { return NameWager(lang, wager) }))
}

// PutMainFirst moves a wager that has no spot ahead of its side bets, which is the order that they are named in.
func PutMainFirst(wagers []games.Wager) {
	if at := slices.IndexFunc(wagers, func(wager games.Wager) bool { return wager.Spot == "" }); at > 0 {
		main := wagers[at]
		copy(wagers[1:], wagers[:at])
		wagers[0] = main
	}
}

// StrategyKey names the message that a computer player is called by.
func StrategyKey(strategy games.Strategy) text.Key { return "computer." + text.Key(strategy) }
