package tableimage_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
)

// fullField is the most entrants for the gallery. Any crowd has the same layout, and a small one is quicker.
func fullField() int {
	if *gallery != "" {
		return 200
	}
	return 40
}

// lookBack checks the post before the latest.
func (e evening) lookBack(name string) {
	e.Helper()
	e.Wait(0)
	posts := e.Posts()
	e.check(name, posts[len(posts)-2].Message)
}

func TestDuplicatePictures(t *testing.T) {
	inEachLanguage(t, func(e evening) {
		for _, count := range []int{2, fullField()} {
			name := fmt.Sprint("field-duplicate-", count)
			e.Do("admin /tournament start hands=2 stack=10000 duplicate")
			e.everyone(count, "/tournament join")
			e.look(name + "-0-lobby")
			e.Wait(time.Minute)
			e.Stack("8S 9H 8D 5C 3S KH TD 4C  AS AH 7D 9C")
			e.everyone(count-1, "/deal 3N")
			e.look(name + "-1-bets")
			e.Do(player(count-1) + " /deal 200")
			e.Say(player(1), "/stand")
			lines := [][]string{{"/hit", "/stand"}, {"/stand"}, {"/hit", "/hit"}, {"/double"}, {"/stand"}, {"/hit", "/stand"}}
			for at := 3; at < count; at++ {
				for _, move := range lines[at%len(lines)] {
					e.Say(player(at), move)
				}
			}
			e.look(name + "-2-hand")
			e.Do("alice /hit", "alice /hit")
			if count > 2 {
				e.Wait(30 * time.Second)
			}
			e.lookBack(name + "-3-result")
			e.Wait(time.Hour)
			e.lookBack(name + "-4-result")
			e.look(name + "-5-final")
		}
	})
}

func TestFieldPictures(t *testing.T) {
	inEachLanguage(t, func(e evening) {
		e.Do("admin /settings tournament=daily 18:00 tournament.game=baccarat hands=1 buyin=10 stack=10000")
		e.Wait(time.Minute)
		e.look("field-baccarat-0-announced")
		e.everyone(fullField(), "/tournament join")
		e.look("field-baccarat-1-entered")
		e.Wait(59 * time.Minute)
		e.lookBack("field-baccarat-2-moved")
		e.Wait(10 * time.Minute)
		e.everyone(fullField()-1, "/baccarat banker 2N")
		e.look("field-baccarat-3-bets")
		e.Stack("9S KS TS QS")
		e.Do(player(fullField()-1) + " /baccarat player 900")
		e.lookBack("field-baccarat-4-result")
		e.look("field-baccarat-5-final")

		e.Do("admin /tournament start hands=1")
		e.everyone(30, "/tournament join")
		e.Wait(time.Minute)
		e.Stack(strings.Repeat("8S KH ", 15) + "6D " + strings.Repeat("8C QH ", 15))
		e.everyone(30, "/deal 200")
		e.everyone(30, "/split")
		e.look("field-splits-0-hand")
		e.everyone(22, "/stand")
		e.everyone(22, "/stand")
		e.look("field-splits-1-hand")
		e.Wait(30 * time.Second)
		e.Wait(30 * time.Second)
		e.lookBack("field-splits-2-result")
	})
}

// Friends may tell each other what they drew, but the table must not.
func TestNoDrawOfADuplicateShows(t *testing.T) {
	t.Parallel()
	var seen [2][]chat.Post
	for at, stack := range []string{"8S 9H 8D 5C 8H 2C 3D", "8S 9H 8D KC 2H 4S 2D"} {
		e := newEvening(t, "en")
		e.Do("admin /tournament start duplicate", "alice /tournament join", "bob /tournament join")
		e.Wait(time.Minute)
		e.Stack(stack)
		e.Do("alice /deal 100", "bob /deal 100")
		// Typed in a Telegram group, a command can be answered only by a post.
		for _, line := range []string{"/split", "/tournament cards", "/surrender", "/hit", "/split", "/tournament me", "/tournament", "/fair"} {
			e.Send("alice", line, func(r *chat.Request) { r.Respond = nil })
			e.Wait(0)
		}
		seen[at] = e.Posts()
	}
	sameWords := func(a, b chat.Post) bool { return samePost(a, b) || a.Picture == nil && a.Text == b.Text }
	if len(seen[0]) < 10 || !slices.EqualFunc(seen[0], seen[1], sameWords) {
		t.Errorf("a draw shows in %d posts", len(seen[0]))
	}
}
