package render

import (
	"strconv"
	"time"

	"croupier/bot/internal/format"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/text"
)

// drawTournament draws the stages that only a tournament has.
func (d *drawing) drawTournament() {
	switch d.Stage {
	case scene.Lobby:
		d.Say("tournament.lobby", text.Var("game", d.Game))
		d.drawTerms()
		d.Say("tournament.starts", When(d.Lang, d.Table), text.Var("time", d.Closes.Format(time.TimeOnly)), text.Var("zone", d.Zone))
	case scene.Started:
		d.Say("tournament.started", text.Var("game", d.Game))
		d.drawTerms()
	case scene.SealedBets:
		d.drawSealedBets()
	case scene.Finished:
		d.drawFinalStandings()
	case scene.Undersubscribed:
		d.Say("tournament.too-few", text.Count(d.Tournament.Least))
	case scene.Cancelled:
		d.Say("tournament.cancelled")
	default:
		d.Say("tournament.none")
	}
}

func (d *drawing) drawTerms() {
	terms := d.Tournament
	d.Say("tournament.terms", text.Count(terms.Hands), text.Var("stack", terms.Stack), text.Var("buyin", terms.BuyIn))
	if len(terms.Cuts) > 0 {
		d.Say("tournament.cuts", text.Var("hands", d.Lang.List(format.Each(terms.Cuts, strconv.Itoa))))
	}
	d.Say("tournament.pool", text.Var("pool", terms.Pool))
	d.Say("tournament.entrants", text.Count(len(d.Seats)), text.Var("seats", terms.Most))
	if len(d.Seats) > 0 {
		d.Add(d.Lang.List(format.Each(d.Seats, func(seat scene.Seat) string { return d.name(seat) })))
	}
}

func (d *drawing) drawSealedBets() {
	d.heading()
	for _, seat := range d.Seats {
		d.Add(turnMark(seat) + d.name(seat) + " · " + seat.Chips.String())
	}
	d.Say("tournament.bet", text.Var("least", d.MinBet), When(d.Lang, d.Table))
	if d.Tournament.Cover > 1 {
		d.Say("tournament.cover", text.Count(d.Tournament.Cover))
	}
	if d.Tournament.CutNow {
		d.Say("tournament.cut-now")
	}
}

func (d *drawing) drawFinalStandings() {
	d.Say("tournament.finished", text.Var("game", d.Game), text.Var("pool", d.Tournament.Pool))
	for _, seat := range d.Seats {
		standing := seat.Standing
		d.Add(d.place(standing) + format.Bold(d.name(seat)) + " · " + seat.Chips.String() + d.exitNote(standing))
		if standing.Prize > 0 {
			d.Add(format.Indent + d.Lang.Say("tournament.prize", text.Var("prize", standing.Prize), text.Var("balance", standing.Wallet)))
		}
	}
}

// place is empty outside a tournament.
func (d *drawing) place(standing scene.Standing) string {
	switch {
	case standing.Place == 0:
		return ""
	case standing.Out:
		return d.Lang.Say("tournament.out", text.Var("place", standing.Place))
	default:
		return format.Place(standing.Place)
	}
}

func (d *drawing) exitNote(standing scene.Standing) string {
	switch {
	case standing.Left:
		return " " + d.Lang.Say("tournament.note-left")
	case standing.OutAfter > 0:
		return " " + d.Lang.Say("tournament.note-out", text.Var("hand", standing.OutAfter))
	default:
		return ""
	}
}
