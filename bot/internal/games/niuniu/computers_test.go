package niuniu_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/games"
	"croupier/internal/testkit/bottest"
)

const (
	bullBull = " KS QS JS 3S 7S"
	bull8    = " KH QH JH 3H 5H"
	noBull   = " AC 2C 3D 4H KD"
)

// computersRecord matches a record's key, or a member of a board, that is a computer's.
var computersRecord = regexp.MustCompile(`(?m)^\S+ \S*#(flat|bidder)#\S*|"member":"#`)

func wantBalances(h *bottest.House, want map[games.Player]games.Chips) {
	h.Helper()
	h.Wait(0)
	balances, held := h.Audit()
	for player, chips := range want {
		if balances[player] != chips*games.Chip {
			h.Errorf("%s has %s, want %d", player, balances[player], chips)
		}
	}
	if stored := computersRecord.FindString(h.Everything()); stored != "" || held != 0 || len(balances) != len(want) {
		h.Errorf("%s is held, the wallets are %v, and a computer has %q", held, balances, stored)
	}
}

// dataOf returns the data of a message's button whose label starts with some words.
func dataOf(h *bottest.House, message chat.Message, label string) string {
	h.Helper()
	buttons := slices.Concat(message.Buttons...)
	at := slices.IndexFunc(buttons, func(button chat.Button) bool { return strings.HasPrefix(button.Label, label) })
	if at < 0 {
		h.Fatalf("there is no button %q under %+v", label, message)
	}
	return buttons[at].Data
}

func TestGrabAgainstComputersOutlastsARestart(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		h.Stack(bullBull + bull8 + noBull)
		h.Do("ann /niuniu 100 grab")
		h.Wait(0)
		h.Contains(h.Press("bob", "Add computers"), "alone at the table")
		h.Contains(h.Press("ann", "Add computers"), "taken their seats")
		h.Do("ann /niuniu computers=2")
		h.Wait(10 * time.Second)
		h.ExpectLast("🤖 Bidder 2", "chooses last")
		h.Do("ann /grab 0")
		h.Restart()
		h.Do("ann /raise 2")
		wantBalances(h, map[games.Player]games.Chips{"ann": 12_400})
		h.ExpectLast("ann +2,400 → 12,400", "🤖 Bidder -1,600 · Lose · 👑 Banker x4")
		h.Hears("ann", "/leaderboard winnings", "+2,400")
		h.Hears("ann", "/leaderboard pvp", "Nobody is on this board")
		h.Press("ann", "Again 100")
		h.Wait(0)
		h.ExpectLast("grab the bank", "🤖 Bidder 2 · 100")
	})
}

func TestAPotSplitsWinningsFromPvP(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack(bullBull + bull8 + noBull + " 2D 2H 5D 9C KC")
	h.Do("ann /niuniu 100 pot computers=2", "bob /niuniu 100")
	h.Wait(10 * time.Second)
	wantBalances(h, map[games.Player]games.Chips{"ann": 10_900, "bob": 9700})
	h.Hears("ann", "/leaderboard winnings", "+600")
	h.Hears("ann", "/leaderboard pvp", "+300")
	h.Hears("bob", "/leaderboard pvp", "-300")
}

func TestComputersLeaveGrabToTwoPeople(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Hears("ann", "/niuniu 100 computers=2", "only pot and grab")
	h.Do("ann /斗牛 100 抢庄 电脑=2")
	h.Wait(0)
	h.ExpectLast("The computers leave if someone joins.")
	h.Hears("bob", "/niuniu 100 computers=1", "alone at the table")
	h.Do("bob /niuniu 100")
	h.Wait(10 * time.Second)
	h.ExpectLast("bid to be banker")
	h.WantPosts("chooses last", 0)
}

func TestAnAbsentPlayerIsTimedOutAgainstComputers(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack(noBull + bull8)
	h.Do("ann /niuniu 100 grab computers=1")
	h.Wait(2 * time.Minute)
	wantBalances(h, map[games.Player]games.Chips{"ann": 9200})
}

func TestComputersAreOfferedInPrivate(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Shuffle(1)
	h.Stack(bull8 + noBull + bullBull)
	h.Send("ann", "/niuniu 100 pot", bottest.InPrivate)
	h.Wait(0)
	h.Send("ann", dataOf(h, h.LastPost().Message, "Play computers 100"), func(r *chat.Request) { r.Private, r.Event = true, chat.Pressed })
	wantBalances(h, map[games.Player]games.Chips{"ann": 10_200 + 900})
	h.ExpectLast("best hand takes all", "🤖 Flat bet 3")
}

func TestComputersAreOfferedAtASoloTable(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	press := func(under chat.Reply, label string) chat.Reply {
		return h.PressData("ann", dataOf(h, under.Message, label))
	}
	h.Shuffle(1)
	h.Stack(bull8 + noBull + bullBull + bull8)
	bidding := press(h.Say("ann", "/solo niuniu 100 grab"), "Play computers")
	h.Contains(bidding, "K♠ Q♠ J♠ 3♠")
	result := press(press(bidding, "Pass"), "Raise x1")
	h.Contains(result, "🤖 Bidder 3")
	wantBalances(h, map[games.Player]games.Chips{"ann": 10_200 + 1200})
	h.WantPosts("", 0)
}
