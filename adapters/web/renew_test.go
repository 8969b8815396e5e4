package web

import (
	"errors"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/webtest"
)

func TestRenewedSessionsEndSevenDaysAfterTheLink(t *testing.T) {
	r := newRig(t)
	r.with(func() { r.members["7/id-alice"] = true })
	page, link := webtest.Load(r.door.Personal(viewerCalled("alice")))
	r.clock.Jump(5 * time.Minute)
	r.expect("the link", page.Enter(t.Context(), link), "")
	knock := webtest.Knock{Renewal: page.Renewal}
	seen := func() error { return page.Seen(t.Context(), "blackjack", 1) }

	r.clock.Jump(24*time.Hour - 5*time.Minute)
	r.expect("the first session", seen(), "expired")
	r.expect("the next day", page.Enter(t.Context(), knock), "")
	if got := r.lastAdmission().Viewer; got != viewerCalled("alice") || page.Renewal != "" {
		t.Errorf("she came back as %+v, with the new renewal %q", got, page.Renewal)
	}
	r.expect("the second session", seen(), "")
	r.clock.Jump(12 * time.Hour)
	r.expect("the second session, later", seen(), "expired")

	r.clock.Jump(5*24*time.Hour + 12*time.Hour - time.Millisecond)
	r.expect("the last moment", page.Enter(t.Context(), knock), "")
	r.expect("the last session", seen(), "")
	r.clock.Jump(time.Millisecond)
	r.expect("the last session, a week on", seen(), "expired")
	r.expect("a week on", page.Enter(t.Context(), knock), "expired")
}

func TestARenewalIsOnlyForAMemberAndGoodForNothingElse(t *testing.T) {
	r := newRig(t)
	page := r.enter("alice")
	knock := webtest.Knock{Renewal: page.Renewal}
	r.expect("one who has left", r.knock(knock), "not-member")
	r.with(func() { r.failure = errors.New("no answer") })
	r.expect("Discord is down", r.knock(knock), "unavailable")
	r.with(func() { r.failure = nil })

	r.expect("a session as a renewal", r.knock(webtest.Knock{Renewal: page.Session}), "bad-link")
	r.expect("a renewal as a link", r.knock(webtest.Knock{Link: page.Renewal}), "bad-link")
	r.expect("a renewal as a session", (&webtest.Page{URL: r.url, Session: page.Renewal}).Seen(t.Context(), "blackjack", 1), "bad-link")

	guest, invite := webtest.Load(r.door.Invite(chat.Viewer{Place: friends}))
	invite.Name = "mei"
	r.expect("a guest", guest.Enter(t.Context(), invite), "")
	if guest.Renewal != "" {
		t.Error("a guest was given a renewal")
	}
}
