package bot

import (
	"context"
	"strings"

	"croupier/bot/internal/coach"
	"croupier/bot/internal/state"
	"croupier/games"
	"croupier/store"
)

// gradeBatch keeps one job well inside its lease.
const gradeBatch = 20

// grade judges a player's settled hands outside any transaction. They stay queued in the store until the
// commit that records their grades.
func (b *Bot) grade(ctx context.Context, job store.Job) error {
	player := games.Player(strings.TrimPrefix(job.Name, state.CoachPrefix))
	work := state.Work{Community: job.Community, Job: job.Name, Keys: []string{job.Name}}
	var plays []state.Play
	err := b.runner.Peek(ctx, work, func(tx *state.Tx) { plays = tx.Coach(player).Ungraded })
	if err != nil {
		return err
	}
	grades := b.judge(plays[:min(len(plays), gradeBatch)])
	return b.runner.Run(ctx, work, func(tx *state.Tx) error {
		coach.Record(tx, player, grades)
		return nil
	})
}

// judge keeps grading to one core, however many jobs are waiting on the store.
func (b *Bot) judge(plays []state.Play) (grades []coach.Grade) {
	b.judging.Lock()
	defer b.judging.Unlock()
	for _, play := range plays {
		grades = append(grades, coach.Judge(play, false))
	}
	return grades
}
