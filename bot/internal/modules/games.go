package modules

import (
	"croupier/bot/internal/games/baccarat"
	"croupier/bot/internal/games/blackjack"
	"croupier/bot/internal/games/niuniu"
)

// Games is the one list of games, in the order of menus. The first is the one that a newcomer gets.
// A test may add to it before the first bot is made.
var Games = []Game{
	blackjack.Game{},
	baccarat.Game{},
	niuniu.Game{},
}
