package boards_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"croupier/bot/chat"
	"croupier/games"
	"croupier/games/cards"
	"croupier/internal/testkit/bottest"
	_ "croupier/internal/testkit/seeded"
)

func TestThoseWhoLeaveOrAreBannedComeBackWithTheirScores(t *testing.T) {
	t.Parallel()
	bottest.OnBothStores(t, func(h *bottest.House) {
		h.WinAtBaccarat("ann", 10)
		h.WinAtBaccarat("bob", 100)
		h.Do("bob /daily")
		boards := func() (all string) {
			for _, choice := range []string{"", "today", "month baccarat", "balance", "streak"} {
				all += h.Say("ann", "/leaderboard "+choice).Text
			}
			return all
		}
		before := boards()
		for _, step := range []func(){
			func() { h.ReportMember(chat.Left, "bob") },
			func() { h.Do("admin /ban bob") },
			func() { h.ReportMember(chat.Arrived, "bob") },
			func() { h.ReportMember(chat.Left, "bob"); h.Do("admin /unban bob") },
		} {
			if step(); strings.Contains(boards(), "bob") {
				h.Errorf("bob is ranked:\n%s", boards())
			}
		}
		h.Hears("ann", "/leaderboard", "You: #1")
		if h.Do("bob /balance"); boards() != before {
			h.Errorf("the boards were\n%s\nand are\n%s", before, boards())
		}
	})
}

func TestPagesKeepTiesAndTheMonthEnds(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	for n := range 12 {
		h.WinAtBaccarat(fmt.Sprintf("p%02d", n), 10*max(n, 3))
	}
	second := h.PressData("p00", h.Say("p00", "/leaderboard month").Buttons[0][0].Data)
	h.Contains(second, "This month · page 2\n#9 p01 · +30\n#9 p00 · +30\nYou: #9")
	h.Hears("p00", "/leaderboard page=3", "only 2 pages")
	h.Wait(30 * 24 * time.Hour)
	h.Hears("p00", "/排行榜 本月", "p11")
	h.Wait(7 * time.Hour)
	h.Hears("p00", "/leaderboard month", "Nobody")
}

func TestChipsHandedBackAreNoWinnings(t *testing.T) {
	t.Parallel()
	bottest.OnBothStores(t, func(h *bottest.House) {
		h.PotWonBy(500, "ann", "bob", "cat")
		h.Do("ann /give @bob 300", "dan /give @ann 50")
		h.Hears("ann", "/leaderboard pvp", "🥇 ann · +700\n#2 bob · -200\n#3 cat · -500\nYou")
		// More than was won makes no loss, but it does pay for the next win in advance.
		h.Do("ann /give @bob 600")
		h.Hears("ann", "/leaderboard today pvp niuniu", "🥇 ann · +500\n#2 bob · ±0")
		h.PotWonBy(500, "ann", "bob")
		h.Hears("ann", "/leaderboard week net", "🥇 ann · +600\n#2 bob · -100")
	})
}

func TestTheBankerAtGrabIsEveryonesRival(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("KS QS JS 2H 4H  KH QH JH 2D AD  KD QD 2C 4C AC")
	h.Do("ann /niuniu 100 grab", "bob /niuniu 100", "cat /niuniu 100")
	h.Wait(10 * time.Second)
	h.Do("ann /grab 0", "bob /grab 2", "cat /grab 0", "ann /raise 3", "cat /raise 1")
	h.Hears("ann", "/leaderboard pvp", "🥇 ann · +600\n#2 cat · -200\n#3 bob · -400")
	h.Do("ann /give @bob 600")
	h.Hears("ann", "/leaderboard pvp", "🥇 bob · +200\n#2 ann · ±0\n#3 cat · -200")
}

func TestOnePairCannotCarryABoard(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("bob /balance", "cat /balance")
	for range 10 {
		h.PotWonBy(2000, "ann", "bob")
		h.Do("ann /give @cat 2000", "cat /give @bob 2000")
		h.Wait(12 * time.Hour)
	}
	h.Hears("ann", "/leaderboard pvp", "🥇 ann · +5,000\n#2 bob · -20,000")
	h.PotWonBy(100, "ann", "dan")
	h.Hears("ann", "/leaderboard pvp", "🥇 ann · +5,100")
	h.Do("admin /season confirm")
	h.PotWonBy(100, "ann", "bob")
	h.Hears("ann", "/leaderboard pvp", "🥇 ann · +100")
}

