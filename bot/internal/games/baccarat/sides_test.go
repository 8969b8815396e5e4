package baccarat_test

import (
	"testing"
	"time"

	"croupier/internal/testkit/bottest"
)

const bankerSixWithBothPairs = "2S 3H 2D 3C AS"

func TestASideBetNamesTheSettingUntilItsRoundAllowsIt(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Hears("alice", "/baccarat banker 100 lucky6 20", "baccarat.sides=on")
	h.Do("alice /baccarat pairs 10", "admin /settings baccarat.sides=on")
	h.Hears("alice", "/baccarat dragon7 20", "baccarat.sides=on")
	h.Do("alice /dealnow", "alice /baccarat dragon7 20", "alice /dealnow", "admin /settings baccarat.sides=off")
	h.Hears("alice", "/again", "Dragon 7 is a side bet")
}

func TestSideBetsArePaidAndNamedInTheVerdict(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack(bankerSixWithBothPairs)
	h.Do("admin /settings baccarat.sides=on baccarat.commission=none", "alice /baccarat banker 100 pairs 10")
	h.Wait(0)
	h.Contains(h.Press("alice", "Lucky 6 +20"), "Lucky 6 20")
	h.Wait(10 * time.Second)
	h.Hears("alice", "/balance", "10,510")
	if len(h.Posted("pays half · Lucky 6 · Banker pair · Player pair")) != 1 {
		t.Error(h.Posted(""))
	}
}

func TestTheNamesOfSideBets(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings baccarat.sides=on")
	for typed, want := range map[string]string{
		"lucky6 200": "Lucky 6 200.", "lucky 6 200": "Lucky 6 200.", "200 dragon7": "Dragon 7 200.", "Panda 8 1 000": "Panda 8 1,000.",
		"幸运六20": "Lucky 6 20.", "幸運6 20": "Lucky 6 20.", "莊100龍七20": "Banker 100, Dragon 7 20.", "熊猫8 二十": "Panda 8 20.",
		"三寶10": "Banker pair 10, Player pair 10, Tie 10.", "龙750": "Put a space", "幸运六十": "Put a space", "dragon 70": "is not a spot",
	} {
		h.Hears("alice", "/baccarat "+typed, want)
		h.Say("alice", "/leave")
	}
}

func TestEdgesFollowTheRulesInForce(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Hears("alice", "/rules baccarat", "0.95:1 · edge 1.06%")
	h.Hears("alice", "/odds baccarat sides=on", "EV -16.6836%")
	h.Hears("alice", "/odds streak 1 1 dragon7", "2.25%")
	h.Stack(bankerSixWithBothPairs)
	h.Do("admin /settings baccarat.sides=on baccarat.commission=免佣")
	h.Hears("alice", "/rules baccarat", "half when it wins on 6 · edge 1.46%")
	h.Hears("alice", "/rules baccarat", "25:1 · edge 10.19%")
	h.Hears("alice", "/odds baccarat", "EV -1.4581%")
	h.Hears("alice", "/odds baccarat commission=5%", "EV -1.0579%")
	h.Hears("alice", "/sim baccarat banker rounds=100", "-1.458%")
	h.Do("alice /baccarat tie 10", "alice /dealnow")
	h.Hears("alice", "/odds baccarat shoe", "EV -16.9563%")
}

func TestATournamentKeepsTheSideBetsThatItStartedWith(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings baccarat.sides=on", "admin /tournament start baccarat hands=1")
	h.Do("alice /tournament join", "bob /tournament join", "admin /settings baccarat.sides=off")
	h.Wait(time.Minute)
	h.Hears("alice", "/baccarat panda8 100", "Your bet: Panda 8 100.")
}
