package language_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/modules"
	"croupier/internal/testkit/bottest"
)

// situations are what a group may have done before its buttons are pressed.
var situations = []struct {
	name, cards string
	lines       []string
}{
	{"a mistake", "TS 9H 6D 9C", []string{"admin /deal 100", "admin /dealnow", "admin /stand"}},
	{"two moves", "5S 9H 4D 9C 3C", []string{"admin /deal 100", "admin /dealnow", "admin /hit", "admin /stand"}},
	{"three moves", "2S 9H 3D 9C 4C TD", []string{"admin /deal 100", "admin /dealnow", "admin /hit", "admin /hit", "admin /stand"}},
	{"insurance", "8S AH 8D 9C", []string{"admin /deal 100", "admin /dealnow"}},
	{"baccarat", "", []string{"admin /baccarat banker 100", "admin /dealnow"}},
	{"bidding", "", []string{"admin /niuniu 100 grab", "bob /niuniu 100 grab"}},
	{"a crowd", "", []string{"admin /niuniu crowd north 100"}},
	{"a duel", "", []string{"bob /duel admin 100"}},
	{"a packet", "", []string{"bob /packet 500 3"}},
	{"a tournament", "", []string{"admin /tournament start", "bob /tournament join"}},
	{"a puzzle", "", []string{"admin /puzzle"}},
}

// A pop-up that is too long in its reader's language, and fits in the group's, would be shown in the group's.
// Chinese is the shortest, so such a group shows the most of them.
func TestAPopUpIsInItsReadersLanguage(t *testing.T) {
	for _, lang := range modules.Get().Catalog.Languages {
		if strings.HasPrefix(lang.Tag, "zh") {
			continue
		}
		t.Run(lang.Tag, func(t *testing.T) {
			t.Parallel()
			for _, situation := range situations {
				h := newGroup(t)
				h.Holds.Pictures = false
				h.Options.Senders[bottest.Place.Platform()] = linking{h}
				h.Shuffle(1)
				h.Do("admin /settings language=zh", "admin /language "+lang.Tag, "bob /balance")
				if situation.cards != "" {
					h.Stack(situation.cards)
				}
				before := len(h.Posts())
				for _, line := range situation.lines {
					who, typed, _ := strings.Cut(line, " ")
					h.Send(who, typed, bottest.InChat)
				}
				walk := &tour{House: h, pressed: map[string]bool{}, read: before}
				for _, popUp := range walk.popUps() {
					if hasChinese(popUp) {
						t.Errorf("after %s: %s", situation.name, popUp)
					}
				}
				if len(walk.pressed) == 0 {
					t.Errorf("after %s, nothing was pressed", situation.name)
				}
			}
		})
	}
}

// popUps presses one of each sort of button that is posted as play goes on, and returns the answers.
func (t *tour) popUps() (answers []string) {
	const waits = 6
	for range waits {
		t.Wait(10 * time.Second)
		posts := t.Posts()[t.read:]
		t.read += len(posts)
		for _, post := range posts {
			// Advice is last on a table, and is asked for before a move ends the hand.
			for _, button := range slices.Backward(slices.Concat(post.Buttons...)) {
				sort := figures.ReplaceAllString(button.Data, "")
				if sort == "" || t.pressed[sort] || skipped.MatchString(button.Data) {
					continue
				}
				t.pressed[sort] = true
				answers = append(answers, t.send(button.Data, func(r *chat.Request) {
					r.Event = chat.Pressed
					platforms[withPopUps](r, true)
				}).Text)
			}
		}
	}
	return answers
}
