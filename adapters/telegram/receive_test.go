package telegram_test

import (
	"testing"

	"croupier/internal/testkit/fake"
)

func TestAPressNamesItsMessage(t *testing.T) {
	r := newRig(t)
	p := r.poller()
	posted := p.table(placeOf(busy))
	r.server.Press(busy, alice, "hit")
	if request := p.awaitText("hit"); request.Pressed != posted.ID || request.Redraw != nil {
		t.Errorf("a press on message %s gave %+v", posted.ID, request)
	}
}

func TestTheBotsNameAtEitherEndMakesACommand(t *testing.T) {
	r := newRig(t)
	p := r.poller()
	const name = "@" + fake.TelegramBotName
	for i, c := range []struct {
		said, want string
		addressed  bool
	}{
		{said: name + " deal 100", want: "/deal 100", addressed: true},
		{said: "deal 100 " + name, want: "/deal 100", addressed: true},
		{said: "@Croupier_Bot, /hit", want: "/hit", addressed: true},
		{said: name + ": 庄100", want: "/庄100", addressed: true},
		{said: name, want: "/start", addressed: true},
		{said: "ask " + name + " later", want: "ask " + name + " later"},
		{said: name + "2 deal", want: name + "2 deal"},
	} {
		r.server.Send(busy, alice, c.said, "{}")
		p.await(c.said, func() bool { return len(p.got()) > i })
		if request := p.got()[i]; request.Text != c.want || request.Addressed != c.addressed {
			t.Errorf("%q gave %q, addressed: %v", c.said, request.Text, request.Addressed)
		}
	}
}

func TestForgedDataNamesNoMessageToEdit(t *testing.T) {
	r := newRig(t)
	p := r.poller()
	p.table(placeOf(busy))
	r.server.Forge(busy, alice, "hit", ":1:help")
	if request := p.awaitText(":1:help"); request.Pressed != "" {
		t.Errorf("a forged page would take the place of message %s", request.Pressed)
	}
}
