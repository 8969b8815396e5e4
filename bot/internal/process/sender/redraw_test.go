package sender_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/markup"
	"croupier/internal/testkit/bottest"
)

// twoDeciding returns a table at which ann has 5 and bob 7, and a way to press Hit on its message.
func twoDeciding(t *testing.T) (*bottest.House, func(who string, redraw func(text string) error)) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Gap = time.Second
	h.Stack("2S 3S 9H 3D 4D 9C 5C 6C 7C")
	h.Do("ann /deal 100", "bob /deal 100")
	h.Wait(15 * time.Second)
	message := h.Posts()[len(h.Posts())-1].Replaces
	return h, func(who string, redraw func(string) error) {
		h.Send(who, "blackjack:0:hit", func(r *chat.Request) {
			r.Event, r.Pressed = chat.Pressed, message
			r.Redraw = func(_ context.Context, m chat.Message) error { return redraw(markup.Strip(m.Text)) }
		})
	}
}

func TestAMoveMadeDuringARedrawIsShownAfterIt(t *testing.T) {
	h, hit := twoDeciding(t)
	posts := len(h.Posts())
	var shown []string
	hit("ann", func(text string) error {
		if len(shown) == 0 {
			hit("bob", func(string) error { return errors.New("two redraws at once") })
		}
		shown = append(shown, fmt.Sprint(strings.Contains(text, "5♣"), strings.Contains(text, "6♣")))
		return nil
	})
	h.Wait(5 * time.Second)
	if got := strings.Join(shown, ", "); got != "true false, true true" || len(h.Posts()) != posts {
		t.Errorf("the redraws showed %s, beside %d posts", got, len(h.Posts())-posts)
	}
	// Both clocks began when their cards were shown.
	h.Wait(24 * time.Second)
	h.WantHeld(200)
	h.Wait(2 * time.Second)
	h.WantHeld(0)
}

func TestARedrawThatFailsIsPostedInstead(t *testing.T) {
	h, hit := twoDeciding(t)
	hit("ann", func(string) error { return errors.New("502") })
	h.Wait(0)
	if len(h.Posted("5♣")) != 1 {
		t.Error(h.Posted(""))
	}
}
