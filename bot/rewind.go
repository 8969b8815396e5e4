package bot

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"

	"croupier/bot/internal/engine/state"
	"croupier/store"
)

// clockWatch notices that the clock has gone back. A record mends its own waits when it is next opened, but its timer
// is then far off, so nothing would open the table of a quiet chat.
type clockWatch struct {
	latest atomic.Int64
	// before is for a step that came before this process did, which only a record can tell of.
	before sync.Once
}

// watchClock rewinds the store if this process has seen the clock go back.
func (b *Bot) watchClock() {
	now := state.At(b.options.Now())
	if last := state.Instant(b.clock.latest.Swap(int64(now))); last > now.Add(state.StepBack) {
		b.activity.start(b.rewind)
	}
}

// foundAhead is told of each record that was timed by a clock that was ahead.
func (b *Bot) foundAhead() { b.clock.before.Do(func() { b.activity.start(b.rewind) }) }

// rewind opens every record that was timed by a clock that was ahead.
func (b *Bot) rewind() {
	ctx, now := b.stopping, state.At(b.options.Now())
	b.options.Log.Warn("the clock has gone back, so every wait is being moved back with it")
	for _, gate := range b.gates {
		gate.resume()
	}
	var ahead []state.Scope
	err := b.walk(ctx, func(dump store.Dump) error {
		// A community that cannot be read cannot be played in either.
		if contents, err := b.modules.Read(dump); err == nil && len(contents.Ahead(now)) > 0 {
			ahead = append(ahead, state.Scope{Community: dump.Community, Keys: contents.Ahead(now)})
		}
		return nil
	})
	for _, scope := range ahead {
		if err == nil {
			err = b.touch(ctx, scope)
		}
	}
	if err != nil && ctx.Err() == nil {
		b.complaints.log(slog.LevelError, "could not move every wait back; the rest move when they are next used", err)
	}
}

func (b *Bot) touch(ctx context.Context, scope state.Scope) error {
	return b.runner.Run(ctx, scope, func(tx *state.Tx) error {
		tx.Touch(scope.Keys...)
		return nil
	})
}
