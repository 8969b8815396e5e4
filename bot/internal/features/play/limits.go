package play

import (
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

// limits are what one player may bet at one table just now.
type limits struct {
	Terms
	// usual is the amount of a bet that names none.
	usual games.Chips
	// funds include the chips of the bets being replaced.
	funds games.Chips
	// whole is what a share such as "half" is a share of.
	whole games.Chips
	// exact says that the amounts were shown on a button, and so are staked as they are or not at all.
	exact bool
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
		if bet.Amount.Clamps && l.Matched == 0 && len(wagers) > 0 && left < l.Least*l.Cover {
			continue
		}
		amount := l.resolve(bet, left)
		if err := l.check(amount, left); err != nil {
			return nil, err
		}
		wagers = append(wagers, games.Wager{Spot: bet.Spot, Amount: amount})
		left -= amount * l.Cover
	}
	return wagers, nil
}

// resolve returns the chips that a bet stands for, when so many are left to bet with. They may yet be refused.
func (l limits) resolve(bet parse.Bet, left games.Chips) games.Chips {
	typed := bet.Amount
	amount := typed.Of(l.whole)
	if typed.Adds {
		amount += l.StakedOn(bet.Spot)
	}
	if l.exact && !typed.Clamps {
		return amount
	}
	if affordable := min(l.Most, left/l.Cover).Whole(); typed.Shrinks && affordable >= l.Least {
		amount = min(amount, affordable)
	}
	switch {
	case l.Matched > 0 && (typed.Clamps || amount > l.Matched):
		return l.Matched
	case typed.Clamps:
		return max(l.Least, min(amount, l.Most, left/l.Cover).Whole())
	case amount == l.whole:
		// Someone who stakes all that they have is not refused for its fraction of a chip.
		return amount.Whole()
	default:
		return amount
	}
}

// cuts reports whether a bet names more than the stake that everyone must match.
func (l limits) cuts(bet parse.Bet) bool {
	return l.Matched > 0 && bet.Amount.Given() && bet.Amount.Of(l.whole) > l.Matched
}

func (l limits) check(amount, left games.Chips) error {
	switch held := amount * l.Cover; {
	case l.exact && l.Matched > 0 && amount != l.Matched:
		return l.refuseChanged()
	case amount != amount.Whole():
		return arg.Blame("bet", text.Refuse("amount.whole", text.Var("word", amount)))
	case amount < l.Least && l.Most == games.MaxChips:
		return text.Refuse("bet.least", text.Var("least", l.Least))
	case amount < l.Least || amount > l.Most:
		return text.Refuse("bet.limits", text.Var("least", l.Least), text.Var("most", l.Most), text.Var("chips", amount))
	case held > left && l.Cover > 1:
		return text.Refuse("bet.cover", text.Var("chips", amount), text.Var("need", held), text.Var("have", left))
	case held > left:
		return text.Refuse("refusal.short", text.Var("need", amount), text.Var("have", left))
	default:
		return nil
	}
}
