package state

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"croupier/store"
)

// attempt calls change, and returns what there is to commit, or nil.
func (tx *Tx) attempt(scope Scope, change func(*Tx) error) (*store.Change, error) {
	// A community that cannot be read is refused whole, whichever records the change would have touched.
	tx.Community()
	if tx.err != nil {
		return nil, tx.err
	}
	err := change(tx)
	// A failed read comes first, since the change's own error may be only the result of a blank record.
	if tx.err != nil {
		return nil, tx.err
	}
	if err != nil {
		return nil, err
	}
	result, err := tx.collect(scope.Jobs)
	if err != nil {
		return nil, err
	}
	// An action is committed even if it writes nothing, so that a repeat of it is known.
	writes := len(result.Records) + len(result.Timers) + len(result.Scores) + len(result.DropBoards)
	if result.Action == 0 && writes == 0 {
		return nil, nil
	}
	return &result, nil
}

// collect builds the change. The timers of the jobs, which are records' keys, are always rewritten to end their leases.
func (tx *Tx) collect(jobs []string) (store.Change, error) {
	for _, o := range tx.records {
		if due := o.value.Due(); due != o.due || slices.Contains(jobs, o.key) {
			tx.change.Timers = append(tx.change.Timers, store.Timer{Name: o.key, At: due.Time()})
		}
		if err := tx.save(o); err != nil {
			return store.Change{}, err
		}
	}
	for _, job := range jobs {
		if tx.findOpen(job) == nil {
			tx.change.Timers = append(tx.change.Timers, store.Timer{Name: job})
		}
	}
	tx.change.Community = tx.ID
	tx.change.Action = tx.action
	tx.change.Version, tx.change.Next = tx.version, newVersion()
	return tx.change, nil
}

// save adds a record to the change, if it differs from what is stored.
func (tx *Tx) save(o *Opened) error {
	tx.stampWaits(o)
	before := tx.stored[o.key].data
	data, same, err := encode(o.value, before)
	if err != nil || same && !o.deleted {
		return err
	}
	if same {
		data = before
	}
	if (before == nil || !o.lasting || o.deleted) && o.isBlank(data) {
		data = nil
	}
	if data != nil || before != nil {
		tx.change.Records = append(tx.change.Records, store.Record{Key: o.key, Value: data})
		if o.Saving != nil {
			o.Saving()
		}
	}
	return nil
}

// newVersion never returns 0, which is the version of a community that does not exist.
func newVersion() int64 { return rand.Int64() | 1 }

// commit writes a change, and then tells the live pages and the jobs that it concerns.
func (r *Runner) commit(tx *Tx, change store.Change) error {
	if slices.ContainsFunc(change.Records, func(record store.Record) bool { return tx.KindOf(record.Key).Watched }) {
		change.Announcer = r.options.Announcer
	}
	echoed, err := r.write(tx.ctx, change)
	if err != nil {
		return err
	}
	tx.version = change.Next
	for _, record := range change.Records {
		tx.stored[record.Key] = stored{data: record.Value}
	}
	// What the live pages go on to open is never compared with the store, and so is not put back.
	tx.putBack()
	if tx.Door != nil && change.Creates() {
		r.options.Committed(tx)
	}
	// After an echo the community has moved on already, and a new one may not have been created at all.
	if !echoed && change.Version != 0 {
		r.remember(tx)
	}
	var due []store.Job
	for _, timer := range change.Timers {
		if At(timer.At).DueBy(tx.Now) {
			due = append(due, store.Job{Community: change.Community, Name: timer.Name})
		}
	}
	if len(due) > 0 {
		r.options.Wake(due...)
	}
	return nil
}

// write sends the same change until it learns its fate, since an attempt that failed may have gone through.
// A duplicate is then the echo of that attempt. On the first attempt it is another delivery of the same update.
func (r *Runner) write(ctx context.Context, change store.Change) (echoed bool, err error) {
	first := r.options.Store.Commit(ctx, change)
	switch {
	case first == nil:
		return false, nil
	case errors.Is(first, store.ErrDuplicate):
		return false, ErrDuplicate
	case errors.Is(first, store.ErrRefused):
		return false, &StoreError{Err: first}
	case errors.Is(first, store.ErrConflict):
		return false, first
	}
	for tries := 0; backOff(ctx, tries); tries++ {
		switch err := r.options.Store.Commit(ctx, change); {
		case err == nil:
			return false, nil
		case errors.Is(err, store.ErrDuplicate):
			return true, nil
		case errors.Is(err, store.ErrConflict):
			return false, err
		}
	}
	// A later refusal says nothing of the first attempt, so it is the first error that is reported.
	return false, &StoreError{Err: first}
}
