package solo_test

import (
	"regexp"
	"testing"
	"time"

	"croupier/internal/testkit/bottest"
)

func TestASoloShoeCanBeChecked(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("TS 9H TD 9C")
	fingerprint := regexp.MustCompile(`[0-9a-f]{12}`).FindString(h.Say("ann", "/solo blackjack 100").Text)
	h.Hears("ann", "/fair", "being dealt: "+fingerprint)
	h.Do("ann /stand")
	h.Contains(h.PressData("ann", h.Say("ann", "/fair").Buttons[0][0].Data), "being dealt: "+fingerprint)
}

func TestABetMayFollowTheCommand(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Hears("ann", "/solo niuniu 10 pot computers=2", "🤖")
	h.Hears("ann", "/solo baccarat 100", "/solo baccarat banker 250")
	h.Wait(time.Minute)
	h.WantPosts("", 0)
}

func TestForgetStandsAHandThatWasLeft(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("TS 9H 2D 9C")
	h.Do("ann /solo blackjack 100", "ann /forget confirm")
	h.WantHeld(0)
	h.Hears("ann", "/balance", "9,900")
}
