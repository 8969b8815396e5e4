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
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/internal/markup"
)

// board is one table being published in one language: what its readers are sent, and what each viewer's part is made from.
type board struct {
	tx     *state.Tx
	slot   *slot
	table  *tables.Table
	moment game.Moment
	scene  *scene.Table
	// spots are those of each offer. Every viewer's part keeps them, so it is spared the rest.
	spots  [][]games.Spot
	public json.RawMessage
	// private says that the table is in one person's chat with the bot, or in their private view.
	private bool
	// contest is nil at an ordinary table. Planned is as in its game.ContestSlot.
	contest Contest
	planned bool
	// ownTime, if set, is shown in place of an idle contest.
	ownTime OwnTime
	// displaced, if set, is open too, but a live contest or its final standings have the tab.
	displaced OwnTime
	borrowed  borrowed
}

func newBoard(tx *state.Tx, lang *text.Language, at *slot, table *tables.Table, privateChat bool) *board {
	b := &board{tx: tx, slot: at, table: table, private: privateChat || table.InView()}
	b.scene, b.moment = scenebuilder.Live(tx, lang, table)
	b.contest, _ = table.Contest.(Contest)
	offers := b.offers()
	b.spots = spotsOf(offers)
	shown := Board{
		Title:    b.scene.Game,
		Hidden:   !table.Busy() && !tx.Settings().Offers(table.Game),
		Busy:     table.Busy(),
		Revision: table.Revision,
		Between:  slices.Contains([]scene.Stage{scene.Empty, scene.Betting, scene.SealedBets, scene.Over}, b.scene.Stage),
		Scene:    forPage(lang, b.scene),
		Deck:     b.scene.Deck(),
		Clock:    b.clock(),
		Offers:   offers,
		Links:    b.links(),
	}
	shown.Slot, shown.View = at.tab()
	shown.Shuffles = ShufflesOf(tx, table)
	// The page counts down by itself.
	shown.Scene.Prompt = ""
	if slot := tx.ContestSlot(string(table.Slot)); slot != nil {
		b.planned = slot.Planned
		shown.Title = lang.Say(slot.Title)
		shown.Hidden = privateChat && !slot.Personal || slot.Planned && !table.Busy()
		shown.Blocks = draw(tx, b.scene).Page()
	}
	var open OwnTime
	if open, b.borrowed = ownTimeAt(tx, at, table); open != nil && (table.Busy() || hasEndedSince(tx, at, open.Opened())) {
		b.displaced = open
	} else if open != nil {
		b.ownTime = open
		// An earlier contest's result gives way to it.
		shown.Blocks, shown.Between = open.Standings(lang).Page(), false
	}
	if table.InView() {
		shown.Title = lang.Say("view.tab")
		// A finished run still has a deadline, at which it is cleared away.
		shown.Busy = b.moment.View.Awaits(table.Owner)
	}
	b.public = encode(&shown)
	return b
}

// links returns those of Me's links that are about this table in particular.
func (b *board) links() []chat.Button {
	about := func(general link, subject string) chat.Button {
		return b.slot.bind(game.Link(b.moment.Lang.Say(general.label), general.command+" "+subject))
	}
	played := string(b.table.Game)
	switch {
	case b.planned:
		return nil
	case b.table.Contest != nil && !b.table.InView():
		// A channel's contest has shuffles of its own, under its slot's name.
		return []chat.Button{about(fairLink, string(b.table.Slot))}
	default:
		return []chat.Button{about(rulesLink, played), about(fairLink, played)}
	}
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

// notesOf returns what a scene has to tell its viewer, apart from the round. The lesson of a decision is too long to
// be among them.
func notesOf(lang *text.Language, table *scene.Table) []string {
	notes := slices.Clone(table.Notes)
	switch {
	case len(table.Lesson) == 0, table.Stage == scene.Playing:
	case table.Stage == scene.Settled:
		// The chat's lesson ends with the commands to type next.
		notes = append(notes, lang.Say("lesson.done-page"))
	default:
		notes = append(notes, table.Lesson...)
	}
	if host := table.Host; host != nil && host.Asleep && !host.Paused && table.Stage == scene.Empty {
		notes = append(notes, lang.Say("host.asleep-page"))
	}
	return format.Each(notes, markup.Strip)
}

// forPage returns a scene with no buttons and no markup.
func forPage(lang *text.Language, table *scene.Table) *scene.Table {
	bare := *table
	bare.Bets, bare.Moves, bare.Actions = nil, nil, nil
	bare.Verdict = markup.Strip(bare.Verdict)
	bare.Goal = markup.Strip(bare.Goal)
	bare.Notes, bare.Lesson = notesOf(lang, table), nil
	if table.Stage == scene.Playing {
		bare.Lesson = format.Each(table.Lesson, markup.Strip)
	}
	bare.Cheers = slices.Clone(bare.Cheers)
	for at, cheer := range bare.Cheers {
		bare.Cheers[at].Words = markup.Strip(cheer.Words)
	}
	return &bare
}

// draw writes a scene without its notes, which the page shows by themselves: a table's stay in view under its last result.
// It leaves out the commitments too, since the page checks those itself.
func draw(tx *state.Tx, table *scene.Table) *caption.Drawing {
	bare := *table
	bare.Notes, bare.Lesson, bare.Shuffles = nil, nil, nil
	return tx.Writer().Draw(&bare, caption.Essentials)
}

// lines says a scene in words. A line with a countdown is left out, since it would stand still.
func lines(drawn *caption.Drawing) (said []string) {
	for line := range strings.Lines(drawn.String()) {
		if !strings.ContainsRune(line, rune(markup.Countdown)) {
			said = append(said, strings.TrimSpace(markup.Strip(drawn.Lang.WithoutCommands(line))))
		}
	}
	return said
}
