package render

import (
	"slices"

	"croupier/bot/chat"
)

// Regroup returns rows of buttons that fit a platform. Rows that do not fit are laid out afresh, as narrow as
// will do, and buttons beyond the last place are dropped.
func Regroup(rows [][]chat.Button, limits chat.Limits) [][]chat.Button {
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
	columns := max(needed, min(movesInARow, limits.Columns))
	return slices.Collect(slices.Chunk(all, columns))
}
