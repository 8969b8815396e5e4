package play

import (
	"cmp"
	"time"

	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/dealer"
	"croupier/bot/internal/game"
	"croupier/bot/internal/parse"
	"croupier/games"
)

// recently is how long after a round an overheard "again" is still about it.
const recently = 30 * time.Minute

// again repeats the asker's last bet at a game.
type again struct {
	choice
	// A result's button carries the mode of its round, and the range of stakes that its label shows.
	mode        string
	least, most games.Chips
}

func (a *again) Args(env command.Env) arg.List {
	var modes []string
	for _, g := range env.Games {
		modes = append(modes, g.Info().Modes...)
	}
	const largest = int64(games.MaxChips / games.Chip)
	return append(a.choice.Args(env),
		arg.OneOf("mode", &a.mode, "mode", modes...).At(arg.Anywhere).Hide(),
		arg.Chips("lo", &a.least, 1, largest).Hide(),
		arg.Chips("hi", &a.most, 1, largest).Hide(),
	)
}

func (a *again) Run(c *command.Call) (command.Outcome, error) {
	pressed, err := c.Tables.PressedToBet()
	if err != nil {
		return command.Outcome{}, err
	}
	id := cmp.Or(a.game, hostedGame(c), LastGame(c))
	if pressed != nil {
		id = pressed.Game
	} else if held := c.Tables.Tournament(a.game); dealer.Competes(held, c.Player) && !c.Overheard {
		return betInTournament(c, held, []parse.Bet{{Spot: held.Tournament.Config.Spot}})
	}
	info, last := c.Games.Find(id).Info(), c.Wallet().LastWagers[id]
	crowd := a.meansCrowd(info, OpenMode(c, id), last)
	// A crowd's bets have spots and the other modes' have none, so neither can repeat the other.
	if crowd != isCrowdBet(info, last) {
		last = nil
	}
	if c.Overheard && (len(last) == 0 || hasRested(c) || c.Tables.Awaits(c.Player) || dealer.Competes(c.Tables.Tournament(""), c.Player)) {
		return command.Outcome{}, command.ErrTalk
	}
	switch {
	case crowd && len(last) == 0:
		return AskCrowdSpot(c, id, parse.Amount{}), nil
	case crowd:
		a.mode = info.CrowdMode
	case len(c.Tables.Table(id).View().Waiting) > 0:
		// Whoever opened the round has chosen its mode.
		a.mode = ""
	}
	usual := []parse.Bet{{Spot: info.DefaultSpot}}
	total := games.Entry{Wagers: last}.Total()
	switch matched := c.Tables.Table(id).View().Matched; {
	case len(last) == 0 && hostedGame(c) == id && usual[0].Spot != "":
		return askAmount(c, id, a.mode, usual), nil
	case a.most == 0 && len(last) > 0 && matched > total:
		// To match the others' stake would be a larger bet, and not the same one again.
		return Bet(c, id, a.mode, repeat(last, parse.AtMost)...)
	case a.most == 0 && len(last) == 0:
		return Bet(c, id, a.mode, usual...)
	case a.most == 0:
		return BetOnSpots(c, id, a.mode, repeat(last, parse.Usual)...)
	case total >= a.least && total <= a.most:
		return BetOnSpots(c, id, a.mode, repeat(last, parse.AtMost)...)
	case a.least == a.most && usual[0].Spot == "" && !crowd:
		return Bet(c, id, a.mode, parse.Bet{Amount: parse.AtMost(a.most)})
	default:
		// The button does not show this player's last bet.
		if len(last) > 0 {
			usual[0].Spot = last[0].Spot
		}
		return askAmount(c, id, a.mode, usual), nil
	}
}

// meansCrowd goes by the round that is open, or else the one that was asked for, or else the last bet.
func (a *again) meansCrowd(info game.Info, open string, last []games.Wager) bool {
	switch {
	case info.CrowdMode == "":
		return false
	case open != "":
		return open == info.CrowdMode
	case a.mode != "" || a.most > 0:
		return a.mode == info.CrowdMode
	default:
		return isCrowdBet(info, last)
	}
}

func hasRested(c *command.Call) bool {
	rounds := c.Wallets.History(c.Player).Rounds
	return len(rounds) > 0 && rounds[len(rounds)-1].At.Add(recently) < c.Now
}

func repeat(wagers []games.Wager, amount func(games.Chips) parse.Amount) (bets []parse.Bet) {
	for _, wager := range wagers {
		bets = append(bets, parse.Bet{Spot: wager.Spot, Amount: amount(wager.Amount)})
	}
	return bets
}

// hostedGame returns the game that is being dealt round after round in the channel, or "".
func hostedGame(c *command.Call) game.ID {
	if table := c.Tables.Hosted(); table != nil && table.Hosted() {
		return table.Game
	}
	return ""
}
