package live

import (
	"encoding/json"
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/tournament"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/internal/markup"
)

// board is one table being published: what everyone is sent, and what each viewer's part is made from.
type board struct {
	tx     *state.Tx
	table  *tables.Table
	moment game.Moment
	scene  *scene.Table
	// actions are the scene's, which each viewer gets some of.
	actions []chat.Button
	ways    []Offer
	public  json.RawMessage
	// private says that the channel is one person's chat with the bot.
	private bool
}

// slots returns a channel's tables, in the order of their tabs.
func slots(offered game.List) (all []tables.Slot) {
	for _, id := range offered.IDs() {
		all = append(all, tables.Slot(id))
	}
	return append(all, tournament.Slot, tournament.UpcomingSlot)
}

func newBoard(tx *state.Tx, table *tables.Table, private bool) *board {
	b := &board{tx: tx, table: table, private: private}
	b.scene, b.moment = scenebuilder.Live(tx, table)
	b.actions = b.scene.Actions
	b.ways = b.offers()
	shown := Board{
		Slot:     table.Slot,
		Order:    slices.Index(slots(tx.Games), table.Slot),
		Title:    b.scene.Game,
		Hidden:   !table.Busy() && !tx.Settings().Offers(table.Game),
		Busy:     table.Busy(),
		Revision: table.Revision,
		Scene:    withoutButtons(b.scene),
		Clock:    b.clock(),
		Offers:   b.ways,
	}
	// The page counts down by itself.
	shown.Scene.Prompt = ""
	if table.Contest != nil {
		shown.Title = tx.Lang().Say(text.Either(table.Slot == tournament.UpcomingSlot, "live.upcoming", "game.tournament"))
		shown.Hidden = private || table.Slot == tournament.UpcomingSlot && !table.Busy()
		shown.Blocks = tx.Writer().Draw(b.scene, caption.Essentials).Page()
	}
	b.public = encode(shown)
	return b
}

func (b *board) clock() *Clock {
	if b.scene.Stage == scene.Playing || b.scene.Closes.IsZero() {
		return nil
	}
	clock := &Clock{Ends: state.At(b.scene.Closes), Seconds: b.scene.Seconds}
	if b.table.Contest == nil {
		clock.Seconds = max(clock.Seconds, int(b.tx.Settings().BetTime))
	}
	return clock
}

func withoutButtons(table *scene.Table) *scene.Table {
	bare := *table
	bare.Bets, bare.Moves, bare.Actions = nil, nil, nil
	bare.Verdict = markup.Strip(bare.Verdict)
	bare.Goal = markup.Strip(bare.Goal)
	return &bare
}

// lines says a scene in words. A line with a countdown is left out, since it would stand still.
func lines(drawn *caption.Drawing) (said []string) {
	for line := range strings.Lines(drawn.String()) {
		if !strings.ContainsRune(line, rune(markup.Countdown)) {
			said = append(said, strings.TrimSpace(markup.Strip(line)))
		}
	}
	return said
}

func encode[T Board | Result](public T) json.RawMessage {
	encoded, err := json.Marshal(public)
	if err != nil {
		panic(err) // Only a bug can put something in a scene that JSON cannot hold.
	}
	return encoded
}
