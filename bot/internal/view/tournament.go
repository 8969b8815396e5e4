package view

import (
	"slices"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/state"
	"croupier/games"
	"croupier/games/tournament"
)

func (d *drawing) drawTerms() {
	config := d.contest.Config
	d.Say("tournament.terms", config.Hands, config.Stack, config.BuyIn)
	if cuts := d.contest.CutHands(); len(cuts) > 0 {
		d.Say("tournament.cuts", Join(cuts, Comma(d.Lang), strconv.Itoa))
	}
	d.Say("tournament.pool", d.contest.Pool())
	d.Say("tournament.entrants", len(d.contest.Entrants), config.Seats)
	if len(d.contest.Entrants) > 0 {
		d.Add(Join(d.contest.Entrants, Comma(d.Lang), func(e tournament.Entrant) string { return d.name(e.Player) }))
	}
}

func (d *drawing) drawLobby() {
	d.Say("tournament.lobby", d.table.Game.Key())
	d.drawTerms()
	d.Say("tournament.starts", d.table.Closes.Time().In(d.settings.Location()).Format("15:04:05"), d.settings.Zone)
}

func (d *drawing) drawSealedBets() {
	d.heading("")
	for _, standing := range d.contest.Standings() {
		if standing.Out {
			continue
		}
		mark := "✅ "
		if d.view.Awaits(standing.Player) {
			mark = "⏳ "
		}
		d.Add(mark + d.name(standing.Player) + " · " + standing.Stack.String())
	}
	d.Say("tournament.bet", d.contest.MinimumBet(), int(d.settings.DecisionTime))
	if d.view.Cover > 1 {
		d.Say("tournament.cover", int(d.view.Cover))
	}
	if len(d.view.Seats) > tournament.MinEntrants && slices.Contains(d.contest.CutHands(), d.handNumber()) {
		d.Say("tournament.cut-now")
	}
}

func (d *drawing) drawHandStandings() {
	for _, standing := range d.contest.Standings() {
		if seat := d.view.Seat(standing.Player); seat != nil {
			place := Place(standing.Place)
			if standing.Out && d.contest.Open() {
				place = d.Lang.Say("tournament.out", standing.Place)
			}
			d.drawSeatResult(place, *seat, standing.Stack)
		}
	}
}

// exitNote explains a place that the stack alone does not.
func (d *drawing) exitNote(standing tournament.Standing) string {
	switch entrant := d.contest.Entrant(standing.Player); {
	case entrant.Left:
		return " " + d.Lang.Say("tournament.note-left")
	case standing.Out && entrant.Lasted < max(d.contest.Played, d.contest.Config.Hands):
		return " " + d.Lang.Say("tournament.note-out", entrant.Lasted)
	default:
		return ""
	}
}

// TournamentNews draws the start, the end or the cancellation of a tournament, whichever stage it is in.
func TournamentNews(tx *state.Tx, table *state.Table, lobbyClosed bool) chat.Message {
	d := newDrawing(tx, table, games.View{})
	switch d.contest.Stage {
	case tournament.Finished:
		d.Say("tournament.finished", table.Game.Key(), d.contest.Pool())
		for _, standing := range d.contest.Standings() {
			d.Add(Place(standing.Place) + Bold(d.name(standing.Player)) + " · " + standing.Stack.String() + d.exitNote(standing))
			if standing.Prize > 0 {
				d.Add(Indent + d.Lang.Say("tournament.prize", standing.Prize, tx.Player(standing.Player).Balance))
			}
		}
	case tournament.Cancelled:
		if lobbyClosed {
			d.Say("tournament.too-few", tournament.MinEntrants)
		} else {
			d.Say("tournament.cancelled")
		}
	default:
		d.Say("tournament.started", table.Game.Key())
		d.drawTerms()
	}
	return chat.Message{Text: d.String()}
}
