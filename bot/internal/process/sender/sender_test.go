package sender_test

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

func failTopic(topic string, err error) func(chat.Post) error {
	return func(post chat.Post) error {
		if post.Place.Topic == topic {
			return err
		}
		return nil
	}
}

func TestAResultWaitsForAClosedTopicAndHoldsUpNoOther(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Refuse = failTopic("7", chat.ErrClosed)
	h.PlayIn("7")
	h.PlayIn("8")
	h.Wait(0)
	h.WantPosts("±0", 1)
	for range 2 {
		h.Contains(h.Send("bob", "/deal 100", bottest.InTopic("7")), "closed to my posts")
	}
	h.Wait(72 * time.Hour)
	h.Refuse = nil
	h.Report(chat.Returned, chat.Place{Community: bottest.Place.Community, Chat: bottest.Place.Chat, Topic: "7"})
	h.Wait(0)
	h.WantPosts("±0", 2)
	h.PlayIn("7")
}

func TestTheResultsOfADeletedTopicGoToItsChat(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Refuse = failTopic("7", chat.ErrGone)
	h.PlayIn("7")
	h.Wait(0)
	h.WantPosts("±0", 1)
}

func TestOnePostThatKeepsFailingLetsTheRestPass(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Refuse = func(post chat.Post) error {
		if strings.Contains(post.Text, "poison") {
			return errors.New("500")
		}
		return nil
	}
	for _, who := range []string{"ann", "poison", "bob"} {
		h.Send(who, "/balance", bottest.InChat)
	}
	h.Wait(10 * time.Second)
	h.WantPosts("ann", 1)
	h.WantPosts("bob", 1)
	h.Wait(3 * time.Minute)
	h.PlayIn("")
	h.Wait(0)
	h.WantPosts("±0", 1)
	h.Refuse = nil
	h.Wait(time.Minute)
	h.WantPosts("poison", 1)
}

func TestEverythingFollowsTheFirstPostAfterAnOutage(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Refuse = func(chat.Post) error { return errors.New("502") }
	for _, topic := range []string{"7", "8", "9"} {
		h.PlayIn(topic)
		h.Wait(80 * time.Second)
	}
	h.Refuse = nil
	for len(h.Posts()) == 0 {
		h.Wait(time.Second)
	}
	h.WantPosts("±0", 3)
}

func TestAGlobalWaitHoldsEveryChat(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	attempts := 0
	h.Refuse = func(chat.Post) error {
		attempts++
		return &chat.RetryAfterError{Wait: 5 * time.Second, Global: true}
	}
	for n := range 20 {
		h.Send("ann", "/balance", func(r *chat.Request) { r.Place.Chat, r.Respond = fmt.Sprint(n), nil })
	}
	h.Wait(4 * time.Second)
	if attempts != 1 {
		t.Errorf("%d posts were tried during the wait", attempts)
	}
	h.Refuse = nil
	h.Wait(time.Second)
	h.WantPosts("10,000", 20)
}

func TestAHundredPeopleAreAnsweredDuringPlay(t *testing.T) {
	for _, command := range []string{"/daily", "/leaderboard"} {
		h := bottest.Dealt(t, bottest.Bolt(t))
		h.Gap = 3 * time.Second
		for n := range 100 {
			h.Send(fmt.Sprintf("member%03d", n), command, bottest.InChat)
		}
		h.Wait(time.Minute)
		for n := range 100 {
			if name := fmt.Sprintf("member%03d", n); len(h.Posted(name)) == 0 {
				t.Fatalf("%s had no answer to %s", name, command)
			}
		}
		h.WantPosts("±0", 1)
	}
}

func TestOnePersonsFloodPushesOutNobodyElsesAnswer(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Send("bob", "/balance", bottest.InChat)
	for n := range 400 {
		h.Send("ann", fmt.Sprint("/nonsense", n), bottest.InChat)
		h.Send("cat", "/settings", bottest.InChat)
	}
	h.Wait(0)
	h.WantPosts("bob", 1)
	all := strings.Join(h.Posted(""), "\n")
	if ann, cat := strings.Count(all, "nonsense"), strings.Count(all, "cat"); ann != 12 || cat != 1 {
		t.Errorf("the floods got %d and %d answers:\n%s", ann, cat, all)
	}
}

func TestABuriedTableIsPostedAfreshAndTheOldOneTakenDown(t *testing.T) {
	after := func(event chat.Event, latest string) func(*chat.Request) {
		return func(r *chat.Request) { r.Event, r.Latest = event, latest }
	}
	for name, c := range map[string]struct {
		talk   []func(*chat.Request)
		buried bool
	}{
		"still last":        {[]func(*chat.Request){after(chat.Typed, "1")}, false},
		"typed after talk":  {[]func(*chat.Request){after(chat.Typed, "a")}, true},
		"a few positions":   {[]func(*chat.Request){func(r *chat.Request) { r.Position = 4 }}, false},
		"a screenful later": {[]func(*chat.Request){func(r *chat.Request) { r.Position = 5 }}, true},
	} {
		t.Run(name, func(t *testing.T) {
			h := bottest.Dealt(t, bottest.Bolt(t))
			for _, change := range c.talk {
				h.Send("bob", "/balance", change)
			}
			h.Do("ann /stand")
			h.Wait(0)
			post := h.LastPost()
			if c.buried && (post.Supersedes != "1" || post.Replaces != "") || !c.buried && (post.Supersedes != "" || post.Replaces != "1") {
				t.Errorf("the result replaces %q and supersedes %q", post.Replaces, post.Supersedes)
			}
		})
	}
}

func TestAPictureComesWithWordsToStandInForIt(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	for command, want := range map[string]string{"/chart": "8,8", "/odds streak 30 5": "chart is left out"} {
		h.Send("ann", command, bottest.InChat)
		h.Wait(0)
		if post := h.LastPost(); post.Picture == nil || !strings.Contains(post.Alt, want) {
			t.Errorf("%s: %q", command, post.Alt)
		}
	}
}

func TestAThousandFailuresMakeAShortLog(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	var log bytes.Buffer
	h.Options.Log = slog.New(slog.NewTextHandler(&log, nil))
	h.Restart()
	h.Refuse = func(chat.Post) error { return errors.New("502") }
	for n := range 500 {
		h.Send("ann", "/balance", func(r *chat.Request) { r.Place.Chat, r.Respond = fmt.Sprint(n), nil })
	}
	h.Wait(time.Second)
	if lines := strings.Count(log.String(), "\n"); lines != 31 || !strings.Contains(log.String(), "lines_skipped=470") {
		t.Errorf("%d lines:\n%s", lines, log.String())
	}
}
