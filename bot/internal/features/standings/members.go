package standings

import (
	"croupier/bot/internal/engine/state"
	"croupier/games"
	"croupier/store"
)

// score is a player's points on one of a period's boards.
type score struct {
	period, board string
	points        int64
}

// lift takes a player off the boards of every period, and returns the scores that they had before this transaction.
func (b Boards) lift(id games.Player) (lifted []score) {
	player := b.tx.Wallets().Of(id)
	for _, p := range b.tx.Community().Periods {
		for _, name := range b.namesIn(p) {
			if ranking := b.tx.Rank(player.Board(name), 1, string(id)); ranking.Place > 0 {
				lifted = append(lifted, score{period: p.Name, board: name, points: ranking.Points})
				b.tx.Score(player.Board(name), store.Remove, string(id), 0)
			}
		}
	}
	return lifted
}

// Remove takes a player off the boards of every period, and returns their scores below zero.
func (b Boards) Remove(id games.Player) (losses []state.Loss) {
	for _, lifted := range b.lift(id) {
		if lifted.points < 0 {
			losses = append(losses, state.Loss{Period: lifted.period, Board: lifted.board, Points: lifted.points})
		}
	}
	return losses
}

// SetBanned bans a person, or lifts their ban.
func (b Boards) SetBanned(id games.Player, banned bool) {
	if !b.tx.Wallets().Of(id).Exists() {
		b.tx.Wallets().SetBannedWithoutWallet(id, banned)
		return
	}
	b.rerank(id, func(player *state.Player) { player.Banned = banned })
}

// SetDeparted notes that a person has left the community, or is back. It keeps nothing of one who has no wallet.
func (b Boards) SetDeparted(id games.Player, departed bool) {
	if b.tx.Wallets().Of(id).Exists() {
		b.rerank(id, func(player *state.Player) { player.Departed = departed })
	}
}

// rerank makes a change to a player, and moves their scores to the bench or back if that calls for it.
func (b Boards) rerank(id games.Player, change func(*state.Player)) {
	player := b.tx.Wallets().Of(id)
	changed := *player
	change(&changed)
	if changed.Ranked() != player.Ranked() {
		for _, lifted := range b.lift(id) {
			b.tx.Score(changed.Board(lifted.board), store.Set, string(id), lifted.points)
		}
	}
	*player = changed
}
