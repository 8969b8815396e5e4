package view

import (
	"slices"
	"strconv"

	"croupier/games"
	"croupier/games/tournament"
	"croupier/internal/bot/chat"
	"croupier/internal/bot/internal/settings"
	"croupier/internal/bot/internal/state"
)

func (d *drawing) drawTerms() {
	config := d.contest.Config
	d.Say("tournament.terms", config.Hands, config.Stack, config.BuyIn)
	if cuts := d.contest.CutHands(); len(cuts) > 0 {
		d.Say("tournament.cuts", Join(cuts, ", ", strconv.Itoa))
	}
	d.Say("tournament.pool", d.contest.Pool())
	d.Say("tournament.entrants", len(d.contest.Entrants), config.Seats,
		Join(d.contest.Entrants, ", ", func(e tournament.Entrant) string { return d.name(e.Player) }))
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
	if slices.Contains(d.contest.CutHands(), d.handNumber()) {
		d.Say("tournament.cut-now")
	}
}

func (d *drawing) drawHandStandings() {
	for _, standing := range d.contest.Standings() {
		if seat := d.view.Seat(standing.Player); seat != nil {
			place := Place(standing.Place)
			if standing.Out {
				place = d.Lang.Say("tournament.out", standing.Place)
			}
			d.drawSeatResult(place, *seat, standing.Stack)
		}
	}
}

// TournamentNews draws the start, the end or the cancellation of a tournament, whichever stage it is in.
func TournamentNews(s *settings.Settings, table *state.Table, lobbyClosed bool, balance func(games.Player) games.Chips) chat.Message {
	d := newDrawing(s, table, games.View{})
	switch d.contest.Stage {
	case tournament.Finished:
		d.Say("tournament.finished", table.Game.Key(), d.contest.Pool())
		for _, standing := range d.contest.Standings() {
			d.Add(Place(standing.Place) + Bold(d.name(standing.Player)) + " · " + standing.Stack.String())
			if standing.Prize > 0 {
				d.Add(Indent + d.Lang.Say("tournament.prize", standing.Prize, balance(standing.Player)))
			}
		}
	case tournament.Cancelled:
		if lobbyClosed {
			d.Say("tournament.too-few", tournament.MinEntrants)
		}
		d.Say("tournament.cancelled")
	default:
		d.Say("tournament.started", table.Game.Key())
		d.drawTerms()
	}
	return chat.Message{Text: d.String()}
}
