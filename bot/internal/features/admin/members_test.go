package admin_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/games"
	"croupier/internal/testkit/bottest"
)

// lacks expects the answer to a command not to have some text.
func inReplyTo(h *bottest.House, author, who, line string) chat.Reply {
	return h.Send(who, line, func(r *chat.Request) { r.Target = &chat.User{ID: author, Name: author, Handle: author} })
}

func TestAResetThatWaitedComesBeforeABalanceIsShown(t *testing.T) {
	t.Parallel()
	begin := func(lines ...string) *bottest.House {
		h := bottest.New(t, bottest.Bolt(t))
		h.Stack("9S 2H KD 3C")
		h.Do("ann /balance", "bob /balance", "admin /settings bet.max=50000", "admin /grant @ann 90000", "admin /grant @bob 90000")
		h.Do(lines...)
		h.Do("admin /season reset confirm")
		return h
	}
	lobby := []string{"ann /tournament start baccarat hands=1 buyin=50000", "ann /tournament join", "bob /tournament join"}
	h := begin(lobby...)
	h.Wait(time.Minute)
	h.Do("ann /baccarat player 100", "bob /baccarat banker 100")
	h.Wait(time.Minute)
	h.WantPosts("wins 100,000 → 10,000", 1)
	h.WantPosts("now reset to 10,000", 1)
	h.Hears("ann", "/balance", "10,000")
	h.Audit()

	begin(lobby...).Hears("bob", "/tournament leave", "You have 10,000")
	begin("ann /baccarat player 50000").Hears("ann", "/leave", "have 10,000")

	h = begin("ann /baccarat player 50000")
	h.Wait(time.Minute)
	h.WantPosts("+50,000 → 10,000", 1)
	h.WantPosts("now reset to 10,000", 1)
}

func TestATakeReachesOnlyFreeChips(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("bob /baccarat banker 1000")
	for _, line := range []string{"/take @bob 500", "/reset @bob", "/ban @bob", "/unban @bob", "/log", "/grant @bob -5"} {
		h.Hears("bob", line, "Only admins")
	}
	h.Hears("admin", "/take @bob 500", "who has 8,500")
	h.Hears("admin", "/grant @bob -500", "who has 8,000")
	h.Contains(h.Fill("admin", "/grant", chat.Filled{Name: "amount", Value: "-1k"}, chat.Filled{Name: "to", Value: "@bob"}), "who has 7,000")
	h.Hears("admin", "/take @bob 7001", "only 7,000 free chips")
	h.Hears("admin", "/take @bob -5", "more than zero")
	h.Hears("admin", "/take 5", "Say who")
	h.Contains(inReplyTo(h, "stranger", "admin", "/take 5"), "has not played here")
	h.Contains(inReplyTo(h, "bob", "admin", "/take all"), "who has 0")
	h.Hears("admin", "/reset @bob", "10,000 chips, having had 1,000")
	if balances, held := h.Audit(); balances["bob"] != 9000*games.Chip || held != 1000*games.Chip {
		t.Errorf("bob has %s, and %s is held", balances["bob"], held)
	}
}

func TestAPledgedWalletIsLeftAloneUntilItsRoundEnds(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /grant 1", "ann /niuniu 100 grab", "bob /niuniu 100", "admin /grant @ann 5000")
	h.Wait(10 * time.Second)
	h.Hears("admin", "/take @ann 1", "tied up in play")
	h.Hears("admin", "/reset @ann", "tied up in play")
	h.Do("admin /season reset confirm")
	h.Hears("ann", "/balance", "once the round")
	h.Hears("admin", "/give @ann 5", "once the round")
	h.Wait(5 * time.Minute)
	h.Hears("ann", "/history", "Reset")
	if balances, held := h.Audit(); held != 0 || balances["admin"] != 10_000*games.Chip {
		t.Errorf("balances %v, with %s held", balances, held)
	}
	lacks(h, h.Say("ann", "/balance"), "once the round")
	lacks(h, h.Say("ann", "/leaderboard pvp"), "Nobody")
	h.Hears("ann", "/leaderboard", "Nobody")
}

func TestABanStopsNewPlayAndOutlastsForget(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("TS 9H TD 8C")
	h.Do("ann /tournament start baccarat", "ann /balance", "bob /deal 100", "bob /dealnow", "admin /ban @bob")
	for _, line := range []string{"/deal 100", "庄100", "/niuniu 100", "/again", "/tournament join", "/daily", "/give @ann 5", "/host baccarat"} {
		h.Hears("bob", line, "banned you")
	}
	h.Hears("ann", "/give @bob 5", "bob is banned")
	h.Do("bob /stand")
	h.Hears("bob", "/balance", "10,100")
	lacks(h, h.Say("ann", "/leaderboard"), "bob")
	h.Do("bob /forget confirm")
	h.Hears("bob", "/deal 100", "banned you")
	lacks(h, h.Say("admin", "/log"), "bob")
	h.Contains(inReplyTo(h, "bob", "admin", "/unban"), "may play again")
	h.Do("bob /deal 100")
	h.Audit()
}

func TestLossesFollowAForgottenPlayerThroughABan(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("TS TH 7D TC")
	h.Do("bob /deal 100", "bob /dealnow", "bob /stand")
	h.WinAtBaccarat("bob", 500)
	h.Do("bob /forget confirm")
	h.Contains(inReplyTo(h, "bob", "admin", "/ban"), "bob is banned")
	h.Hears("ann", "/leaderboard blackjack", "Nobody")
	h.Do("admin /unban bob")
	h.Hears("ann", "/leaderboard blackjack", "bob · -100")
}

