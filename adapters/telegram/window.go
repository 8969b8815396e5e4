package telegram

import (
	"context"
	"slices"
)

// window is the updates that have been received and not yet confirmed, in order.
type window []*entry

func (w window) has(updateID int64) bool {
	return slices.ContainsFunc(w, func(e *entry) bool { return e.Update.ID == updateID })
}

// held returns the first update that a crash would lose if it were confirmed, and all that follow it.
func (w window) held() window {
	if at := slices.IndexFunc(w, (*entry).atRisk); at >= 0 {
		return w[at:]
	}
	return nil
}

// offset confirms every update before the first that is at risk. With none to confirm it is 0,
// because after a quiet week Telegram restarts its numbering at random.
func (w window) offset() int64 {
	if held := w.held(); len(held) > 0 {
		return held[0].Update.ID
	}
	if len(w) > 0 {
		return w[len(w)-1].Update.ID + 1
	}
	return 0
}

// from returns what is left once an offset has been confirmed.
func (w window) from(offset int64) window {
	return slices.DeleteFunc(w, func(e *entry) bool { return e.Update.ID < offset })
}

// await waits until the updates at risk have been handled, or the context ends.
func (w window) await(ctx context.Context) {
	for _, e := range w {
		if !e.atRisk() {
			continue
		}
		select {
		case <-e.done:
		case <-ctx.Done():
			return
		}
	}
}
