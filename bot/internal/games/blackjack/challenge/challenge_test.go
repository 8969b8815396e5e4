package challenge_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

const day = 24 * time.Hour

var dealt = regexp.MustCompile(`Dealer: \S+ ▒\n.*\n.*`)

// play takes the first of some moves that is offered, to the end. It returns how each hand began, and the last screen.
func play(h *bottest.House, who string, moves ...string) (hands []string, last chat.Reply) {
	last = h.Say(who, "/challenge")
	for {
		buttons := slices.Concat(last.Buttons...)
		at := -1
		for _, move := range append(moves, "No insurance", "Deal") {
			if at = slices.IndexFunc(buttons, func(b chat.Button) bool { return b.Label == move }); at >= 0 {
				break
			}
		}
		if at < 0 {
			return hands, last
		}
		if last = h.PressData(who, buttons[at].Data); buttons[at].Label == "Deal" {
			hands = append(hands, strings.ReplaceAll(dealt.FindString(last.Text), who, ""))
		}
	}
}

func TestEveryoneGetsTheSameHandsOnceAndForNothing(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		h.Shuffle(1)
		first, last := play(h, "ann", "Stand")
		h.Do("admin /settings blackjack.decks=1")
		h.Restart()
		second, _ := play(h, "bob", "Hit")
		if len(first) != 5 || !slices.Equal(first, second) || slices.Contains(first, "") {
			h.Errorf("they were dealt %q and %q", first, second)
		}
		if !regexp.MustCompile(`(?m)^Daily challenge [🟩🟨🟥]{5}$`).MatchString(last.Text) {
			h.Error(last.Text)
		}
		h.Hears("ann", "/challenge", "You finished")
		h.Do("ann /challenge share", "bob /forget confirm")
		h.Hears("ann", "/challenge share", "already")
		h.Hears("bob", "/challenge", "one attempt")
		play(h, "cat", "Hit")

		h.Wait(day)
		h.ExpectLast("2 played", "🥇 ann", "🥈 cat", "The best play is")
		h.WantPosts("bob", 0)
		h.Hears("ann", "/balance", "10,000")
	})
}

func TestAStreakNeedsEveryDay(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	for _, step := range []struct {
		after time.Duration
		fire  string
	}{{0, ""}, {8 * time.Hour, "🔥2"}, {46 * time.Hour, "🔥3"}, {2 * day, ""}} {
		h.Wait(step.after)
		if _, last := play(h, "ann", "Stand"); regexp.MustCompile(`🔥\d`).FindString(last.Text) != step.fire {
			t.Errorf("after %s:\n%s", step.after, last.Text)
		}
	}
}

func TestADayThatNobodyPlayedEndsInSilence(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /challenge")
	h.Wait(2 * day)
	h.WantPosts("", 0)
}

func TestAdviceIsClosedDuringTheHands(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.PressData("ann", h.Say("ann", "/challenge").Buttons[0][0].Data)
	for _, line := range []string{"/hint", "/hint 16 vs 10", "/chart"} {
		h.Hears("ann", line, "closed while you play")
	}
}

func TestScheduledPostsShareAMessageAndSleepUntilSomeonePlays(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings challenge.schedule=daily 20:00", "admin /settings puzzle.schedule=daily 20:00")
	h.Wait(30 * day)
	h.WantPosts("", 3)
	h.ExpectLast("Puzzle 3", "A new challenge")

	play(h, "ann", "Stand")
	h.Wait(day)
	h.WantPosts("", 4)
	h.ExpectLast("1 played", "A new challenge")
	h.PressData("ann", h.Say("ann", "/puzzle").Buttons[0][0].Data)
	h.Wait(day)
	h.ExpectLast("Puzzle 5", "A new challenge")
}
