package badges

import (
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/cards"
)

// Earned is fired when a player gains a badge, which happens once for each.
type Earned struct {
	Player games.Player
	Title  text.Key
	// Mark is the badge's emoji.
	Mark string
}

// RareHand is fired each time that a player has an uncommon hand, also one that is too common to be celebrated.
type RareHand struct {
	Player games.Player
	Game   game.ID
	Title  text.Key
	Cards  []cards.Card
	// OneIn is the number of deals in which such a hand is expected once, under the table's rules.
	OneIn int64
}
