package bottest

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"croupier/games"
	"croupier/store"
)

// Regular returns the id, the name and the handle of one of a Crowd.
func Regular(n int) string { return "p" + strconv.Itoa(1_000_000_000+n) }

// Crowd returns a community of so many players. Each is a copy of one who has a full history, and is on each board of
// chips in every period.
func Crowd(tb testing.TB, players int) store.Dump {
	h := withRegular(tb)
	balances, _ := h.Audit()
	h.Write("ledger", fmt.Sprintf(`2{"issued":%d}`, balances["alice"]*games.Chips(players)+balances["bob"]))
	sample := h.Dump()
	crowd := store.Dump{Community: sample.Community}
	for _, record := range sample.Records {
		kind, isPersonal := strings.CutSuffix(record.Key, "alice")
		if !isPersonal {
			crowd.Records = append(crowd.Records, record)
			continue
		}
		for n := range players {
			value := bytes.ReplaceAll(record.Value, []byte("alice"), []byte(Regular(n)))
			crowd.Records = append(crowd.Records, store.Record{Key: kind + Regular(n), Value: value})
		}
	}
	slices.SortFunc(crowd.Records, func(a, b store.Record) int { return strings.Compare(a.Key, b.Key) })
	random := rand.New(rand.NewPCG(1, 1))
	for _, board := range sample.Boards {
		board.Entries = nil
		for place, n := range random.Perm(players) {
			board.Entries = append(board.Entries, store.Entry{Member: Regular(n), Points: int64(players-place) * 1000})
		}
		crowd.Boards = append(crowd.Boards, board)
	}
	return crowd
}

// withRegular returns a house in which Alice has played a lot.
func withRegular(tb testing.TB) *House {
	h := New(tb, Bolt(tb))
	h.Do("alice /daily", "alice /drill")
	h.WinAtBaccarat("alice", 100)
	h.PotWonBy(100, "alice", "bob")
	for range 20 {
		h.Stack("TS 9H TD 9C")
		h.Do("alice /deal 100", "alice /dealnow", "alice /stand")
		h.Wait(time.Minute)
	}
	return h
}

// BackupOf returns a backup of some communities.
func BackupOf(tb testing.TB, dumps ...store.Dump) []byte {
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	fmt.Fprintln(w, `{"croupier_backup":2}`)
	for _, dump := range dumps {
		if err := json.NewEncoder(w).Encode(dump); err != nil {
			tb.Fatal(err)
		}
	}
	fmt.Fprintf(w, `{"end":%d}`, len(dumps))
	if err := w.Close(); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}
