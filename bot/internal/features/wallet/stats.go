package wallet

import (
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// Reporter is a game that adds to a player's /stats from its own records.
type Reporter interface {
	// Report adds lines to the text, and returns rows for the picture.
	Report(lines *text.Lines, tx *state.Tx, player games.Player) []scene.Row
}

type stats struct{ lookup }

func (s *stats) Run(c *command.Call) (command.Outcome, error) {
	owner, err := s.owner(c)
	if err != nil {
		return command.Outcome{}, err
	}
	player, past := c.Wallets.Of(owner), c.Wallets.History(owner)
	lang, lines := c.Lang(), c.Lines()
	if len(past.Rounds) == 0 {
		return noRounds(c, owner), nil
	}
	sheet := &scene.Sheet{
		Language:  lang.Tag,
		Title:     lang.Say("picture.stats"),
		Owner:     player.Name,
		Headline:  lang.Say("picture.chips", text.Var("chips", player.Balance)),
		BarsTitle: lang.Say("picture.recent"),
	}
	addRow := func(name text.Key, detail string, net games.Chips) {
		sheet.Rows = append(sheet.Rows, scene.Row{Name: lang.Say(name), Detail: detail, Value: format.Net(net), Gain: net})
	}
	for _, round := range past.Rounds {
		sheet.Bars = append(sheet.Bars, round.Net)
	}

	lines.Say("stats.heading", text.Name("name", player.Name), text.Var("balance", player.Balance))
	for _, id := range c.Games.IDs() {
		if total, played := past.Totals[id]; played {
			lines.Say("stats.game", text.Var("game", id.Title()), text.Count(total.Rounds), text.Var("net", format.Net(total.Net)))
			addRow(id.Title(), lang.Say("picture.rounds", text.Count(total.Rounds)), total.Net)
		}
	}
	if total := past.Tournaments; total.Rounds > 0 {
		lines.Say("stats.tournaments", text.Count(total.Rounds), text.Var("net", format.Net(total.Net)), text.Var("titles", past.Titles))
		addRow("game.tournament", lang.Say("picture.tournaments", text.Count(total.Rounds), text.Var("titles", past.Titles)), total.Net)
	}
	if days := currentStreak(player, c.Now.Time().In(c.Settings.Location())); days > 1 {
		lines.Say("wallet.streak", text.Count(days))
		sheet.Rows = append(sheet.Rows, scene.Row{Name: lang.Say("stats.streak"), Value: lang.Say("board.days", text.Count(days))})
	}
	for _, g := range c.Games {
		if reporter, ok := g.(Reporter); ok {
			sheet.Rows = append(sheet.Rows, reporter.Report(lines, c.Tx, owner)...)
		}
	}
	return c.Pictured(c.Answer(lines.String()), sheet), nil
}
