package niuniu_test

import (
	"testing"

	"croupier/internal/testkit/bottest"
)

func TestAHandIsNamedWithItsSums(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	for typed, want := range map[string]string{
		"3 7 K 5 4":                          "3+7+K = 20, 5+4 = 9 → Bull 9",
		"2 3 4 6 2":                          "2+6+2 = 10, 3+4 = 7 → Bull 7",
		"A A 2 2 3":                          "A+A+2+2+3 = 9 → Five small",
		"A A 2 2 K":                          "no three make",
		"3 7 K 5 4 extras=on pays=crazy":     "Bull 9 x9",
		"3S 7S KS 5S 4 extras=on":            "Bull 9 x2",
		"3S 7S KS 5S 4S extras=on":           "Flush x4",
		"5 6 7 8 9 extras=on pays=classic":   "Straight x5",
		"9 9 9 2 2 vs 8 8 8 K K extras=on":   "three 9s beat three 8s",
		"A 2 3 4 5 vs A 2 3 4 5 pays=lavish": "standard, classic, crazy",
	} {
		h.Hears("alice", "/niuniu "+typed, want)
	}
}

func TestTheEdgeIsThatOfTheMode(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	for mode, want := range map[string]string{"house": "exactly 0%", "pot": "nobody has an edge", "grab": "judges them better has an edge"} {
		h.Hears("alice", "/odds niuniu banker="+mode, want)
		h.Do("admin /settings niuniu.banker=" + mode)
		h.Hears("alice", "/rules niuniu", want)
	}
}

func TestRulesAndOddsFollowTheSettings(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Hears("alice", "/rules niuniu", "x2 Bull 7 to Bull 9\nx1 Bull 1 to Bull 6, No bull")
	h.Do("admin /settings niuniu.extras=on niuniu.pays=classic")
	h.Hears("alice", "/rules niuniu", "x10 Straight flush\nx9 Five small")
	h.Hears("alice", "/rules niuniu", "10 times your bet is held")
	h.Hears("alice", "/odds niuniu", "Full house x7: 3,672")
	h.Hears("alice", "/sim niuniu players=6 rounds=100", "Seat 6: ")
	h.Hears("alice", "/sim niuniu players=10", "1 to 9")
}
