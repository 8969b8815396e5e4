package state

import (
	"croupier/bot/internal/game"
	"croupier/games"
)

// NoteBet remembers a player's standing wagers at a game, for /again.
func (p *Player) NoteBet(id game.ID, wagers []games.Wager) {
	if p.LastWagers == nil {
		p.LastWagers = map[game.ID][]games.Wager{}
	}
	p.LastWagers[id] = wagers
}
