package blackjack

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"croupier/bot/internal/arg"
	"croupier/bot/internal/blackjack/coach"
	"croupier/bot/internal/command"
	"croupier/bot/internal/dealer"
	"croupier/bot/internal/format"
	"croupier/bot/internal/game"
	"croupier/bot/internal/play"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
	"croupier/games/cards"
)

// hint values each move of the asker's own hand, or of one that is typed.
type hint struct {
	hand  typedHand
	rules rules
	shoe  typedShoe

	atTable   bool
	situation blackjack.Situation
}

func (h *hint) Args(env command.Env) arg.List {
	h.rules = rulesOf(env.Settings)
	return arg.List{{Name: "hand", Position: arg.Rest, Set: h.hand.read}, h.rules.arg(), h.shoe.arg()}
}

func (h *hint) Run(c *command.Call) (command.Outcome, error) {
	if _, err := c.Tables.Pressed(); err != nil {
		return command.Outcome{}, err
	}
	h.atTable = len(c.Given) == 0 && !c.InShell
	// Onlookers of a tournament may still ask about typed hands.
	if h.atTable || !c.Settings.Hints || dealer.Competes(c.Tables.Tournament(id), c.Player) {
		if err := play.MayAdvise(c, id); err != nil {
			return command.Outcome{}, err
		}
	}
	table := c.Tables.Table(id)
	facing, deciding := coach.Facing(c.Wallets, table, c.Player)
	switch {
	case h.atTable && !deciding:
		return command.Outcome{}, text.Refuse("hint.no-hand")
	case h.atTable:
		h.situation = facing
	default:
		if err := h.dealTypedHand(); err != nil {
			return command.Outcome{}, arg.Blame("hand", err)
		}
	}
	if deciding {
		coach.MarkHinted(c.Records, table, c.Player, !h.atTable)
	}
	if h.atTable {
		return c.Soon(h.report), nil
	}
	return c.Later(h.report), nil
}

func (h *hint) dealTypedHand() error {
	if h.hand.values == nil {
		return text.Refuse("cards.hint")
	}
	var possible bool
	h.situation, possible = blackjack.NewSituation(h.rules.engine(), h.shoe.orFull(h.rules.Decks), h.hand.values, h.hand.up)
	if !possible {
		return text.Refuse("cards.not-in-shoe")
	}
	return nil
}

type hintFigures struct {
	Basic games.Move             `json:"basic"`
	Best  games.Move             `json:"best"`
	EV    map[games.Move]float64 `json:"ev"`
}

func nameValue(value int) string { return format.Rank(cards.Rank(value)) }

func describeSituation(lang *text.Language, hand []int, up int) string {
	return lang.Say("hint.situation",
		text.Var("cards", format.Join(hand, " ", nameValue)),
		text.Var("total", nameTotal(lang, blackjack.Sum(hand...))),
		text.Var("up", nameValue(up)),
	)
}

func (h *hint) report(_ context.Context, r *command.Report) error {
	situation := h.situation
	basic := exact.BasicStrategy(situation.Rules).Chart.Play(situation)
	values, err := exact.Analyze(situation)
	r.Add(describeSituation(r.Lang, situation.Hand, situation.Up))
	switch {
	case errors.Is(err, exact.ErrDealerMustHaveBlackjack):
		return text.Refuse("hint.only-blackjack")
	case errors.Is(err, exact.ErrTooFewCards) && !h.atTable:
		return text.Refuse("hint.few-cards")
	case errors.Is(err, exact.ErrTooFewCards):
		r.Say("hint.basic-only", text.Var("move", game.MoveKey(basic)))
		return nil
	}
	slices.SortStableFunc(values, func(a, b exact.Value) int { return cmp.Compare(b.EV, a.EV) })
	figures := hintFigures{Basic: basic, Best: values[0].Move, EV: map[games.Move]float64{}}
	for _, value := range values {
		figures.EV[value.Move] = value.EV
	}
	r.Alert = h.advice(r.Lang, values, basic)
	r.Add(r.Alert)
	r.Say("hint.meaning")
	if !h.atTable && situation.Up == 1 && len(situation.Hand) == 2 {
		situation.Legal = []games.Move{blackjack.Insure, blackjack.Decline}
		if side, err := exact.Analyze(situation); err == nil {
			r.Say("hint.insurance", text.Var("ev", format.Edge(side.Of(blackjack.Insure), 2)))
		}
	}
	return command.Figures(r, figures)
}

// advice lists the moves, which come best first, and says how the best stands to basic strategy.
func (h *hint) advice(lang *text.Language, values []exact.Value, basic games.Move) string {
	// A table stands on 21 by itself, so the other moves are not worth listing.
	if blackjack.Sum(h.situation.Hand...).Points() == 21 && !h.atTable {
		values = values[:1]
	}
	lines := text.Lines{Lang: lang}
	for at, value := range values {
		line := lang.Say(game.MoveKey(value.Move)) + " " + format.Edge(value.EV, 2)
		if at == 0 {
			line = "⭐ " + format.Bold(line)
		}
		lines.Add(line)
	}
	lines.Add(explainBest(lang, h.situation, values[0].Move, basic))
	return lines.String()
}

func explainBest(lang *text.Language, situation blackjack.Situation, best, basic games.Move) string {
	switch best {
	case basic:
		return lang.Say("hint.agrees")
	case blackjack.Insure:
		tens := float64(situation.Unseen[9]) / float64(situation.Unseen.Total())
		return lang.Say("hint.why-insure", text.Var("share", format.Percent(tens)))
	}
	cause := coach.Why(situation, best, basic)
	if cause.Value == 0 {
		return lang.Say("hint.why-cards", text.Var("move", game.MoveKey(basic)))
	}
	return lang.Say("hint.why-shoe", text.Var("move", game.MoveKey(basic)), text.Var("card", nameValue(cause.Value)),
		text.Fixed("share", 100*cause.Share, 1), text.Fixed("usual", 100*cause.Usual, 1))
}
