package ops_test

import (
	"errors"
	"regexp"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/ops"
	"croupier/internal/testkit/bottest"
)

const day = 24 * time.Hour

var upgraded = chat.Place{Community: "test:2", Chat: "2"}

func retain(h *bottest.House, period time.Duration) {
	h.Options.Retention = period
	h.Restart()
}

func wantKept(h *bottest.House, kept bool) {
	h.Helper()
	// The note of a deletion outlasts it.
	left := regexp.MustCompile(`(?m)^lease:deletions .*\n`).ReplaceAllString(h.Everything(), "")
	if (left != "") != kept {
		h.Errorf("the store holds %q", left)
	}
}

func TestDataIsDeleted30DaysAfterARemoval(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		retain(h, 30*day)
		h.PlayIn("")
		h.Bot.Handle(h.Context(), chat.Request{Event: chat.Moved, Place: bottest.Place, MovedTo: upgraded})
		h.Report(chat.Removed, bottest.Place)
		h.Wait(40 * day)
		wantKept(h, true)

		h.Refuse = func(chat.Post) error { return chat.ErrForbidden }
		h.Report(chat.Removed, upgraded)
		h.Wait(10 * day)
		h.Report(chat.Removed, upgraded)
		h.PressData("ann", "an old button")
		h.Wait(20*day - time.Second)
		wantKept(h, true)
		h.Wait(time.Second)
		wantKept(h, false)
		h.Wait(40 * day)
		if next, err := h.Bot.Settle(h.Context()); err != nil || !next.IsZero() {
			h.Errorf("a timer is left for %v: %v", next, err)
		}
		wantKept(h, false)
	})
}

func TestDataIsKeptIfTheBotIsBackOrTheOperatorSaysSo(t *testing.T) {
	for name, meanwhile := range map[string]func(*bottest.House){
		"added back":      func(h *bottest.House) { h.Report(chat.Joined, bottest.Place) },
		"found on return": func(h *bottest.House) { h.Report(chat.Returned, chat.Place{Community: bottest.Place.Community}) },
		"a command":       func(h *bottest.House) { h.Do("ann /balance") },
		"switched off":    func(h *bottest.House) { retain(h, 0) },
		"a longer period": func(h *bottest.House) { retain(h, 90*day) },
	} {
		t.Run(name, func(t *testing.T) {
			h := bottest.New(t, bottest.Bolt(t))
			retain(h, 30*day)
			h.Do("ann /daily")
			h.Report(chat.Removed, bottest.Place)
			h.Wait(29 * day)
			meanwhile(h)
			h.Wait(60 * day)
			wantKept(h, true)
		})
	}
}

func TestARefusedPostIsNoRemoval(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	retain(h, 30*day)
	h.Refuse = func(chat.Post) error { return chat.ErrForbidden }
	h.PlayIn("")
	h.Wait(90 * day)
	wantKept(h, true)
}

func TestEventsForAStrangerStoreNothing(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Report(chat.Removed, bottest.Place)
	h.Report(chat.Returned, bottest.Place)
	wantKept(h, false)
}

func TestDeletingAPersonLeavesNoTraceAndTheBooksBalance(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		h.Do("bob /daily")
		h.PlayIn("")
		h.Send("ann", "/daily", func(r *chat.Request) { r.Place.Community = "test:ann" })
		h.Send("ann", "/daily", func(r *chat.Request) { r.Place.Community = "test:3" })
		h.Do("ann /baccarat banker 100")
		if n, err := h.Bot.DeletePerson(h.Context(), "test:ann"); n != 2 || !errors.Is(err, ops.ErrSeated) {
			h.Errorf("while seated: %d, %v", n, err)
		}
		h.Wait(time.Minute)
		if n, err := h.Bot.DeletePerson(h.Context(), "other:ann"); n != 0 || err != nil {
			h.Errorf("a namesake on another platform: %d, %v", n, err)
		}
		if n, err := h.Bot.DeletePerson(h.Context(), "test:ann"); n != 1 || err != nil {
			h.Errorf("afterwards: %d, %v", n, err)
		}
		h.Wait(time.Minute)
		h.Audit()
		left := h.Everything()
		for _, trace := range []string{`"ann"`, "/ann", ":ann", "forgotten/"} {
			if strings.Contains(left, trace) {
				h.Errorf("%s is left in:\n%s", trace, left)
			}
		}
		h.Hears("bob", "/leaderboard balance", "bob")
	})
}

func TestANewServerTakesTheLanguageOfItsFirstCommand(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Report(chat.Joined, bottest.Place)
	h.Contains(h.Send("ann", "/balance", func(r *chat.Request) { r.Locale = "zh-CN" }), "筹码")
}

func TestAnUpgradeCallsOffTheDeletionThatLeavingTheOldChatBegan(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	retain(h, 30*day)
	h.Do("ann /daily")
	h.Wait(time.Minute)
	h.Report(chat.Removed, bottest.Place)
	h.Bot.Handle(h.Context(), chat.Request{Event: chat.Moved, Place: bottest.Place, MovedTo: upgraded})
	h.Wait(31 * day)
	wantKept(h, true)
}

func TestAServersIDIsNoPerson(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /daily")
	if known, err := h.Bot.DeletePerson(h.Context(), bottest.Place.Community); known != 0 || err != nil {
		t.Error(known, err)
	}
	wantKept(h, true)
}
