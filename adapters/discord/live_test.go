package discord_test

import (
	"fmt"
	"testing"

	"croupier/bot/chat"
	"croupier/internal/testkit/fake"
)

func TestMembershipTakesOneCallInAServerAndNoneInADirectMessage(t *testing.T) {
	r := newRig(t)
	r.build()
	id := fmt.Sprint(alice.ID)
	server := chat.Place{Community: fmt.Sprint("discord:", 1<<22), Chat: "7"}
	check := func(what string, place chat.Place, want bool, wantCalls int) {
		t.Helper()
		before := r.Calls()
		has, err := r.adapter.HasMember(t.Context(), place, id)
		if calls := r.Calls() - before; has != want || err != nil || calls != wantCalls {
			t.Errorf("%s: got %v, %v in %d calls", what, has, err, calls)
		}
	}
	check("a member", server, true, 1)
	check("her own chat", chat.Place{Community: "discord:dm" + id}, true, 0)
	check("another's chat", chat.Place{Community: "discord:dm99"}, false, 0)
	check("a server without the bot", chat.Place{Community: fmt.Sprint("discord:", 2<<22)}, false, 1)
	r.Leave(fake.Room{Group: 1}, alice)
	check("one who has left", server, false, 1)

	r.Close()
	if has, err := r.adapter.HasMember(t.Context(), server, id); has || err == nil {
		t.Errorf("an outage gives %v, %v", has, err)
	}
}

func TestOnlyAServersChannelHasALinkToShare(t *testing.T) {
	r := newRig(t)
	r.build()
	if link, shared := r.adapter.ChannelLink(chat.Place{Community: "discord:1", Chat: "7"}); link != "https://discord.com/channels/1/7" || !shared {
		t.Errorf("a server gives %q, %v", link, shared)
	}
	if link, shared := r.adapter.ChannelLink(chat.Place{Community: "discord:dm1", Chat: "7"}); link != "https://discord.com/channels/@me/7" || shared {
		t.Errorf("a direct message gives %q, %v", link, shared)
	}
}
