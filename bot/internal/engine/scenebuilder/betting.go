package scenebuilder

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

func (b *builder) addBetting() {
	b.scene.Stage = scene.Empty
	b.scene.MinBet, b.scene.MaxBet = b.MinBet, b.MaxBet
	if !b.table.Private || b.Mode == b.Info.CrowdMode {
		// Whoever is alone plays the house, whatever the mode.
		b.addMode(b.Mode)
	}
	if b.View.Matched > 0 {
		b.Amounts = []games.Chips{b.View.Matched}
		b.Adds = false
	}
	b.scene.Bets = [][]chat.Button{b.WagerButtons(b.Info.DefaultSpot, b.Amounts...)}
	switch {
	case b.table.DealsItself():
		b.addDeadline(b.deadline(b.table.Host.Window, b.tx.Settings().BetTime))
	case len(b.View.Waiting) > 0:
		b.addDeadline(b.table.Closes)
	default:
		return
	}
	b.scene.Stage = scene.Betting
	b.scene.Alone = len(b.View.Waiting) == 1 && b.View.Matched > 0
	b.addWaiting()
	switch {
	case b.scene.Crowd != nil:
		b.addLink("button.my-bet", "mine "+string(b.table.Game))
	case !b.table.DealsItself():
		b.addAction("button.deal-now", "dealnow", "")
	}
	b.addAction("button.withdraw", "leave", "")
}

// BetsClosed returns the scene of a hosted table that is about to deal.
func BetsClosed(tx *state.Tx, table *state.Table) *scene.Table {
	b := newBuilder(tx, table, table.View())
	b.scene.Stage = scene.Betting
	b.addMode(b.View.WaitingMode)
	b.addWaiting()
	b.game.Dress(b.scene, b.Moment)
	b.scene.Stage = scene.Closed
	b.scene.Bets, b.scene.Actions = nil, nil
	return b.scene
}

func (b *builder) addWaiting() {
	listed := b.View.Waiting
	if len(listed) > maxListed {
		b.scene.Crowd = b.sumUp(listed)
		listed = listed[len(listed)-crowdListed:]
		b.tx.Fetch(format.Each(listed, func(entry games.Entry) string { return state.PlayerKey(entry.Player) })...)
	}
	for _, entry := range listed {
		seat := scene.Seat{Name: b.name(entry.Player)}
		for _, wager := range entry.Wagers {
			seat.Hands = append(seat.Hands, b.hand(games.Hand{Wager: wager}))
		}
		b.scene.Waiting = append(b.scene.Waiting, seat)
	}
}

func (b *builder) addQueue() {
	first := b.table.Queue[:min(len(b.table.Queue), crowdListed)]
	b.tx.Fetch(format.Each(first, func(q state.Queued) string { return state.PlayerKey(q.Player) })...)
	for _, waiting := range first {
		// Someone may have had themselves forgotten meanwhile.
		if name := b.name(waiting.Player); name != "" {
			b.scene.Queue = append(b.scene.Queue, name)
		}
	}
	b.scene.Queued = len(b.table.Queue)
}

// addHost says how far a hosted table has come, and has the bet buttons ask for the mode that is hosted.
func (b *builder) addHost() {
	host := b.table.Host
	if host == nil || host.Lapsed(b.tx.Now) {
		return
	}
	b.Mode = host.Mode
	b.scene.Host = &scene.Host{Round: host.Dealt, Rounds: host.Rounds, Asleep: host.Slept != 0, Paused: host.Paused}
	if b.View.Phase == games.Idle || b.View.Phase == games.Betting {
		b.scene.Host.Round++
		b.scene.Host.Dozing = b.View.Phase == games.Idle && host.Empty == state.SleepAfter-1
	}
}
