package coach

import (
	"croupier/bot/internal/engine/bank"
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

// judge analyses a decision that leaves the chart, and if thorough any other too.
func judge(decision Decision, situation blackjack.Situation, bet games.Chips, thorough bool) Verdict {
	charted := exact.BasicStrategy(situation.Rules).Chart.Play(situation)
	verdict := Verdict{Decision: decision, Basic: charted, Best: charted}
	if !thorough && decision.Move == charted {
		return verdict
	}
	if values, err := exact.Analyze(situation); err == nil {
		best, made := values.Best(), values.Of(decision.Move)
		verdict.Exact = true
		verdict.Best = best.Move
		verdict.Cost = (best.EV - made) * bet.Float()
		verdict.beatBasic = made >= values.Of(charted)
	}
	return verdict
}

// Grade is the judgement of one hand.
type Grade struct {
	Hand     Hand
	Verdicts []Verdict
	// Expected is what sound play makes of the bet on average, and Mistakes what this hand's cost, in chips.
	Expected, Mistakes float64
	Accuracy           bank.Tally
}

// Judge grades a hand on the cards that had been shown. It is slow work, for outside any transaction.
// Unless thorough it does not analyse the chart's own moves, which are sound whatever else was better.
func Judge(hand Hand, thorough bool) Grade {
	grade := Grade{Hand: hand, Expected: exact.BasicStrategy(hand.Rules).EV * hand.Bet.Float()}
	for _, decision := range hand.Decisions {
		grade.add(judge(decision, decision.Situation(hand.Rules), hand.Bet, thorough))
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
	return judge(Decision{Hand: situation.Hand, Up: situation.Up, Move: move}, situation, stake, false)
}
