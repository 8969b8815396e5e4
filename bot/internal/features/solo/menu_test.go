package solo_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

var ann = chat.User{ID: "ann", Name: "ann", Handle: "ann"}

// wantMarks checks the emoji of the cards on ann's page that have an urgency, in their order.
func wantMarks(h *bottest.House, want string) {
	h.Helper()
	var cards []struct{ Mark, Urgency string }
	h.Bot.Handle(h.Context(), chat.Request{
		Event: chat.Pressed, Live: true, Addressed: true, Place: bottest.Place, User: ann, Text: ":0:solo menu",
		Respond: func(reply chat.Reply) {
			if err := json.Unmarshal(reply.Blocks, &cards); err != nil {
				h.Errorf("%v in the answer %q", err, reply.Text)
			}
		},
	})
	var marks []string
	for _, card := range cards {
		if card.Urgency != "" {
			marks = append(marks, card.Mark)
		}
	}
	if got := strings.Join(marks, ""); got != want {
		h.Errorf("%q wait for ann, want %q", got, want)
	}
}

func TestAnOfferWaitsOnlyWhileTheViewerCanActOnIt(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	wantMarks(h, "🎯🪙")
	h.Do("ann /daily", "ann /challenge")
	wantMarks(h, "🎯")
	h.Do("admin /settings blackjack.enabled=off", "bob /daily", "ann /duel bob 100 baccarat")
	wantMarks(h, "")
	h.Do("bob /duel accept", "bob /packet 100 2")
	wantMarks(h, "⚔️🧧")
}

func TestFreeChipsWaitForAPlayerWithNone(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings blackjack.enabled=off", "ann /daily", "admin /take ann 11000")
	wantMarks(h, "🪙")
	h.Do("ann /daily", "admin /take ann 500")
	wantMarks(h, "")
	h.Wait(time.Hour)
	wantMarks(h, "🪙")
}

// shutDoor turns the live page on, and gives out no links.
type shutDoor struct{}

func (shutDoor) Public(chat.Place) (string, bool) { return "", false }
func (shutDoor) Personal(chat.Viewer) string      { return "" }

func TestAFeedSaysWhenOthersChangeTheMenu(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Options.Door = shutDoor{}
	h.Restart()
	h.Do("ann /balance", "bob /balance")
	feed, err := h.Bot.Watch(h.Context(), chat.Viewer{Place: bottest.Place, User: ann})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(feed.Close)
	for _, step := range []struct {
		line string
		news bool
	}{
		{"bob /daily", false},
		{"bob /packet 100 2", true},
		{"bob /duel ann 100", true},
		{"ann /duel accept", true},
		{"bob /quiz", true},
		{"bob /quiz stop", true},
		{"bob /baccarat banker 100", false},
	} {
		h.Do(step.line)
		h.Wait(time.Second)
		update, err := feed.Take(nil)
		if err != nil || strings.Contains(string(update), `"news":true`) != step.news {
			t.Errorf("%s: want news=%v, got %s, %v", step.line, step.news, update, err)
		}
	}
}
