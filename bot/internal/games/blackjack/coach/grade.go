package coach

import (
	"croupier/bot/internal/features/boards"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
)

// Verdict is the judgement of one decision.
type Verdict struct {
	Decision
	Best, Basic games.Move
	// Cost is how many chips the best move was worth above the one made.
	Cost float64
	// Exact is false when the decision was not analysed, as with too short a shoe. Basic strategy is then the only standard.
	Exact bool

	beatBasic bool
}

// Mistake reports a move that was neither basic strategy nor better than it. A timeout is nobody's move.
func (v *Verdict) Mistake() bool { return !v.TimedOut && v.Move != v.Basic && !v.beatBasic }

// Situation returns what the player faced, under the rules of its hand.
func (v *Verdict) Situation(hand Hand) blackjack.Situation { return v.situation(hand.Rules) }

func (v *Verdict) analyse(situation blackjack.Situation, bet games.Chips) {
	values, err := exact.Analyze(situation)
	if err != nil {
		return
	}
	best, made := values.Best(), values.Of(v.Move)
	v.Exact = true
	v.Best = best.Move
	v.Cost = (best.EV - made) * bet.Float()
	v.beatBasic = made >= values.Of(v.Basic)
}

// Grade is the judgement of one hand.
type Grade struct {
	Hand     Hand
	Verdicts []Verdict
	// Expected is what sound play makes of the bet on average, and Mistakes what this hand's cost, in chips.
	Expected, Mistakes float64
	Accuracy           boards.Tally
}

// Judge grades a hand on the cards that had been shown. It is slow work, for outside any transaction.
// Unless thorough it does not analyse the chart's own moves, which are sound whatever else was better.
func Judge(hand Hand, thorough bool) Grade {
	basic := exact.BasicStrategy(hand.Rules)
	grade := Grade{Hand: hand, Expected: basic.EV * hand.Bet.Float()}
	for _, decision := range hand.Decisions {
		situation := decision.situation(hand.Rules)
		charted := basic.Chart.Play(situation)
		verdict := Verdict{Decision: decision, Basic: charted, Best: charted}
		if thorough || decision.Move != charted {
			verdict.analyse(situation, hand.Bet)
		}
		grade.add(verdict)
	}
	return grade
}

func (g *Grade) add(verdict Verdict) {
	g.Verdicts = append(g.Verdicts, verdict)
	if verdict.Mistake() {
		g.Mistakes += verdict.Cost
	}
	if verdict.unaided() {
		g.Accuracy.Decisions++
		if !verdict.Mistake() {
			g.Accuracy.Sound++
		}
	}
}

// JudgeMove grades a move as it is made. A stake is the bet that its cost is reckoned in.
func JudgeMove(situation blackjack.Situation, move games.Move, stake games.Chips) Verdict {
	charted := exact.BasicStrategy(situation.Rules).Chart.Play(situation)
	verdict := Verdict{Decision: Decision{Hand: situation.Hand, Up: situation.Up, Move: move}, Basic: charted, Best: charted}
	if move != charted {
		verdict.analyse(situation, stake)
	}
	return verdict
}
