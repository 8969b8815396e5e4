package ops_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

func TestALossThatSparesTheLineageReplacesNoBackup(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		// A deletion from before the backup excuses nothing.
		h.Do("ann /balance")
		if _, err := h.Bot.DeleteCommunity(h.Context(), bottest.Place.Community); err != nil {
			h.Fatal(err)
		}
		h.Do("ann /balance")
		earlier := h.Backup()
		if err := h.Options.Store.Drop(h.Context(), bottest.Place.Community); err != nil {
			h.Fatal(err)
		}
		wantReplaces(h, earlier, false)
		h.Do("bob /balance")
		wantReplaces(h, earlier, false)
	})
}

func TestDeletionsAreExcusedWithOrWithoutAStamp(t *testing.T) {
	for name, remove := range map[string]func(*bottest.House){
		"person": func(h *bottest.House) {
			if _, err := h.Bot.DeletePerson(h.Context(), bottest.Place.Platform()+":ann"); err != nil {
				h.Fatal(err)
			}
		},
		"community": func(h *bottest.House) {
			if _, err := h.Bot.DeleteCommunity(h.Context(), bottest.Place.Community); err != nil {
				h.Fatal(err)
			}
		},
		"retention": func(h *bottest.House) {
			retain(h, 30*day)
			h.Report(chat.Removed, bottest.Place)
			h.Wait(100 * day)
		},
	} {
		t.Run(name, func(t *testing.T) {
			h, moved := bottest.New(t, bottest.Bolt(t)), bottest.New(t, bottest.Bolt(t))
			playRound(h, "ann")
			files := [][]byte{h.Backup(), unstamped(h)}
			remove(h)
			if strings.Contains(h.Everything(), "player/ann") {
				t.Fatal("ann was not deleted")
			}
			var latest bytes.Buffer
			if _, err := h.Bot.Backup(t.Context(), &latest); err != nil {
				t.Fatal(err)
			}
			if err := moved.Restore(latest.Bytes(), false); err != nil {
				t.Fatal(err)
			}
			for _, file := range files {
				wantReplaces(h, file, true)
				wantReplaces(moved, file, true)
			}
		})
	}
}

func TestAPlayerWhoIsForgottenAndComesBackIsNoLoss(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	playRound(h, "ann")
	earlier := h.Backup()
	h.Wait(5 * time.Second)
	h.PressData("ann", h.Say("ann", "/forget").Buttons[0][0].Data)
	wantReplaces(h, earlier, true)
	h.Do("ann /balance")
	wantReplaces(h, earlier, true)
}
