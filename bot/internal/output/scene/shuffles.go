package scene

import "croupier/games/cards"

// Shuffles is what a page needs to check a table's shoes by itself.
type Shuffles struct {
	// Table tells the table from any other, in any community, that the same browser may be shown.
	Table string `json:"table"`
	// Dealing is empty for a game that does not say.
	Dealing cards.Dealing `json:"dealing,omitempty"`
	// Next has yet to be dealt from. It is zero until its seed has been fixed.
	Next Shuffle `json:"next,omitzero"`
	// Secret are those being dealt from.
	Secret []Shuffle `json:"secret,omitempty"`
	// SettledIn is the number of the shuffle that the latest result ended in.
	SettledIn int `json:"settled_in,omitempty"`
	// Revealed are the last few to have ended. Only an answer has them.
	Revealed []cards.Proof `json:"revealed,omitempty"`
}
