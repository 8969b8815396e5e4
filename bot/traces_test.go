package bot_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/bottest"
)

// as has a request come from someone whose id, name and handle all differ, and be answered in the chat.
func as(who, topic string) func(*chat.Request) {
	return func(r *chat.Request) {
		r.User = chat.User{ID: "id-" + who, Name: "Name-" + who, Handle: "handle_" + who}
		r.Place.Topic, r.Respond = topic, nil
	}
}

func TestNothingOfADeletedPersonStaysAfterAnyPlay(t *testing.T) {
	lines := []string{
		"/deal 20", "/deal 20", "/hit", "/hit", "/hit", "/stand", "/double", "/dealnow", "/again", "/baccarat tie 10", "/niuniu 10 grab",
		"/niuniu north 10", "/grab 1", "/raise 2", "/tournament start hands=1 lobby=5", "/tournament join", "/notify", "/host baccarat 2",
		"/give @handle_zed 5", "/give @handle_ann 5", "/balance @handle_zed", "/leaderboard", "/stats", "/history", "/daily", "/review",
		"/drill", "/puzzle", "/quiz", "/fair",
	}
	for seed := range uint64(12) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			open := bottest.Bolt
			if seed%6 == 0 {
				open = bottest.Redis
			}
			h := bottest.New(t, open(t))
			h.Holds.Pictures, h.Gap = false, 3*time.Second
			h.Shuffle(seed + *firstSeed)
			withPages(h)
			random := rand.New(rand.NewPCG(seed+*firstSeed, 3))
			play := func(people ...string) {
				who, topic := people[random.IntN(len(people))], []string{"", "7"}[random.IntN(2)]
				h.Send(who, lines[random.IntN(len(lines))], func(r *chat.Request) {
					as(who, topic)(r)
					r.Live = seed%3 == 1
				})
				for _, post := range h.Posts()[max(0, len(h.Posts())-1):] {
					if len(post.Buttons) > 0 && len(post.Buttons[0]) > 0 {
						h.Send(who, post.Buttons[0][0].Data, func(r *chat.Request) { as(who, post.Place.Topic)(r); r.Event = chat.Pressed })
					}
				}
				h.Wait(time.Duration(random.IntN(4)) * time.Second)
			}
			h.Send("zed", "/daily", as("zed", ""))
			for range 150 {
				play("zed", "zed", "ann", "bob")
			}
			if seed%2 == 0 {
				// The chat takes no more posts, so whatever waits for it goes on waiting.
				h.Refuse = func(chat.Post) error { return chat.ErrForbidden }
			}
			// The deletion is made at the first moment that it can be.
			for tries := 0; strings.Contains(everything(h), "player/id-zed"); tries++ {
				if tries > 1000 {
					t.Fatal("zed never left the table")
				}
				if seed%4 < 2 {
					_, _ = h.Bot.DeletePerson(t.Context(), "test:id-zed")
				} else {
					h.Send("zed", "/forget confirm", func(r *chat.Request) { r.User.ID, r.User.Name = "id-zed", "Name-zed"; r.User.Handle = "handle_zed" })
				}
				if strings.Contains(everything(h), "player/id-zed") {
					h.Wait(2 * time.Second)
				}
			}
			for record := range strings.Lines(everything(h)) {
				if at := strings.Index(strings.ToLower(record), "zed"); at >= 0 && strings.ContainsAny(record[at-1:at], "-_") {
					t.Errorf("%.60s has: %s", record, record[max(0, at-80):min(len(record), at+40)])
				}
			}
			h.Refuse = nil
			h.Send("ann", "/balance", as("ann", ""))
			h.Wait(time.Hour)
			wantHeld(h, 0)
		})
	}
}

func TestTheOthersResultIsStillPostedWithoutTheDeletedName(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack(bankerWins)
	h.Do("ann /baccarat banker 100", "annie /baccarat player 50")
	h.Refuse = func(chat.Post) error { return chat.ErrClosed }
	h.Wait(11 * time.Second)
	h.Send("annie", "/balance @ann", inChat)
	h.Do("ann /forget confirm")
	h.Refuse = nil
	h.Wait(time.Minute)
	wantPosts(h, "(deleted) +95", 1)
	wantPosts(h, "annie -50", 1)
	wantPosts(h, "(deleted) has 10,095", 1)
	wantPosts(h, "ann ", 0)
}
