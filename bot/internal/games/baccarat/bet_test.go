package baccarat_test

import (
	"testing"
	"time"

	"croupier/internal/testkit/bottest"
)

func TestInATournamentOneSideTakesThePlaceOfTheOther(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("alice /tournament start baccarat hands=1", "alice /tournament join", "bob /tournament join")
	h.Hears("alice", "banker 100", "when the tournament starts")
	h.Wait(time.Minute)
	h.Hears("alice", "banker 100 player 100", "back Banker or Player, not both")
	h.Hears("alice", "banker 700 tie 200", "Your bet: Banker 700, Tie 200.")
	h.Hears("alice", "/baccarat player all", "Your bet: Tie 200, Player 800.")
}

func TestAStreakTakesASpotOrAChanceButNotBoth(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Hears("alice", "/odds streak 80 8 banker", "7.59%")
	h.Hears("alice", "/odds streak 80 8 p=banker 8", "7.59%")
	h.Hears("alice", "/odds streak 80 8 banker p=0.3", "given twice")
	h.Hears("alice", "/odds streak 80 8 0.3 decks=6", `no option "decks"`)
}
