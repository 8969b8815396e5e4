// Package modules is the one list of the games and the features.
package modules

import (
	"sync"

	"croupier/bot/internal/features/actlog"
	"croupier/bot/internal/features/admin"
	"croupier/bot/internal/features/badges"
	"croupier/bot/internal/features/boards"
	"croupier/bot/internal/features/duel"
	"croupier/bot/internal/features/fair"
	"croupier/bot/internal/features/forms"
	"croupier/bot/internal/features/help"
	"croupier/bot/internal/features/host"
	"croupier/bot/internal/features/language"
	"croupier/bot/internal/features/live"
	"croupier/bot/internal/features/luck"
	"croupier/bot/internal/features/odds"
	"croupier/bot/internal/features/packet"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/features/recap"
	"croupier/bot/internal/features/runs"
	"croupier/bot/internal/features/shop"
	"croupier/bot/internal/features/simulation"
	"croupier/bot/internal/features/solo"
	"croupier/bot/internal/features/tournament"
	"croupier/bot/internal/features/wallet"
	"croupier/bot/internal/games/baccarat"
	"croupier/bot/internal/games/blackjack"
	"croupier/bot/internal/games/blackjack/challenge"
	"croupier/bot/internal/games/blackjack/trainer"
	"croupier/bot/internal/games/niuniu"
	"croupier/bot/internal/module"
)

// All is in the order of the menus, and of the hooks. The first game is the one that a newcomer gets.
// A test may add to it before the first bot is made.
var All = []module.Module{
	blackjack.Module,
	{Words: trainer.Words},
	baccarat.Module,
	niuniu.Module,
	help.Module,
	language.Module,
	play.Module,
	solo.Module,
	challenge.Module,
	duel.Module,
	host.Module,
	live.Module,
	forms.Module,
	fair.Module,
	odds.Module,
	luck.Module,
	simulation.Module,
	admin.Module,
	wallet.Module,
	packet.Module,
	badges.Module,
	shop.Module,
	boards.Module,
	// A run is laid out before a tournament would claim it.
	runs.Module,
	// A lobby that opens as a board is posted should be the lower on the screen.
	tournament.Module,
	// Forgetting someone may end a contest of theirs, so the recap hears of it after those.
	recap.Module,
	actlog.Module,
}

// everyday are the commands that the menus lead with, after each game's bet. Together those are a
// member's whole menu on Telegram, which has room for 14 and always keeps the last.
var everyday = []string{"solo", "challenge", "daily", "balance", "leaderboard", "duel", "drill", "puzzle", "tournament", "host", "help"}

// Get returns All, put together. It panics on a fault in the program's own files, which any test would meet.
var Get = sync.OnceValue(func() *module.Set {
	set, err := module.Assemble(All, everyday)
	if err != nil {
		panic(err)
	}
	return set
})
