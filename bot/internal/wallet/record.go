package wallet

import (
	"slices"
	"strings"

	"croupier/bot/internal/command"
	"croupier/bot/internal/format"
	"croupier/bot/internal/game"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
)

func history(c *command.Call) (command.Outcome, error) {
	rounds, lines := c.Wallets.History(c.Player).Rounds, c.Lines()
	if len(rounds) == 0 {
		return c.Say("history.empty"), nil
	}
	lines.Say("history.heading")
	for _, round := range slices.Backward(rounds) {
		// A newer release may have recorded a game that this one lacks.
		played := c.Games.Find(round.Game)
		if played == nil {
			continue
		}
		when := round.At.Time().In(c.Settings.Location()).Format("01-02 15:04")
		lines.Say("history.round", text.Var("time", when), text.Var("game", round.Game.Title()), text.Var("net", format.Net(round.Net)))
		for _, detail := range recount(c.Lang(), played.Info(), round) {
			lines.Add(format.Indent + detail)
		}
	}
	return c.Answer(lines.String()), nil
}

// recount returns the lines that tell how a round went.
func recount(lang *text.Language, info game.Info, round state.Round) []string {
	own, against := format.Join(round.Own, " / ", format.Cards), format.Each(round.Against, format.Cards)
	switch {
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

type forget struct{ command.Confirmation }

func (f *forget) Run(c *command.Call) (command.Outcome, error) {
	player, subject := c.Wallet(), c.Wallets.Pseudonym(c.Player)
	confirmed, err := f.Confirms(c, subject)
	switch {
	case err != nil:
		return command.Outcome{}, err
	case !player.Exists():
		return c.Say("forget.nothing"), nil
	case player.Tables > 0:
		return command.Outcome{}, text.Refuse("forget.playing")
	case !confirmed:
		question := c.Lang().Say("forget.ask", text.Var("chips", min(player.Balance, c.Settings.StartChips)))
		return f.Ask(c, question, "forget", subject), nil
	}
	c.Wallets.Forget(c.Player, c.Boards.Remove(c.Player))
	return c.Say("forget.done"), nil
}
