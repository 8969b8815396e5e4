package play

import (
	"cmp"
	"time"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/games"
)

// overheardWindow is how long after a round an overheard "again" is still about it.
const overheardWindow = 30 * time.Minute

// again repeats the asker's last bet at a game.
type again struct {
	gameChoice
	// A result's button carries the mode and the computers of its round, and the range of stakes that its label shows.
	mode        string
	computers   int
	least, most games.Chips
}

func (a *again) Args(env command.Env) arg.List {
	const largest = int64(games.MaxChips / games.Chip)
	// Each table has a lower limit of its own.
	const mostComputers = 9
	return append(a.gameChoice.Args(env),
		ModeArg(env, &a.mode).Hide(),
		arg.Chips("lo", &a.least, 1, largest).Hide(),
		arg.Chips("hi", &a.most, 1, largest).Hide(),
		arg.Int("vs", &a.computers, 0, mostComputers).Hide(),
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
	} else if contest := c.Tables.Contest(a.game); contest.Competes(c.Player) && !c.Overheard {
		return contest.Contest.(Bookmaker).Bet(c, contest, []parse.Bet{{Spot: c.Games.Find(contest.Game).Info().DefaultSpot}})
	}

	a.least = cmp.Or(a.least, a.most)
	info := c.Games.Find(id).Info()
	last := c.Wallet().LastWagers[id]
	crowd := a.meansCrowd(info, OpenMode(c, id), last)
	// A crowd's bets have spots and the other modes' have none, so neither can repeat the other.
	if crowd != isCrowdBet(info, last) {
		last = nil
	}
	switch {
	case c.Overheard && (len(last) == 0 || !isBetweenRounds(c)):
		return command.Outcome{}, command.ErrTalk
	case crowd && len(last) == 0:
		return AskCrowdSpot(c, id, parse.Amount{}), nil
	case crowd:
		a.mode = info.CrowdMode
	case a.most == 0 && len(c.Tables.Table(id).View().Waiting) > 0:
		// Whoever opened the round has chosen its mode, and no button has promised another.
		a.mode = ""
	}

	switch {
	case len(last) == 0 && hostedGame(c) == id && info.DefaultSpot != "":
		return askAmount(c, id, a.mode, info.DefaultSpot), nil
	case a.most == 0:
		return a.repeatFreely(c, info, last)
	default:
		return a.repeatAsLabelled(c, info, last, crowd)
	}
}

// repeatFreely serves a request that has promised no amount. With no last bet it makes the usual one.
func (a *again) repeatFreely(c *command.Call, info game.Info, last []games.Wager) (command.Outcome, error) {
	switch {
	case len(last) == 0:
		return BetAgainst(c, info.ID, a.mode, a.computers, parse.Bet{Spot: info.DefaultSpot})
	case c.Tables.Table(info.ID).View().Matched > total(last):
		// To match the others' stake would be a larger bet, and not the same one again.
		return BetAgainst(c, info.ID, a.mode, a.computers, asBets(last, parse.AtMost)...)
	default:
		return BetAgainst(c, info.ID, a.mode, a.computers, asBets(last, parse.Usual)...)
	}
}

// repeatAsLabelled serves a result's button, which must stake no amount that its label does not show.
func (a *again) repeatAsLabelled(c *command.Call, info game.Info, last []games.Wager, crowd bool) (command.Outcome, error) {
	switch {
	case len(last) > 0 && total(last) >= a.least && total(last) <= a.most:
		return BetAgainst(c, info.ID, a.mode, a.computers, asBets(last, parse.AtMost)...)
	case a.least == a.most && info.DefaultSpot == "" && !crowd:
		return BetAgainst(c, info.ID, a.mode, a.computers, parse.Bet{Amount: parse.AtMost(a.most)})
	case len(last) > 0:
		return askAmount(c, info.ID, a.mode, last[0].Spot), nil
	default:
		return askAmount(c, info.ID, a.mode, info.DefaultSpot), nil
	}
}

// meansCrowd reports whether the bet is for the game's crowd mode. A result's button names its mode. Otherwise it
// goes by the round that is open, or else the mode that was asked for, or else the last bet.
func (a *again) meansCrowd(info game.Info, open string, last []games.Wager) bool {
	switch {
	case info.CrowdMode == "":
		return false
	case open != "" && a.most == 0:
		return open == info.CrowdMode
	case a.mode != "" || a.most > 0:
		return a.mode == info.CrowdMode
	default:
		return isCrowdBet(info, last)
	}
}

// isBetweenRounds reports whether an overheard "again" can be a bet. It is not if the asker's last round was long
// ago, if a table is waiting for their move, or if they are in a tournament.
func isBetweenRounds(c *command.Call) bool {
	rounds := c.Wallets.History(c.Player).Rounds
	longAgo := len(rounds) > 0 && rounds[len(rounds)-1].At.Add(overheardWindow) < c.Now
	return !longAgo && !c.Tables.Awaits(c.Player) && !c.Tables.Contest("").Competes(c.Player)
}

func asBets(wagers []games.Wager, amount func(games.Chips) parse.Amount) (bets []parse.Bet) {
	for _, wager := range wagers {
		bets = append(bets, parse.Bet{Spot: wager.Spot, Amount: amount(wager.Amount)})
	}
	return bets
}
