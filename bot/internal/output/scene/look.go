package scene

// Look is what a player has chosen to be seen with. It changes nothing in the play.
type Look struct {
	// Title follows the player's name.
	Title string `json:"title,omitempty"`
}
