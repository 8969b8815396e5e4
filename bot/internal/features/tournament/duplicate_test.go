package tournament_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/games/cards"
	"croupier/internal/markup"
	"croupier/internal/testkit/bottest"
)

// begin starts a tournament with some entrants, and brings it to its first bets.
func begin(h *bottest.House, terms string, players ...string) {
	h.Helper()
	h.Do("admin /tournament start " + terms)
	for _, player := range players {
		h.Do(player + " /tournament join")
	}
	h.Wait(time.Minute)
}

// shows expects the latest post that has the first text to have all the others too.
func shows(h *bottest.House, first string, others ...string) {
	h.Helper()
	h.Wait(0)
	posts := h.Posted(first)
	if len(posts) == 0 {
		h.Fatalf("%q was not posted", first)
	}
	for _, text := range others {
		if latest := posts[len(posts)-1]; !strings.Contains(latest, text) {
			h.Errorf("%q is missing from:\n%s", text, latest)
		}
	}
}

func isSecret(h *bottest.House, reply chat.Reply, want string) {
	h.Helper()
	h.Contains(reply, want)
	if reply.Kind != chat.Secret || markup.Length(reply.Text) > 200 {
		h.Errorf("this is no secret that fits a pop-up: %+v", reply)
	}
}

func TestADuplicateHandAcrossRestarts(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		begin(h, "blackjack format=duplicate hands=1", "alice", "bob", "carol")
		h.Stack("TS 6H 3D TC 2S KD")
		h.Do("alice /deal 200", "bob /deal 200", "carol /deal 100")
		shows(h, "Everyone: 10♠ 3♦ · 13", "⏳ alice · 200")
		h.Restart()
		isSecret(h, h.Press("alice", "Hit"), "10♠ 3♦ 2♠ · 15")
		h.Restart()
		isSecret(h, h.Press("bob", "My cards"), "10♠ 3♦ · 13")
		h.Hears("alice", "/double", "cannot make that move now")
		h.Do("alice /stand", "bob /stand")
		if shows(h, "✅ alice", "✅ bob", "⏳ carol"); len(h.Posted("2♠")) > 0 {
			h.Errorf("a draw was posted: %q", h.Posted("2♠"))
		}
		h.Restart()
		h.Audit()
		isSecret(h, h.Say("carol", "/stand"), "10♠ 3♦ · 13")
		shows(h, "Dealer: 6♥ 10♣ K♦", "Best: Stand · 2 players · +1× bet", "Hit → Stand · 1 player", "10♠ 3♦ 2♠")
		// Hitting 13 against a 6 gives away about 8% of the bet.
		shows(h, "final standings", "🥇 bob · 1,200\n", "🥈 alice · 1,200 · EV lost 16.")
		h.Hears("bob", "/balance", "10,200")
		h.Hears("alice", "/tournament me", "#2 of 3, -100 chips")
		if history := h.Record("history/bob"); !strings.Contains(history, `"balance":1020000`) {
			h.Errorf("the balance with the prize is not in %s", history)
		}
		begin(h, "baccarat", "alice", "bob")
		h.Hears("alice", "/baccarat banker 50", "Banker 50")
	})
}

func TestADuplicateHandCanBeVerified(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Options.Cards.NewSeed = func() cards.Seed { return cards.Seed{3} }
	h.Restart()
	begin(h, "duplicate", "alice", "bob")
	h.Do("alice /deal 20", "bob /deal 20")
	h.Wait(time.Minute)
	check := regexp.MustCompile(`/verify .*`).FindString(h.Say("alice", "/fair tournament").Text)
	order := regexp.MustCompile(`\w+[♠♥♣♦]`).FindAllString(h.Say("alice", check).Text, -1)
	if len(order) != 6*cards.DeckSize {
		t.Fatalf("%q lists %d cards", check, len(order))
	}
	shows(h, fmt.Sprint("Dealer: ", order[1], " ", order[3], " ", order[len(order)-1]), order[0]+" "+order[2])
}

func TestFourLongHandsFitAPopUp(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	begin(h, "duplicate", "alice", "bob")
	// Each hand takes eighteen cards to reach 21.
	longHand := "2S " + strings.Repeat("AS ", 6) + "2S " + strings.Repeat("AS ", 9)
	h.Stack("2S 9H 2D 9C 2H 2C " + strings.Repeat(longHand, 4))
	h.Do("alice /deal 20", "bob /deal 20", "alice /split", "alice /split", "alice /split")
	var last chat.Reply
	for reply := h.Say("alice", "/hit"); reply.Kind == chat.Secret; reply = h.Say("alice", "/hit") {
		isSecret(h, reply, "Your cards")
		last = reply
	}
	if hands := strings.Count(last.Text, "\n"); hands != 5 || strings.Contains(last.Text, "♠") {
		t.Errorf("the finished hands should be totals alone:\n%s", last.Text)
	}
}

func TestOnlySomeGamesHaveADuplicateFormat(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Hears("alice", "/tournament start baccarat duplicate", "Baccarat has no duplicate format")
	h.Do("admin /settings tournament.format=duplicate")
	h.Hears("admin", "/settings tournament.game=niuniu", "has no duplicate format")
	h.Do("admin /settings tournament.format=knockout")
	if stored := h.Record("community"); !strings.Contains(stored, `"tournament":{"knockout":true}`) {
		t.Errorf("a knockout is not stored as it always was: %s", stored)
	}
}
