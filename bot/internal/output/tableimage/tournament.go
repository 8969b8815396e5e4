package tableimage

import (
	"strconv"

	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

// tournament adds the stages that only a tournament has.
func (p *page) tournament(table *scene.Table) {
	terms := table.Tournament
	title := p.lang.Say("picture.tournament", text.Var("game", table.Game))
	switch table.Stage {
	case scene.SealedBets:
		p.sealedBets(table)
	case scene.FieldPlaying, scene.FieldSettled:
		p.fieldRound(table)
	case scene.CommonPlaying:
		p.commonHand(table)
	case scene.CommonSettled:
		p.commonResult(table)
	case scene.Announced:
		p.lobby(table, title, caption.Date(p.lang, table.Closes))
	case scene.Lobby:
		p.lobby(table, title, p.lang.Say("picture.join"))
	case scene.Started:
		p.lobby(table, title, p.lang.Say("picture.begun"))
	case scene.EntriesMoved:
		p.header(title, "")
		p.banner(p.lang.Say("picture.lobby-open"))
	case scene.Finished:
		p.header(title, p.lang.Say("tournament.pool", text.Var("pool", terms.Pool)))
		p.finalStandings(table)
	default:
		p.header(title, "")
		p.dealer(scene.Hand{Hidden: 2}, 92)
		p.banner(p.lang.Say("picture.no-tournament"))
	}
}

func (p *page) lobby(table *scene.Table, title, banner string) {
	terms := table.Tournament
	p.header(title, p.lang.Say("tournament.entrants", text.Count(len(table.Seats)+terms.Unlisted), text.Var("seats", terms.Most)))
	p.banner(banner)
	if table.Stage == scene.Announced {
		p.note(p.lang.Say("picture.enter-early", text.Var("zone", table.Zone)), soft)
	}
	p.terms(terms)
	var rows []scene.Row
	for _, seat := range table.Seats {
		rows = append(rows, scene.Row{Name: seat.Name, Value: terms.Stack.String()})
	}
	p.rows(rows)
	p.more(terms.Unlisted)
}

func (p *page) terms(terms *scene.Tournament) {
	p.note(p.lang.Say("tournament.terms", text.Count(terms.Hands), text.Var("stack", terms.Stack), text.Var("buyin", terms.BuyIn)), white)
	if len(terms.Cuts) > 0 {
		p.note(p.lang.Say("tournament.cuts", text.Var("hands", p.lang.List(format.Each(terms.Cuts, strconv.Itoa)))), soft)
	}
	if terms.Duplicate {
		p.note(p.lang.Say("tournament.duplicate"), soft)
	}
	p.note(p.lang.Say("tournament.pool", text.Var("pool", terms.Pool)), gold)
	if terms.TitleNote != "" {
		p.note(terms.TitleNote, soft)
	}
}

func (p *page) sealedBets(table *scene.Table) {
	p.invitation(table)
	p.note(p.lang.Say("picture.least", text.Var("least", table.MinBet)), soft)
	if table.Tournament.CutNow {
		p.note(p.lang.Say("tournament.cut-now"), loss)
	}
	var rows []scene.Row
	for _, seat := range table.Seats {
		status := p.lang.Say(text.Either(seat.Awaited, "picture.deciding", "picture.ready"))
		if seat.Standing.Away {
			status = p.lang.Say("picture.away")
		}
		rows = append(rows, scene.Row{Name: seat.Name, Detail: status, Value: seat.Chips.String(), Marked: seat.Awaited})
	}
	p.rows(rows)
	if table.Tournament.Unlisted > 0 {
		p.note(caption.Progress(p.lang, table), gold)
	}
}
