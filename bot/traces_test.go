package bot_test

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

// as has a request come from someone whose id, name and handle all differ, and be answered in the chat.
func as(who, topic string) func(*chat.Request) {
	return func(r *chat.Request) {
		r.User = chat.User{ID: "id-" + who, Name: "Name-" + who, Handle: "handle_" + who}
		r.Place.Topic, r.Respond = topic, nil
	}
}

// wantPseudonym checks whether the store holds the hash of a person's id.
func wantPseudonym(h *bottest.House, id string, kept bool) {
	h.Helper()
	sum := sha256.Sum256([]byte(bottest.Place.Community + " " + id))
	var holders []string
	for record := range strings.Lines(h.Everything()) {
		if strings.Contains(record, fmt.Sprintf("%x", sum[:8])) {
			holders = append(holders, strings.Fields(record)[1])
		}
	}
	if (len(holders) > 0) != kept {
		h.Errorf("the pseudonym of %s is in %q", id, holders)
	}
}

func deletePerson(h *bottest.House, id string) {
	h.Helper()
	wantPseudonym(h, id, true)
	if _, err := h.Bot.DeletePerson(h.Context(), "test:"+id); err != nil {
		h.Fatal(err)
	}
	wantPseudonym(h, id, false)
}

func TestTheOperatorErasesAPseudonymAndNobodyElsesScore(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		h.PotWonBy(500, "ann", "zed")
		h.Do("zed /puzzle", "zed /quiz", "zed /host baccarat", "zed /tournament start niuniu")
		h.Wait(2 * time.Second)
		h.Do("zed /hint 16 vs 10")
		for _, key := range []string{"puzzle/now", "quiz/now"} {
			if !strings.Contains(h.Record(key), "aided") {
				h.Fatalf("nobody had help: %s", h.Record(key))
			}
		}
		deletePerson(h, "zed")
		h.Hears("ann", "/leaderboard pvp", "🥇 ann · +500")
	})
}

// removeZed deletes zed at the first moment that it can be done.
func removeZed(h *bottest.House, byOperator bool) {
	h.Helper()
	for tries := 0; strings.Contains(h.Everything(), "player/id-zed"); tries++ {
		if tries > 1000 {
			h.Fatal("zed never left the table")
		}
		if byOperator {
			_, _ = h.Bot.DeletePerson(h.Context(), "test:id-zed")
		} else {
			h.Send("zed", "/forget confirm", func(r *chat.Request) { r.User.ID, r.User.Name = "id-zed", "Name-zed"; r.User.Handle = "handle_zed" })
		}
		if strings.Contains(h.Everything(), "player/id-zed") {
			h.Wait(2 * time.Second)
		}
	}
}

func wantNoZed(h *bottest.House) {
	h.Helper()
	for record := range strings.Lines(h.Everything()) {
		if at := strings.Index(strings.ToLower(record), "zed"); at >= 0 && strings.ContainsAny(record[at-1:at], "-_") {
			h.Errorf("%.60s has: %s", record, record[max(0, at-80):min(len(record), at+40)])
		}
	}
}

func TestNothingOfADeletedPersonStaysAfterAnyPlay(t *testing.T) {
	lines := []string{
		"/deal 20", "/deal 20", "/hit", "/hit", "/hit", "/stand", "/double", "/dealnow", "/again", "/baccarat tie 10", "/niuniu 10 grab",
		"/niuniu north 10", "/grab 1", "/raise 2", "/tournament start hands=1 lobby=5", "/tournament join", "/notify", "/host baccarat 2",
		"/give @handle_zed 5", "/give @handle_ann 5", "/balance @handle_zed", "/leaderboard", "/bests @handle_zed", "/stats", "/history", "/daily", "/review",
		"/drill", "/puzzle", "/quiz", "/fair",
		"/solo", "/solo niuniu 10", "/challenge", "/challenge share", "/duel @handle_zed 10", "/duel @handle_ann 10 baccarat", "/duel accept",
		"/duel play min", "/duel", "/tournament start niuniu window=5m hands=1", "/tournament play min", "/tournament history",
		"/niuniu 10 grab computers=2", "/tournament computers", "/packet 30 3", "/packet open=1", "/packet open=2", "/badges @handle_zed",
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
			h.Do("admin /settings leaderboard=hourly")
			h.Send("zed", "/daily", as("zed", ""))
			for range 220 {
				play("zed", "zed", "ann", "bob")
			}
			if seed%2 == 0 {
				// The chat takes no more posts, so whatever waits for it goes on waiting.
				h.Refuse = func(chat.Post) error { return chat.ErrForbidden }
			}
			removeZed(h, seed%4 < 2)
			wantNoZed(h)
			if seed%4 >= 2 {
				// What /forget leaves is the operator's to erase.
				deletePerson(h, "id-zed")
			}
			wantPseudonym(h, "id-zed", false)
			h.Refuse = nil
			h.Send("ann", "/balance", as("ann", ""))
			h.Wait(49 * time.Hour)
			h.WantHeld(0)
		})
	}
}

func TestTheOthersResultIsStillPostedWithoutTheDeletedName(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack(bottest.BankerWins)
	h.Do("ann /baccarat banker 100", "annie /baccarat player 50")
	h.Refuse = func(chat.Post) error { return chat.ErrClosed }
	h.Wait(11 * time.Second)
	h.Send("annie", "/balance @ann", bottest.InChat)
	h.Do("ann /forget confirm")
	h.Refuse = nil
	h.Wait(time.Minute)
	h.WantPosts("(deleted) +95", 1)
	h.WantPosts("annie -50", 1)
	h.WantPosts("(deleted) has 10,095", 1)
	h.WantPosts("ann ", 0)
}
