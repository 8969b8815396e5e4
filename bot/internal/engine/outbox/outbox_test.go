package outbox_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/modules"
	"croupier/games"
	"croupier/internal/fakeclock"
	"croupier/internal/markup"
	"croupier/internal/testkit/bottest"
	"croupier/store"
)

const pace = 3 * time.Second

var place = chat.Place{Community: "test:1", Chat: "main"}

// office is one chat's outbox on a real store, with no bot around it.
type office struct {
	*testing.T
	clock  *fakeclock.Clock
	runner *state.Runner
	pace   chat.Pace
	posts  int
}

func newOffice(t *testing.T) *office {
	return officeOn(t, bottest.Bolt(t), fakeclock.New(time.Date(2026, time.March, 1, 0, 0, 0, 0, time.UTC)))
}

func officeOn(t *testing.T, data store.Store, clock *fakeclock.Clock) *office {
	options := state.Options{Store: data, Schema: modules.Get().Schema, Now: clock.Now, Wake: func(...store.Job) {}}
	return &office{T: t, clock: clock, runner: state.NewRunner(options), pace: chat.Pace{Gap: pace}}
}

func (o *office) do(change func(*state.Tx)) {
	o.Helper()
	err := o.runner.Run(o.Context(), state.Scope{Community: place.Community}, func(tx *state.Tx) error {
		change(tx)
		return nil
	})
	if err != nil {
		o.Fatal(err)
	}
}

func draft(text string) outbox.Draft { return outbox.Draft{Message: chat.Message{Text: text}} }

func (o *office) answer(who games.Player, text string) {
	o.do(func(tx *state.Tx) { outbox.Answer(tx, place, who, draft(text)) })
}

func (o *office) announce(text string) {
	o.do(func(tx *state.Tx) { outbox.Announce(tx, place, draft(text)) })
}

func (o *office) redraw() {
	o.do(func(tx *state.Tx) { outbox.Redraw(tx, tables.Open(tx, place, "baccarat")) })
}

func (o *office) lease() (batch *outbox.Batch) {
	o.do(func(tx *state.Tx) { batch = outbox.Lease(tx, place.Chat, outbox.NewHolder(), 0) })
	return batch
}

func (o *office) record(batch *outbox.Batch, outcome error) (shown bool) {
	o.posts++
	o.do(func(tx *state.Tx) {
		shown = batch.RecordPost(tx, chat.Posted{ID: fmt.Sprint(o.posts)}, outcome, o.pace)
	})
	return shown
}

// post tries the next post, and then waits out the pace. It returns the zero Post if none is due.
func (o *office) post(outcome error) (post chat.Post) {
	if batch := o.lease(); batch != nil {
		post = batch.Draw(modules.Get().Writer(), chat.Limits{Text: 200, Rows: 5, Columns: 5})
		o.record(batch, outcome)
	}
	o.clock.Jump(pace)
	return post
}

// drain returns the first word of each post, until none is due.
func (o *office) drain() (firsts []string) {
	for post := o.post(nil); post.Text != ""; post = o.post(nil) {
		firsts = append(firsts, strings.Fields(markup.Strip(post.Text))[0])
	}
	return firsts
}

func (o *office) wantPosts(want ...string) {
	o.Helper()
	if got := o.drain(); !slices.Equal(got, want) {
		o.Errorf("the chat got %q, want %q", got, want)
	}
}

func TestTablesAndNewsGoBeforeAnswersUntilOneIsOverdue(t *testing.T) {
	o := newOffice(t)
	o.answer("ann", "answer")
	o.redraw()
	o.announce("news")
	o.wantPosts("Baccarat", "news", "answer")

	// Answers and news take turns, so news must have gone last.
	o.announce("news")
	o.post(nil)
	o.answer("ann", "overdue")
	o.clock.Jump(6 * time.Second)
	o.announce("news")
	o.wantPosts("overdue", "news")
}

