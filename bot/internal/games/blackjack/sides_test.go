package blackjack_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

// pairThatLoses is a coloured pair of eights, which makes no trio and loses to 19.
const pairThatLoses = "8S TH 8C 9C"

func houseWith(t *testing.T, settings string) *bottest.House {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings " + settings)
	return h
}

// shows expects the latest post to have every text.
func shows(h *bottest.House, texts ...string) {
	h.Helper()
	h.Wait(0)
	posts := h.Posted("")
	last := posts[len(posts)-1]
	for _, text := range texts {
		if !strings.Contains(last, text) {
			h.Errorf("%q is missing from:\n%s", text, last)
		}
	}
}

func TestASideBetNamesTheSetting(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Hears("alice", "/deal 100 pairs=10", "blackjack.sides=on")
	h.Stack(pairThatLoses)
	h.Do("admin /settings blackjack.sides=on", "alice /deal 100 pairs=10", "admin /settings blackjack.sides=off", "alice /dealnow", "alice /stand")
	h.Hears("alice", "/balance", "10,020")
	h.Hears("alice", "/again", "blackjack.sides=on")
}

func TestAnOverheardSideBetIsAnsweredButTalkIsNot(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	overheard := func(request *chat.Request) { request.Addressed = false }
	h.Contains(h.Send("alice", "发牌100 对子10", overheard), "blackjack.sides=on")
	if reply := h.Send("alice", "下注100对子不错", overheard); reply.Text != "" {
		t.Error(reply.Text)
	}
}

func TestOneButtonMakesBothBetsInAPrivateChat(t *testing.T) {
	h := houseWith(t, "blackjack.sides=on")
	h.Stack(pairThatLoses)
	h.Send("alice", "/table", bottest.InPrivate)
	h.Wait(0)
	posts := h.Posts()
	h.Send("alice", posts[len(posts)-1].Buttons[1][0].Data, func(request *chat.Request) {
		bottest.InPrivate(request)
		request.Event = chat.Pressed
	})
	shows(h, "coloured pair +120")
}

func TestTheWaysToTypeASideBet(t *testing.T) {
	h := houseWith(t, "blackjack.sides=on")
	const pairs, trio, both = "100, Perfect Pairs 10.", "100, 21+3 20.", "100, Perfect Pairs 10, 21+3 20."
	for typed, want := range map[string]string{
		"100 pairs=10 trio=20": both, "trio=20 pp=10 bet=100": both, "100 21+3 20 pairs 10": both, "100, pairs:10, 21+3:20": both,
		"100对子10，21+3 20": both, "一百 完美對子十 21加3 20": both, "100 对子=10": pairs, "100 Perfect Pairs 10": pairs,
		"100 + pairs10": pairs, "100 21+3=20": trio, "100 21 + 3 20": trio, "1 000 pairs 1 000": "1,000, Perfect Pairs 1,000.",
		"pairs=10": "needs a main bet", "100 pairs": "an amount after its name", "100 10 pairs": "an amount after its name",
		"100 pairs=10 pp 20": "twice", "100 pairs=1": "not 1", "100 pairs=-5": "-5", "100 pairs lots": "lots", "100 21+310": "21+310",
		"5000 pairs=5000 trio=10": "need 10",
	} {
		h.Hears("alice", "/deal "+typed, want)
		h.Say("alice", "/leave")
		h.Hears("alice", "/balance", "10,000")
	}
	form := []chat.Filled{{Name: "bet", Value: "100"}, {Name: "pairs", Value: "10"}, {Name: "trio", Value: "20"}}
	h.Contains(h.Fill("alice", "/deal", form...), both)
	h.Do("admin /take @alice 9000", "alice /leave")
	h.Hears("alice", "/deal all pairs=10", "990, Perfect Pairs 10.")
}

