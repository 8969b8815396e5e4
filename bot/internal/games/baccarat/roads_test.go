package baccarat_test

import (
	"bytes"
	"encoding/json"
	"image/png"
	"strings"
	"testing"

	"croupier/bot/chat"
	"croupier/bot/internal/input/parse"
	"croupier/internal/testkit/bottest"
)

func TestResultsAreReadHoweverTheyAreWritten(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	const want = `{"banker":3,"player":3,"tie":1,"columns":[2,3,1],"derived":{"big_eye":["red","blue","blue"],"cockroach":[],"small":[]}}`
	for _, typed := range []string{
		"BBPTPPB", "bb pt pp b", "B,B, P;T/P|P-B.", "B\nB\nP\nT\nP\nP\nB", "ＢＢ，ＰＴ、ＰＰ　Ｂ。", "[B → B → P > T + P_P ~ B]?", `"BBP" "TPPB"`,
		"Banker BANK player Tie playerplayer banker", "庄庄闲和闲闲庄", "莊家 莊 閒 和局 閑 闲家 庄赢", "🔴🔴🔵🟢🔵\ufe0f🔵🔴", "results=BBPTPPB",
	} {
		if reply := h.Say("alice", "/roads "+typed); string(reply.Data) != want {
			t.Errorf("%q: %s %s", typed, reply.Data, reply.Text)
		}
	}
	if reply := h.Fill("alice", "/roads", chat.Filled{Name: "results", Value: "BB P T PP B"}); string(reply.Data) != want {
		t.Errorf("from a form: %s", reply.Text)
	}
}

func TestTheRoadsAreToldInWords(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Hears("alice", "/roads BBPTPPB", "Tie 1\nBig road: 🔴🔴 🔵🔵🔵 🔴\nBig eye boy: 🔴 🔵🔵\nIf Banker is next: 🔴 🔴\nIf Player is next: 🔵 🔵\n")
	h.Hears("alice", "/roads TT", "Tie 2\nRoads record the past")
	h.Hears("alice", "/roads", "No baccarat has been dealt")
	h.WinAtBaccarat("alice", 100)
	h.Hears("alice", "/roads", "Big road: ")
}

func TestWrongResultsAreRefused(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	for typed, want := range map[string]string{
		"BBXP": `"X", at place 3`, "banker, player, 7": `"7", at place 3`, "庄对": `"对", at place 2`, "B?P": `"?", at place 2`,
		", -": "Give the results", strings.Repeat("B ", 401): "at most 400 results",
	} {
		h.Hears("alice", "/roads "+typed, want)
	}
}

func TestALongRoadWrapsAndThenScrolls(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	height := func(pairs int) int {
		size, err := png.DecodeConfig(bytes.NewReader(h.Say("alice", "/roads "+strings.Repeat("BP", pairs)).Picture))
		if err != nil {
			t.Fatal(err)
		}
		return size.Height
	}
	if height(11) != height(10) || height(12) <= height(11) || height(200) != height(150) {
		t.Error(height(10), height(11), height(12), height(150), height(200))
	}
}

func TestBettingByTheRoads(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	var offered bool
	for _, button := range h.Say("alice", "/roads BBP").Buttons[0] {
		pressed, _ := parse.ReadButton(button.Data)
		offered = offered || pressed.Command == "odds roads"
	}
	if !offered {
		t.Error("no button leads to the odds")
	}
	h.Hears("alice", "/odds roads rounds=100k seed=1", "Banker's exact EV is -1.06% and Player's -1.24%")
	h.Hears("alice", "/odds roads rounds=3", "Cockroach pig, follow: no bets")
	h.Hears("alice", "/odds roads rounds=500", "So few rounds")
	h.Hears("alice", "/odds roads rounds=21m", "20,000,000")
	h.Do("admin /settings baccarat.commission=none baccarat.decks=6")
	reply := h.Say("alice", "/odds roads rounds=100k seed=1")
	h.Contains(reply, "decks: 6")
	h.Contains(reply, "Banker's exact EV is -1.45%")
	var figures struct {
		Ways map[string]struct{ StdErr float64 }
	}
	if err := json.Unmarshal(reply.Data, &figures); err != nil || len(figures.Ways) != 10 || figures.Ways["oppose_small"].StdErr == 0 {
		t.Errorf("%s: %v", reply.Data, err)
	}
}
