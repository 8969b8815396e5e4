package tournament

import (
	"cmp"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/runs"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/tournament"
)

// statusSheet is /tournament on the live page, which posts nothing to the chat. With none open it has the past winners.
func statusSheet(c *command.Call) *scene.Sheet {
	window, open := windowIn(c.Tx, c.Request.Place), c.Tables.Contest("")
	if window != nil && open == nil {
		return windowSheet(c, window)
	}
	if table := cmp.Or(open, c.Tables.ContestIn(UpcomingSlot)); table != nil {
		return fieldSheet(c, table)
	}
	sheet := scene.NewSheet(c.Lines())
	writeWinners(c, sheet)
	if next := describeNext(c); next != "" {
		sheet.Put(note(next, scene.Gold))
	}
	if c.MayOrganise() == nil && !c.Request.Private {
		sheet.Buttons = append(sheet.Buttons, []chat.Button{termsButton(c.Lang())})
	}
	return sheet
}

// fieldSheet has a live tournament's terms and leaders, and the way in if the asker has one.
func fieldSheet(c *command.Call, table *tables.Table) *scene.Sheet {
	t, sheet := At(table), titledSheet(c, table.Game)
	shown, _ := scenebuilder.Live(c.Tx, c.Lang(), table)
	sheet.ShowOnPage(termsOf(c.Lang(), shown.Tournament))
	if t.Stage == tournament.Lobby {
		sheet.NoteOnPage(c.Lang().Say("tournament.entrants", text.Count(len(t.Entrants)), text.Var("seats", t.Config.Seats)))
	}
	list, all := scene.Block{Kind: scene.List}, t.Standings()
	for _, standing := range all[:min(len(all), maxLeaders)] {
		row := scene.Row{Name: c.Wallets.Name(standing.Player), Value: c.Lang().Chips(standing.Stack), Marked: standing.Player == c.Player}
		if t.Played > 0 {
			row.Place = standing.Place
		}
		list.Rows = append(list.Rows, row)
	}
	sheet.ShowOnPage(list)
	for _, action := range shown.Actions {
		if action.Role == chat.Enters && t.Serves(chat.Enters, c.Player) {
			sheet.Buttons = [][]chat.Button{{action}}
		}
	}
	return sheet
}

// windowSheet is a tournament with a window, for one person on the live page.
func windowSheet(c *command.Call, event *runs.Event) *scene.Sheet {
	sheet := standings(c.Tx, c.Lang(), event)
	sheet.Buttons = windowButtons(c, event)
	return sheet
}

// windowButtons returns only those that the asker can use.
func windowButtons(c *command.Call, event *runs.Event) [][]chat.Button {
	var row []chat.Button
	switch run, lang := event.RunOf(c.Tx, c.Player), c.Lang(); {
	case !event.IsOpen():
		return nil
	case run == nil && mayCancelWindow(c, event):
		row = []chat.Button{joinButton(lang, event), game.Link(lang.Say("button.call-off"), "tournament cancel n="+event.View())}
	case run == nil:
		row = []chat.Button{joinButton(lang, event)}
	case run.Open():
		row = []chat.Button{playButton(lang, event), game.Link(lang.Say("button.leave"), "tournament leave n="+event.View())}
	default:
		return nil
	}
	return [][]chat.Button{row}
}

// titledSheet starts an answer whose heading only the page has.
func titledSheet(c *command.Call, id game.ID) *scene.Sheet {
	sheet := scene.NewSheet(c.Lines())
	sheet.ShowOnPage(scene.Block{Kind: scene.Heading, Words: c.Lang().Say("picture.tournament", text.Var("game", id.Title()))})
	return sheet
}

// sayDone says what a command did. A chat keeps that, and the page shows it for a moment.
func sayDone(c *command.Call, key text.Key, args ...text.Arg) command.Outcome {
	if c.Request.Live {
		return c.Receipt(key, args...)
	}
	return c.Say(key, args...)
}

func figures(rows ...scene.Row) scene.Block { return scene.Block{Kind: scene.Figures, Rows: rows} }

func termsOf(lang *text.Language, terms *scene.Tournament) scene.Block {
	return figures(
		scene.Row{Name: lang.Say("picture.hands"), Value: strconv.Itoa(terms.Hands)},
		scene.Row{Name: lang.Say("picture.stack"), Value: lang.Figure(format.Brief(terms.Stack))},
		scene.Row{Name: lang.Say("picture.buy-in"), Value: lang.Figure(format.Brief(terms.BuyIn))},
		scene.Row{Name: lang.Say("picture.pool"), Value: lang.Figure(format.Brief(terms.Pool))},
	)
}

func placeFigure(lang *text.Language, place, field int) scene.Row {
	return scene.Row{Name: lang.Say("tournament.figure-place"), Value: outOf(place, field)}
}

func stackFigure(lang *text.Language, stack games.Chips) scene.Row {
	return scene.Row{Name: lang.Say("picture.stack"), Value: lang.Chips(stack)}
}

func outOf(part, whole int) string { return strconv.Itoa(part) + " / " + strconv.Itoa(whole) }
