package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/games/cards"
	"croupier/internal/testkit/bottest"
)

// secretPlay is a game that is played twice, with only a secret changed.
type secretPlay struct {
	deals [2]string
	// lines are "wait SECONDS", or "WHO TEXT". A text with no slash is pressed, and one after "page" on the page.
	lines []string
}

// observe plays a game, and returns all that ann can have seen of it after each line: her page's bytes, every post
// with its picture, and what she is told when she asks.
func (s secretPlay) observe(t *testing.T, at int) (seen []string) {
	h := bottest.New(t, bottest.Bolt(t))
	seed := cards.Seed{0xab, 0xcd, 0xef, 1, 2, 3}
	h.Options.Cards.NewSeed = func() cards.Seed { return seed }
	h.Holds.Tables = true
	ann := openPage(withPages(h), "ann")
	h.Stack(s.deals[at])
	posted := 0
	for _, line := range s.lines {
		who, text, _ := strings.Cut(strings.Replace(line, "SEALED", []string{"banker 100", "tie 300"}[at], 1), " ")
		pressed, onPage := strings.CutPrefix(text, "page ")
		switch {
		case who == "wait":
			length, _ := time.ParseDuration(text + "s")
			h.Wait(length)
		case strings.HasPrefix(text, "/"):
			h.Send(who, text, bottest.InChat)
		case strings.HasPrefix(text, "say "):
			h.Send(who, text[len("say "):], func(r *chat.Request) { r.Respond, r.Addressed = nil, false })
		default:
			h.Send(who, ":0:"+pressed, func(r *chat.Request) { r.Event, r.Live = chat.Pressed, onPage })
		}
		h.Wait(time.Second)
		ann.bytes = nil
		now := []string{string(ann.read().bytes), fmt.Sprintf("%+v", h.Posts()[posted:])}
		posted = len(h.Posts())
		for _, question := range []string{"/tournament", "/tournament me", "/balance @bob", "/leaderboard"} {
			now = append(now, h.Say("ann", question).Text)
		}
		seen = append(seen, strings.Join(now, "\n"))
	}
	// A page that is opened afresh is sent the whole table.
	last := string(openPage(h, "ann").bytes)
	if all := fmt.Sprint(seen, last); strings.Contains(all, seed.String()) || !strings.Contains(last, `"awaited":true`) {
		t.Errorf("ann was shown a seed, or has no decision left:\n%s", last)
	}
	return append(seen, last)
}

func TestNothingThatARivalCanObserveDependsOnASecret(t *testing.T) {
	duplicate := func(lines ...string) []string {
		return append([]string{
			"ann /tournament start blackjack format=duplicate lobby=5", "ann /tournament join", "bob /tournament join", "wait 5",
			"ann /deal 100", "bob /deal 200",
		}, lines...)
	}
	// Everyone has 16, and the next card is one that busts it or one that does not.
	bustOrNot := [2]string{"TS 9H 6D 9C KC 2D", "TS 9H 6D 9C 2C 2D"}
	// Ann's own clock would end the hand, so she splits her time between two moves.
	longHand := [2]string{"8S 9H 8D 9C 3C TD 2H 2S", "8S 9H 8D 9C 3C 2D 2H 2S"}
	for name, play := range map[string]secretPlay{
		"the hole card":           {[2]string{"TS 8S 9H TD 8D 9C", "TS 8S 9H TD 8D 2C"}, []string{"ann /deal 100", "bob /deal 100", "wait 10"}},
		"a rival's hand":          {[2]string{"AS 2S 3S 4S 5S KH KD KC QH QD", "AS 2S 3S 4S 9D 7H 7D 7C 8H 8D"}, []string{"ann /niuniu 10 grab", "bob /niuniu 10", "wait 10", "bob grab 2"}},
		"a sealed bet":            {[2]string{}, []string{"ann /tournament start baccarat lobby=5", "ann /tournament join", "bob /tournament join", "wait 5", "bob baccarat SEALED"}},
		"a draw, by buttons":      {bustOrNot, duplicate("bob hit", "bob hit", "bob stand", "ann /table")},
		"a draw, on the page":     {bustOrNot, duplicate("bob page hit", "bob page stand", "ann /table")},
		"a draw, typed":           {bustOrNot, duplicate("bob /hit", "bob /double", "bob /hit", "bob /stand", "bob /stand")},
		"a draw, overheard":       {bustOrNot, duplicate("bob say hit", "bob say stand")},
		"a draw, left to timeout": {longHand, duplicate("bob split", "bob hit", "wait 20", "ann split", "wait 20", "ann /table")},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			first, second := play.observe(t, 0), play.observe(t, 1)
			for at := range first {
				if first[at] != second[at] {
					t.Fatalf("it shows after %q:\n%.3000s\n\n%.3000s", append(play.lines, "a new page")[at], first[at], second[at])
				}
			}
		})
	}
}
