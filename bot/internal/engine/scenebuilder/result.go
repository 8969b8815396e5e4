package scenebuilder

import (
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// Result returns the scene of a settled round at an ordinary table, with each player's new balance.
func Result(tx *state.Tx, table *state.Table, settled games.View) *scene.Table {
	b := newBuilder(tx, table, settled)
	b.addSettled()
	for i, seat := range settled.Seats {
		b.scene.Seats[i].Chips = tx.Wallets().Of(seat.Player).Balance
	}
	b.addAgain()
	b.dress()
	b.scene.Everyone = slices.Clone(b.scene.Seats)
	b.sumUpResult()
	b.addDoor()
	// The next round's own message follows at once, with the buttons that bet.
	if host := b.scene.Host; host != nil && host.Round != host.Rounds {
		b.scene.Bets = nil
	}
	return b.scene
}

func (b *builder) addSettled() {
	b.scene.Stage = scene.Settled
	b.scene.ShoeEnded = b.View.ShoeEnded
	b.addRound()
}

// addAgain ties the result's buttons to the round after it. One button repeats each player's own bet, so it
// shows the range of them.
func (b *builder) addAgain() {
	b.Tie.Round++
	var stakes []games.Chips
	for _, seat := range b.View.Seats {
		last := games.Entry{Wagers: b.tx.Wallets().Of(seat.Player).LastWagers[b.table.Game]}
		stakes = append(stakes, max(last.Total(), games.Chip))
	}
	least, most := slices.Min(stakes), slices.Max(stakes)
	label := b.Lang.Say("button.again") + " " + writeRange(least, most)
	switch {
	case b.Info.Unusual(b.View.Mode), b.table.Private:
		b.Mode = b.View.Mode
	case b.Info.Unusual(b.Mode):
		// The heading has the mode that was played, which is not the one that the button opens.
		label += game.CostMark + b.Lang.Say(game.ModeKey(b.Mode))
	}
	again := "again lo=" + game.TypeAmount(least) + " hi=" + game.TypeAmount(most) + " " + b.Mode
	button := b.StakeButton(label, strings.TrimSpace(again), most)
	button.Colour = chat.Green
	b.scene.Actions = append(b.scene.Actions, button)
}

// writeRange writes the amounts of a button that stands for a different one for each player.
func writeRange(least, most games.Chips) string {
	return format.Join(slices.Compact([]games.Chips{least, most}), "–", games.Chips.String)
}
