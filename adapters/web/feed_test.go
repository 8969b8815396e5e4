package web

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/webtest"
)

func (r *rig) carries(feed *webtest.Feed, source *scriptedFeed) {
	r.Helper()
	source.offer(`{"n":1}`, nil)
	if line, err := feed.Next(); string(line) != `{"n":1}` || err != nil {
		r.Errorf("the feed gave %q, %v", line, err)
	}
}

// stall fills a feed that nobody reads, until the site gives it up.
func stall(source *scriptedFeed) {
	line := strings.Repeat("x", 1<<20)
	for {
		select {
		case <-source.closed:
			return
		default:
			source.offer(line, nil)
		}
	}
}

func TestAFeedSaysWhyItEnds(t *testing.T) {
	r := newRig(t)
	page := r.enter("alice")
	feed, source := r.watch(page)
	r.carries(feed, source)
	source.offer("", chat.ErrShutOut)
	r.expect("a ban", feed.End(), "shut-out")
	<-source.closed

	feed, source = r.watch(page)
	source.offer("", errors.New("redis is down"))
	if err := feed.End(); !errors.Is(err, io.EOF) {
		t.Errorf("an outage should let the page try again, but gave %v", err)
	}

	feed, source = r.watch(page)
	source.offer("panic", nil)
	if err := feed.End(); !errors.Is(err, io.EOF) {
		t.Errorf("a bug should end only its own feed, but gave %v", err)
	}

	feed, source = r.watch(page)
	r.clock.Jump(12 * time.Hour)
	source.offer(`{"n":2}`, nil)
	_, err := feed.Next()
	r.expect("an open feed", err, "expired")
	_, err = page.Act(t.Context(), "hit")
	r.expect("a press", err, "expired")
}

func TestAQuietFeedHasHeartbeats(t *testing.T) {
	r := newRig(t, func(s *Site) { s.heartbeat = time.Millisecond })
	feed, _ := r.watch(r.enter("alice"))
	if line, err := feed.Next(); line != nil || err != nil {
		t.Errorf("got %q, %v", line, err)
	}
	r.clock.Jump(12 * time.Hour)
	r.expect("a quiet feed", feed.End(), "expired")
}

func TestAPersonsOldestPageMakesWay(t *testing.T) {
	r := newRig(t)
	page := r.enter("alice")
	oldest, _ := r.watch(page)
	second, source := r.watch(page)
	for range maxPagesPerPerson - 1 {
		r.watch(page)
	}
	r.expect("the oldest", oldest.End(), "replaced")
	r.carries(second, source)
}

func TestPagesThatHaveHungUpPushNoOtherOut(t *testing.T) {
	r := newRig(t)
	page := r.enter("alice")
	oldest, oldestSource := r.watch(page)
	feed, source := r.watch(page)
	for range 2 * maxPagesPerPerson {
		feed.Close()
		gone := source
		feed, source = r.watch(page)
		<-gone.closed
	}
	r.carries(oldest, oldestSource)
}

func TestHeartbeatsFindAPageThatHasHungUp(t *testing.T) {
	r := newRig(t, func(s *Site) { s.heartbeat = time.Millisecond })
	feed, source := r.watch(r.enter("alice"))
	feed.Close()
	r.site.pages.running.Wait()
	select {
	case <-source.closed:
	default:
		t.Error("the page was released with its feed open")
	}
}

func TestPagesInAllAreBounded(t *testing.T) {
	r := newRig(t)
	var feeds []*webtest.Feed
	for at := range r.site.pages.limit {
		feed, _ := r.watch(r.enter(fmt.Sprint("player", at)))
		feeds = append(feeds, feed)
	}
	late := r.enter("late")
	_, err := late.Watch(t.Context())
	r.expect("one more", err, "too-many")

	for _, feed := range feeds {
		feed.Close()
	}
	r.site.pages.running.Wait()
	r.carries(r.watch(late))
}

func TestAStalledReaderIsDroppedAndHarmsNobody(t *testing.T) {
	r := newRig(t, func(s *Site) { s.stall = time.Second })
	_, unread := r.watch(r.enter("alice"))
	feed, source := r.watch(r.enter("bob"))
	go stall(unread)
	r.carries(feed, source)
	<-unread.closed
	r.carries(feed, source)
}

func TestClosingEndsEveryFeedEvenAStalledOne(t *testing.T) {
	r := newRig(t, func(s *Site) { s.stall = 24 * time.Hour })
	page := r.enter("alice")
	feed, _ := r.watch(page)
	_, unread := r.watch(page)
	// No socket holds this much, and the second offer waits until the first has been taken.
	huge := strings.Repeat("x", 32<<20)
	unread.offer(huge, nil)
	unread.offer(huge, nil)
	r.site.Close()
	if err := feed.End(); !errors.Is(err, io.EOF) {
		t.Errorf("the page should try again, but was told %v", err)
	}
	_, err := page.Watch(t.Context())
	r.expect("after closing", err, "unavailable")
}
