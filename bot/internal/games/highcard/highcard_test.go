package highcard_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/games/highcard"
	"croupier/bot/internal/modules"
	"croupier/games"
	"croupier/internal/testkit/bottest"
	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

func TestMain(m *testing.M) {
	modules.All = append(modules.All, highcard.Module)
	m.Run()
}

func TestItIsBetOnByCommandAndButtonOnBothPlatforms(t *testing.T) {
	alice, bob := stage.Alice, stage.Bob
	stage.OnEach(t, func(s *stage.Stage) {
		s.Stack("7S KH 2D")
		s.Say(alice, "/highcard 200")
		s.Press(bob, "Bet +500")
		s.Wait(15 * time.Second)
		s.Shows("High card · round 1", "Dealer: 7♠", "alice +200 → 10,200", "K♥", "bob -500 → 9,500")
		s.Press(bob, "Again")
		s.Balances(map[fake.Person]float64{alice: 10_200, bob: 9000})
		s.Wait(time.Minute)
		s.Contains(s.Ask(stage.Owner, "/settings"), "Settings")
		s.Press(stage.Owner, "» High card")
		s.Wait(5 * time.Second)
		s.Shows("Ties: lose")
	}, "bolt")
}

func TestItsSettingAndItsBetsAreSavedAndReloaded(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("7S 7H")
	h.Do("alice /hc 100", "alice /dealnow", "admin /settings ties=push", "alice /highcard 300")
	var backup bytes.Buffer
	if _, err := h.Bot.Backup(t.Context(), &backup); err != nil {
		t.Fatal(err)
	}

	h = bottest.New(t, bottest.Bolt(t))
	if _, err := h.Bot.Restore(t.Context(), bytes.NewReader(backup.Bytes()), false); err != nil {
		t.Fatal(err)
	}
	h.Stack("9S 9H")
	h.Wait(time.Minute)
	h.Hears("alice", "/rules", "A tie returns your bet.")
	h.Hears("alice", "/stats", "High card: 2 rounds, -100")
	h.Hears("alice", "/history", "9♥ vs 9♠")
	h.Hears("alice", "/top hc", "alice · -100")
	h.Hears("alice", "/help", "High card /highcard 100")
	if balances, held := h.Audit(); balances["alice"] != 9900*games.Chip || held != 0 {
		t.Errorf("balances %v with %s held", balances, held)
	}
}

func TestItPlaysATournament(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("alice /tournament start highcard hands=2", "alice /tournament join", "bob /tournament join")
	h.Wait(time.Minute)
	h.Stack("7S KH 2D")
	h.Do("alice /highcard 300")
	h.Press("bob", "Half")
	h.Restart()
	h.Stack("7S 8H 8D")
	h.Wait(time.Minute)
	finals := h.Posted("final standings")
	if len(finals) != 1 || !strings.Contains(finals[0], "🥇 alice · 1,500") || !strings.Contains(finals[0], "🥈 bob · 700") {
		t.Errorf("finals: %q", finals)
	}
	if balances, _ := h.Audit(); balances["alice"] != 10_100*games.Chip {
		t.Errorf("balances: %v", balances)
	}
}

func TestItIsInEveryMenu(t *testing.T) {
	for _, menu := range bottest.New(t, bottest.Bolt(t)).Bot.Menus() {
		// It is not translated, so each language falls back on its English name.
		if !slices.ContainsFunc(menu.Commands, func(command chat.Command) bool { return command.Title == "highcard" }) {
			t.Errorf("the %s menu lacks it", menu.Language)
		}
	}
}
