package play

import (
	"cmp"
	"errors"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/dealer"
	"croupier/bot/internal/game"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
)

const firstBet = 100 * games.Chip

// Bet stakes the asker's chips on a game's next round, or on the next hand of its tournament if they are in one.
// Mode is the variant asked for, or empty.
func Bet(c *command.Call, id game.ID, mode string, bets ...parse.Bet) (command.Outcome, error) {
	if c.Request.User.Shared {
		return command.Outcome{}, text.Refuse("command.anonymous")
	}
	c.Wallets.Open(c.Request.User)
	pressed, err := c.Tables.PressedToBet()
	switch held := c.Tables.Tournament(id); {
	case err != nil:
		return command.Outcome{}, err
	case c.Casual && slices.ContainsFunc(bets, parse.LacksAmount):
		return askAmount(c, id, mode, bets), nil
	case dealer.Competes(held, c.Player) && (pressed == nil || pressed == held):
		return betInTournament(c, held, bets)
	case dealer.Pauses(held):
		return command.Outcome{}, text.Refuse("tournament.paused", text.Var("game", id.Title()))
	default:
		return betAtTable(c, c.Tables.Table(id), mode, bets)
	}
}

func betAtTable(c *command.Call, table *state.Table, mode string, bets []parse.Bet) (command.Outcome, error) {
	if err := MaySpend(c); err != nil {
		return command.Outcome{}, err
	}
	if table.Host != nil && c.Tables.Hosted() == table {
		if mode != "" && mode != table.Host.Mode {
			return command.Outcome{}, text.Refuse("host.mode", text.Var("mode", game.ModeKey(table.Host.Mode)))
		}
		mode = table.Host.Mode
	}
	player, before := c.Wallet(), table.View()
	returned := replacedChips(before, c.Player, bets)
	bounds := limits{
		least:  c.Settings.MinBet,
		most:   c.Settings.MaxBet,
		usual:  cmp.Or(player.LastBet, firstBet),
		funds:  player.Balance + returned,
		whole:  player.Balance + returned,
		cover:  before.Cover,
		staked: table.WaitingWagers(c.Player),
	}
	// A lone bettor may still change the stake that others will have to match.
	if alone := len(before.Waiting) == 1 && hasWaitingBet(before, c.Player); !alone {
		bounds.matched = before.Matched
	}
	wagers, err := bounds.wagers(bets)
	if err != nil {
		return command.Outcome{}, err
	}
	game.PutMainFirst(wagers)
	onlySides := slices.Contains(c.Games.Find(table.Game).Info().SideBets, wagers[0].Spot)
	if onlySides && len(bounds.staked) == 0 {
		return command.Outcome{}, needsMain(c, table.Game, wagers[0])
	}
	table.Private = c.Request.Private
	table.Novice = table.Novice || c.Wallets.History(c.Player).Totals[table.Game].Rounds == 0
	missed := c.Tables.MissedDeal(table, c.Player, state.At(c.Request.Sent))
	if missed {
		c.Tables.KeepOpen(table)
	}
	bet := games.Action{Player: c.Player, Move: games.Bet, Wagers: wagers, Mode: mode}
	if _, err := c.Tables.Step(table, bet); isFull(err) {
		return waitForSeat(c, table, bet)
	} else if err != nil {
		return command.Outcome{}, err
	}
	if !onlySides {
		player.LastBet = wagers[0].Amount
	}
	// Earlier bets on other spots still stand, unless the round has been dealt already.
	if standing := table.View().Waiting.Of(c.Player).Wagers; len(standing) > 0 {
		wagers = standing
	}
	player.NoteBet(table.Game, wagers)
	if missed {
		// The table's redraw would not explain why the bet was not in the round that it was meant for.
		return missedReceipt(c, table, nameHeld(c, before, wagers)).As(chat.Private), nil
	}
	return betReceipt(c, before, wagers, returned > 0).Staking(), nil
}

// needsMain refuses a side bet that would stand alone.
func needsMain(c *command.Call, id game.ID, side games.Wager) error {
	offer := game.Moment{Info: c.Games.Find(id).Info()}
	main := game.UsualAmounts(c.Settings.MinBet, c.Settings.MaxBet)[0]
	example := "/" + offer.BetCommand("", game.TypeAmount(main)) + " " + string(side.Spot) + "=" + game.TypeAmount(side.Amount)
	return text.Refuse("bet.needs-main", text.Var("spot", game.SpotKey(side.Spot)), text.Var("example", example))
}

// missedReceipt is brief at a hosted table, where dozens may share one message.
func missedReceipt(c *command.Call, table *state.Table, bets string) command.Outcome {
	if table.Host != nil {
		return c.Receipt("bet.missed-hosted", text.Var("bets", bets))
	}
	return c.Receipt("bet.missed", text.Var("bets", bets), text.Var("balance", c.Wallet().Balance))
}

func isFull(err error) bool {
	refusal, refused := errors.AsType[*games.Refusal](err)
	return refused && refusal.Reason == games.TableFull
}

func waitForSeat(c *command.Call, table *state.Table, bet games.Action) (command.Outcome, error) {
	if err := c.Tables.Enqueue(table, bet); err != nil {
		return command.Outcome{}, err
	}
	bets := game.NameWagers(c.Lang(), table.WaitingWagers(c.Player))
	return c.Receipt("queue.joined", text.Var("place", table.QueuePlace(c.Player)), text.Var("bets", bets)).As(chat.Private), nil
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

// nameHeld writes some wagers, and what they hold if that is more.
func nameHeld(c *command.Call, table games.View, wagers []games.Wager) string {
	named := game.NameWagers(c.Lang(), wagers)
	if table.Cover == 1 {
		return named
	}
	return c.Lang().Say("bet.held", text.Var("bets", named), text.Var("held", games.Entry{Wagers: wagers}.Total()*table.Cover))
}

func betReceipt(c *command.Call, before games.View, wagers []games.Wager, changed bool) command.Outcome {
	named, balance := nameHeld(c, before, wagers), c.Wallet().Balance
	switch queued := before.Phase == games.Playing; {
	case c.Request.Private && !queued:
		return c.Receipt("bet.dealt", text.Var("bets", named))
	case changed:
		return c.Receipt("bet.changed", text.Var("bets", named), text.Var("balance", balance))
	case queued:
		return c.Receipt("bet.queued", text.Var("bets", named), text.Var("balance", balance))
	default:
		return c.Receipt("bet.placed", text.Var("bets", named), text.Var("balance", balance))
	}
}

// askAmount answers a bet that may not take the player's usual amount, with buttons that each show one.
func askAmount(c *command.Call, id game.ID, mode string, bets []parse.Bet) command.Outcome {
	spot := bets[slices.IndexFunc(bets, parse.LacksAmount)].Spot
	offer := game.Moment{Lang: c.Lang(), Info: c.Games.Find(id).Info(), Mode: mode}
	amounts := game.UsualAmounts(c.Settings.MinBet, c.Settings.MaxBet)
	example := "/" + offer.BetCommand(spot, game.TypeAmount(amounts[0]))
	question := c.Lang().Say("bet.how-much", text.Var("example", example))
	return c.Answer(question, offer.WagerButtons(spot, amounts...)).As(chat.Refusal)
}
