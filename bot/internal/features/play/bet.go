package play

import (
	"cmp"
	"errors"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

// firstBet is the usual amount of a player who has not bet before.
const firstBet = 100 * games.Chip

// Bookmaker is what betting needs of a game.Contest.
type Bookmaker interface {
	// Bet takes an entrant's bet on the contest's next hand.
	Bet(*command.Call, *tables.Table, []parse.Bet) (command.Outcome, error)
}

// Bet stakes the asker's chips on a game's next round, or on the next hand of its tournament if they are in one.
// Mode is the variant asked for, or empty. A spot that the rules have closed is refused by the rule's name.
func Bet(c *command.Call, id game.ID, mode string, bets ...parse.Bet) (command.Outcome, error) {
	return BetAgainst(c, id, mode, 0, bets...)
}

// BetAgainst is Bet with so many computers asked to the round, if the bet opens one in a mode that has opponents.
func BetAgainst(c *command.Call, id game.ID, mode string, computers int, bets ...parse.Bet) (command.Outcome, error) {
	contest := c.Tables.Contest(id)
	table := contest
	if !BetsInContest(c, id) {
		table = c.Tables.Table(id)
	}
	if gate, isGated := c.Games.Find(id).(game.Gate); isGated {
		for _, bet := range bets {
			if err := gate.Admit(table.Own, bet.Spot); err != nil {
				return command.Outcome{}, err
			}
		}
	}
	if c.Request.User.Shared {
		return command.Outcome{}, text.Refuse("command.anonymous")
	}
	c.Wallets.Open(c.Request.User)
	pressed, err := c.Tables.PressedToBet()
	if err != nil {
		return command.Outcome{}, err
	}
	if at := slices.IndexFunc(bets, parse.LacksAmount); at >= 0 && c.Casual {
		return askAmount(c, id, mode, bets[at].Spot), nil
	}
	switch {
	case table == contest:
		return contest.Contest.(Bookmaker).Bet(c, contest, bets)
	case contest.Displaces(c.Player):
		return command.Outcome{}, RefusePaused(id, c.Request.Live)
	case pressed != nil && pressed.Contest != nil:
		// A contest's button never stakes from the wallet.
		return command.Outcome{}, text.Refuse("tournament.not-in")
	default:
		return betAtTable(c, table, mode, computers, bets)
	}
}

// BetsInContest reports whether the asker's bet at a game is for its tournament. An entrant's is, unless they have
// pressed a button of the ordinary table.
func BetsInContest(c *command.Call, id game.ID) bool {
	contest := c.Tables.Contest(id)
	pressed, _ := c.Tables.PressedToBet()
	return contest.Competes(c.Player) && (pressed == nil || pressed == contest)
}

func betAtTable(c *command.Call, table *tables.Table, mode string, computers int, bets []parse.Bet) (command.Outcome, error) {
	if err := MayStake(c.Tx, c.Wallet()); err != nil {
		return command.Outcome{}, err
	}
	before := table.View()
	returned := replacedChips(before, c.Player, bets)
	bounds := tableLimits(c, table, returned)
	switch isOther := mode != "" && bounds.Mode != "" && mode != bounds.Mode; {
	case isOther && bounds.exact:
		return command.Outcome{}, bounds.refuseChanged()
	case isOther && isHosted(c, table):
		return command.Outcome{}, text.Refuse("host.mode", text.Var("mode", game.ModeKey(bounds.Mode)))
	case isHosted(c, table):
		mode = bounds.Mode
	}
	wagers, err := bounds.wagers(bets)
	if err != nil {
		return command.Outcome{}, err
	}
	game.PutMainFirst(wagers)
	onlySides := slices.Contains(c.Games.Find(table.Game).Info().SideBets, wagers[0].Spot)
	if onlySides && len(bounds.Staked) == 0 {
		return command.Outcome{}, needsMain(c, table.Game, wagers[0])
	}

	// This refusal is an answer, which would not undo the changes below.
	if full, isFull := errors.AsType[*text.Problem](dealer.MayQueue(table, c.Player, c.Request.Live)); isFull {
		return offerSolo(c, table, c.Answer(full.In(c.Lang())).As(chat.Refusal)), nil
	}

	table.OpenTo(c.Request)
	// In a group, a round's first bet is posted afresh for the others to see.
	if table.Private {
		c.Tables.Reuse(table, c.Request.Pressed)
	}
	table.Novice = table.Novice || c.Wallets.IsNewTo(c.Player, table.Game)
	missed := c.Tables.MissedDeal(table, c.Player, state.At(c.Request.Sent))
	if missed {
		c.Tables.KeepOpen(table)
	}
	bet := games.Action{Player: c.Player, Move: games.Bet, Wagers: wagers, Mode: mode}
	bet.Computers = c.Games.Find(table.Game).Info().ComputersFor(mode, computers)
	switch _, err := c.Tables.Step(table, bet); {
	case isRefusal(err, games.TableFull):
		return waitForSeat(c, table, bet)
	case err != nil:
		return command.Outcome{}, err
	}

	if !onlySides {
		c.Wallet().LastBet = wagers[0].Amount
	}
	// The dealer has noted these with any earlier bets on other spots, which still stand.
	wagers = c.Wallet().LastWagers[table.Game]
	if missed {
		// The table's redraw would not explain why the bet was not in the round that it was meant for.
		return missedReceipt(c, table, nameHeld(c, before, wagers)).As(chat.Private), nil
	}
	if bounds.cuts(bets[0]) {
		// The redraw would show the smaller stake, but not the reason for it.
		return c.Receipt("bet.cut", text.Var("bets", nameHeld(c, before, wagers)), text.Var("balance", c.Wallet().Balance)).As(chat.Private), nil
	}
	if dealt := !hasWaitingBet(table.View(), c.Player); dealt {
		// The cards show the stake, and the balance would give the result away.
		return c.Receipt("bet.dealt", text.Var("bets", nameHeld(c, before, wagers))), nil
	}
	return betReceipt(c, before, wagers, returned > 0).Staking(), nil
}

// tableLimits returns what the asker may bet at an ordinary table, given the chips that the new bet would return.
func tableLimits(c *command.Call, table *tables.Table, returned games.Chips) limits {
	player := c.Wallet()
	return limits{
		Terms: TermsAt(c.Settings, table, c.Player, c.Now),
		usual: cmp.Or(player.LastBet, firstBet),
		funds: player.Balance + returned,
		whole: player.Balance + returned,
		exact: c.Request.Event == chat.Pressed,
	}
}

// replacedChips returns the chips that come back from the waiting bets on the same spots.
func replacedChips(view games.View, player games.Player, bets []parse.Bet) games.Chips {
	var chips games.Chips
	for _, wager := range view.Waiting.Of(player).Wagers {
		if slices.ContainsFunc(bets, func(bet parse.Bet) bool { return bet.Spot == wager.Spot }) {
			chips += wager.Amount * view.Cover
		}
	}
	return chips
}
