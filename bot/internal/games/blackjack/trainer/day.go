package trainer

import (
	"context"
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/games/blackjack/practice"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
)

// The puzzle and the challenge are posted by one job, so that they share a message when both are due.

// A scheduled post sleeps once it has gone unanswered so many times running, and for so long.
const (
	sleepAfterPosts = 3
	sleepAfter      = 3 * 24 * time.Hour
)

// Silence is how long a scheduled post has gone unanswered. Whoever plays sets it back to zero.
type Silence struct {
	Posts int           `json:"posts,omitempty"`
	Since state.Instant `json:"since,omitempty"`
}

// Asleep reports whether the post is to be left out. An hour is allowed for a change of the clocks.
func (s Silence) Asleep(now state.Instant) bool {
	return s.Posts >= sleepAfterPosts && s.Since.Add(sleepAfter-time.Hour) <= now
}

// Posted counts one more.
func (s *Silence) Posted(now state.Instant) {
	if s.Posts++; s.Posts == 1 {
		s.Since = now
	}
}

// DayEnding is the event of the day's results being written.
type DayEnding struct{ *DayPosts }

// DayBeginning follows, and is the event of the next day's invitations being written.
type DayBeginning struct{ *DayPosts }

// DayPosts are the messages of one turn of the day.
type DayPosts struct {
	lang  *text.Language
	posts []dayPost
}

type dayPost struct {
	place chat.Place
	sheet *scene.Sheet
}

// SheetFor returns the end of the last message that is going to a place, or else a new one.
func (d *DayPosts) SheetFor(place chat.Place) *scene.Sheet { return d.sheetFor(place, false) }

// sheetFor also starts a new message for a second picture.
func (d *DayPosts) sheetFor(place chat.Place, pictured bool) *scene.Sheet {
	for _, post := range slices.Backward(d.posts) {
		if post.place.Channel() == place.Channel() && (!pictured || post.sheet.Illustration() == nil) {
			post.sheet.Add("")
			return post.sheet
		}
	}
	sheet := scene.BlankSheet(d.lang)
	d.posts = append(d.posts, dayPost{place: place, sheet: sheet})
	return sheet
}

// ServeDay is the job for the puzzle's record, and for that of any module which listens for the day's events.
func ServeDay(ctx context.Context, runner *state.Runner, scope state.Scope) error {
	var chosen *settings.Settings
	if err := runner.Peek(ctx, scope, func(tx *state.Tx) { chosen = tx.Settings() }); err != nil {
		return err
	}
	if puzzleTimes(chosen).Spec != "" {
		// This is the slow part, which must not hold up the community's tables.
		practice.Load(rulesIn(chosen), true)
	}
	return runner.Run(ctx, scope, func(tx *state.Tx) error {
		day, puzzleDue := &DayPosts{lang: tx.Lang()}, puzzleOf(tx).Ends.DueBy(tx.Now)
		if puzzleDue {
			endPuzzle(tx, day)
		}
		state.Fire(tx, DayEnding{day})
		if puzzleDue {
			postPuzzle(tx, day)
		}
		state.Fire(tx, DayBeginning{day})
		for _, post := range day.posts {
			outbox.AnnounceSheet(tx, post.place, post.sheet)
		}
		return nil
	})
}
