package outbox

import (
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

const (
	// standbyTime is how long the chat waits for the live page to show a decision, before it shows that itself.
	standbyTime = 3 * time.Second
	// summaryEvery is how long the rounds on the live page are added up before the chat is told of them.
	summaryEvery = time.Minute
	// maxSummed is how many players a summary lists.
	maxSummed = 15
)

// OnPage reports whether a table's round is played on the live page alone. One that the chat has begun to show
// is shown there to its end.
func OnPage(tx *state.Tx, table *tables.Table, round int) bool {
	if table.Via != tables.ViaPage || tx.Door == nil {
		return false
	}
	screen := Of(tx, table.Place.Chat).Screen(table.Key())
	if screen == nil {
		return true
	}
	shown := screen.Message != "" && screen.Round == round
	promised := screen.Redraw > 0 && !screen.Standby
	return !shown && !promised
}

// Changed has the chat shown a change to a table. If its round is on the live page, the chat is shown only a decision
// that no page has shown within standbyTime.
func Changed(tx *state.Tx, table *tables.Table) {
	if !OnPage(tx, table, table.View().Round) {
		Redraw(tx, table)
		return
	}
	if !table.HasUnshown() {
		cancelRedraw(tx, table)
		return
	}
	box := Of(tx, table.Place.Chat)
	if screen := box.Screen(table.Key()); screen == nil || !screen.Standby {
		Redraw(tx, table)
		screen = box.Screen(table.Key())
		screen.Standby = true
		screen.Retry.At = tx.Now.Add(standbyTime)
	}
}

// addToSummary adds a round to the summary that its chat will get. A tournament's hands move no real chips, and only its
// end is posted.
func addToSummary(tx *state.Tx, table *tables.Table, result *scene.Table) {
	cancelRedraw(tx, table)
	if table.Contest != nil {
		return
	}
	note := openSummary(tx, table.Place)
	note.Tenure = tenureAt(table)
	summary := note.Summary
	summary.Rounds++
	for _, seat := range result.Everyone {
		who := bank.In(tx).Pseudonym(seat.Player)
		switch at := slices.IndexFunc(summary.Players, func(s Summed) bool { return s.Pseudonym == who }); {
		case at >= 0:
			summary.Players[at].Net += seat.Net
			summary.Players[at].Chips = seat.Chips
		case len(summary.Players) < maxSummed:
			name := tx.Lang().Render(seat.Name)
			summary.Players = append(summary.Players, Summed{Pseudonym: who, Name: name, Net: seat.Net, Chips: seat.Chips})
		default:
			summary.More = true
		}
	}
	note.Text = writeSummary(tx.Lang(), summary)
}

// openSummary returns a place's summary that is not yet due. One that is due may be on its way already.
func openSummary(tx *state.Tx, place chat.Place) *Note {
	box := Of(tx, place.Chat)
	for at := range box.Notes {
		if note := &box.Notes[at]; note.Summary != nil && note.Topic == place.Topic && note.Retry.At > tx.Now {
			return note
		}
	}
	note := Note{Summary: &Summary{}, Retry: Retry{At: tx.Now.Add(summaryEvery)}}
	if door, open := scenebuilder.DoorButton(tx, tx.Lang(), place); open {
		note.Buttons = [][]chat.Button{{door}}
	}
	add(tx, place, note, nil)
	keepNewest(tx, place.Chat, maxAnnouncements, isAnnouncement)
	return &box.Notes[len(box.Notes)-1]
}

func writeSummary(lang *text.Language, summary *Summary) string {
	lines := text.Lines{Lang: lang}
	lines.Say("live.summary", text.Count(summary.Rounds))
	for _, player := range summary.Players {
		lines.Say("table.seat-result", text.Name("name", player.Name), text.Var("net", format.Net(player.Net)), text.Var("balance", player.Chips))
	}
	if summary.More {
		lines.Say("live.summary-more")
	}
	return lines.String()
}
