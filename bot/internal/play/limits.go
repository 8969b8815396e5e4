package play

import (
	"slices"

	"croupier/bot/internal/arg"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

// limits are what one player may bet at one table just now.
type limits struct {
	least, most games.Chips
	// usual is the amount of a bet that names none.
	usual games.Chips
	// funds include the chips of the bets being replaced.
	funds games.Chips
	// cover is how many times its amount a bet holds.
	cover games.Chips
	// whole is what a share such as "half" is a share of.
	whole games.Chips
	// matched, if set, is the stake that a larger bet is cut to.
	matched games.Chips
	// staked are the wagers that a bet with a plus sign adds to.
	staked []games.Wager
}

// wagers turns what was typed into chips, or says why it cannot be bet.
func (l limits) wagers(bets []parse.Bet) ([]games.Wager, error) {
	var wagers []games.Wager
	left := l.funds
	for _, bet := range bets {
		if !bet.Amount.Given() {
			bet.Amount = parse.Usual(l.usual)
		}
		// A bet that would take whatever is left is dropped when the ones before it have left too little.
		if bet.Amount.Clamps && l.matched == 0 && len(wagers) > 0 && left < l.least*l.cover {
			continue
		}
		amount := l.resolve(bet, left)
		if err := l.check(amount, left); err != nil {
			return nil, err
		}
		wagers = append(wagers, games.Wager{Spot: bet.Spot, Amount: amount})
		left -= amount * l.cover
	}
	return wagers, nil
}

// resolve returns the chips that a bet stands for, when so many are left to bet with. They may yet be refused.
func (l limits) resolve(bet parse.Bet, left games.Chips) games.Chips {
	typed := bet.Amount
	amount := typed.Of(l.whole)
	if at := slices.IndexFunc(l.staked, func(w games.Wager) bool { return w.Spot == bet.Spot }); at >= 0 && typed.Adds {
		amount += l.staked[at].Amount
	}
	if affordable := min(l.most, left/l.cover).Whole(); typed.Shrinks && affordable >= l.least {
		amount = min(amount, affordable)
	}
	switch {
	case l.matched > 0 && (typed.Clamps || amount > l.matched):
		return l.matched
	case typed.Clamps:
		return max(l.least, min(amount, l.most, left/l.cover).Whole())
	case amount == l.whole:
		// Someone who stakes all that they have is not refused for its fraction of a chip.
		return amount.Whole()
	default:
		return amount
	}
}

// cuts reports whether a bet names more than the stake that everyone must match.
func (l limits) cuts(bet parse.Bet) bool {
	return l.matched > 0 && bet.Amount.Given() && bet.Amount.Of(l.whole) > l.matched
}

func (l limits) check(amount, left games.Chips) error {
	switch held := amount * l.cover; {
	case amount != amount.Whole():
		return arg.Blame("bet", text.Refuse("amount.whole", text.Word(amount.String())))
	case amount < l.least && l.most == games.MaxChips:
		return text.Refuse("bet.least", text.Var("least", l.least))
	case amount < l.least || amount > l.most:
		return text.Refuse("bet.limits", text.Var("least", l.least), text.Var("most", l.most), text.Var("chips", amount))
	case held > left && l.cover > 1:
		return text.Refuse("bet.cover", text.Var("chips", amount), text.Var("need", held), text.Var("have", left))
	case held > left:
		return text.Refuse("refusal.short", text.Var("need", amount), text.Var("have", left))
	default:
		return nil
	}
}
