package tournament

import (
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/features/runs"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/tournament"
)

// standing tells the asker where they stand in the running tournament, or else how their last one ended.
// It gives away no sealed bet, so it may be posted.
func standing(c *command.Call) (command.Outcome, error) {
	table := c.Tables.Contest("")
	if table == nil || At(table) == nil || At(table).Stage != tournament.Running || At(table).Entrant(c.Player) == nil {
		if entered := runs.Listed(c.Tx, c.Player, runs.Tournament); len(entered) > 0 {
			return standingInWindow(c, entered[len(entered)-1]), nil
		}
		return lastPlace(c)
	}
	t := At(table)
	entrant := t.Entrant(c.Player)
	own, all := t.StandingOf(c.Player)
	place, field := text.Var("place", own.Place), text.Var("all", len(all))
	sheet, lang := titledSheet(c, table.Game), c.Lang()
	if own.Out {
		sheet.ShowOnPage(figures(placeFigure(lang, own.Place, len(all))))
		sheet.ShowOnPage(note(lang.Say("picture.out"), scene.Warning), lang.Say("tournament.own-out", place, field))
	} else {
		leader := scene.Row{Name: lang.Say("tournament.figure-leader"), Value: lang.Chips(all[0].Stack)}
		said := lang.Say("tournament.own-place", place, field, text.Var("stack", own.Stack), text.Var("lead", all[0].Stack))
		sheet.ShowOnPage(figures(placeFigure(lang, own.Place, len(all)), stackFigure(lang, own.Stack), leader), said)
	}
	if t.Played > 0 {
		sheet.NoteOnPage(lang.Say("tournament.own-hand", text.Var("net", format.Net(entrant.Net))))
	}
	if table.Duplicate {
		sheet.NoteOnPage(lang.Say("tournament.own-given-away", text.Var("chips", entrant.GivenAway)))
	}
	return c.Show(sheet), nil
}

// lastPlace reads the asker's history, since a tournament that is over forgets who played.
func lastPlace(c *command.Call) (command.Outcome, error) {
	for _, round := range slices.Backward(c.Wallets.History(c.Player).Rounds) {
		if round.Place > 0 && !round.Duel {
			place, field := text.Var("place", round.Place), text.Var("all", round.Entrants)
			sheet, lang, net := titledSheet(c, round.Game), c.Lang(), format.Net(round.Net)
			said := lang.Say("tournament.own-last", text.Var("game", round.Game.Title()), place, field, text.Var("net", net))
			sheet.ShowOnPage(figures(placeFigure(lang, round.Place, round.Entrants), scene.Row{Name: lang.Say("sheet.net"), Value: lang.Figure(net)}), said)
			return c.Show(sheet), nil
		}
	}
	return command.Outcome{}, text.Refuse("tournament.no-standing")
}

func ownCards(c *command.Call, table *tables.Table) (command.Outcome, error) {
	seat := table.ViewFor(c.Player).Seat(c.Player)
	if seat == nil || len(seat.Hands) == 0 {
		return command.Outcome{}, text.Refuse("tournament.no-cards")
	}
	return play.OwnCards(c, table.Game, seat), nil
}

func comeBack(c *command.Call, table *tables.Table) (command.Outcome, error) {
	if !table.Competes(c.Player) {
		return command.Outcome{}, text.Refuse("tournament.not-in")
	}
	return ComeBack(c, table)
}
