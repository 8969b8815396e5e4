package blackjack

import (
	"context"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/ruleset"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
	"croupier/games/cards"
)

// edge is /odds blackjack.
type edge struct {
	rules ruleset.Rules
	shoe  arg.Shoe
	live  bool
}

func (e *edge) Args(env command.Env) arg.List {
	e.rules = ruleset.In(env.Settings)
	return arg.List{e.rules.Arg(), e.shoe.BesideFlag(), arg.Flag("shoe", &e.live), e.rules.DecksSetting().At(arg.Next).Hide()}
}

func (e *edge) Run(c *command.Call) (command.Outcome, error) {
	played, shoe := e.rules.Engine(), e.shoe.OrFull(e.rules.Decks)
	var sides *blackjack.SideEVs
	switch {
	case e.live:
		if err := play.MayReadShoe(c, id, "rules", "sides"); err != nil {
			return command.Outcome{}, err
		}
		table := nextTable(c)
		played, shoe = table.Rules, table.Unseen()
		if e.rules.Sides {
			sides = new(table.SideEVs())
		}
	case !played.Sides:
		// The table has no side bets to value.
	case shoe == cards.FullShoe(played.Decks):
		sides = new(played.SideEVs())
	case c.Given.Has("sides"):
		return command.Outcome{}, arg.Blame("sides", text.Refuse("odds.sides-need-suits"))
	}
	return c.Later(func(_ context.Context, r *command.Report) error { return reportEdge(r, played, shoe, sides) }), nil
}

// nextTable returns a table with the rules and the shoe of the next round. That is a new one if the round being played
// reaches the cut, or if the rules have been changed meanwhile.
func nextTable(c *command.Call) *blackjack.Table {
	table, settled := ownTable(c), ruleset.In(c.Settings)
	if table.ShuffleDue() || table.Live != nil && table.Rules != settled.Engine() {
		return blackjack.NewTable(settled.Engine())
	}
	return table
}

type edgeFigures struct {
	EV    float64      `json:"ev"`
	Pairs *sideFigures `json:"pairs,omitempty"`
	Trio  *sideFigures `json:"trio,omitempty"`
}

type sideFigures struct {
	EV float64 `json:"ev"`
}

// reportEdge leaves the side bets out if they are nil.
func reportEdge(r *command.Report, played blackjack.Rules, shoe cards.Counts, sides *blackjack.SideEVs) error {
	ev, err := roundEV(played, shoe)
	if err != nil {
		return text.Refuse("hint.few-cards")
	}
	r.Open(r.Lang.Say("odds.blackjack", text.Count(shoe.Total())))
	r.ShowTags(phrase.Rules(r.Lang, played))
	r.TellChat(text.Either(ev > 0, "odds.player-edge", "odds.house-edge"), text.Fixed("edge", 100*max(ev, -ev), 4))
	r.Headline(edgeRow(r, ev))
	r.Remark(text.Either(ev > 0, "report.you-win", "report.you-lose"))
	figures := edgeFigures{EV: ev}
	if sides != nil {
		figures.Pairs = reportSide(r, blackjack.Pairs, sides.Pairs)
		figures.Trio = reportSide(r, blackjack.Trio, sides.Trio)
	}
	return command.Figures(r, figures)
}

func reportSide(r *command.Report, spot games.Spot, ev float64) *sideFigures {
	key := text.Either(ev > 0, "odds.side-player-edge", "odds.side-house-edge")
	r.TellChat(key, text.Var("spot", game.SpotKey(spot)), text.Fixed("edge", 100*max(ev, -ev), 4))
	row := edgeRow(r, ev)
	row.Name, row.Detail = r.Lang.Say(game.SpotKey(spot)), row.Name
	r.Tabulate(row)
	return &sideFigures{EV: ev}
}

// edgeRow says whose the edge is, and how large.
func edgeRow(r *command.Report, ev float64) scene.Row {
	return r.Row(text.Either(ev > 0, "report.your-edge", "report.house-edge"), r.Lang.Figure(format.Fixed(100*max(ev, -ev), 4)+"%"))
}

// roundEV takes a new shoe's value from basic strategy, which is worked out once for each set of rules.
func roundEV(played blackjack.Rules, shoe cards.Counts) (float64, error) {
	if shoe == cards.FullShoe(played.Decks) {
		return exact.BasicStrategy(played).EV, nil
	}
	return exact.RoundEV(played, shoe)
}
