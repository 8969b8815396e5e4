package bank

import (
	"croupier/bot/internal/engine/state"
	"croupier/games"
)

// Banned reports whether a person is banned, even one who has since been forgotten.
func (w Wallets) Banned(id games.Player) bool {
	if player := w.Of(id); player.Exists() {
		return player.Banned
	}
	return w.forgotten(id).Banned
}

// ShutOut reports whether a person is banned or has left, and so may not use the live page.
func (w Wallets) ShutOut(id games.Player) bool { return w.Banned(id) || w.Of(id).Departed }

// SetBanned bans a person, or lifts their ban. If they have no wallet, their next one inherits that.
func (w Wallets) SetBanned(id games.Player, banned bool) {
	if !w.Of(id).Exists() {
		w.forgotten(id).Banned = banned
		return
	}
	w.rerank(id, func(player *Player) { player.Banned = banned })
}

// SetDeparted notes that a person has left the community, or is back. It keeps nothing of one who has no wallet.
func (w Wallets) SetDeparted(id games.Player, departed bool) {
	if w.Of(id).Exists() {
		w.rerank(id, func(player *Player) { player.Departed = departed })
	}
}

// Reranking is the event of a player's being about to leave the boards, or to come back to them. After is their
// record as it will be.
type Reranking struct {
	Player games.Player
	After  *Player
}

func (w Wallets) rerank(id games.Player, change func(*Player)) {
	player := w.Of(id)
	after := *player
	change(&after)
	if after.Ranked() != player.Ranked() {
		state.Fire(w.tx, Reranking{Player: id, After: &after})
	}
	*player = after
}
