package web

import (
	"net/http"

	"croupier/bot/chat"
)

// invitation answers with a link that the viewer may pass on, which is empty if their table has none.
func (s *Site) invitation(w http.ResponseWriter, _ *http.Request, session pass) error {
	writeJSON(w, http.StatusOK, struct {
		Link string `json:"link"`
	}{Link: s.door.forFriends(session.Viewer)})
	return nil
}

// forFriends returns an address of the viewer's table that lets nobody in as the viewer.
func (d *Door) forFriends(viewer chat.Viewer) string {
	switch {
	case viewer.Private:
		return ""
	case viewer.Place.Platform() == Platform:
		return d.Invite(chat.Viewer{Place: viewer.Place, Locale: viewer.Locale})
	default:
		address, _ := d.Public(viewer.Place)
		return address
	}
}
