package help_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/markup"
	"croupier/internal/testkit/bottest"
)

// follow presses the first button of an answer that starts with a label, and expects some words in what that shows.
func follow(h *bottest.House, shown chat.Reply, label string, want ...string) chat.Reply {
	h.Helper()
	buttons := slices.Concat(shown.Buttons...)
	at := slices.IndexFunc(buttons, func(button chat.Button) bool { return strings.HasPrefix(button.Label, label) })
	if at < 0 {
		h.Fatalf("there is no button %q under:\n%s", label, shown.Text)
	}
	next := h.PressData("ann", buttons[at].Data)
	next.Text = markup.Strip(next.Text)
	for _, words := range want {
		h.Contains(next, words)
	}
	return next
}

func TestStartLeadsThroughAFirstHandOfEachGame(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("KS 9H 2D 9C 7S")
	shown := follow(h, h.Say("ann", "/start"), "🎓", "Your first hand", "closer to 21")
	h.Wait(time.Hour)
	shown = follow(h, shown, "Bet 100", "10+2 = 12", "dealer shows 9♥", "Double doubles", "Hint gives")
	h.Wait(time.Hour)
	h.WantHeld(100)
	shown = follow(h, shown, "Hit", "10+2+7 = 19")
	if strings.Contains(shown.Text, "Double") {
		t.Errorf("a move that is not open is explained:\n%s", shown.Text)
	}
	shown = follow(h, shown, "Stand", "beats the dealer's 18", "You have played a whole hand")
	shown = follow(h, shown, "Learn Baccarat", "Your first hand", "neither is yours")
	shown = follow(h, shown, "Banker", "You have played a whole hand")
	shown = follow(h, shown, "Learn Niuniu", "Your first hand", "up to 5 times your bet")
	shown = follow(h, shown, "Bet 100", "You have played a whole hand")
	if slices.ContainsFunc(slices.Concat(shown.Buttons...), func(b chat.Button) bool { return strings.HasPrefix(b.Label, "Learn") }) {
		t.Errorf("another lesson is offered: %+v", shown.Buttons)
	}
	if again := follow(h, shown, "Again"); strings.Contains(again.Text, "🎓") {
		t.Errorf("the second hand is a lesson too:\n%s", again.Text)
	}
	h.Wait(time.Minute)
	h.WantPosts("", 0)
}

func TestALessonIsOnlyAtATableOfOnesOwn(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /table baccarat", "ann /baccarat banker 10", "ann /dealnow")
	h.Wait(0)
	h.WantPosts("🎓", 0)
	h.Send("ann", "/solo blackjack", bottest.InPrivate)
	h.Wait(0)
	h.ExpectLast("Your first hand")
}

func TestTheFirstHandIsOfAGameThatIsOffered(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings blackjack.enabled=off baccarat.enabled=off")
	follow(h, h.Say("ann", "/start"), "🎓", "Niuniu", "Your first hand")
}
