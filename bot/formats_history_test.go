package bot_test

// This file starts and finishes the play in testdata/format2-history, whose player has older rounds in archives.

import "croupier/internal/testkit/bottest"

func startHistory(h *bottest.House) {
	for range 20 {
		h.WinAtBaccarat("ann", 10)
	}
	waitUntilSaved(h, 0)
}

func finishHistory(h *bottest.House) {
	h.Clock.Jump(playsSavedAt.Sub(h.Clock.Now()))
	h.WinAtBaccarat("ann", 10)
	oldest := h.Say("ann", "/history page=3")
	h.Contains(oldest, "round 1 · +10 → 10,010")
	h.Contains(oldest, "round 5 · +10 → 10,050")
	h.Contains(oldest, "pays 1:1")
}
