package bot_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"croupier/bot"
	"croupier/internal/testkit/bottest"
	"croupier/store"
)

func TestOnlyChangedSettingsAreStored(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings das=off bet.min=20 hints=off", "admin /settings hints=on")
	const want = `2{"settings":{"games":{"blackjack":{"das":false}},"min_bet":2000},"founded":true,"clock":1772384400000}`
	if got := h.Record("community"); got != want {
		t.Errorf("stored %s", got)
	}
}

// This is what a community looks like to a release that has gained settings since it was saved.
func TestAMissingSettingTakesItsDefault(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Write("community", `2{"settings":{"games":{"blackjack":{"hit_soft17":true}}},"founded":true}`)
	h.Hears("alice", "/rules", "6 decks · dealer hits soft 17 · blackjack pays 3:2 · double after split · split to 4 hands")
	h.Stack("AS 5H KD 9C")
	h.Do("alice /deal", "alice /dealnow", "alice /baccarat tie 10", "alice /leave")
	h.Hears("alice", "/balance", "10,150")
}

func TestEveryOfferedChoiceOfEverySettingIsSavedAndReloaded(t *testing.T) {
	for _, setting := range bot.Settings() {
		h := bottest.New(t, bottest.Bolt(t))
		offered := h.Say("admin", "/settings "+setting.Key).Buttons
		for _, row := range offered {
			for _, button := range row {
				_, value, sets := strings.Cut(button.Data, "=")
				// "auto" leaves the language as it is, and only lets members have their own.
				if !sets || strings.ContainsAny(value[:1], "+-") || value == "auto" {
					continue
				}
				h.PressData("admin", button.Data)
				h.Restart()
				shown := h.Say("admin", "/settings "+setting.Key)
				shown.Text += "\n"
				h.Contains(shown, setting.Key+"="+value+"\n")
			}
		}
		if len(offered) == 0 {
			t.Errorf("%s offers no choices", setting.Key)
		}
	}
}

func TestATableMayListItsFieldsInAnyOrder(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("alice /baccarat banker 100")
	const key, head = "table/main//baccarat", `"slot":"baccarat","game":"baccarat",`
	record := h.Record(key)
	if !strings.Contains(record, head) {
		t.Fatal(record)
	}
	h.Write(key, strings.TrimSuffix(strings.Replace(record, head, "", 1), "}")+`, "game": "baccarat", "slot": "baccarat"}`)
	h.Hears("alice", "/leave", "10,000")
}

func TestWhatANewerReleaseWroteIsRefusedAndKept(t *testing.T) {
	for name, c := range map[string]struct{ key, old, new, command string }{
		"a format":            {"player/alice", "2{", "3{", "/daily"},
		"a player's field":    {"player/alice", `"name"`, `"streak":3,"name"`, "/daily"},
		"a setting":           {"community", `"min_bet"`, `"look":"text","min_bet"`, "/daily"},
		"a game's setting":    {"community", `"das"`, `"jokers":2,"das"`, "/daily"},
		"a game's rules":      {"community", `"blackjack"`, `"poker":{},"blackjack"`, "/daily"},
		"a scheduled game":    {"community", `"min_bet"`, `"tournament":{"game":"poker"},"min_bet"`, "/daily"},
		"a table's rule":      {"table/main//blackjack", `"decks"`, `"jokers":2,"decks"`, "/leave"},
		"a tournament's game": {"table/main//tournament", `"game":"niuniu"`, `"game":"poker"`, "/tournament join"},
	} {
		t.Run(name, func(t *testing.T) {
			h := bottest.New(t, bottest.Bolt(t))
			h.Do("admin /settings das=off bet.min=20", "alice /deal", "bob /tournament start niuniu")
			older := h.Backup()
			newer := strings.Replace(h.Record(c.key), c.old, c.new, 1)
			h.Write(c.key, newer)

			h.Hears("alice", c.command, "newer Croupier")
			// Timers fall due too, and may fail.
			_ = h.Clock.Advance(t.Context(), time.Hour, h.Bot)
			if _, err := h.Bot.Restore(t.Context(), bytes.NewReader(older), true); err == nil || !strings.Contains(err.Error(), "upgrade") {
				t.Errorf("restoring over newer data: %v", err)
			}
			if got := h.Record(c.key); got != newer {
				t.Errorf("the record became %s", got)
			}
		})
	}
}

func TestTheTimerOfAnUnknownRecordIsLeftForANewerRelease(t *testing.T) {
	for _, key := range []string{"raffle/main", "table/main//poker"} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Write(key, `2{"slot":"poker","game":"poker","play":{}}`, store.Timer{Name: key, At: h.Clock.Now()})
		if _, err := h.Bot.Settle(t.Context()); err == nil || !strings.Contains(err.Error(), "upgrade") {
			t.Errorf("%s: %v", key, err)
		}
		jobs, _, err := h.Options.Store.Claim(t.Context(), h.Clock.Now().Add(time.Hour), time.Second, 10)
		if err != nil || len(jobs) != 1 || jobs[0].Name != key {
			t.Errorf("%s: the timers are %v, %v", key, jobs, err)
		}
	}
}
