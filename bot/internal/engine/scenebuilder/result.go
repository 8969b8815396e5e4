package scenebuilder

import (
	"slices"
	"strconv"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// Result returns the scene of a settled round at an ordinary table, with each player's new balance.
func Result(tx *state.Tx, table *tables.Table, settled games.View) *scene.Table {
	b := New(tx, table, settled)
	b.AddSettled()
	for i, seat := range settled.Seats {
		if seat.IsComputer() {
			b.Scene.Seats[i].Walletless = true
		} else {
			b.Scene.Seats[i].Chips = bank.In(tx).Of(seat.Player).Balance
		}
	}
	b.addAgain()
	b.Dress()
	b.Scene.Everyone = slices.Clone(b.Scene.Seats)
	b.sumUpResult()
	b.addDoor()
	// The next round's own message follows at once, with the buttons that bet.
	if host := b.Scene.Host; host != nil && host.Round != host.Rounds {
		b.Scene.Bets, b.Scene.Warning = nil, ""
	}
	return b.Scene
}

// AddSettled adds a round that is over.
func (b *Builder) AddSettled() {
	b.Scene.Stage = scene.Settled
	b.Scene.ShoeEnded = b.View.ShoeEnded
	b.addRound()
}

// addAgain ties the result's buttons to the round after it. One button repeats each player's own bet, so it
// shows the range of them.
func (b *Builder) addAgain() {
	b.Tie.Round++
	var stakes []games.Chips
	people := b.View.OfPeople().Seats
	for _, seat := range people {
		last := games.Entry{Wagers: bank.In(b.Tx).Of(seat.Player).LastWagers[b.Record.Game]}
		stakes = append(stakes, max(last.Total(), games.Chip))
	}
	least, most := slices.Min(stakes), slices.Max(stakes)
	label := b.Lang.Say("button.again") + " " + b.writeRange(least, most)
	switch {
	case b.Info.Unusual(b.View.Mode), b.Record.Private:
		b.Mode = b.View.Mode
	case b.Info.Unusual(b.Mode):
		// The heading has the mode that was played, which is not the one that the button opens.
		label += game.CostMark + b.Lang.Say(game.ModeKey(b.Mode))
	}
	again := "again hi=" + game.TypeAmount(most) + " " + b.Mode
	if least < most {
		again += " lo=" + game.TypeAmount(least)
	}
	if computers := len(b.View.Seats) - len(people); computers > 0 {
		again += againstComputers(computers)
	}
	button := b.StakeButton(label, strings.TrimSpace(again), most)
	button.Colour = chat.Green
	b.Scene.Actions = append(b.Scene.Actions, button.As(chat.ForChat))
	if b.View.Unopposed != "" {
		b.offerComputers(most)
	}
}

// offerComputers lets someone who found no opponent play the mode that they had asked for.
func (b *Builder) offerComputers(stake games.Chips) {
	label := b.Lang.Say("button.against-computers") + " " + b.Lang.Chips(stake)
	again := "again hi=" + game.TypeAmount(stake) + " " + b.View.Unopposed + againstComputers(game.OfferedComputers)
	b.Scene.Actions = append(b.Scene.Actions, b.StakeButton(label, again, stake))
}

// againstComputers is terse, since a button has little room for its command.
func againstComputers(count int) string { return " vs=" + strconv.Itoa(count) }

// writeRange writes the amounts of a button that stands for a different one for each player.
func (b *Builder) writeRange(least, most games.Chips) string {
	return format.Join(slices.Compact([]games.Chips{least, most}), "–", b.Lang.Chips)
}
