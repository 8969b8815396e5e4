package coach

import (
	"croupier/bot/internal/standings"
	"croupier/bot/internal/state"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
)

// Verdict is the judgement of one decision.
type Verdict struct {
	state.Decision
	Best, Basic games.Move
	// Cost is how many chips the best move was worth above the one made.
	Cost float64
	// Exact is false when the decision was not analysed, as with too short a shoe, which leaves basic strategy as the only standard.
	Exact bool

	beatBasic bool
}

// Mistake reports a move that was neither basic strategy nor better than it.
func (v Verdict) Mistake() bool { return v.Move != v.Basic && !v.beatBasic }

func (v *Verdict) analyse(situation blackjack.Situation, bet games.Chips) {
	if values, err := exact.Analyze(situation); err == nil {
		best, made := values.Best(), values.Of(v.Move)
		v.Exact, v.Best, v.Cost, v.beatBasic = true, best.Move, (best.EV-made)*bet.Float(), made >= values.Of(v.Basic)
	}
}

// Grade is the judgement of one hand.
type Grade struct {
	Play     state.Play
	Verdicts []Verdict
	// Expected is what sound play makes of the bet on average, and Mistakes what this hand's cost, in chips.
	Expected, Mistakes float64
	Accuracy           state.Accuracy
}

// Luck is the part of the result that neither the house edge nor the mistakes explain.
func (g Grade) Luck() float64 { return g.Play.Net.Float() - g.Expected + g.Mistakes }

// Judge grades a hand on the cards that had been shown. It is slow work, for outside any transaction.
// Unless thorough it does not analyse the chart's own moves, which are sound whatever else was better.
func Judge(play state.Play, thorough bool) Grade {
	basic := exact.BasicStrategy(play.Rules)
	grade := Grade{Play: play, Expected: basic.EV * play.Bet.Float()}
	for _, decision := range play.Decisions {
		situation := decision.Situation(play.Rules)
		verdict := Verdict{Decision: decision, Basic: basic.Chart.Play(situation)}
		verdict.Best = verdict.Basic
		if thorough || decision.Move != verdict.Basic {
			verdict.analyse(situation, play.Bet)
		}
		grade.Verdicts = append(grade.Verdicts, verdict)
		if verdict.Mistake() {
			grade.Mistakes += verdict.Cost
		}
		if !decision.Hinted && !decision.TimedOut && len(decision.Legal) > 1 {
			grade.Accuracy.Decisions++
			if !verdict.Mistake() {
				grade.Accuracy.Sound++
			}
		}
	}
	return grade
}

// Record adds grades to a player's totals, skipping any whose hand is no longer next in the queue.
func Record(tx *state.Tx, player games.Player, grades []Grade) {
	record := tx.Coach(player)
	for _, grade := range grades {
		if len(record.Ungraded) == 0 || record.Ungraded[0].Serial != grade.Play.Serial || record.Ungraded[0].Settled != grade.Play.Settled {
			continue
		}
		record.Last, record.Ungraded = &grade.Play, record.Ungraded[1:]
		record.Net, record.Expected, record.Mistakes = record.Net+grade.Play.Net.Float(), record.Expected+grade.Expected, record.Mistakes+grade.Mistakes
		if grade.Accuracy.Decisions > 0 {
			record.Accuracy = record.Accuracy.Plus(grade.Accuracy)
			standings.Current(tx, grade.Play.Settled).AddAccuracy(player, grade.Accuracy)
		}
	}
}
