package felt

import (
	"strconv"

	"croupier/bot/internal/format"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/text"
)

// tournament adds the stages that only a tournament has.
func (p *page) tournament(table *scene.Table) {
	if table.Stage == scene.SealedBets {
		p.sealedBets(table)
		return
	}
	terms := table.Tournament
	title := p.lang.Say("picture.tournament", text.Var("game", table.Game))
	switch table.Stage {
	case scene.Lobby, scene.Started:
		p.header(title, p.lang.Say("tournament.entrants", text.Count(len(table.Seats)), text.Var("seats", terms.Most)))
		p.banner(p.lang.Say(text.Either(table.Stage == scene.Lobby, "picture.join", "picture.begun")))
		p.terms(terms)
		var rows []scene.Row
		for _, seat := range table.Seats {
			rows = append(rows, scene.Row{Name: seat.Name, Value: terms.Stack.String()})
		}
		p.rows(rows)
	case scene.Finished:
		p.header(title, p.lang.Say("tournament.pool", text.Var("pool", terms.Pool)))
		p.finalStandings(table.Seats)
	default:
		p.header(title, "")
		p.dealer(scene.Hand{Hidden: 2}, 92)
		p.banner(p.lang.Say("picture.no-tournament"))
	}
}

func (p *page) terms(terms *scene.Tournament) {
	p.note(p.lang.Say("tournament.terms", text.Count(terms.Hands), text.Var("stack", terms.Stack), text.Var("buyin", terms.BuyIn)), white)
	if len(terms.Cuts) > 0 {
		p.note(p.lang.Say("tournament.cuts", text.Var("hands", p.lang.List(format.Each(terms.Cuts, strconv.Itoa)))), soft)
	}
	p.note(p.lang.Say("tournament.pool", text.Var("pool", terms.Pool)), gold)
}

func (p *page) sealedBets(table *scene.Table) {
	p.invitation(table)
	p.note(p.lang.Say("picture.least", text.Var("least", table.MinBet)), soft)
	if table.Tournament.CutNow {
		p.note(p.lang.Say("tournament.cut-now"), loss)
	}
	var rows []scene.Row
	for _, seat := range table.Seats {
		state := p.lang.Say(text.Either(seat.Awaited, "picture.deciding", "picture.ready"))
		rows = append(rows, scene.Row{Name: seat.Name, Detail: state, Value: seat.Chips.String(), Marked: seat.Awaited})
	}
	p.rows(rows)
}

func (p *page) finalStandings(seats []scene.Seat) {
	var rows []scene.Row
	var winners []string
	for at, seat := range seats {
		row := scene.Row{Place: seat.Standing.Place, Name: seat.Name, Value: seat.Chips.String(), Marked: seat.Standing.Place == 1}
		if seat.Standing.Prize > 0 {
			row.Detail = p.lang.Say("picture.prize", text.Var("prize", seat.Standing.Prize))
		}
		if row.Marked {
			winners = append(winners, p.name(seat.Name, at))
		}
		rows = append(rows, row)
	}
	if len(winners) == 1 {
		p.banner(p.lang.Say("picture.champion", text.Var("name", winners[0])))
	} else {
		p.banner(p.lang.Say("picture.shared", text.Count(len(winners))))
	}
	p.rows(rows)
}
