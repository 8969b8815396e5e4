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
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/games"
	"croupier/internal/markup"
)

// board is one table being published: what everyone is sent, and what each viewer's part is made from.
type board struct {
	tx     *state.Tx
	table  *tables.Table
	moment game.Moment
	scene  *scene.Table
	// spots are those of each offer. Every viewer's part keeps them, so it is spared the rest.
	spots  [][]games.Spot
	public json.RawMessage
	// private says that the channel is one person's chat with the bot.
	private bool
	// contest is nil at an ordinary table. Planned is as in its game.ContestSlot.
	contest Contest
	planned bool
}

func newBoard(tx *state.Tx, table *tables.Table, private bool) *board {
	b := &board{tx: tx, table: table, private: private}
	b.scene, b.moment = scenebuilder.Live(tx, table)
	b.contest, _ = table.Contest.(Contest)
	offers := b.offers()
	b.spots = spotsOf(offers)
	shown := Board{
		Slot:     table.Slot,
		Title:    b.scene.Game,
		Hidden:   !table.Busy() && !tx.Settings().Offers(table.Game),
		Busy:     table.Busy(),
		Revision: table.Revision,
		Between:  slices.Contains([]scene.Stage{scene.Empty, scene.Betting, scene.SealedBets, scene.Over}, b.scene.Stage),
		Scene:    withoutButtons(b.scene),
		Clock:    b.clock(),
		Offers:   offers,
	}
	// The page counts down by itself.
	shown.Scene.Prompt = ""
	if slot := tx.ContestSlot(string(table.Slot)); slot != nil {
		b.planned = slot.Planned
		shown.Title = tx.Lang().Say(slot.Title)
		shown.Hidden = private || slot.Planned && !table.Busy()
		shown.Blocks = tx.Writer().Draw(b.scene, caption.Essentials).Page()
	} else {
		shown.Links = []chat.Button{game.Link(tx.Lang().Say(rulesLink.label), rulesLink.command+" "+string(table.Game))}
	}
	b.public = encode(&shown)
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
