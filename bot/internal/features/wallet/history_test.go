package wallet_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/markup"
	"croupier/internal/testkit/bottest"
)

var roundNumber = regexp.MustCompile(`round (\d+) `)

// readHistory presses Older to the end, and returns the numbers of the rounds that were listed.
func readHistory(h *bottest.House, who, line string) (numbers []string) {
	for reply := h.Say(who, line); ; {
		for _, found := range roundNumber.FindAllStringSubmatch(reply.Text, -1) {
			numbers = append(numbers, found[1])
		}
		buttons := slices.Concat(reply.Buttons...)
		older := slices.IndexFunc(buttons, func(button chat.Button) bool { return button.Label == "Older »" })
		if older < 0 {
			return numbers
		}
		reply = h.PressData(who, buttons[older].Data)
	}
}

func countdown(from, length int) (numbers []string) {
	for number := from; number > max(0, from-length); number-- {
		numbers = append(numbers, fmt.Sprint(number))
	}
	return numbers
}

func TestHistoryGoesBack96RoundsForAWeekAndEightForGood(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	for played := 1; played <= 115; played++ {
		h.WinAtBaccarat("alice", 10)
		if played > 18 && played < 94 {
			continue
		}
		if got := readHistory(h, "bob", "/history @alice"); !slices.Equal(got, countdown(played, 96)) {
			t.Fatalf("after %d rounds: %v", played, got)
		}
	}
	h.Wait(7*24*time.Hour + time.Minute)
	if got := readHistory(h, "alice", "/history"); !slices.Equal(got, countdown(115, 8)) {
		t.Errorf("after a week: %v", got)
	}
	h.Hears("alice", "/history 5", "round 115")
	if strings.Contains(h.Everything(), "rounds/") {
		t.Error("an archive has outlived its week")
	}
}

func TestForgettingTakesTheOlderRoundsToo(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	for range 20 {
		h.WinAtBaccarat("alice", 10)
	}
	if !strings.Contains(h.Everything(), "rounds/1/alice") {
		t.Fatal("nothing was archived")
	}
	older := h.Say("bob", "/history @alice").Buttons[0][0]
	h.Do("alice /forget confirm")
	h.Contains(h.PressData("bob", older.Data), "has been erased")
	if strings.Contains(h.Everything(), "rounds/") {
		t.Error("an archive is left")
	}
}

func TestHistorySaysWhyInTheReadersLanguage(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("KS AH KD 9C")
	h.Do("alice /deal 100", "alice /dealnow", "alice /insurance yes", "alice /stand")
	h.Stack("KS QH 5D 5C 6S KH JD 4S 6D 6H")
	h.Do("alice /niuniu 100", "alice /dealnow")
	h.WinAtBaccarat("alice", 10)
	history := h.Say("alice", "/history")
	for _, reason := range []string{"Insurance", "counts", "pays 1:1"} {
		h.Contains(history, reason)
	}
	h.Do("alice /language es")
	h.Hears("alice", "/history", "Seguro")
}

func TestEveryPageFitsOneTelegramMessage(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings language=ru", "alice /balance", "admin /grant @alice 100000")
	for range 18 {
		h.Do("alice /niuniu north 100 east 100 south 100 west 100")
		h.Wait(time.Minute)
	}
	listed := 0
	for page := 1; listed < 18; page++ {
		shown := h.Say("alice", fmt.Sprint("/history ", page)).Text
		if length := markup.Length(shown); length > 2600 || page > 18 {
			t.Fatalf("page %d has %d characters:\n%s", page, length, shown)
		}
		listed += strings.Count(shown, "раунд ")
	}
	if listed != 18 {
		t.Errorf("%d rounds of 18 are listed", listed)
	}
}
