package blackjack_test

import (
	"testing"
	"time"

	"croupier/games"
	"croupier/internal/testkit/bottest"
)

func TestAQueuedBetKeepsTheRulesThatItWasMadeUnder(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	const lost, natural = "TS TH 7D 9C", "AS 5H KD 9C"
	// Each bet waits behind a hand of alice's, while the payout changes before it, after it or both.
	h.Stack(lost)
	h.Do("alice /deal 100", "alice /dealnow", "bob /deal 100", "admin /settings payout=6:5", "alice /stand")
	h.Stack(natural)
	h.Wait(10 * time.Second)

	h.Stack(lost)
	h.Do("alice /deal 100", "alice /dealnow", "admin /settings payout=3:2", "carol /deal 100", "admin /settings payout=6:5", "alice /stand")
	h.Stack(natural)
	h.Wait(10 * time.Second)

	h.Stack(lost)
	h.Do("admin /settings payout=3:2", "alice /deal 100", "alice /dealnow", "admin /settings payout=6:5", "dave /deal 100", "alice /stand")
	h.Stack(natural)
	h.Wait(10 * time.Second)
	balances, _ := h.Audit()
	for player, want := range map[games.Player]games.Chips{"bob": 10_150, "carol": 10_150, "dave": 10_120} {
		if balances[player] != want*games.Chip {
			t.Errorf("%s has %s, want %d", player, balances[player], want)
		}
	}
}
