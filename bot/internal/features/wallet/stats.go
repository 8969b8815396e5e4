package wallet

import (
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/badges"
	"croupier/bot/internal/features/luck"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// Reporter is a game that adds to a player's /stats from its own records.
type Reporter interface {
	Report(sheet *scene.Sheet, tx *state.Tx, player games.Player)
}

// overall sums up the rounds of every game.
func overall(lang *text.Language, past *bank.History) scene.Block {
	var rounds int
	var net games.Chips
	for _, total := range past.Totals {
		rounds += total.Rounds
		net += total.Net
	}
	return scene.Block{Kind: scene.Figures, Rows: []scene.Row{
		{Name: lang.Say("sheet.rounds"), Value: strconv.Itoa(rounds)},
		{Name: lang.Say("sheet.net"), Value: lang.Figure(format.Net(net)), Gain: net},
	}}
}

func stats(c *command.Call, owner games.Player) command.Outcome {
	player, past := c.Wallets.Of(owner), c.Wallets.History(owner)
	if len(past.Rounds) == 0 {
		return noRounds(c, "sheet.stats", owner).As(chat.Private)
	}
	lang, sheet := c.Lang(), scene.NewSheet(c.Lines())
	showTotal := func(name text.Key, detail string, net games.Chips, said string) {
		sheet.ShowRow(scene.Row{Name: lang.Say(name), Detail: detail, Value: lang.Figure(format.Net(net)), Gain: net}, said)
	}
	sheet.ShowInPicture(scene.Block{Kind: scene.Heading, Words: lang.Say("picture.stats"), Name: player.Name})
	sheet.HeadFor("sheet.stats", player.Name)
	sheet.Show(scene.Block{Kind: scene.Banner, Words: lang.Say("picture.chips", text.Var("chips", player.Balance))},
		lang.Say("stats.heading", text.Name("name", player.Name), text.Var("balance", player.Balance)))
	sheet.ShowOnPage(overall(lang, past))
	for _, id := range c.Games.IDs() {
		if total, played := past.Totals[id]; played {
			showTotal(id.Title(), lang.Say("picture.rounds", text.Count(total.Rounds)), total.Net,
				lang.Say("stats.game", text.Var("game", id.Title()), text.Count(total.Rounds), text.Var("net", format.Net(total.Net))))
			luck.Show(sheet, id, past.Luck[id], total.Rounds)
		}
	}
	if total := past.Tournaments; total.Rounds > 0 {
		showTotal("game.tournament", lang.Say("picture.tournaments", text.Count(total.Rounds), text.Var("titles", past.Titles)), total.Net,
			lang.Say("stats.tournaments", text.Count(total.Rounds), text.Var("net", format.Net(total.Net)), text.Var("titles", past.Titles)))
	}
	if days := currentStreak(player, c.Tx.Local(c.Now)); days > 1 {
		streak := scene.Row{Name: lang.Say("stats.streak"), Value: lang.Say("board.days", text.Count(days))}
		sheet.ShowRow(streak, lang.Say("wallet.streak", text.Count(days)))
	}
	for _, g := range c.Games {
		if reporter, ok := g.(Reporter); ok {
			reporter.Report(sheet, c.Tx, owner)
		}
	}
	recent := scene.Block{Kind: scene.Chart, Words: lang.Say("picture.recent")}
	for _, round := range past.Rounds {
		recent.Bars = append(recent.Bars, round.Net)
	}
	sheet.Show(recent)
	if owner == c.Player {
		sheet.Buttons = append(sheet.Buttons, []chat.Button{badges.Button(lang), game.Link(lang.Say("board.bests"), "bests"), luck.Button(lang)})
	}
	return c.Show(sheet)
}
