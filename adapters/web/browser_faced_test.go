package web_test

import (
	"testing"
	"time"

	"croupier/internal/testkit/stage"
)

func TestAHintAndAReviewShowCardsInABrowser(t *testing.T) {
	b := newBrowser(t, "discord")
	alice := b.sit(stage.Alice)
	alice.showSheet("hint K Q vs 9")
	alice.has("#sheet .card.suitless", 3)
	alice.sees("#sheet .seats", "Q")
	alice.shootSheet("hint-typed")

	b.Stack("QH 9D 2C 8S 3D 4S")
	b.Say(stage.Alice, "/deal 100")
	b.Wait(bettingTime)
	for _, move := range []string{"/hit", "/hit", "/stand"} {
		b.Say(stage.Alice, move)
	}
	b.Wait(time.Second)
	alice.showSheet("review")
	alice.has("#sheet .plays .card:not(.suitless)", 3+4+5)
	alice.sees("#sheet .plays", "Q")
	alice.shootSheet("review-cards")
}
