package coach

import (
	"context"
	"strings"
	"sync"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/boards"
	"croupier/games"
	"croupier/store"
)

// batch keeps one job well inside its lease.
const batch = 20

// gradeWaiting judges a player's settled hands outside any transaction. They stay queued in the store until
// the commit that records their grades.
func gradeWaiting(ctx context.Context, runner *state.Runner, job store.Job) error {
	player := games.Player(strings.TrimPrefix(job.Name, prefix))
	keys := []string{job.Name, bank.PlayerKey(player), recentPrefix + string(player)}
	scope := state.Scope{Community: job.Community, Job: job.Name, Keys: keys}
	var waiting []Hand
	err := runner.Peek(ctx, scope, func(tx *state.Tx) { waiting = Of(tx, player).Ungraded })
	if err != nil {
		return err
	}
	grades := judgeAll(waiting[:min(len(waiting), batch)])
	return runner.Run(ctx, scope, func(tx *state.Tx) error {
		record := Of(tx, player)
		for _, grade := range grades {
			record.add(tx, player, grade)
		}
		return nil
	})
}

// judging keeps the process's grading to one core, however many jobs are waiting on the store.
var judging sync.Mutex

func judgeAll(hands []Hand) []Grade {
	judging.Lock()
	defer judging.Unlock()
	var grades []Grade
	for _, hand := range hands {
		grades = append(grades, Judge(hand, false))
	}
	return grades
}

// add counts a grade in the totals, unless its hand is no longer next in the queue.
func (r *Record) add(tx *state.Tx, player games.Player, grade Grade) {
	isNext := len(r.Ungraded) > 0 && r.Ungraded[0].Serial == grade.Hand.Serial && r.Ungraded[0].Settled == grade.Hand.Settled
	if !isNext {
		return
	}
	r.Ungraded = r.Ungraded[1:]
	recent := RecentOf(tx, player)
	recent.keep(r.Last)
	recent.noteMistakes(grade)
	r.Last = &grade.Hand
	r.Net += grade.Hand.Net.Float()
	r.Expected += grade.Expected
	r.Mistakes += grade.Mistakes
	if grade.Accuracy.Decisions > 0 {
		r.Accuracy = r.Accuracy.Plus(grade.Accuracy)
		r.ByPeriod = boards.Of(tx).Current(grade.Hand.Settled).AddAccuracy(player, r.ByPeriod, grade.Accuracy)
	}
}
