package host

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/internal/markup"
)

// maxWinners is how many a summary names.
const maxWinners = 5

// summary writes an evening's winners and its biggest hand.
func (e *evening) summary(tx *state.Tx) *scene.Sheet {
	lang := tx.Lang()
	sheet := scene.BlankSheet(lang)
	title := lang.Say("evening.title", text.Var("game", e.Game.Title()))
	sheet.Put(scene.Block{Kind: scene.Heading, Words: title, Aside: lang.Say("evening.rounds", text.Count(e.Rounds))})
	if winners := e.winners(tx); len(winners) > 0 {
		sheet.Put(scene.Block{Kind: scene.Podium, Rows: winners})
	} else {
		sheet.PutNote(lang.Say("evening.no-winners"))
	}
	if e.Biggest.Net > 0 {
		e.Biggest.write(sheet, bank.In(tx).Name(e.Biggest.Player))
	}
	sheet.Buttons = [][]chat.Button{{
		game.Link(lang.Say("evening.again"), strings.TrimSpace("host "+string(e.Game)+" "+e.Mode)),
		game.Link(lang.Say("evening.notify"), "notify on"),
	}}
	return sheet
}

// winners lists those who finished furthest ahead. Those who are level share a place.
func (e *evening) winners(tx *state.Tx) (rows []scene.Row) {
	ahead := slices.DeleteFunc(slices.Sorted(maps.Keys(e.Nets)), func(id games.Player) bool { return e.Nets[id] <= 0 })
	slices.SortStableFunc(ahead, func(a, b games.Player) int { return cmp.Compare(e.Nets[b], e.Nets[a]) })
	ahead = ahead[:min(len(ahead), maxWinners)]
	tx.Fetch(format.Each(ahead, bank.PlayerKey)...)
	for at, id := range ahead {
		row := scene.Row{Place: at + 1, Name: bank.In(tx).Name(id), Value: tx.Lang().Figure(format.Net(e.Nets[id])), Gain: e.Nets[id]}
		if at > 0 && rows[at-1].Gain == row.Gain {
			row.Place = rows[at-1].Place
		}
		rows = append(rows, row)
	}
	return rows
}

func (w win) write(sheet *scene.Sheet, name string) {
	sheet.PutGoldNote(sheet.Lang.Say("evening.biggest", text.Var("round", w.Round)))
	net := sheet.Lang.Figure(format.Net(w.Net))
	sheet.ShowRow(scene.Row{Name: name, Detail: w.Bets, Value: net, Gain: w.Net}, format.Dotted(markup.Name(name), net, w.Bets))
	for _, named := range w.Hands {
		hand := scene.Hand{Cards: named.Cards, Lead: named.Lead, Worth: named.Worth}
		row := scene.Row{Name: format.Dotted(named.Spot, named.Worth), Hands: []scene.Hand{hand}}
		sheet.Show(scene.Block{Kind: scene.CardList, Rows: []scene.Row{row}}, format.Indent+format.Dotted(named.Spot, caption.WriteHand(sheet.Lang, hand)))
	}
}
