package telegram_test

import (
	"slices"
	"testing"

	"croupier/bot/chat"
)

func TestMembersWhoLeaveAndArriveAreReported(t *testing.T) {
	r := newRig(t)
	p := r.poller()
	for _, announced := range []bool{true, false} {
		p.expectEvents(placeOf(busy), func() { r.server.Pass(busy.Group, alice, true, announced) }, chat.Left)
		p.expectEvents(placeOf(busy), func() { r.server.Pass(busy.Group, alice, false, announced) }, chat.Arrived)
	}
	for _, request := range p.got() {
		if !slices.Equal(request.Members, []string{"11"}) {
			t.Errorf("event %d is about %v", request.Event, request.Members)
		}
	}
}
