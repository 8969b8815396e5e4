package play_test

import (
	"testing"

	"croupier/internal/testkit/bottest"
)

func TestAgainWithNoLowerBoundAndNoLastBetAsksHowMuch(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Hears("alice", "/again hi=100", "How much")
}
