package recap_test

import (
	"testing"
	"time"

	"croupier/internal/testkit/bottest"
)

func TestBestsOnlyRise(t *testing.T) {
	t.Parallel()
	bottest.OnBothStores(t, func(h *bottest.House) {
		h.Holds.Tables = true
		lose(h, "ann", 10)
		h.Hears("ann", "/bests", "no bests yet")
		h.Hears("bob", "/bests @ann", "ann has no bests yet")
		win(h, "ann", 100, 2)
		standOn(h, "ann", "TS TH TD TC", 1)
		win(h, "ann", 300, 1)
		h.Wait(day)
		// This day stands higher for a while, and ends lower.
		lose(h, "ann", 10)
		win(h, "ann", 900, 1)
		h.Hears("ann", "/bests", "Best day: +890 · 2026-03-02")
		lose(h, "ann", 800)
		h.Do("ann /hold 4165")
		h.Wait(day)
		win(h, "ann", 10, 2)
		h.Do("ann /hold 30", "admin /season confirm")
		bests := h.Say("ann", "/bests")
		wantText(h, bests.Text, `
⭐ ann · bests
Biggest win: +900 · Baccarat · 2026-03-02
Best day: +490 · 2026-03-01
Longest run: 3 wins · 2026-03-01
Rarest hand: Bomb · 7♠ 7♥ 7♦ 7♣ K♠ · 1 in 4,165 · 2026-03-02`)
		wantPicture(h, "bests", bests.Message)
		for _, typed := range []string{"/bests @ann", "/best ann", "/个人纪录 @ann", "/個人紀錄 @ann"} {
			h.Hears("bob", typed, bests.Text)
		}
		h.Do("ann /forget confirm")
		h.Hears("ann", "/my bests", "no bests yet")
	})
}

func TestAPlayersRecordStopsGrowing(t *testing.T) {
	t.Parallel()
	h := daily(t)
	var sizes []int
	for range 9 {
		win(h, "ann", 100, 1)
		sizes = append(sizes, len(h.Record("bests/ann")))
		h.Wait(day - 11*time.Second)
	}
	if sizes[8] != sizes[2] || sizes[0] == 0 {
		t.Errorf("its sizes were %v", sizes)
	}
}
