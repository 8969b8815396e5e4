package gametest

import (
	"encoding/csv"
	"os"
	"testing"
)

// Rows reads a file of tab-separated values, without its comments. The first row names the columns.
func Rows(tb testing.TB, path string) (header []string, rows [][]string) {
	tb.Helper()
	file, err := os.Open(path)
	if err != nil {
		tb.Fatal(err)
	}
	defer file.Close()
	reader := csv.NewReader(file)
	reader.Comma = '\t'
	reader.Comment = '#'
	all, err := reader.ReadAll()
	if err != nil || len(all) < 2 {
		tb.Fatalf("%s has %d rows: %v", path, len(all), err)
	}
	return all[0], all[1:]
}
