// Package scenebuilder builds the scene of a table, inside a transaction. It asks the table's game for whatever is
// particular to that game.
package scenebuilder

import (
	"cmp"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/output/scene"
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
		scene: &scene.Table{
			Language: lang.Tag,
			Pictured: !rules.TextTables,
			Game:     lang.Say(table.Game.Title()),
			Round:    view.Round + 1,
		},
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
			// A private table deals at the first bet, and a tournament's sealed bet cannot be added to.
			Adds:  table.Tournament == nil && !table.Private,
			Cover: table.View().Cover,
			Tie:   parse.Button{Table: string(table.Slot), Round: view.Round},
		},
	}
	if b.InTournament {
		b.addTerms()
	} else {
		b.Mode = cmp.Or(view.WaitingMode, view.UsualMode)
	}
	b.addHost()
	b.fitAmounts()
	return b
}

// Table returns the scene of a table as it stands.
func Table(tx *state.Tx, table *state.Table) *scene.Table {
	b := newBuilder(tx, table, table.View())
	b.addTable()
	if b.scene.Stage != scene.Over {
		b.addDoor()
	}
	return b.scene
}

func (b *builder) addTable() {
	if b.InTournament {
		b.addTournament()
		return
	}
	if b.View.Phase == games.Playing {
		b.addPlay()
	} else {
		b.addBetting()
	}
	b.addQueue()
	b.dress()
}

// dress adds what is particular to the game.
func (b *builder) dress() {
	b.game.Dress(b.scene, b.Moment)
	b.fitButtons()
	b.addWelcome()
}

// addWelcome tells a novice what the game is about. Before the deal, anyone may want the rules.
func (b *builder) addWelcome() {
	// In a game whose every round has decisions, the table said it while they were made.
	said := b.scene.Stage == scene.Settled && len(b.Info.Moves) > 0 && len(b.Info.Modes) == 0
	switch {
	case !b.table.Novice || said:
		b.scene.Goal = ""
	case b.scene.Goal == "" && b.Info.Goal != "":
		// A game that offers other moves than its usual ones has explained those instead.
		b.scene.Goal = b.Lang.Say(b.Info.Goal)
	}
	if b.table.Novice || b.scene.Stage == scene.Empty || b.scene.Stage == scene.Betting {
		b.addLink("button.rules", "rules "+string(b.table.Game))
	}
}

// addAction adds a button that goes stale with the round.
func (b *builder) addAction(label text.Key, command string, colour chat.Colour) {
	button := b.Button(b.Lang.Say(label), command)
	button.Colour = colour
	b.scene.Actions = append(b.scene.Actions, button)
}

// addLink adds a button that works at any time.
func (b *builder) addLink(label text.Key, command string) {
	b.scene.Actions = append(b.scene.Actions, game.Link(b.Lang.Say(label), command))
}

func (b *builder) addMode(mode string) {
	if b.Info.Unusual(mode) {
		b.scene.Mode = b.Lang.Say(game.ModeKey(mode))
	}
}

// name returns a player's name, which a crowded table does not keep.
func (b *builder) name(player games.Player) string {
	if name, kept := b.table.Names[player]; kept {
		return name
	}
	return b.tx.Wallets().Of(player).Name
}
