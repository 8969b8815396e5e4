package process

import (
	"log/slog"
	"sync"
	"sync/atomic"

	"croupier/bot/internal/engine/state"
	"croupier/store"
)

// ClockWatch notices that the clock has gone back. A record mends its own waits when it is next opened, but its timer
// is then far off, so nothing would open the table of a quiet chat.
type ClockWatch struct {
	Process     *Process
	Communities *Communities
	// WentBack is called before the store is rewound.
	WentBack func()

	latest atomic.Int64
	// before is for a step that came before this process did, which only a record can tell of.
	before sync.Once
}

// Check rewinds the store if this process has seen the clock go back.
func (w *ClockWatch) Check() {
	now := state.At(w.Process.Now())
	if last := state.Instant(w.latest.Swap(int64(now))); last > now.Add(state.StepBack) {
		w.Process.Go(w.rewind)
	}
}

// FoundAhead is told of each record that was timed by a clock that was ahead.
func (w *ClockWatch) FoundAhead() { w.before.Do(func() { w.Process.Go(w.rewind) }) }

// rewind opens every record that was timed by a clock that was ahead.
func (w *ClockWatch) rewind() {
	ctx, now := w.Process.Stopping, state.At(w.Process.Now())
	w.Process.Log.Warn("the clock has gone back, so every wait is being moved back with it")
	w.WentBack()
	var ahead []state.Scope
	err := w.Communities.Walk(ctx, func(dump store.Dump) error {
		// A community that cannot be read cannot be played in either.
		if contents, err := w.Communities.Schema.Read(dump); err == nil {
			if keys := contents.Ahead(now); len(keys) > 0 {
				ahead = append(ahead, state.Scope{Community: dump.Community, Keys: keys})
			}
		}
		return nil
	})
	for _, scope := range ahead {
		if err == nil {
			err = w.Communities.Update(ctx, scope, func(tx *state.Tx) { tx.Touch(scope.Keys...) })
		}
	}
	if err != nil && ctx.Err() == nil {
		w.Process.Complain(slog.LevelError, "could not move every wait back; the rest move when they are next used", err)
	}
}
