package niuniu_test

import (
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/modules"
	"croupier/bot/internal/output/scene"
	"croupier/games"
	"croupier/internal/testkit/bottest"
)

// North has a bull bull, East a bull 8, South a bull 3, West no bull and the house a bull 5.
const crowdCards = "KS QH JS 3S 7S  KH QD JH 3H 5H  KC QS JD AD 2C  2D 3D 4H 6C 9H  QC JC TC AC 4S"

func TestACrowdRound(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack(crowdCards)
	h.Do("alice /niuniu crowd north 100 west 50")
	h.Wait(0)
	h.Contains(h.Press("bob", "East +100"), "East 100")
	h.Hears("carol", "/niuniu 100", "Which spot?")
	h.Hears("carol", "/niuniu 100 pot", "another mode")
	h.Wait(10 * time.Second)
	for _, want := range []string{"North, East beat the house", "wins x3", "loses x1"} {
		if len(h.Posted(want)) != 1 {
			t.Errorf("%q is not in %q", want, h.Posted(""))
		}
	}
	h.Hears("alice", "/balance", "10,250")
	h.Hears("bob", "/balance", "10,200")
	h.Hears("alice", "/history", "House Q♣")
	h.Contains(h.Press("carol", "Again 100–150"), "Which spot?")
	h.Contains(h.Press("alice", "Again 100–150"), "North 100, West 50")
	h.Hears("bob", "/again", "East 100")
}

func TestWaysToBetOnACrowd(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	for typed, want := range map[string]string{
		"/niuniu south 20": "South 20", "/niuniu 20 south crowd": "South 20", "/百人牛牛 天20地30": "North 20, East 30", "/鬥牛 百人 黃二十": "West 20",
		"/百人牛牛 20": "Which spot?", "/niuniu crowd": "Which spot?", "/niuniu crowd nort 20": `"nort" is not a spot`,
		"/niuniu grab north 20": "Only crowd", "/niuniu north 20 north 30": "twice", "/niuniu north 1500 east 1500": "to cover the worst loss",
	} {
		h.Hears("alice", typed, want)
		h.Say("alice", "/leave")
	}
	form := []chat.Filled{{Name: "spot", Value: "west"}, {Name: "bet", Value: "40"}, {Name: "more", Value: "east 10"}}
	h.Contains(h.Fill("alice", "/niuniu", form...), "West 40, East 10")
}

func TestAgainRepeatsACrowdBetOnlyInACrowd(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("alice /niuniu crowd north 20", "alice /dealnow")
	h.Hears("alice", "/again", "North 20")
	h.Do("alice /dealnow", "bob /niuniu 100")
	h.Hears("alice", "/again", ": 20 (100 held)")
}

func TestAHostedCrowdAsksForASpot(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("alice /niuniu 100", "alice /dealnow", "alice /host niuniu")
	h.Wait(0)
	h.Hears("alice", "/niuniu 100", "Which spot?")
	h.Hears("alice", "/again", "Which spot?")
	h.Contains(h.Press("alice", "West +100"), "West 100")
}

func TestATournamentHasNoCrowdAndHoldsByThePayTable(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings niuniu.pays=crazy", "alice /tournament start niuniu hands=2", "alice /tournament join", "bob /tournament join")
	h.Wait(time.Minute)
	h.Hears("alice", "/niuniu crowd north 20", "without a spot")
	h.Hears("alice", "/niuniu all", "Your bet: 100.")
}

func TestABetQueuedBehindARoundKeepsThePayTableThatItCovers(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("alice /niuniu 100 grab", "bob /niuniu 100")
	h.Wait(10 * time.Second)
	h.Stack(crowdCards)
	h.Do("admin /settings niuniu.pays=crazy", "carol /niuniu crowd north 100")
	h.Wait(5 * time.Minute)
	h.Audit()
	h.Hears("carol", "/balance", "10,300")
	h.Hears("carol", "/niuniu 100", "1,000 held")
}

func TestOverheardCrowdBets(t *testing.T) {
	for said, want := range map[string]games.Chips{
		"百人牛牛 天100": 500, "斗牛地20黄30": 250,
		"斗牛100天": 0, "牛牛 30天": 0, "牛牛天天赢": 0, "牛牛黄了": 0, "斗牛 地": 0, "天100": 0, "百人牛牛好玩": 0, "百人牛牛 100": 0,
	} {
		h := bottest.New(t, bottest.Bolt(t))
		reply := h.Send("alice", said, func(r *chat.Request) { r.Addressed = false })
		if _, held := h.Audit(); held != want*games.Chip {
			t.Errorf("%s holds %s: %s", said, held, reply.Text)
		}
	}
}

func TestAnEmptyTableCanInviteACrowd(t *testing.T) {
	all := modules.Get()
	played := all.Games.Find("niuniu")
	own := played.DefaultRules().NewTable()
	table := &scene.Table{Stage: scene.Empty}
	played.Dress(table, game.Moment{
		Lang: all.Catalog.Default(), Info: played.Info(), Table: own, View: own.View(""), Pictured: true,
		Amounts: game.UsualAmounts(10*games.Chip, 5000*games.Chip), Mode: played.Info().CrowdMode,
	})
	if len(table.Spots) != 4 || !strings.HasSuffix(table.Bets[0][0].Data, "niuniu north 100 crowd") {
		t.Errorf("%+v", table)
	}
}
