package play_test

import (
	"testing"

	"croupier/internal/testkit/bottest"
)

func TestAgainWithARangeAndNoLastBetAsksHowMuch(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Hears("alice", "/again lo=50 hi=100", "How much")
}
