package discord_test

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/fake"
)

// expectEvent returns the next event, which must be of a kind and about a group.
func (r *rig) expectEvent(event chat.Event, group int64) chat.Request {
	r.Helper()
	request := next(r, r.events)
	if request.Event != event || request.Place.Community != fmt.Sprint("discord:", group<<22) {
		r.Fatalf("got event %d in %s, want %d in group %d", request.Event, request.Place.Community, event, group)
	}
	return request
}

func TestTheGreetingGoesWhereTheBotMayPost(t *testing.T) {
	r := newRig(t).start()
	r.expectEvent(chat.Returned, 1)
	for at, test := range []struct {
		denied map[int64]fake.Permission
		want   int64
	}{
		{map[int64]fake.Permission{1: 0}, 5},
		{map[int64]fake.Permission{5: fake.SendMessages, 1: fake.ViewChannel, 2: fake.EmbedLinks, 3: 0}, 2},
		{map[int64]fake.Permission{5: fake.SendMessages, 1: fake.SendMessages}, 0},
	} {
		group := int64(at + 2)
		for channel, denied := range test.denied {
			r.Deny(fake.Room{Group: group, Channel: channel}, denied)
		}
		r.Add(fake.Room{Group: group, Channel: 5}, alice, true)
		want := ""
		if test.want != 0 {
			want = fmt.Sprint(group<<22 + test.want)
		}
		if got := r.expectEvent(chat.Joined, group).Place.Chat; got != want {
			t.Errorf("%v: greeted in %q, want %q", test.denied, got, want)
		}
	}
}

func TestJoinedHasALocaleOnlyForACommunityServer(t *testing.T) {
	r := newRig(t).start()
	r.expectEvent(chat.Returned, 1)
	r.MakeCommunity(3, "zh-TW")
	for group, want := range map[int64]string{2: "", 3: "zh-TW"} {
		r.Add(fake.Room{Group: group, Channel: 5}, alice, true)
		if got := r.expectEvent(chat.Joined, group).GroupLocale; got != want {
			t.Errorf("group %d has the locale %q", group, got)
		}
	}
}

func TestARemovalIsReportedAndAnOutageIsNot(t *testing.T) {
	r := newRig(t).start()
	r.expectEvent(chat.Returned, 1)
	r.Outage(1)
	r.expectEvent(chat.Returned, 1)
	r.Add(room, alice, false)
	r.expectEvent(chat.Removed, 1)

	r.stop()
	r.Add(room, alice, true)
	r.clock.Jump(24 * time.Hour)
	r.start().expectEvent(chat.Returned, 1)
}

func TestAnEventThatFailsIsRepeated(t *testing.T) {
	r := newRig(t)
	failures := 2
	r.onEvent = func(request chat.Request) {
		if failures > 0 {
			failures--
			request.Respond(saying(chat.Fault, "the store is down"))
		}
	}
	r.start()
	for range 3 {
		r.expectEvent(chat.Returned, 1)
	}
}

func (r *rig) addOldServers(count int64) {
	for group := range count {
		r.Add(fake.Room{Group: group + 1, Channel: 5}, alice, true)
	}
	r.clock.Jump(24 * time.Hour)
}

func TestARollCallHoldsUpNothing(t *testing.T) {
	const servers = 2000
	r := newRig(t)
	r.addOldServers(servers)
	stuck := make(chan struct{})
	free := sync.OnceFunc(func() { close(stuck) })
	defer free()
	r.onEvent = func(chat.Request) { <-stuck }
	r.start().expectEvent(chat.Returned, 1)

	// What happens now goes first, and only a server's latest state counts.
	r.Add(fake.Room{Group: servers}, alice, false)
	r.Add(fake.Room{Group: servers - 1}, alice, false)
	r.Add(fake.Room{Group: servers - 1}, alice, true)
	r.ask(room)
	free()
	r.expectEvent(chat.Removed, servers)
	r.expectEvent(chat.Joined, servers-1)
	for group := int64(2); group < servers-1; group++ {
		r.expectEvent(chat.Returned, group)
	}
	r.stop()
	if len(r.events) != 0 {
		t.Errorf("%d more events", len(r.events))
	}
}

func TestAnEndpointAsksWhichServersItIsIn(t *testing.T) {
	const servers = 450
	r := newRig(t)
	r.addOldServers(servers)
	r.options.PublicKey = make([]byte, 32)
	r.start()
	for range 2 {
		for group := range int64(servers) {
			r.expectEvent(chat.Returned, group+1)
		}
		r.end(next(r, r.pauses))
	}
}
