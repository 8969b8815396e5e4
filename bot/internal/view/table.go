// Package view builds the scene of a table, inside a transaction. It asks the table's game for whatever is
// particular to that game.
package view

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/format"
	"croupier/bot/internal/game"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
)

// builder is one scene being built.
type builder struct {
	game.Moment
	tx    *state.Tx
	table *state.Table
	game  game.Game
	scene *scene.Table
}

func newBuilder(tx *state.Tx, table *state.Table, view games.View) *builder {
	played, lang, rules := tx.Games.Find(table.Game), tx.Lang(), tx.Settings()
	b := &builder{
		tx:    tx,
		table: table,
		game:  played,
		scene: &scene.Table{Language: lang.Tag, Pictured: !rules.TextTables, Game: lang.Say(table.Game.Title()), Round: view.Round + 1},
		Moment: game.Moment{
			Lang:         lang,
			Info:         played.Info(),
			Table:        table.Own,
			View:         view,
			InTournament: table.Tournament != nil,
			// The live page shows results too, and has pictures whatever the chat has.
			Pictured: !rules.TextTables || tx.Door != nil,
			Hints:    rules.Hints,
			MinBet:   rules.MinBet,
			MaxBet:   rules.MaxBet,
			Amounts:  game.UsualAmounts(rules.MinBet, rules.MaxBet),
			// A private table deals at the first bet, and a sealed one is the player's last word.
			Adds: table.Tournament == nil && !table.Private,
			Tie:  parse.Button{Table: string(table.Slot), Round: view.Round},
		},
	}
	if b.InTournament {
		b.addTerms()
	}
	b.addHost()
	return b
}

// Table returns the scene of a table as it stands.
func Table(tx *state.Tx, table *state.Table) *scene.Table {
	b := newBuilder(tx, table, table.View())
	b.addTable()
	if door, open := DoorButton(tx, table.Place); open && b.scene.Stage != scene.Over {
		b.scene.Actions = append(b.scene.Actions, door)
	}
	return b.scene
}

func (b *builder) addTable() {
	switch {
	case b.InTournament:
		b.addTournament()
		return
	case b.View.Phase == games.Playing:
		b.addPlay()
	default:
		b.addBetting()
	}
	b.addQueue()
	b.dress()
}

// dress adds what is particular to the game.
func (b *builder) dress() {
	b.game.Dress(b.scene, b.Moment)
	b.addWelcome()
}

// addWelcome tells a novice what the game is about. Before the deal, anyone may want the rules.
func (b *builder) addWelcome() {
	// A round with decisions has said it by the time of its result.
	said := b.scene.Stage == scene.Settled && len(b.Info.Moves) > 0 && len(b.Info.Modes) == 0
	if b.table.Novice && b.Info.Goal != "" && !said {
		b.scene.Goal = b.Lang.Say(b.Info.Goal)
	}
	if b.table.Novice || b.scene.Stage == scene.Empty || b.scene.Stage == scene.Betting {
		b.scene.Actions = append(b.scene.Actions, game.Link(b.Lang.Say("button.rules"), "rules "+string(b.table.Game)))
	}
}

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
	if door, open := DoorButton(tx, table.Place); open {
		b.scene.Actions = append(b.scene.Actions, door)
	}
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
	again := "again lo=" + game.TypeAmount(least) + " hi=" + game.TypeAmount(most)
	if b.Info.Unusual(b.View.Mode) {
		again += " " + b.View.Mode
	}
	shown := format.Join(slices.Compact([]games.Chips{least, most}), "–", games.Chips.String)
	button := b.Button(b.Lang.Say("button.again")+" "+shown, again)
	button.Colour = chat.Green
	b.scene.Actions = append(b.scene.Actions, button)
}

func (b *builder) addAction(label text.Key, command string, colour chat.Colour) {
	button := b.Button(b.Lang.Say(label), command)
	button.Colour = colour
	b.scene.Actions = append(b.scene.Actions, button)
}

func (b *builder) addMode(mode string) {
	if b.Info.Unusual(mode) {
		b.scene.Mode = b.Lang.Say(game.ModeKey(mode))
	}
}

func (b *builder) addDeadline(at state.Instant) {
	b.scene.Closes = b.tx.Local(at)
	b.scene.Zone = b.tx.Settings().Zone
	b.scene.Seconds = int(max(1, (at-b.tx.Now+999)/1000))
}

// addClock adds the first deadline of the open decisions.
func (b *builder) addClock() {
	var first state.Instant
	for _, clock := range b.table.Clocks {
		first = state.Earlier(first, b.deadline(clock, b.tx.Settings().DecisionTime))
	}
	if first != 0 {
		b.addDeadline(first)
	}
}

// deadline returns when a clock runs out. One that has not been shown starts with this scene.
func (b *builder) deadline(clock state.Clock, allowed settings.Seconds) state.Instant {
	if clock.Unshown != 0 {
		return b.tx.Now.Add(allowed.Duration())
	}
	return clock.Deadline
}

// name returns a player's name, which a crowded table does not keep.
func (b *builder) name(player games.Player) string {
	if name, kept := b.table.Names[player]; kept {
		return name
	}
	return b.tx.Wallets().Of(player).Name
}
