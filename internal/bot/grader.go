package bot

import (
	"context"
	"strings"

	"croupier/games"
	"croupier/internal/bot/internal/coach"
	"croupier/internal/bot/internal/state"
	"croupier/internal/store"
)

// gradeBatch keeps one job well inside its lease.
const gradeBatch = 20

// grade judges a player's settled hands between two transactions. They stay queued in the store until the second.
func (b *Bot) grade(ctx context.Context, job store.Job) error {
	player := games.Player(strings.TrimPrefix(job.Name, state.CoachPrefix))
	work := state.Work{Community: job.Community, Keys: []string{job.Name}}
	var plays []state.Play
	err := b.runner.Run(ctx, work, func(tx *state.Tx) error {
		plays = tx.Coach(player).Ungraded
		return nil
	})
	if err != nil {
		return err
	}
	var grades []coach.Grade
	for _, play := range plays[:min(len(plays), gradeBatch)] {
		grades = append(grades, coach.Judge(play))
	}
	work.Job = job.Name
	return b.runner.Run(ctx, work, func(tx *state.Tx) error {
		coach.Record(tx, player, grades)
		return nil
	})
}
