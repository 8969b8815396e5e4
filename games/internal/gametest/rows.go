package gametest

import (
	"encoding/csv"
	"strings"
	"testing"
)

// Rows reads tab-separated values, without their comments. The first row names the columns.
func Rows(tb testing.TB, table string) (header []string, rows [][]string) {
	tb.Helper()
	reader := csv.NewReader(strings.NewReader(table))
	reader.Comma = '\t'
	reader.Comment = '#'
	all, err := reader.ReadAll()
	if err != nil || len(all) < 2 {
		tb.Fatalf("%d rows: %v", len(all), err)
	}
	return all[0], all[1:]
}
