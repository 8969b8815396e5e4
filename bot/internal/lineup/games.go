package lineup

import (
	"croupier/bot/internal/baccarat"
	"croupier/bot/internal/blackjack"
	"croupier/bot/internal/niuniu"
)

// Games is the one list of games, in the order of menus. The first is the one that a newcomer gets.
// A test may add to it before the first bot is made.
var Games = []Game{
	blackjack.Game{},
	baccarat.Game{},
	niuniu.Game{},
}