func TestALossToOneRivalCountsInFull(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings leaderboard=daily")
	h.WinAtBaccarat("ann", 3000)
	h.WinAtBaccarat("ann", 3000)
	h.Do("admin /grant @ann 20000", "bob /balance", "admin /grant @bob 20000")
	h.PotWonBy(5000, "bob", "ann")
	if board := h.Say("ann", "/leaderboard net").Text; strings.Contains(board, "at most") {
		t.Errorf("a limit that took nothing off is explained:\n%s", board)
	}
	h.PotWonBy(5000, "bob", "ann")
	h.Wait(24 * time.Hour)
	h.WantPosts("🥇 bob · +5,000\n#2 ann · -4,000\nWinnings from one rival count for at most 5,000", 1)
}

func TestManyRivalsNeitherGrowARecordNorLiftTheLimit(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings bet.max=100")
	h.PotWonBy(100, "ann", "bob")
	var sizes []int
	for n := range 80 {
		h.Do(fmt.Sprint("p", n, " /give @ann 1"))
		sizes = append(sizes, len(h.Record("rivals/ann")))
	}
	if sizes[79] != sizes[60] || sizes[60] <= sizes[30] {
		t.Errorf("the record's sizes were %v", sizes)
	}
	h.PotWonBy(100, "ann", "bob")
	h.Hears("ann", "/leaderboard pvp", "🥇 ann · +100")
	if h.Do("ann /forget confirm"); h.Record("rivals/ann") != "" {
		t.Error("the record outlasted /forget")
	}
}

func TestNoRescueWithinADayOfAGift(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("bob /balance", "ann /daily", "ann /give @bob all")
	h.Hears("ann", "/daily", "no rescue within a day of giving chips away. Your next free chips come in 7 h.")
	h.Do("admin /settings chips.daily=0", "ann /forget confirm")
	h.Wait(23 * time.Hour)
	h.Hears("ann", "/daily", "come in 1 h.")
	h.Wait(time.Hour)
	h.Hears("ann", "/daily", "Rescue: +500")
}

func TestTheDailyStreak(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	for chips := range strings.FieldsSeq("1,000 1,100 1,200 1,300 1,400 1,500 1,600 1,700 1,800 1,900 2,000 2,000") {
		h.Hears("ann", "/daily", "+"+chips)
		h.Wait(24 * time.Hour)
	}
	h.Do("admin /settings chips.streak=off", "admin /season confirm")
	h.Hears("bob", "/leaderboard streak", "ann · 12 days")
	h.Hears("ann", "/daily", "+1,000")
	h.Do("admin /settings streak=on")
	h.Wait(48 * time.Hour)
	h.Hears("bob", "/leaderboard streak", "Nobody")
	h.Hears("ann", "/daily", "+1,000")
}

func TestForgetDoesNotLaunderAccuracy(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	standOn := func(cards string, hands int) {
		for range hands {
			h.Wait(5 * time.Second)
			h.Stack(cards)
			h.Do("ann /deal 10", "ann /dealnow", "ann /stand")
		}
	}
	// The last of these mistakes is not yet graded.
	standOn("2S 9H 3D 8C", 5)
	h.Do("ann /forget confirm", "ann /balance", "ann /forget confirm")
	standOn("TS 9H TD 8C", 20)
	h.Wait(0)
	h.Hears("ann", "/leaderboard accuracy", "80.00% of 25")
}

func TestMovingTheZoneSkipsNoDailyPost(t *testing.T) {
	t.Parallel()
	for _, move := range []struct {
		from, to string
		want     []string
	}{
		{"Asia/Shanghai", "America/New_York", []string{"2026-03-01\n🥇 bob · +20", "2026-03-02\n🥇 ann · +10"}},
		{"Pacific/Kiritimati", "UTC-12", []string{"2026-03-01\n🥇 bob · +20", "2026-03-02\n🥇 ann · +10"}},
		{"America/New_York", "Asia/Shanghai", []string{"2026-03-01\n🥇 ann · +10", "2026-03-02\n🥇 bob · +20"}},
	} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Clock.Jump(-12 * time.Hour)
		h.Do("admin /settings leaderboard=daily timezone=" + move.from)
		h.WinAtBaccarat("early", 10)
		h.Wait(12 * time.Hour)
		h.Do("early /forget confirm")
		h.WinAtBaccarat("ann", 10)
		h.Do("admin /settings timezone=" + move.to)
		h.WinAtBaccarat("bob", 20)
		h.Wait(72 * time.Hour)
		for _, want := range move.want {
			if len(h.Posted(want)) != 1 {
				t.Errorf("from %s to %s, %q is not once among %q", move.from, move.to, want, h.Posted("🏅"))
			}
		}
	}
}

