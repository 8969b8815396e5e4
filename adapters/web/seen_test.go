package web

import (
	"errors"
	"runtime"
	"slices"
	"sync"
	"testing"

	"croupier/bot/chat"
)

func (s *sightings) waiting() (count int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, batch := range s.open {
		count += len(batch.sightings)
	}
	return count
}

func TestTheReportsOfOneTableReachTheBotTogether(t *testing.T) {
	gathered := make(chan struct{})
	r := newRig(t, func(s *Site) { s.sightings.gather = func() { <-gathered } })
	r.banned = "bob"
	elsewhere := viewerCalled("dan")
	elsewhere.Place = group
	reports := []struct {
		viewer chat.Viewer
		table  string
		want   error
	}{
		{viewerCalled("ann"), "blackjack", nil},
		{viewerCalled("bob"), "blackjack", chat.ErrShutOut},
		{viewerCalled("cat"), "blackjack", nil},
		{viewerCalled("ann"), "niuniu", nil},
		{elsewhere, "blackjack", nil},
	}
	var reporting sync.WaitGroup
	for _, report := range reports {
		reporting.Go(func() {
			if err := r.site.sightings.report(t.Context(), report.table, chat.Sighting{Viewer: report.viewer}); !errors.Is(err, report.want) {
				t.Errorf("%s at %s got %v", report.viewer.User.Name, report.table, err)
			}
		})
	}
	for r.site.sightings.waiting() < len(reports) {
		runtime.Gosched()
	}
	close(gathered)
	reporting.Wait()
	r.expect("a later report", r.enter("ann").Seen(t.Context(), "blackjack", 2), "")
	r.with(func() {
		if slices.Sort(r.batches); !slices.Equal(r.batches, []int{1, 1, 1, 3}) {
			t.Errorf("the bot was given batches of %v", r.batches)
		}
	})
}
