package bot_test

import (
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

const year = 365 * 24 * time.Hour

func TestAChatIsPostedToAtOnceAfterTheClockStepsBack(t *testing.T) {
	for name, restarts := range map[string]bool{"running": false, "restarted": true} {
		t.Run(name, func(t *testing.T) {
			bottest.OnBothStores(t, func(h *bottest.House) {
				h.Gap = 3 * time.Second
				h.Stack(bottest.BankerWins + " " + bottest.BankerWins)
				h.Do("ann /baccarat banker 100", "ann /dealnow")
				h.Wait(time.Second)
				h.Clock.Jump(-time.Hour)
				if restarts {
					h.Restart()
				}
				h.Do("ann /baccarat banker 200")
				h.Wait(3 * time.Second)
				h.WantPosts("Banker 200", 1)
				h.Wait(10 * time.Second)
				h.WantPosts("ann +190", 1)
			})
		})
	}
}

func TestATableThatNobodyTouchesEndsInItsOwnTimeAfterTheClockStepsBack(t *testing.T) {
	for name, step := range map[string]func(*bottest.House){
		"seen by the process": func(h *bottest.House) { h.Clock.Jump(-year) },
		"told by another chat": func(h *bottest.House) {
			h.Clock.Jump(-year)
			h.Restart()
			h.Send("bob", "/balance", func(r *chat.Request) { r.Place.Community, r.Respond = "test:2", nil })
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := bottest.New(t, bottest.Bolt(t))
			h.Send("bob", "/balance", func(r *chat.Request) { r.Place.Community, r.Respond = "test:2", nil })
			h.Stack("TS 9H 8D 9C")
			h.Do("ann /deal 100", "ann /dealnow")
			h.Wait(time.Second)
			step(h)
			h.Wait(29 * time.Second)
			h.WantHeld(100)
			h.Wait(time.Second)
			h.WantHeld(0)
			h.WantPosts("ann ±0", 1)
		})
	}
}

func TestNoLeaseOrGuardOutlastsItsLengthAfterTheClockStepsBack(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	h.Options.Unlimited = false
	h.Restart()
	if held, err := h.Bot.Lease(t.Context(), "poll", time.Minute); !held || err != nil {
		t.Fatal(held, err)
	}
	h.Contains(h.PressData("ann", ":0:baccarat banker +10"), "Banker 10")
	if err := h.Bot.Admit(t.Context(), chat.Admission{Viewer: viewerOf("ann"), Issued: h.Clock.Now()}); err != nil {
		t.Fatal(err)
	}
	h.Clock.Jump(-time.Hour)
	h.Restart()

	h.Contains(h.PressData("ann", ":0:baccarat banker +10"), "Banker 20")
	if err := h.Bot.Admit(t.Context(), chat.Admission{Viewer: viewerOf("ann"), Issued: h.Clock.Now()}); err != nil {
		t.Errorf("a new link got %v", err)
	}
	for _, want := range []bool{false, true} {
		if held, err := h.Bot.Lease(t.Context(), "poll", time.Minute); held != want || err != nil {
			t.Errorf("the dead process's lease was taken: %v, %v", held, err)
		}
		h.Wait(time.Minute)
	}
}
