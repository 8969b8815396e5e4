package wallet

import (
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/internal/markup"
)

// history lists the rounds from the latest back, with whatever else moved the wallet between them.
func history(c *command.Call, id games.Player) command.Outcome {
	player, past := c.Wallets.Of(id), c.Wallets.History(id)
	if len(past.Rounds) == 0 && past.Since == (bank.Flows{}) {
		return noRounds(c, id)
	}
	sheet := scene.NewSheet(c.Lines())
	sheet.Say(text.Either(id == c.Player, "history.heading", "history.their-heading"), text.Name("name", player.Name))
	if past.Since != (bank.Flows{}) {
		sheet.Say("history.between", text.Var("flows", listFlows(c.Lang(), past.Since)), text.Var("balance", player.Worth()))
	}
	for _, round := range slices.Backward(past.Rounds) {
		showRound(c, sheet, round)
		if round.Before != (bank.Flows{}) && round.Balance != nil {
			sheet.Say("history.between", text.Var("flows", listFlows(c.Lang(), round.Before)), text.Var("balance", *round.Balance-round.Net))
		}
	}
	if player.Staked > 0 {
		sheet.Say("history.staked", text.Var("staked", player.Staked))
	}
	if id == c.Player && !c.Request.Live {
		sheet.Buttons = append(sheet.Buttons, []chat.Button{game.Link(c.Lang().Say("break.button"), "break")})
	}
	return c.Show(sheet)
}

func noRounds(c *command.Call, id games.Player) command.Outcome {
	if id == c.Player {
		return c.Say("history.empty")
	}
	return c.Say("history.their-empty", text.Name("name", c.Wallets.Of(id).Name))
}

func showRound(c *command.Call, sheet *scene.Sheet, round bank.Round) {
	// A newer release may have recorded a game that this one lacks.
	played := c.Games.Find(round.Game)
	if played == nil {
		return
	}
	lang := c.Lang()
	title := lang.Say(round.Game.Title())
	if round.Number > 0 {
		title = lang.Say("history.numbered", text.Var("game", title), text.Var("round", round.Number))
	}
	when := c.Tx.Local(round.At).Format("01-02 15:04")
	line := lang.Say("history.round", text.Var("time", when), text.Var("game", title), text.Var("net", format.Net(round.Net)))
	row := scene.Row{Name: when, Detail: title, Value: format.Net(round.Net), Gain: round.Net}
	if round.Balance != nil {
		line += " → " + round.Balance.String()
		row.Value += " → " + round.Balance.String()
	}
	details := describeRound(lang, played.Info(), round)
	for _, side := range round.Sides {
		bet := game.NameWager(lang, games.Wager{Spot: side.Spot, Amount: side.Stake})
		made := lang.Say("table.side", text.Var("bet", bet), text.Var("made", game.SideKey(side.Made)), text.Var("net", format.Net(side.Net)))
		details = append(details, made)
	}
	said := []string{line}
	for _, detail := range details {
		said = append(said, format.Indent+detail)
		row.Notes = append(row.Notes, markup.Strip(detail))
	}
	sheet.ShowOnPage(scene.Block{Kind: scene.List, Rows: []scene.Row{row}}, said...)
}

func listFlows(lang *text.Language, flows bank.Flows) string {
	var listed []string
	list := func(name text.Key, chips games.Chips) {
		if chips != 0 {
			listed = append(listed, lang.Say(name)+" "+format.Net(chips))
		}
	}
	list("history.daily", flows.Daily)
	list("history.received", flows.Received)
	list("history.given", flows.Given)
	list("shop.history", flows.Spent)
	list("history.granted", flows.Granted)
	list("history.taken", flows.Taken)
	list("history.reset", flows.Reset)
	return lang.List(listed)
}

// describeRound returns the lines that tell how a round went.
func describeRound(lang *text.Language, info game.Info, round bank.Round) []string {
	own := format.Join(round.Own, " / ", format.Cards)
	against := format.Each(round.Against, format.Cards)
	switch {
	case round.Duel:
		return []string{lang.Say("duel.title")}
	case round.Place > 0:
		return []string{lang.Say("history.tournament", text.Var("place", round.Place), text.Count(round.Entrants))}
	case len(round.Wagers) > 0:
		for i := range min(len(against), len(info.HouseSpots)) {
			against[i] = lang.Say(game.SpotKey(info.HouseSpots[i])) + " " + against[i]
		}
		return []string{game.NameWagers(lang, round.Wagers), strings.Join(against, " · ")}
	case len(against) == 0:
		return []string{own}
	default:
		return []string{lang.Say("history.versus", text.Var("own", own), text.Var("against", strings.Join(against, " / ")))}
	}
}
