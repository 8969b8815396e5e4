package bot_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

// A process that keeps its records decoded must say and store just what one does that is started afresh at every step.
func TestRememberingRecordsChangesNothing(t *testing.T) {
	common := []string{"/again", "/dealnow", "/leave", "/table", "/stats", "/review", "/history", "/give @bob 50", "/daily"}
	for name, lines := range map[string][]string{
		"blackjack": {"/deal 100", "/deal 50 pairs 10", "/hit", "/stand", "/split", "/hint", "/settings blackjack.decks=1", "/settings blackjack.decks=2"},
		"baccarat":  {"/baccarat banker 100", "/baccarat tie +10 lucky6 10", "/host baccarat", "/host stop", "/season reset", "/roads"},
		"niuniu":    {"/niuniu 100", "/niuniu 50 pot", "/niuniu 20 grab", "/niuniu north 10", "/forget"},
		"computers": {"/niuniu 20 grab computers=2", "/niuniu 50 pot computers=5", "/grab 4", "/raise 2", "/tournament start computers=4 lobby=10 hands=3", "/tournament join", "/deal 100", "/stand"},
		"duplicate": {"/tournament start blackjack format=duplicate lobby=10 hands=3", "/tournament join", "/deal 100", "/hit", "/stand"},
		"knockout":  {"/tournament start baccarat format=knockout lobby=10 hands=4", "/tournament join", "/baccarat player 100"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			seed := uint64(len(name)) + *firstSeed
			lines := slices.Concat(lines, lines, lines, common)
			warm, cold := playAtRandom(t, seed, lines, false), playAtRandom(t, seed, lines, true)
			if diff := cmp.Diff(cold, warm); diff != "" {
				t.Error(diff)
			}
		})
	}
}

// playAtRandom returns every reply and post, and then the records and the boards.
func playAtRandom(t *testing.T, seed uint64, lines []string, restarting bool) (seen []string) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Shuffle(seed)
	h.Do("admin /settings baccarat.sides=on blackjack.sides=on")
	random := rand.New(rand.NewPCG(seed, 26))
	for range 400 {
		if restarting {
			h.Restart()
		}
		who := []string{"admin", "bob", "cat"}[random.IntN(3)]
		var reply chat.Reply
		posts := h.Posts()
		switch choice := random.IntN(10); {
		case choice < 2:
			h.Wait(time.Duration(random.IntN(12)) * time.Second)
		case choice < 6 && len(posts) > 0 && len(posts[len(posts)-1].Buttons) > 0:
			buttons := slices.Concat(posts[len(posts)-1].Buttons...)
			reply = h.PressData(who, buttons[random.IntN(len(buttons))].Data)
		default:
			reply = h.Say(who, lines[random.IntN(len(lines))])
		}
		if restarting {
			h.Restart()
		}
		h.Wait(0)
		seen = append(seen, fmt.Sprint(reply.Text, reply.Buttons))
	}
	for _, post := range h.Posts() {
		seen = append(seen, fmt.Sprint(post.Text, post.Buttons))
	}
	dump := h.Dump()
	for _, record := range dump.Records {
		seen = append(seen, record.Key+" "+string(record.Value))
	}
	if len(dump.Boards) == 0 {
		t.Error("nothing was played")
	}
	return append(seen, fmt.Sprint(dump.Boards))
}
