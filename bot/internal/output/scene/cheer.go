package scene

// Cheer is something that a player did in a round which is worth telling.
type Cheer struct {
	Name string `json:"name"`
	// Words say what it was, without the name. Mark is an emoji to lead them with, which a picture cannot draw.
	Words string `json:"words"`
	Mark  string `json:"mark,omitempty"`
	// Rare marks a rare hand, as against a badge.
	Rare bool `json:"rare,omitempty"`
}
