// Package scenebuilder builds the scene of a table, inside a transaction. It asks the table's game for whatever is
// particular to that game.
package scenebuilder

import (
	"cmp"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
)

// Builder is one scene being built.
type Builder struct {
	game.Moment
	Tx     *state.Tx
	Record *tables.Table
	Scene  *scene.Table
	game   game.Game
	// Live says that the scene is the live page's, and no chat's.
	Live bool
	// forPage leaves out the bets, the moves and their prompt, since the page gives each viewer their own.
	forPage bool
}

// Presenter is what a scene needs of a game.Contest.
type Presenter interface {
	// Begin adds what every scene of the contest has, and Present adds the contest as it stands.
	Begin(*Builder)
	Present(*Builder)
}

// New starts the scene of a view of a table. It is written in phrases, so that it can be kept and shown to anyone.
func New(tx *state.Tx, table *tables.Table, view games.View) *Builder {
	return newIn(tx.Catalog.Neutral(), tx, table, view)
}

// newIn is New for a scene whose readers' language is known.
func newIn(lang *text.Language, tx *state.Tx, table *tables.Table, view games.View) *Builder {
	played, rules := tx.Games.Find(table.Game), tx.Settings()
	b := &Builder{
		Tx:     tx,
		Record: table,
		game:   played,
		Scene: &scene.Table{
			Language: lang.Tag,
			Pictured: !rules.TextTables,
			Game:     lang.Say(table.Game.Title()),
			Round:    view.Round + 1,
			Solo:     table.InView() && table.Contest == nil,
		},
		Moment: game.Moment{
			Lang:      lang,
			Info:      played.Info(),
			Table:     table.Own,
			View:      view,
			InContest: table.Contest != nil,
			// The live page shows results too, and has pictures whatever the chat has.
			Pictured: !rules.TextTables || tx.Door != nil,
			Novice:   table.Novice,
			Hints:    rules.Hints,
			MinBet:   rules.MinBet,
			MaxBet:   rules.MaxBet,
			Amounts:  game.UsualAmounts(rules.MinBet, rules.MaxBet),
			// Someone alone is dealt at their first bet, and a tournament's sealed bet cannot be added to.
			Adds:  table.Contest == nil && !table.Private && table.LonePlayer(tx) == "",
			Cover: table.View().Cover,
			Tie:   parse.Button{Table: string(table.Slot), Round: view.Round},
		},
	}
	if table.InView() {
		b.Tie.View, b.Tie.Round = table.Place.Topic, table.Turn()
	}
	if b.InContest {
		table.Contest.(Presenter).Begin(b)
	} else {
		b.Mode = cmp.Or(view.WaitingMode, view.UsualMode)
	}
	b.addHost()
	b.fitAmounts()
	return b
}

// Table returns the scene of a table as it stands.
func Table(tx *state.Tx, lang *text.Language, table *tables.Table) *scene.Table {
	b := newIn(lang, tx, table, table.View())
	b.addTable()
	if b.Scene.Stage != scene.Over {
		b.addDoor()
	}
	return b.Scene
}

func (b *Builder) addTable() {
	if b.InContest {
		b.Record.Contest.(Presenter).Present(b)
		return
	}
	if b.View.Phase == games.Playing {
		b.AddPlay()
	} else {
		b.addBetting()
	}
	b.addQueue()
	b.Dress()
}

// Dress adds what is particular to the game.
func (b *Builder) Dress() {
	b.game.Dress(b.Scene, b.Moment)
	b.fitButtons()
	b.addWelcome()
}

// AddAction adds a button that goes stale with the round.
func (b *Builder) AddAction(label text.Key, command string, role chat.Role) {
	b.Scene.Actions = append(b.Scene.Actions, b.Button(b.Lang.Say(label), command).As(role))
}

// AddLink adds a button that works at any time.
func (b *Builder) AddLink(label text.Key, command string, role chat.Role) {
	b.Scene.Actions = append(b.Scene.Actions, game.Link(b.Lang.Say(label), command).As(role))
}

func (b *Builder) addMode(mode string) {
	if b.Info.Unusual(mode) {
		b.Scene.Mode = b.Lang.Say(game.ModeKey(mode))
	}
}

// Name returns a player's name, which a crowded table does not keep.
func (b *Builder) Name(player games.Player) string {
	if player.IsComputer() {
		return bank.ComputerName(b.Lang, player)
	}
	if name, kept := b.Record.Names[player]; kept {
		return name
	}
	return bank.In(b.Tx).Name(player)
}

// DateArg gives a message its "date", in the community's zone and the message's own language.
func DateArg(tx *state.Tx, at state.Instant) text.Arg {
	return text.Var("date", caption.Date(tx.Catalog.Neutral(), tx.Local(at)))
}
