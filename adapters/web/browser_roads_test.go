package web_test

import (
	"strings"
	"testing"

	"croupier/internal/testkit/stage"
)

func TestBrowserDrawsTypedRoadsAndWhatTheyAreWorth(t *testing.T) {
	alice := newBrowser(t, "discord").sit(stage.Alice)
	alice.pressAndAwait("form roads", formField("results"))
	alice.holdsInField("results", "BBPTPPB")
	alice.fillIn("results", strings.Repeat("B B P, ", 15))
	alice.tap(".form-submit")
	// The big road's 30 columns take two strips.
	alice.has(".form-answer .paper", 6)
	alice.shoot("form-roads")

	alice.showSheet("odds roads rounds=100k seed=1")
	alice.has("#sheet .row-meter", 10)
	alice.shootSheet("roads-odds")
}