func TestWhatWaitsSharesAPost(t *testing.T) {
	o := newOffice(t)
	o.redraw()
	o.redraw()
	for _, text := range []string{"one", "two", "two"} {
		o.answer("ann", text)
	}
	o.post(nil)
	if post := o.post(nil); post.Text != "one\n\ntwo" {
		t.Errorf("the answers went as %q", post.Text)
	}
	o.wantPosts()
}

func TestOnePersonsFloodDropsOnlyTheirOwnOldestAnswers(t *testing.T) {
	o := newOffice(t)
	o.answer("bob", "bob")
	for n := range 20 {
		o.answer("ann", fmt.Sprint(n))
	}
	if got, want := strings.Fields(o.post(nil).Text), strings.Fields("bob 8 9 10 11 12 13 14 15 16 17 18 19"); !slices.Equal(got, want) {
		t.Errorf("the chat got %q", got)
	}
}

func TestAnAnswerLapsesButNewsDoesNot(t *testing.T) {
	o := newOffice(t)
	o.answer("ann", "answer")
	o.announce("news")
	o.clock.Jump(11 * time.Minute)
	o.wantPosts("news")
}

func TestALongNoteGoesOnFromThePartThatFailed(t *testing.T) {
	o := newOffice(t)
	filler := strings.Repeat("x", 150) + "\n"
	o.announce("first " + filler + "second " + filler + "third " + filler)
	o.post(nil)
	failed := o.post(errors.New("no answer"))
	if again := o.post(nil); again.Nonce != failed.Nonce || again.Text != failed.Text || !strings.HasPrefix(again.Text, "second") {
		t.Errorf("%+v was tried again as %+v", failed, again)
	}
	o.wantPosts("third")
}

func TestAChatIsLeasedToOneSenderUntilThatMayHaveDied(t *testing.T) {
	o := newOffice(t)
	o.announce("news")
	slow := o.lease()
	if o.clock.Jump(outbox.PostTimeout); o.lease() != nil {
		t.Error("a second sender took the chat while the first could still be posting")
	}
	o.clock.Jump(2 * time.Second)
	next := o.lease()
	if next == nil || o.record(slow, nil) || !o.record(next, nil) {
		t.Error("only the sender that holds the lease may record a post")
	}
	if o.announce("more"); o.lease() != nil {
		t.Error("a post went before the pace allowed")
	}
}

func TestEachKindOfFailureHasItsOwnWait(t *testing.T) {
	for name, c := range map[string]struct {
		failure error
		// atOnce is what goes at the usual pace, and later what goes after a minute and another note.
		atOnce, later []string
	}{
		"a fault":      {errors.New("no answer"), []string{"news"}, []string{"more"}},
		"a flood wait": {&chat.RetryAfterError{Wait: 30 * time.Second}, nil, []string{"news"}},
		"a closed one": {chat.ErrClosed, nil, []string{"news"}},
		"a ban":        {chat.ErrForbidden, nil, []string{"news"}},
		"a rejection":  {chat.ErrRejected, nil, []string{"more"}},
	} {
		t.Run(name, func(t *testing.T) {
			o := newOffice(t)
			o.announce("news")
			o.post(c.failure)
			o.wantPosts(c.atOnce...)
			o.clock.Jump(time.Minute)
			o.announce("more")
			o.wantPosts(c.later...)
		})
	}
}

func TestAPostThatKeepsFailingLetsTheOthersPass(t *testing.T) {
	o := newOffice(t)
	o.announce("poison")
	o.redraw()
	for range 3 {
		if post := o.post(errors.New("no answer")); post.Text != "poison" {
			t.Fatalf("%q overtook a post that was still being tried", post.Text)
		}
	}
	o.wantPosts("Baccarat", "poison")
}

func TestATableThatIsPostedAfreshTakesItsOldMessageDown(t *testing.T) {
	o := newOffice(t)
	o.redraw()
	o.post(nil)
	o.redraw()
	if post := o.post(nil); post.Supersedes != "1" || post.Replaces != "" {
		t.Errorf("an empty table was drawn again as %+v", post)
	}
}