func TestSwitches(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /baccarat banker 100", "bob /tournament start baccarat", "bob /balance", "admin /settings baccarat.enabled=off give=off")
	h.Hears("bob", "/baccarat banker 100", "Baccarat is switched off")
	h.Hears("ann", "/tournament join", "Baccarat is switched off")
	h.Hears("ann", "/give @bob 5", "switched gifts off")
	for _, line := range []string{"/start", "/help", "/rules niuniu"} {
		if slices.ContainsFunc(slices.Concat(h.Say("ann", line).Buttons...), func(b chat.Button) bool { return b.Label == "Baccarat" }) {
			t.Errorf("%s offers baccarat", line)
		}
	}
	h.Wait(time.Minute)
	h.Hears("ann", "/history", "Baccarat, round 1")
	h.Do("admin /settings baccarat.enabled=on give=on", "bob /baccarat banker 100", "ann /give @bob 5")
	if stored := h.Record("community"); strings.Contains(stored, "switched_off") {
		t.Errorf("a default is stored: %s", stored)
	}
}

func TestTheLogIsBoundedAndGiftsCannotFlushIt(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /balance", "bob /balance", "admin /grant @bob 7", "admin /settings bet.min=20 hints=on", "admin /season confirm")
	for chips := range 120 {
		h.Do(fmt.Sprint("ann /give @bob ", chips+1))
	}
	first := h.Say("admin", "/log")
	h.Contains(first, "page 1 of 11 · UTC\n03-01 17:00 · ann gave bob 120")
	h.Contains(h.PressData("admin", first.Buttons[0][0].Data), "ann gave bob 110")
	h.Hears("admin", "/log 11", "admin ended season 1\n03-01 17:00 · admin set bet.min=20, from 10\n03-01 17:00 · admin granted bob 7")
	h.Hears("admin", "/log page=12", "only 11 pages")
	h.Do("bob /forget confirm", "admin /forget")
	h.Hears("admin", "/log 11", "(deleted) granted (deleted) 7")
}

func TestASeasonResetsManyWalletsInBatchesAcrossRestarts(t *testing.T) {
	t.Parallel()
	bottest.OnBothStores(t, func(h *bottest.House) {
		const players = 250
		for n := range players {
			inReplyTo(h, fmt.Sprint("p", n), "admin", fmt.Sprint("/grant ", n+1))
		}
		h.Do("admin /ban @p1", "p2 /baccarat banker 5000", "p2 /give @p9 5000", "p3 /give @p9 all", "p3 /forget confirm", "admin /settings chips.start=6000")
		h.Do("admin /settings timer.betting=300")
		h.Contains(h.PressData("admin", h.Say("admin", "/season reset").Buttons[0][0].Data), "Season 2")
		if balances, _ := h.Audit(); balances["p0"] != 10_001*games.Chip {
			h.Errorf("one commit reached the poorest wallet, which has %s", balances["p0"])
		}
		h.Hears("admin", "/season reset", "still under way")
		h.Hears("p4", "/give p5 1000", "p4 → 5,000 · p5 → 7,000")
		h.Hears("p3", "/balance", "6,000")
		h.Restart()
		h.Wait(0)
		balances, held := h.Audit()
		total := held
		for _, balance := range balances {
			total += balance
		}
		if total != players*6000*games.Chip || held != 5000*games.Chip {
			h.Errorf("the wallets and %s held come to %s", held, total)
		}
		h.Hears("p4", "/leaderboard balance", "You: #249 · 5,000")
		lacks(h, h.Say("p4", "/leaderboard balance"), "still being reset")
	})
}

func TestHistoryAccountsForEveryChip(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.WinAtBaccarat("bob", 100)
	h.Do("ann /give @bob 50", "bob /daily", "admin /take @bob 20")
	h.WinAtBaccarat("bob", 200)
	h.Do("bob /give @ann 30")
	for _, want := range []string{
		"Recent rounds of bob\n💰 Gifts made -30 → 11,300", "Baccarat, round 2 · +200 → 11,330",
		"Free chips +1,000, Gifts received +50, Taken by an admin -20 → 11,130", "Baccarat, round 1 · +100 → 10,100",
	} {
		h.Hears("ann", "/history @bob", want)
	}
	h.Hears("ann", "/balance bob", "bob has 11,300")
	h.Contains(inReplyTo(h, "bob", "ann", "/stats"), "bob · 11,300 chips")
	h.Hears("bob", "/stats @ann", "ann has not played a round")
	h.Hears("ann", "/balance @nobody", "Nobody called")
	h.Contains(h.Send("ann", "/balance", func(r *chat.Request) { r.Target = &chat.User{ID: "bot", Shared: true} }), "You have 9,980")
}

func TestChipsAreSaidToBePlayMoney(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	for _, line := range []string{"/deposit 100", "/withdraw", "上分1000", "下分 500", "返水", "/充值"} {
		h.Contains(h.Overhear("ann", line), "play money")
	}
	for _, line := range []string{"上分好难", "充值", "余额不足", "历史 老师", "重置密码"} {
		h.WantIgnored("ann", line)
	}
}
