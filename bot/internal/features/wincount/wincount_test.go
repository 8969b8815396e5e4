package wincount_test

import (
	"bytes"
	"testing"
	"time"

	"croupier/bot/internal/features/wincount"
	"croupier/bot/internal/modules"
	"croupier/internal/testkit/bottest"
)

func TestMain(m *testing.M) {
	modules.All = append(modules.All, wincount.Module)
	m.Run()
}

const tie = "9S 9H KD KC"

func play(h *bottest.House, cards string) {
	h.Stack(cards)
	h.Do("ann /baccarat banker 100", "ann /dealnow")
}

func TestWinsAreCountedAndStartAfreshEachNight(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		play(h, bottest.BankerWins)
		play(h, tie)
		h.Hears("ann", "/wins", "1 today, 1 in all")
		h.Do("admin /settings wins.ties=on")
		h.Restart()
		play(h, tie)
		h.Wait(6 * time.Hour)
		h.Hears("ann", "/wins", "2 today, 2 in all")
		h.Wait(2 * time.Hour)
		h.Hears("ann", "/wins", "0 today, 2 in all")
		h.Hears("admin", "/settings wins", "A tie counts as a win")
	})
}

func TestTheCountIsBackedUpWithItsJobAndErasedByForget(t *testing.T) {
	from, to := bottest.New(t, bottest.Bolt(t)), bottest.New(t, bottest.Bolt(t))
	play(from, bottest.BankerWins)
	var backup bytes.Buffer
	if _, err := from.Bot.Backup(t.Context(), &backup); err != nil {
		t.Fatal(err)
	}
	if _, err := to.Bot.Restore(t.Context(), bytes.NewReader(backup.Bytes()), false); err != nil {
		t.Fatal(err)
	}
	to.Wait(24 * time.Hour)
	to.Hears("ann", "/wins", "0 today, 1 in all")
	to.Do("ann /forget confirm")
	if kept := to.Record("wins/ann"); kept != "" {
		t.Errorf("the count is kept: %s", kept)
	}
}
