package web_test

import (
	"testing"

	"croupier/internal/testkit/stage"
)

func TestASessionsLuckInABrowser(t *testing.T) {
	page := newBrowser(t, "telegram").sit(stage.Owner)
	page.pressAndAwait("form odds session", formField("result"))
	page.fillIn("result", "lost 400")
	page.shoot("form-session")
	page.tap(".form-submit")
	page.sees(".form-answer", "1 session in 6")
	page.has(".form-answer img", 1)
	page.shoot("form-session-answer")
}
