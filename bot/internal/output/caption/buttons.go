package caption

import (
	"slices"

	"github.com/rivo/uniseg"

	"croupier/bot/chat"
)

// narrowRow keeps labels whole on a phone.
const narrowRow = 3

// Regroup returns rows of buttons that fit a platform. A menu that it cannot show becomes rows of buttons. Rows
// that do not fit are laid out afresh, as narrow as will do, and buttons beyond the last place are dropped.
func Regroup(rows [][]chat.Button, limits chat.Limits) [][]chat.Button {
	var menus, plain [][]chat.Button
	for _, row := range rows {
		switch {
		case len(row) == 0:
		case row[0].Menu == "":
			plain = append(plain, row)
		case len(row) <= limits.MenuChoices:
			menus = append(menus, row)
		default:
			plain = slices.AppendSeq(plain, slices.Chunk(unfolded(row), narrowRow))
		}
	}
	limits.Rows -= len(menus)
	return append(menus, fit(plain, limits)...)
}

func unfolded(menu []chat.Button) []chat.Button {
	buttons := slices.Clone(menu)
	buttons[0].Menu = ""
	return buttons
}

func fit(rows [][]chat.Button, limits chat.Limits) [][]chat.Button {
	tooWide := slices.ContainsFunc(rows, func(row []chat.Button) bool { return len(row) > limits.Columns })
	if len(rows) <= limits.Rows && !tooWide {
		return rows
	}
	all := slices.Concat(rows...)
	all = all[:min(len(all), limits.Rows*limits.Columns)]
	if len(all) == 0 {
		return nil
	}
	needed := (len(all) + limits.Rows - 1) / limits.Rows
	columns := max(needed, min(narrowRow, limits.Columns))
	return slices.Collect(slices.Chunk(all, columns))
}

func (d *Drawing) buttons() [][]chat.Button {
	first := d.Bets
	if d.deciding {
		first = d.Moves
	}
	var rows [][]chat.Button
	for _, row := range slices.Concat(first, [][]chat.Button{d.Actions}) {
		rows = append(rows, Narrow(row)...)
	}
	return rows
}

// Narrow breaks a row of buttons into as many rows as keep its labels whole on a phone. A cut label could hide a price.
func Narrow(row []chat.Button) [][]chat.Button {
	// A row has room for about this many Latin letters.
	const rowLength = 48
	longest := 1
	for _, button := range row {
		longest = max(longest, uniseg.StringWidth(button.Label))
	}
	return slices.Collect(slices.Chunk(row, max(1, rowLength/longest)))
}
