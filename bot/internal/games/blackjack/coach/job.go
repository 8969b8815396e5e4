package coach

import (
	"context"
	"strings"
	"sync"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/badges"
	"croupier/bot/internal/features/boards"
	"croupier/games"
)

// batch keeps one job well inside its lease.
const batch = 20

// gradeWaiting judges some players' settled hands outside any transaction. They stay queued in the store until the one
// commit that records their grades.
func gradeWaiting(ctx context.Context, runner *state.Runner, scope state.Scope) error {
	var players []games.Player
	for _, job := range scope.Jobs {
		player := games.Player(strings.TrimPrefix(job, prefix))
		players = append(players, player)
		scope.Keys = append(scope.Keys, bank.PlayerKey(player), badges.Key(player), recentPrefix+string(player))
	}
	waiting := make([][]Hand, len(players))
	err := runner.Peek(ctx, scope, func(tx *state.Tx) {
		for at, player := range players {
			waiting[at] = Of(tx, player).Ungraded
		}
	})
	if err != nil {
		return err
	}
	grades := judgeAll(waiting)
	return runner.Run(ctx, scope, func(tx *state.Tx) error {
		tx.Reuses = true
		for at, player := range players {
			record := Of(tx, player)
			for _, grade := range grades[at] {
				record.add(tx, player, grade)
			}
		}
		return nil
	})
}

// judging keeps the process's grading to one core, however many jobs are waiting on the store.
var judging sync.Mutex

// judgeAll grades the first few hands of each player.
func judgeAll(waiting [][]Hand) [][]Grade {
	judging.Lock()
	defer judging.Unlock()
	grades := make([][]Grade, len(waiting))
	for at, hands := range waiting {
		for _, hand := range hands[:min(len(hands), batch)] {
			grades[at] = append(grades[at], Judge(hand, false))
		}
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
	awardBadges(tx, player, grade)
	r.Last = &grade.Hand
	r.Net += grade.Hand.Net.Float()
	r.Expected += grade.Expected
	r.Mistakes += grade.Mistakes
	r.Luck = r.Luck.Plus(grade.Hand.Net.Float(), grade.moments())
	if grade.Accuracy.Decisions > 0 {
		r.Accuracy = r.Accuracy.Plus(grade.Accuracy)
		r.ByPeriod = boards.Of(tx).Current(grade.Hand.Settled).AddAccuracy(player, r.ByPeriod, grade.Accuracy)
	}
}
