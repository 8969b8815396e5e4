package runs_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

var (
	people = []string{"ann", "bob", "cat", "admin"}
	lines  = []string{
		"/solo", "/solo baccarat", "/solo niuniu 10 grab", "/solo blackjack 50", "/solo menu", "/challenge", "/challenge", "/duel", "/duel accept",
		"/duel @ann 100", "/duel @bob 300 baccarat", "/duel @cat 50 niuniu", "/duel play all", "/hit", "/stand", "/double", "/split", "/deal 20",
		"/tournament start window=2h hands=3", "/tournament start baccarat window=5m hands=1 buyin=0", "/tournament start niuniu window=3d hands=2",
		"/tournament start duplicate window=1d hands=2 prize=77", "/tournament join", "/tournament play", "/tournament play", "/tournament play half",
		"/tournament", "/tournament me", "/tournament history", "/fair", "/history", "/balance",
		"/tournament start computers=2 hands=2 lobby=5", "/niuniu 10 grab computers=2", "/solo niuniu 10 pot computers=3",
	}
	upsets = []string{
		"/forget confirm", "/forget confirm", "/tournament leave", "/tournament cancel", "/ban @cat", "/unban @cat", "/season reset confirm",
		"/settings blackjack.decks=2 surrender=late", "/settings blackjack.decks=6 niuniu.pays=crazy", "/settings chips.start=200", "/settings timezone=Asia/Tokyo",
		"/settings challenge.schedule=daily 20:00", "/take @ann all",
	}
	// leftOver matches the records that must not outlast their event.
	leftOver = regexp.MustCompile(`(?m)^\S+ (own/\d|event/|entries/).{0,300}`)
)

func TestRandomPlayMakesAndLosesNoChip(t *testing.T) {
	ended := make(chan string, 100)
	t.Run("seeds", func(t *testing.T) {
		for seed := range uint64(8) {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				open := bottest.Bolt
				if seed == 0 {
					open = bottest.Redis
				}
				h := bottest.New(t, open(t))
				playAtRandom(h, seed)
				h.Wait(10 * 24 * time.Hour)
				h.Wait(8 * 24 * time.Hour)
				h.WantHeld(0)
				if left := leftOver.FindString(h.Everything()); left != "" {
					t.Error("left over:", left)
				}
				ended <- strings.Join(h.Posted(""), "\n")
			})
		}
	})
	close(ended)
	var all strings.Builder
	for posts := range ended {
		all.WriteString(posts)
	}
	for _, ending := range []string{"final standings", "The day's challenge", "wins the", "was not played in time", "is off", "forfeited"} {
		if !strings.Contains(all.String(), ending) {
			t.Errorf("no seed came to %q", ending)
		}
	}
}

func playAtRandom(h *bottest.House, seed uint64) {
	h.Holds.Pictures = false
	h.Shuffle(seed)
	random := rand.New(rand.NewPCG(seed, 27))
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	shown := map[string][]chat.Button{}
	for range 500 {
		who := pick(people)
		var reply chat.Reply
		switch roll := random.IntN(100); {
		case roll < 55 && len(shown[who]) > 0:
			reply = h.PressData(who, shown[who][random.IntN(min(len(shown[who]), 3))].Data)
		case roll < 65 && len(h.Posts()) > 0:
			post := h.Posts()[max(0, len(h.Posts())-1-random.IntN(3))]
			if buttons := slices.Concat(post.Buttons...); len(buttons) > 0 {
				reply = h.PressData(who, buttons[random.IntN(len(buttons))].Data)
			}
		case roll < 92:
			reply = h.Say(who, pick(lines))
		case roll < 97:
			reply = h.Say(who, pick(upsets))
		case roll < 98:
			h.Restart()
		default:
			h.Wait(time.Duration(random.IntN(20)) * time.Hour)
		}
		if reply.Kind == chat.Fault {
			h.Fatal(reply.Text)
		}
		if reply.View || len(reply.Buttons) > 0 && random.IntN(2) == 0 {
			shown[who] = slices.Concat(reply.Buttons...)
		}
		h.Wait(3 * time.Second)
		h.Audit()
	}
}
