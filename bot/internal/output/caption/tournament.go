package caption

import (
	"strconv"
	"time"

	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

// drawTournament draws the stages that only a tournament has.
func (d *drawing) drawTournament() {
	switch d.Stage {
	case scene.Lobby:
		d.Say("tournament.lobby", text.Var("game", d.Game))
		d.drawTerms()
		d.Say("tournament.starts", When(d.Lang, d.Table), text.Var("time", d.Closes.Format(time.TimeOnly)), text.Var("zone", d.Zone))
	case scene.Announced:
		d.Say("tournament.announced", text.Var("game", d.Game), text.Var("date", Date(d.Lang, d.Closes)), text.Var("zone", d.Zone))
		d.drawTerms()
		d.Say("tournament.enter-early")
	case scene.EntriesMoved:
		d.Say("tournament.moved", text.Var("game", d.Game))
	case scene.FieldPlaying:
		d.drawFieldInPlay()
	case scene.FieldSettled:
		d.drawFieldResult()
	case scene.CommonPlaying:
		d.drawCommonHand()
	case scene.CommonSettled:
		d.drawCommonResult()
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
	if terms.Duplicate {
		d.Say("tournament.duplicate")
	}
	d.Say("tournament.pool", text.Var("pool", terms.Pool))
	d.addIfAny(terms.TitleNote)
	entrants := scene.Roll{Count: len(d.Seats) + terms.Unlisted, Names: format.Each(d.Seats, func(seat scene.Seat) string { return seat.Name })}
	d.Say("tournament.entrants", text.Count(entrants.Count), text.Var("seats", terms.Most))
	if entrants.Count > 0 {
		d.Add(d.roll(entrants))
	}
}

func (d *drawing) drawSealedBets() {
	d.heading()
	d.listField(d.Seats, briefSeats, func(seat scene.Seat) string {
		mark := turnMark(seat)
		if seat.Standing.Away {
			mark = "💤 "
		}
		return mark + d.name(seat.Name) + " · " + seat.Chips.String()
	})
	if d.Tournament.Unlisted > 0 {
		d.drawAwaited()
	}
	d.drawAway()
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
	if d.Tournament.Abandoned {
		d.Say("tournament.abandoned")
	}
	d.addIfAny(d.Tournament.TitleNote)
	for _, seat := range d.Seats {
		standing := seat.Standing
		line := d.place(standing) + format.Bold(d.name(seat.Name)) + " · " + seat.Chips.String()
		if d.detail < briefest {
			line += d.givenAway(standing) + d.exitNote(standing)
			if standing.NoShow {
				line += " " + d.Lang.Say("tournament.note-no-show")
			}
		}
		d.Add(line)
		if standing.Prize > 0 {
			d.Add(format.Indent + d.Lang.Say("tournament.prize", text.Var("prize", standing.Prize), text.Var("balance", standing.Wallet)))
		}
	}
	d.drawMore(d.Tournament.Unlisted)
}

func (d *drawing) givenAway(standing scene.Standing) string {
	if standing.GivenAway == 0 {
		return ""
	}
	return " · " + d.Lang.Say("tournament.given-away", text.Var("chips", standing.GivenAway))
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
