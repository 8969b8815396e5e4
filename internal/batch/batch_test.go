package batch_test

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"croupier/internal/batch"
)

func TestItemsThatArriveDuringARunShareTheNextUnlessTheyGiveUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var runs [][]int
		queue := batch.Queue[int]{Run: func(_ context.Context, items []int) {
			runs = append(runs, slices.Clone(items))
			<-time.After(time.Second)
		}}
		var callers sync.WaitGroup
		call := func(item int, patience, takes time.Duration, want error) {
			callers.Go(func() {
				ctx, cancel := context.WithTimeout(t.Context(), patience)
				defer cancel()
				start := time.Now()
				if err := queue.Do(ctx, item); !errors.Is(err, want) || time.Since(start) != takes {
					t.Errorf("item %d gave %v after %v", item, err, time.Since(start))
				}
			})
			synctest.Wait()
		}
		call(1, time.Minute, time.Second, nil)
		call(2, time.Minute, 2*time.Second, nil)
		call(3, time.Millisecond, time.Millisecond, context.DeadlineExceeded)
		call(4, time.Minute, 2*time.Second, nil)
		callers.Wait()
		synctest.Wait()
		call(5, time.Minute, time.Second, nil)
		callers.Wait()
		if !slices.EqualFunc(runs, [][]int{{1}, {2, 4}, {5}}, slices.Equal) {
			t.Errorf("ran %v", runs)
		}
	})
}

func TestABatchOutlastsTheDeadlineOfOneWhoHasGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue := batch.Queue[*error]{Run: func(ctx context.Context, items []*error) {
			<-time.After(time.Second)
			for _, result := range items {
				*result = ctx.Err()
			}
		}}
		var callers sync.WaitGroup
		for _, patience := range []time.Duration{time.Minute, time.Minute, 1500 * time.Millisecond} {
			callers.Go(func() {
				ctx, cancel := context.WithTimeout(t.Context(), patience)
				defer cancel()
				result := new(error)
				if err := queue.Do(ctx, result); patience == time.Minute && (err != nil || *result != nil) {
					t.Errorf("a patient caller got %v, %v", err, *result)
				}
			})
			synctest.Wait()
		}
		callers.Wait()
	})
}

func TestAPanicInABatchIsItsCallersError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue := batch.Queue[int]{Run: func(_ context.Context, items []int) {
			time.Sleep(time.Second / time.Duration(items[0]))
		}}
		go func() { _ = queue.Do(t.Context(), 1) }()
		synctest.Wait()
		if queue.Do(t.Context(), 0) == nil {
			t.Error("a division by zero went unreported")
		}
		if err := queue.Do(t.Context(), 1); err != nil {
			t.Errorf("the next item gave %v", err)
		}
	})
}