func TestAdminActsAmongPlayKeepTheBooksAndTheBoard(t *testing.T) {
	t.Parallel()
	plays := []string{
		"/deal 500", "/stand", "/double", "/baccarat banker 3000", "/niuniu 100 grab", "/niuniu 200 pot", "/niuniu 100", "/grab 4", "/raise 2",
		"/leave", "/daily", "/give @ann half", "/forget confirm", "/tournament start baccarat hands=1", "/tournament join", "/balance",
	}
	acts := []string{
		"/take @WHO all", "/take @WHO 700", "/grant @WHO 9000", "/reset @WHO", "/ban @WHO", "/unban @WHO", "/season reset confirm",
		"/settings chips.start=200", "/settings chips.start=10000", "/settings niuniu.enabled=off", "/settings niuniu.enabled=on",
	}
	rapid.Check(t, func(r *rapid.T) {
		h := bottest.New(t, bottest.Bolt(t))
		seed := cards.Seed{rapid.Byte().Draw(r, "seed")}
		h.Options.Cards.NewSeed = func() cards.Seed { seed[1]++; return seed }
		h.Restart()
		for range 40 {
			who := rapid.SampledFrom([]string{"ann", "bob", "cat"}).Draw(r, "who")
			var reply chat.Reply
			switch kind := rapid.IntRange(0, 9).Draw(r, "kind"); {
			case kind < 5:
				reply = h.Say(who, rapid.SampledFrom(plays).Draw(r, "play"))
			case kind < 8:
				_, before := h.Audit()
				reply = h.Say("admin", strings.ReplaceAll(rapid.SampledFrom(acts).Draw(r, "act"), "WHO", who))
				if _, after := h.Audit(); after != before {
					r.Fatalf("the stakes went from %s to %s: %s", before, after, reply.Text)
				}
			case kind < 9:
				h.Wait(11 * time.Second)
			default:
				h.ReportMember(rapid.SampledFrom([]chat.Event{chat.Left, chat.Arrived}).Draw(r, "event"), who)
			}
			if reply.Kind == chat.Fault {
				r.Fatal(reply.Text)
			}
		}
		h.Wait(time.Hour)
		// Looking at a wallet brings it any reset that was waiting.
		h.Do("ann /help", "bob /help", "cat /help")
		balances, held := h.Audit()
		ranked := 0
		for _, board := range h.Dump().Boards {
			for _, entry := range board.Entries {
				stored := h.Record("player/" + entry.Member)
				benched := strings.Contains(stored, "banned") || strings.Contains(stored, "departed")
				if stored == "" || benched != strings.HasSuffix(board.Name, "/bench") {
					r.Fatalf("%s is on %s: %s", entry.Member, board.Name, stored)
				}
				if strings.HasPrefix(board.Name, "balance") && games.Chips(entry.Points) == balances[games.Player(entry.Member)] {
					ranked++
				}
			}
		}
		if held != 0 || ranked != len(balances) {
			r.Fatalf("%s is held, and the wallets %v have the boards %v", held, balances, h.Dump().Boards)
		}
	})
}

// Their typing shows that they are back, so one command both returns them to the boards and takes them off.
func TestSomeoneWhoLeftAndAsksToBeForgottenIsOnNoBoard(t *testing.T) {
	t.Parallel()
	bottest.OnBothStores(t, func(h *bottest.House) {
		h.Stack(bottest.BankerWins)
		h.Do("bob /baccarat player 100", "bob /dealnow")
		h.ReportMember(chat.Left, "bob")
		h.Do("bob /forget confirm")
		for _, board := range h.Dump().Boards {
			if len(board.Entries) > 0 {
				h.Errorf("%s has %v", board.Name, board.Entries)
			}
		}
		h.Do("bob /balance")
		h.Hears("bob", "/leaderboard", "bob · -100")
	})
}
