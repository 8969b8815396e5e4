package scenebuilder

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

func (b *Builder) addBetting() {
	b.Scene.Stage = scene.Empty
	b.Scene.MinBet, b.Scene.MaxBet = b.MinBet, b.MaxBet
	if !b.Record.Private || b.Mode == b.Info.CrowdMode {
		// Whoever is alone plays the house, whatever the mode.
		b.addMode(b.Mode)
	}
	if b.View.Matched > 0 {
		b.Amounts = []games.Chips{b.View.Matched}
		b.Adds = false
	}
	if !b.forPage {
		b.Scene.Bets = [][]chat.Button{b.WagerButtons(b.Info.DefaultSpot, b.Amounts...)}
	}
	switch {
	case b.Record.DealsItself():
		b.AddDeadline(deadline(b.Record.Host.Window, b.Record.WindowEnd(b.Tx.Now, b.Tx.Settings().BetTime.Duration())))
	case len(b.View.Waiting) > 0:
		b.AddDeadline(b.Record.Closes)
	default:
		return
	}
	b.Scene.Stage = scene.Betting
	b.Scene.Alone = len(b.View.Waiting) == 1 && b.View.Matched > 0 && len(b.View.Computers) == 0
	b.addWaiting()
	switch {
	case b.Scene.Crowd != nil:
		b.AddLink("button.my-bet", "mine "+string(b.Record.Game), chat.ForChat)
	case !b.Record.DealsItself():
		b.AddAction("button.deal-now", "dealnow", chat.Deals)
	}
	b.AddAction("button.withdraw", "leave", chat.Withdraws)
}

// BetsClosed returns the scene of a hosted table that is about to deal.
func BetsClosed(tx *state.Tx, table *tables.Table) *scene.Table {
	b := New(tx, table, table.View())
	b.Scene.Stage = scene.Betting
	b.addMode(b.View.WaitingMode)
	b.addWaiting()
	b.game.Dress(b.Scene, b.Moment)
	b.Scene.Stage = scene.Closed
	b.Scene.Bets, b.Scene.Actions, b.Scene.Warning = nil, nil, ""
	return b.Scene
}

func (b *Builder) addWaiting() {
	listed := b.View.Waiting
	if len(listed) > maxListed {
		b.Scene.Crowd = b.sumUp(listed)
		listed = listed[len(listed)-crowdListed:]
		b.Tx.Fetch(format.Each(listed, func(entry games.Entry) string { return bank.PlayerKey(entry.Player) })...)
	}
	for _, entry := range listed {
		seat := scene.Seat{Name: b.Name(entry.Player), Look: b.Look(entry.Player)}
		for _, wager := range entry.Wagers {
			seat.Hands = append(seat.Hands, b.hand(games.Hand{Wager: wager}))
		}
		b.Scene.Waiting = append(b.Scene.Waiting, seat)
	}
	for _, computer := range b.View.Computers {
		b.Scene.Waiting = append(b.Scene.Waiting, scene.Seat{Name: b.Name(computer), Hands: []scene.Hand{{Stake: b.View.Matched}}})
	}
}

func (b *Builder) addQueue() {
	first := b.Record.Queue[:min(len(b.Record.Queue), crowdListed)]
	b.Tx.Fetch(format.Each(first, func(q tables.Queued) string { return bank.PlayerKey(q.Player) })...)
	for _, waiting := range first {
		// Someone may have had themselves forgotten meanwhile.
		if name := b.Name(waiting.Player); name != "" {
			b.Scene.Queue = append(b.Scene.Queue, name)
		}
	}
	b.Scene.Queued = len(b.Record.Queue)
	if b.Scene.Queued > 0 {
		b.AddLink("button.solo", "solo "+string(b.Record.Game), chat.Diverts)
	}
}

// addHost says how far a hosted table has come, and has the bet buttons ask for the mode that is hosted.
func (b *Builder) addHost() {
	host := b.Record.Host
	if host == nil || host.Lapsed(b.Tx.Now) {
		return
	}
	b.Mode = host.Mode
	b.Scene.Host = &scene.Host{Round: host.Dealt, Rounds: host.Rounds, Asleep: host.Slept != 0, Paused: host.Paused}
	if b.View.Phase == games.Idle || b.View.Phase == games.Betting {
		b.Scene.Host.Round++
		b.Scene.Host.Dozing = b.View.Phase == games.Idle && host.Empty == tables.SleepAfter-1
	}
}

// AddStackBets adds the buttons that bet from a contest's stack.
func (b *Builder) AddStackBets(least games.Chips) {
	b.MinBet, b.MaxBet = least, games.MaxChips
	b.Scene.MinBet = least
	spot := b.Info.DefaultSpot
	b.Scene.Bets = [][]chat.Button{{
		b.BetButton(b.Lang.Say("button.min")+" "+b.Lang.Chips(least), spot, "min", least),
		b.BetButton(b.Lang.Say("button.half"), spot, "half", 0),
		b.BetButton(b.Lang.Say("button.all"), spot, "all", 0),
	}}
	b.Amounts = []games.Chips{2 * least, 3 * least}
	// Where a bet holds several times its amount, a fixed amount is soon more than a stack can cover.
	if b.View.Cover == 1 {
		b.Scene.Bets = append(b.Scene.Bets, b.WagerButtons(spot, b.Amounts...))
	}
}
