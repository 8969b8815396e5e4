package telegram_test

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/fake"
)

// expectEvents checks the events that an action brings, all of which are about one place.
func (p *process) expectEvents(place chat.Place, action func(), want ...chat.Event) {
	p.Helper()
	before := len(p.got())
	action()
	var events []chat.Event
	for _, request := range p.got()[before:] {
		if events = append(events, request.Event); request.Place != place {
			p.Errorf("event %d is about %v, want %v", request.Event, request.Place, place)
		}
	}
	if !slices.Equal(events, want) {
		p.Errorf("got the events %v, want %v", events, want)
	}
}

func (p *process) expectPut(room fake.Room, want error) {
	p.Helper()
	p.clock.Jump(time.Minute)
	if _, err := p.Put(p.Context(), hello(room)); !errors.Is(err, want) {
		p.Errorf("a post gave %v, want %v", err, want)
	}
}

func TestRemovalsAndReturnsAreReported(t *testing.T) {
	r := newRig(t)
	p := r.poller()
	p.expectEvents(placeOf(busy), func() { r.server.Add(busy, alice, false) }, chat.Removed)
	p.expectEvents(placeOf(busy), func() { r.server.Add(busy, alice, true) }, chat.Returned, chat.Joined)

	private, place := fake.Room{Channel: alice.ID}, chat.Place{Community: "telegram:11", Chat: "11"}
	p.expectEvents(place, func() { r.server.Add(private, alice, false) })
	p.expectEvents(place, func() { r.server.Add(private, alice, true) }, chat.Returned)
}

func TestAPlaceThatReopensIsReported(t *testing.T) {
	r := newRig(t)
	p, topic := r.poller(), fake.Room{Group: 1, Channel: 7}
	p.expectEvents(placeOf(topic), func() { r.server.CloseTopic(topic, true) })
	p.expectPut(topic, chat.ErrClosed)
	p.expectEvents(placeOf(topic), func() { r.server.CloseTopic(topic, false) }, chat.Returned)
	p.expectPut(topic, nil)
	r.server.DeleteTopic(topic)
	p.expectPut(topic, chat.ErrGone)

	p.expectEvents(placeOf(busy), func() { r.server.Mute(busy.Group, true) })
	p.expectPut(busy, chat.ErrClosed)
	p.expectEvents(placeOf(busy), func() { r.server.Mute(busy.Group, false) }, chat.Returned)
	p.expectPut(busy, nil)
}

func TestCurrentAsksForTheNameNow(t *testing.T) {
	r := newRig(t)
	p := r.poller()
	r.server.Say(busy, alice, "give")
	r.server.Rename(bob, "robert")
	if now, err := p.awaitText("give").Current(t.Context(), "2"); err != nil || now.ID != "2" || now.Handle != "robert" {
		t.Errorf("got %+v, %v", now, err)
	}
}

// ask has someone speak, and returns the request.
func (p *process) ask(who fake.Person) chat.Request {
	p.server.Say(busy, who, "hello")
	return p.got()[len(p.got())-1]
}

func (p *process) expectAdmin(request chat.Request, want bool) {
	p.Helper()
	if admin, err := request.IsAdmin(p.Context()); admin != want || err != nil {
		p.Errorf("%s is an admin: %v, %v", request.User.Name, admin, err)
	}
}

var owner = fake.Person{ID: 14, Name: "owner", Admin: true}

func TestAdminsAreRememberedBriefly(t *testing.T) {
	r := newRig(t)
	p := r.poller()
	owners, alices := p.ask(owner), p.ask(alice)
	var checks sync.WaitGroup
	for range 50 {
		checks.Go(func() { p.expectAdmin(owners, true) })
		checks.Go(func() { p.expectAdmin(alices, false) })
	}
	checks.Wait()
	if calls := r.server.Calls("getChatAdministrators") + r.server.Calls("getChatMember"); calls != 1 {
		t.Errorf("100 checks made %d calls", calls)
	}

	r.clock.Jump(time.Second)
	p.expectAdmin(p.ask(fake.Person{ID: alice.ID, Name: "promoted", Admin: true}), true)
	r.clock.Jump(time.Second)
	p.expectAdmin(p.ask(fake.Person{ID: owner.ID, Name: "demoted"}), false)
}

func TestTheAdminCheckFallsBack(t *testing.T) {
	r := newRig(t)
	p := r.poller()
	owners, alices := p.ask(owner), p.ask(alice)
	refuse := func(methods ...string) {
		r.clock.Jump(time.Minute)
		r.server.Tune(func(n *fake.TelegramNetwork) { n.Refused = methods })
	}
	for _, method := range []string{"getChatMember", "getChatAdministrators"} {
		refuse(method)
		p.expectAdmin(alices, false)
		p.expectAdmin(owners, true)
	}

	refuse("getChatMember", "getChatAdministrators")
	before := r.server.Calls("getChatMember")
	for range 10 {
		if admin, err := owners.IsAdmin(t.Context()); admin || err == nil {
			t.Errorf("a check that could not be made gave %v, %v", admin, err)
		}
	}
	if calls := r.server.Calls("getChatMember") - before; calls != 1 {
		t.Errorf("a failing check was made %d times", calls)
	}
}
