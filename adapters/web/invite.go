package web

import (
	"net/http"

	"croupier/bot/chat"
)

// directions lead someone to a table. Link is empty if there is no way.
type directions struct {
	Link string `json:"link"`
	// ToChannel says that the link opens the table's Discord channel, where each person asks for their own.
	ToChannel bool `json:"toChannel"`
}

// invitation answers with directions that the viewer may pass on.
func (s *Site) invitation(w http.ResponseWriter, _ *http.Request, session pass) error {
	writeJSON(w, http.StatusOK, s.door.forFriends(session.Viewer))
	return nil
}

// forFriends returns directions to the viewer's table that let nobody in as the viewer.
func (d *Door) forFriends(viewer chat.Viewer) directions {
	switch platform := viewer.Place.Platform(); {
	case viewer.Private:
		return directions{}
	case platform == Platform:
		return directions{Link: d.Invite(chat.Viewer{Place: viewer.Place, Locale: viewer.Locale})}
	case platform == discord:
		if address, shared := d.options.Discord.ChannelLink(viewer.Place); shared {
			return directions{Link: address, ToChannel: true}
		}
		return directions{}
	default:
		address, _ := d.Public(viewer.Place)
		return directions{Link: address}
	}
}
