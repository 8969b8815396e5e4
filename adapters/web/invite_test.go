package web

import (
	"testing"

	"croupier/bot/chat"
)

func TestALinkForFriendsNeverLetsThemInAsItsSender(t *testing.T) {
	r := newRig(t)
	sender := chat.User{ID: "7", Name: "mei"}
	public, _ := r.door.Public(group)
	for name, each := range map[string]struct {
		viewer chat.Viewer
		want   string
	}{
		"a friends' table": {chat.Viewer{Place: friends, User: sender}, r.door.Invite(chat.Viewer{Place: friends})},
		"one's own table":  {chat.Viewer{Place: friends, User: sender, Private: true}, ""},
		"a Telegram group": {chat.Viewer{Place: group, User: sender}, public},
		"a Discord server": {chat.Viewer{Place: guild, User: sender}, "https://discord.com/channels/1/7"},
		"a Discord DM":     {chat.Viewer{Place: chat.Place{Community: "discord:dm7", Chat: "8"}, User: sender}, ""},
	} {
		if got := r.door.forFriends(each.viewer).Link; got != each.want {
			t.Errorf("%s gives %q, want %q", name, got, each.want)
		}
	}
}
