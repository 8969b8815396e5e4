package command

import (
	"cmp"
	"slices"

	"croupier/bot/internal/dealer"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/niuniu"
)

const firstBet = 100 * games.Chip

var modeNames = map[string]niuniu.Mode{
	"house": niuniu.House, "对庄": niuniu.House, "系统坐庄": niuniu.House, "pot": niuniu.Pot, "通比": niuniu.Pot, "grab": niuniu.Grab, "抢庄": niuniu.Grab, "明牌抢庄": niuniu.Grab,
}

func (c *Call) takeBet() ([]parse.Bet, error) {
	word, given := c.args.Option("bet")
	if !given {
		word = parse.Join(c.args.Rest())
	}
	if word.Text == "" {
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
	} else if contest := c.contest(game); c.competes(contest) {
		return c.betInTournament(contest, []parse.Bet{{Spot: contest.Tournament().Config.Spot}})
	} else if !named {
		game = c.lastGame()
	}
	mode, _ := parse.Pick(&c.args, modeNames)
	if len(c.table(state.Slot(game)).Play.View("").Waiting) > 0 {
		mode = ""
	}
	var bets []parse.Bet
	for _, wager := range c.wallet().LastWagers[game] {
		bets = append(bets, parse.Bet{Spot: wager.Spot, Amount: parse.Usual(wager.Amount)})
	}
	switch {
	case len(bets) == 0 && game == settings.Baccarat:
		bets = []parse.Bet{{Spot: baccarat.Banker}}
	case len(bets) == 0:
		bets = []parse.Bet{{}}
	}
	return c.bet(game, bets, mode)
}

// limits are what one player may bet at one table just now.
type limits struct {
	least, most, usual games.Chips
	// funds include the chips of the bets being replaced. Cover is how many times its amount a bet holds.
	funds, cover games.Chips
	// whole is what a share such as "half" is a share of.
	whole games.Chips
	// matched, if set, is the stake that a larger bet is cut to.
	matched games.Chips
}

func (l limits) wagers(bets []parse.Bet) ([]games.Wager, error) {
	var wagers []games.Wager
	left := l.funds
	for _, bet := range bets {
		if !bet.Amount.Given() {
			bet.Amount = parse.Usual(l.usual)
		}
		amount := bet.Amount.Of(l.whole)
		switch {
		case l.matched > 0 && (bet.Amount.Clamps || amount > l.matched):
			amount = l.matched
		case bet.Amount.Clamps && left < l.least*l.cover && len(wagers) > 0:
			continue
		case bet.Amount.Clamps:
			amount = max(l.least, min(amount, l.most, left/l.cover).Whole())
		case amount == l.whole:
			amount = amount.Whole()
		}
		switch {
		case amount != amount.Whole():
			return nil, text.Refuse("amount.whole", amount)
		case amount < l.least && l.most == games.MaxChips:
			return nil, text.Refuse("bet.least", l.least)
		case amount < l.least || amount > l.most:
			return nil, text.Refuse("bet.limits", l.least, l.most, amount)
		case amount*l.cover > left && l.cover > 1:
			return nil, text.Refuse("bet.cover", amount, amount*l.cover, left)
		case amount*l.cover > left:
			return nil, text.Refuse("refusal.short", amount, left)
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

// maySpend refuses while a round that the user has seen cards in may still call on their wallet.
func (c *Call) maySpend() error {
	if c.wallet().Pledged > 0 {
		return text.Refuse("wallet.pledged")
	}
	return nil
}

func (c *Call) bet(game settings.Game, bets []parse.Bet, mode niuniu.Mode) error {
	pressed, err := c.pressedTable()
	contest := c.contest(game)
	switch {
	case err != nil:
		return err
	case c.competes(contest) && (pressed == nil || pressed == contest):
		return c.betInTournament(contest, bets)
	case contest != nil && dealer.Pauses(contest):
		return text.Refuse("tournament.paused", game.Key())
	case outbox.Backlogged(c.Tx, c.Request.Place):
		return text.Refuse("bet.backlog")
	}
	table, player, rules := c.table(state.Slot(game)), c.wallet(), c.Settings()
	before := table.Play.View("")
	back := replaced(before, c.id(), bets)
	bounds := limits{
		least: rules.MinBet, most: rules.MaxBet, usual: cmp.Or(player.LastBet, firstBet),
		funds: player.Balance + back, whole: player.Balance + back, cover: before.Cover,
	}
	if len(before.Waiting) > 1 || !c.hasWaitingBet(before) {
		bounds.matched = before.Matched
	}
	wagers, err := bounds.wagers(bets)
	if err = cmp.Or(c.maySpend(), err); err != nil {
		return err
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
	stakes := view.Wagers(c.Lang(), wagers)
	if before.Cover > 1 {
		stakes = c.Lang().Say("bet.held", stakes, wagers[0].Amount*before.Cover)
	}
	switch {
	case table.Private && before.Phase != games.Playing:
		return c.receipt("bet.dealt", stakes)
	case back > 0:
		return c.receipt("bet.changed", stakes, player.Balance)
	default:
		return c.receipt(pick(before.Phase == games.Playing, "bet.queued", "bet.placed"), stakes, player.Balance)
	}
}
