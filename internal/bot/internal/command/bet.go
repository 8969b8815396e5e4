package command

import (
	"cmp"
	"slices"

	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/niuniu"
	"croupier/games/tournament"
	"croupier/internal/bot/internal/dealer"
	"croupier/internal/bot/internal/outbox"
	"croupier/internal/bot/internal/parse"
	"croupier/internal/bot/internal/settings"
	"croupier/internal/bot/internal/state"
	"croupier/internal/bot/internal/text"
	"croupier/internal/bot/internal/view"
)

const firstBet = 100 * games.Chip

var modeNames = map[string]niuniu.Mode{
	"house": niuniu.House, "对庄": niuniu.House, "pot": niuniu.Pot, "通比": niuniu.Pot, "grab": niuniu.Grab, "抢庄": niuniu.Grab, "明牌抢庄": niuniu.Grab,
}

func (c *Call) takeBet() ([]parse.Bet, error) {
	word, given := c.args.OptionOrNext("bet")
	if !given {
		return []parse.Bet{{}}, nil
	}
	amount, err := parse.ReadAmount(word)
	return []parse.Bet{{Amount: amount}}, err
}

func betBlackjack(c *Call) error {
	bets, err := c.takeBet()
	if err != nil {
		return err
	}
	return c.bet(settings.Blackjack, bets, "")
}

func betBaccarat(c *Call) error {
	if len(c.args) == 0 {
		return c.showGame(settings.Baccarat)
	}
	bets, err := parse.Bets(c.args.Rest())
	if err != nil {
		return err
	}
	return c.bet(settings.Baccarat, bets, "")
}

func again(c *Call) error {
	game, named := c.pickGame()
	if c.button.Table != "" {
		game = c.table(state.Slot(c.button.Table)).Game
	} else if !named {
		game = c.lastGame()
	}
	mode, _ := parse.Pick(&c.args, modeNames)
	waiting := c.table(state.Slot(game)).Play.View("")
	if len(waiting.Waiting) > 0 {
		mode = ""
	}
	var bets []parse.Bet
	for _, wager := range c.wallet().LastWagers[game] {
		bets = append(bets, parse.Bet{Spot: wager.Spot, Amount: parse.Usual(wager.Amount)})
	}
	switch {
	case len(bets) == 0 && game == settings.Baccarat:
		bets = []parse.Bet{{Spot: baccarat.Banker}}
	case len(bets) == 0, waiting.Matched > 0:
		bets = []parse.Bet{{}}
	}
	return c.bet(game, bets, mode)
}

// limits are what one player may bet at one table just now.
type limits struct {
	least, most, usual games.Chips
	// funds include the chips of the bets being replaced. Cover is how many times its amount a bet holds.
	funds, cover games.Chips
}

func (l limits) wagers(bets []parse.Bet) ([]games.Wager, error) {
	var wagers []games.Wager
	left := l.funds
	for _, bet := range bets {
		if !bet.Amount.Given() {
			bet.Amount = parse.Usual(l.usual)
		}
		amount := bet.Amount.Of(l.funds)
		switch {
		case bet.Amount.Clamps && left < l.least*l.cover && len(wagers) > 0:
			continue
		case bet.Amount.Clamps:
			amount = max(l.least, min(amount, l.most, left/l.cover).Whole())
		case amount == l.funds:
			amount = amount.Whole()
		}
		switch {
		case amount != amount.Whole():
			return nil, text.Refuse("amount.whole", amount)
		case amount < l.least || amount > l.most:
			return nil, text.Refuse("bet.limits", l.least, l.most, amount)
		case amount*l.cover > left && l.cover > 1:
			return nil, text.Refuse("bet.cover", amount, amount*l.cover, left)
		case amount*l.cover > left:
			return nil, text.Refuse("bet.short", amount, left)
		}
		wagers, left = append(wagers, games.Wager{Spot: bet.Spot, Amount: amount}), left-amount*l.cover
	}
	return wagers, nil
}

// replaced returns the chips that come back from the waiting bets on the same spots.
func replaced(waiting games.View, player games.Player, bets []parse.Bet) games.Chips {
	var chips games.Chips
	for _, wager := range waiting.Waiting.Of(player).Wagers {
		if slices.ContainsFunc(bets, func(bet parse.Bet) bool { return bet.Spot == wager.Spot }) {
			chips += wager.Amount * waiting.Cover
		}
	}
	return chips
}

func (c *Call) bet(game settings.Game, bets []parse.Bet, mode niuniu.Mode) error {
	pressed, err := c.pressedTable()
	if err != nil {
		return err
	}
	if contest := c.contest(game); contest != nil {
		if pressed != nil && pressed != contest {
			return text.Refuse("tournament.paused", game.Key())
		}
		return c.betInTournament(contest, bets)
	}
	if outbox.Backlogged(c.Tx, c.Request.Place) {
		return text.Refuse("bet.backlog")
	}
	table, player, rules := c.table(state.Slot(game)), c.wallet(), c.Settings()
	before := table.Play.View("")
	bounds := limits{
		least: rules.MinBet, most: rules.MaxBet, usual: cmp.Or(before.Matched, player.LastBet, firstBet),
		funds: player.Balance + replaced(before, c.id(), bets), cover: before.Cover,
	}
	wagers, err := bounds.wagers(bets)
	if err != nil {
		return err
	}
	if before.Matched > 0 && (len(before.Waiting) > 1 || !c.hasWaitingBet(before)) {
		wagers[0].Amount = min(wagers[0].Amount, before.Matched)
	}
	table.Private = c.Request.Private
	if _, err := dealer.Step(c.Tx, table, games.Action{Player: c.id(), Move: games.Bet, Wagers: wagers, Mode: string(mode)}); err != nil {
		return err
	}
	player.LastBet = wagers[0].Amount
	if all := table.Play.View("").Waiting.Of(c.id()).Wagers; len(all) > 0 {
		wagers = all
	}
	if player.LastWagers == nil {
		player.LastWagers = map[settings.Game][]games.Wager{}
	}
	player.LastWagers[game] = wagers
	if before.Phase == games.Playing {
		return c.receipt("bet.queued", view.Wagers(c.Lang(), wagers), player.Balance)
	}
	return c.receipt("bet.placed", view.Wagers(c.Lang(), wagers), player.Balance)
}

func (c *Call) betInTournament(table *state.Table, bets []parse.Bet) error {
	contest := table.Tournament()
	entrant := contest.Entrant(c.id())
	switch {
	case entrant == nil || entrant.Exit > 0 || contest.Stage == tournament.Lobby:
		return text.Refuse("tournament.paused", table.Game.Key())
	case !contest.Betting():
		return text.Refuse("tournament.hand-in-play")
	}
	inner := contest.Table.View("")
	bounds := limits{funds: entrant.Stack + replaced(inner, c.id(), bets), cover: inner.Cover}
	bounds.least, bounds.most = contest.Limits(entrant)
	wagers, err := bounds.wagers(bets)
	if err == nil {
		_, err = dealer.Step(c.Tx, table, games.Action{Player: c.id(), Move: games.Bet, Wagers: wagers})
	}
	if err != nil {
		return err
	}
	return c.receipt("tournament.sealed", view.Wagers(c.Lang(), wagers))
}