func TestSideBetsAreShownAndRepeated(t *testing.T) {
	h := houseWith(t, "blackjack.sides=on look=text")
	h.Stack(pairThatLoses)
	h.Do("alice /table")
	h.Wait(0)
	h.Contains(h.Press("alice", "Bet 100, 21+3 10"), "100, 21+3 10.")
	h.Wait(0)
	h.Contains(h.Press("bob", "Perfect Pairs +10"), "needs a main bet")
	h.Contains(h.Press("alice", "Perfect Pairs +10"), "100, Perfect Pairs 10, 21+3 10.")
	h.Do("alice /dealnow")
	const won, lost = "Perfect Pairs 10: coloured pair +120", "21+3 10: no match -10"
	shows(h, won, lost)
	h.Do("alice /stand")
	shows(h, won, lost, "+10 → 10,010", "16 · under the dealer's 19 · -100")
	h.Hears("alice", "/history", won)
	h.Hears("alice", "/review", "Result -100")
	h.Contains(h.Press("alice", "Again 120"), "100, Perfect Pairs 10, 21+3 10.")
	h.Do("alice /leave")
	h.Hears("alice", "/deal", "Your bet: 100.")
}

func TestWhatASideBetMakesIsNamed(t *testing.T) {
	h := houseWith(t, "blackjack.sides=on")
	for dealt, names := range map[string][]string{
		"8S 8S 8S": {"suited pair +250", "suited trips +90"},
		"8S 8H 8D": {"mixed pair +60", "three of a kind +90"},
		"7S 8S 9S": {"no match -10", "straight flush +90"},
		"7S 8H 9S": {"straight +90"},
		"2S 8S 9S": {"flush +90"},
	} {
		h.Stack(dealt + " KD")
		h.Do("alice /deal 100 pairs=10 trio=10", "alice /dealnow", "alice /stand")
		shows(h, names...)
	}
}

func TestACaptionHasTheSideBets(t *testing.T) {
	h := houseWith(t, "blackjack.sides=on")
	h.Holds.Pictures = true
	h.Holds.Tables = true
	h.Holds.Caption = 1024
	h.Stack(pairThatLoses)
	h.Do("alice /deal 100 pairs=10 trio=10", "alice /dealnow", "alice /stand")
	shows(h, "Perfect Pairs 10: coloured pair +120", "21+3 10: no match -10")
}

func TestSideBetsWaitInTheQueueOfAHostedTable(t *testing.T) {
	h := houseWith(t, "blackjack.sides=on")
	h.Do("admin /host blackjack")
	h.Wait(0)
	for seat := range 7 {
		h.Do(fmt.Sprintf("p%d /deal 100 trio=10", seat))
	}
	h.Hears("alice", "/deal pairs=10", "needs a main bet")
	h.Do("alice /deal 100")
	h.Hears("alice", "/deal pairs=10", "100, Perfect Pairs 10")
	h.Do("p0 /leave")
	h.Hears("alice", "/balance", "9,890")
	h.Wait(3 * time.Minute)
	h.Hears("alice", "/history", "Perfect Pairs 10: ")
	if _, held := h.Audit(); held != 0 {
		t.Errorf("the table still holds %s", held)
	}
}

func TestATournamentTakesNoSideBets(t *testing.T) {
	for _, format := range []string{"points", "duplicate"} {
		h := houseWith(t, "blackjack.sides=on")
		h.Do("admin /tournament start blackjack format="+format, "alice /tournament join", "bob /tournament join")
		h.Wait(time.Minute)
		h.Hears("alice", "/deal 100 pairs=10", "takes no side bets")
		h.Hears("alice", "/deal 100", "Your bet: 100.")
	}
}

func TestTheEdgesOfSideBets(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	for _, unasked := range []string{"/odds blackjack", "/rules blackjack"} {
		if reply := h.Say("alice", unasked); strings.Contains(reply.Text, "21+3") {
			t.Error(reply.Text)
		}
	}
	data := string(h.Say("alice", "/odds blackjack sides=on").Data)
	if !strings.Contains(data, `"pairs":{"ev":-0.061093247`) || !strings.Contains(data, `"trio":{"ev":-0.032385724`) {
		t.Error(data)
	}
	h.Hears("alice", "/odds blackjack shoe sides=on", "21+3: house edge 3.2386%")
	h.Hears("alice", "/odds blackjack sides=on shoe=4,4,4,4,4,4,4,4,4,15", "depend on suits")
	h.Stack("8S 8H 8D 8C")
	h.Do("admin /settings blackjack.sides=on blackjack.decks=1")
	// One deck has 26 coloured pairs and 52 mixed among 1,326. Three eights take 2 and 4 of them, and leave 1,176.
	h.Hears("alice", "/rules blackjack", "6:1 · house edge 47.06%")
	h.Do("alice /deal 100", "alice /dealnow")
	h.Hears("alice", "/odds blackjack shoe", "Perfect Pairs: house edge 44.8980%")
}
