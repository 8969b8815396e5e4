package blackjack

import (
	"context"
	"errors"
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/games/blackjack/coach"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/ruleset"
	"croupier/bot/internal/games/blackjack/trainer"
	"croupier/bot/internal/games/blackjack/typed"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
)

// hint values each move of a hand that is typed, or of the asker's own. Given no hand, it asks the game that they are playing.
type hint struct {
	hand  typed.Hand
	rules ruleset.Rules
	shoe  arg.Shoe
	// If counted is set, the hand is valued for the average shoe at that count of the system.
	count   float64
	system  typed.System
	counted bool

	atTable bool
	// dealt are the dealer's cards and the asker's, at a table.
	dealt []scene.Hand
	// bet is what the moves' values are given on.
	bet games.Chips
	// situations are several only for a total.
	situations []blackjack.Situation
}

func (h *hint) Args(env command.Env) arg.List {
	h.rules = ruleset.In(env.Settings)
	hand := arg.Spec{Name: "hand", Position: arg.Rest, Suggested: []string{"16 vs 10", "12 vs 4", "A 7 vs 9", "8 8 vs A"}, Set: h.hand.Read}
	at := arg.Ratio("tc", &h.count, -maxCount, maxCount).Or("count").WithoutDefault()
	return append(arg.List{typed.Picked(hand), h.rules.Arg(), h.shoe.Arg(), at, at.Renamed("rc").Hide()}, h.system.Args()...)
}

func (h *hint) Run(c *command.Call) (command.Outcome, error) {
	if _, err := c.Tables.Pressed(); err != nil {
		return command.Outcome{}, err
	}
	if err := h.settleCount(c.Given); err != nil {
		return command.Outcome{}, err
	}
	if len(c.Given) == 0 && !c.InShell {
		return play.Advise(c, id)
	}
	if err := trainer.TakeHelp(c); err != nil {
		return command.Outcome{}, err
	}
	if err := h.dealTypedHand(); err != nil {
		return command.Outcome{}, arg.Blame("hand", err)
	}
	h.bet = exampleBet
	return c.Later(h.report), nil
}

// Advise implements play.Adviser. It aids only the decision that it is about.
func (Game) Advise(c *command.Call) (command.Outcome, error) {
	if err := trainer.MayHelp(c); err != nil {
		return command.Outcome{}, err
	}
	table := c.Tables.Table(id)
	facing, deciding := coach.Facing(c.Wallets, table, c.Player)
	if !deciding {
		return command.Outcome{}, text.Refuse("hint.no-hand")
	}
	h := &hint{atTable: true, situations: []blackjack.Situation{facing}}
	own := coach.ActiveHand(table.View().Seat(c.Player))
	h.bet, h.dealt = own.Amount, showDealt(c.Lang(), table.View().House[0], own)
	coach.MarkHinted(c.Tx, table, c.Player, false)
	return c.Soon(h.report), nil
}

func (h *hint) dealTypedHand() error {
	if h.hand.Hands == nil {
		return text.Refuse("cards.hint")
	}
	if h.rules.Engine().IsCharlie(blackjack.Hold(h.hand.Hands[0]...)) {
		return text.Refuse("cards.charlie")
	}
	for _, hand := range h.hand.Hands {
		if situation, possible := blackjack.NewSituation(h.rules.Engine(), h.shoe.OrFull(h.rules.Decks), hand, h.hand.Up); possible {
			h.situations = append(h.situations, situation)
		}
	}
	if h.situations == nil {
		return text.Refuse("cards.not-in-shoe")
	}
	return nil
}

type hintFigures struct {
	Basic games.Move             `json:"basic"`
	Best  games.Move             `json:"best"`
	EV    map[games.Move]float64 `json:"ev"`
}

// newHintFigures takes the values best first.
func newHintFigures(values []exact.Value, basic games.Move) hintFigures {
	figures := hintFigures{Basic: basic, Best: values[0].Move, EV: map[games.Move]float64{}}
	for _, value := range values {
		figures.EV[value.Move] = value.EV
	}
	return figures
}

func (h *hint) report(_ context.Context, r *command.Report) error {
	if len(h.situations) > 1 {
		return h.reportTotal(r)
	}
	situation := h.situations[0]
	basic := exact.BasicStrategy(situation.Rules).Chart.Play(situation)
	values, err := h.analyze(situation)
	position := phrase.Situation(r.Lang, situation.Hand, situation.Up)
	if errors.Is(err, exact.ErrTooFewCards) && h.atTable {
		h.showHand(r.Sheet)
		r.Say("hint.basic-only", text.Var("move", game.MoveKey(basic)))
		r.Tell(position)
		return nil
	}
	if err != nil {
		return explainAnalysis(err)
	}
	values = values.Ranked()
	listed := values
	// A table stands on 21 by itself, so a move that does worse than that is not worth listing.
	if !h.atTable && !situation.Rules.Choices(blackjack.Hold(situation.Hand...), situation.Up).Any() {
		listed = values[:1+slices.IndexFunc(values, func(value exact.Value) bool { return value.Move == blackjack.Stand })]
	}
	h.advise(r, position, h.explain(r.Lang, situation, values[0].Move, basic), listed)
	h.addNotes(r)
	if !h.atTable && situation.Up == 1 && len(situation.Hand) == 2 {
		situation.Legal = []games.Move{blackjack.Insure, blackjack.Decline}
		if side, err := h.analyze(situation); err == nil {
			r.Say("hint.insurance", text.Var("ev", h.writeValue(r, side.Of(blackjack.Insure))))
		}
	}
	return command.Figures(r, newHintFigures(values, basic))
}

func explainAnalysis(err error) error {
	switch {
	case errors.Is(err, exact.ErrDealerMustHaveBlackjack):
		return text.Refuse("hint.only-blackjack")
	case errors.Is(err, exact.ErrExtremeCount):
		return text.Refuse("hint.extreme-count")
	default:
		return text.Refuse("hint.few-cards")
	}
}

func (h *hint) addNotes(r *command.Report) {
	if r.InShell {
		r.Say("hint.meaning")
	}
	if first := h.situations[0]; !first.Peeked() && mayHaveNatural(first.Up) && !first.Allows(blackjack.Decline) {
		r.Say("hint.unpeeked")
	}
	if h.hand.Eleven {
		r.Tell(r.Lang.Say("hint.eleven"))
	}
}
