package blackjack

import (
	"context"

	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/play"
	"croupier/bot/internal/text"
	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
	"croupier/games/cards"
)

// edge is /odds blackjack.
type edge struct {
	rules rules
	shoe  typedShoe
	live  bool
}

func (e *edge) Args(env command.Env) arg.List {
	e.rules = rulesOf(env.Settings)
	// The word "shoe" alone means the table's own, and with ten counts one that is typed.
	return arg.List{e.rules.arg(), e.shoe.arg().Hide(), arg.Flag("shoe", &e.live), e.rules.decksSetting().At(arg.Next).Hide()}
}

func (e *edge) Run(c *command.Call) (command.Outcome, error) {
	played, shoe := e.rules.engine(), e.shoe.orFull(e.rules.Decks)
	if e.live {
		if err := play.MayReadShoe(c, id); err != nil {
			return command.Outcome{}, err
		}
		table := ownTable(c)
		played, shoe = table.Rules, table.Unseen()
		if table.Seen().Total() > played.Cut() {
			shoe = cards.FullShoe(played.Decks)
		}
	}
	return c.Later(func(_ context.Context, r *command.Report) error { return reportEdge(r, played, shoe) }), nil
}

type edgeFigures struct {
	EV float64 `json:"ev"`
}

func reportEdge(r *command.Report, played blackjack.Rules, shoe cards.Counts) error {
	ev, err := roundEV(played, shoe)
	if err != nil {
		return text.Refuse("hint.few-cards")
	}
	r.Say("odds.blackjack", text.Count(shoe.Total()))
	r.Add(describeRules(r.Lang, played))
	r.Say(text.Either(ev > 0, "odds.player-edge", "odds.house-edge"), text.Fixed("edge", 100*max(ev, -ev), 4))
	return command.Figures(r, edgeFigures{EV: ev})
}

// roundEV takes a new shoe's value from basic strategy, which is worked out once for each set of rules.
func roundEV(played blackjack.Rules, shoe cards.Counts) (float64, error) {
	if shoe == cards.FullShoe(played.Decks) {
		return exact.BasicStrategy(played).EV, nil
	}
	return exact.RoundEV(played, shoe)
}
