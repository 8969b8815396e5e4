package command_test

import (
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/games"
	"croupier/internal/testkit/bottest"
)

func TestNeverABet(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	for line, want := range map[string]string{
		"/bank": "You have 10,000", "/bank all": `"all"`, "bank 100": `"100"`, "/b": "How much?", "/p": "How much?", "/t": "How much?",
		"tie": "/baccarat tie 100", "banker": "How much?", "banker 100 tie": "How much?", "/niuniu 10 K": "five cards",
		"/blckjack": "Did you mean /blackjack?", "/hti": "Did you mean /hit?", "/deall 100": "Did you mean /deal?",
	} {
		h.Hears("ann", line, want)
	}
	for typed, want := range map[string]string{"100": `"100" is not five cards`, "100 grab": "not a card"} {
		h.Contains(h.Fill("ann", "/niuniu", chat.Filled{Name: "cards", Value: typed}), want)
	}
	h.Contains(h.Send("ann", "Blackjack!", func(r *chat.Request) { r.Target = &chat.User{ID: "bot", Shared: true} }), "How much?")
	h.WantHeld(0)
	h.Contains(h.PressData("ann", h.Say("ann", "tie").Buttons[0][1].Data), "Tie 500")
	h.Hears("ann", "/banker 100", "Banker 100")
}

func TestAmountsReadAlikeInBetsGiftsAndSettings(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"$100": "100", "100 chips": "100", "1 000": "1,000", "۱۰۰": "100", "5百": "500", "一百零五": "105", "十万": "100,000", "25 %": "250,000", "2 thousand": "2,000",
	} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Do("admin /settings chips.start=100万 bet.max=1 000 000", "bob /balance")
		h.Hears("ann", "/deal "+typed, "bet: "+want+".")
		h.Hears("cat", "/baccarat banker "+typed+" tie 10", "Banker "+want+", Tie 10")
		h.Hears("dan", "/give @bob "+typed, "bob "+want+" chips")
		h.Hears("eve", "/give "+typed+" to bob", "bob "+want+" chips")
		if !strings.Contains(typed, "%") {
			h.Hears("admin", "/settings chips.daily="+typed, "="+strings.ReplaceAll(want, ",", ""))
			h.Do("admin /tournament start buyin=" + typed + " hands=2")
			h.Wait(0)
			if len(h.Posted("buy-in "+want)) == 0 {
				t.Errorf("buyin=%s is not %s", typed, want)
			}
		}
	}
}

func TestWhomAGiftIsFor(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	for id, name := range map[string]string{"bob": "Bob", "ck": "Carol King", "p": "Player", "p2": "Player 2", "s1": "Sam", "s2": "sam", "ming": "小明"} {
		h.Send(id, "/balance", func(r *chat.Request) { r.User.Name = name })
	}
	for typed, want := range map[string]string{
		"@bob 100 thanks": "gave Bob 100", "100 @bob for 2 beers": "gave Bob 100", "bob 100 for 2 beers": "gave Bob 100", "@bob 100 well played": "gave Bob 100",
		"Carol King 100": "gave Carol King 100", "100 to carol king, thanks": "gave Carol King 100", "小明 五百 谢谢你": "gave 小明 500", "Player 2 50": "gave Player 2 50",
		"Sam 100": `2 players here go by "Sam"`, "Player 2 100": "Do you mean", "100 Carol Queen": `called "Carol Queen"`, "Carol 100": `called "Carol"`,
		"给bob 100谢谢": "gave Bob 100", "@bob all the best 100": "didn't understand", "@bob thanks for all": "how many chips", "@bob half of 100": "didn't understand",
		"@bob thanks for the 2 beers 100": "how many chips", "@bob 5 k": "didn't understand", "bob all the best": "didn't understand", "@bob 2 x 100": "didn't understand",
		"@bob": "how many chips", "@bob -5": "more than zero", "100": "Say who",
	} {
		h.Hears("ann", "/give "+typed, want)
	}
	inReply := func(r *chat.Request) { r.Target = &chat.User{ID: "bob", Name: "Bob"} }
	h.Contains(h.Send("ann", "/give 100 thanks!", inReply), "gave Bob 100")
	h.Contains(h.Send("ann", "/give 100 dave", inReply), "If you mean Bob")
}

func TestNamesStayText(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{"שלום": "\u2068שלום\u2069 gave", "\u3164": "#4242 gave", "/deal": "/\u2060deal gave"} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Do("bob /balance")
		as := func(r *chat.Request) { r.User = chat.User{ID: "104242", Name: name} }
		h.Contains(h.Send("", "/give @bob 5", as), want)
		h.Send("", "/baccarat tie 10", as)
		h.Wait(time.Minute)
		shown := strings.TrimSuffix(want, " gave")
		h.Hears("bob", "/leaderboard", shown)
		if len(h.Posted(shown)) != 2 {
			t.Errorf("the table and the result should show %q", shown)
		}
	}
}

func TestAnswersThatWereMisread(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	for _, step := range [][2]string{
		{"/hint 12 vs 4", "⭐ Stand"}, {"/hint 12 vs 4", "With exactly 10 2, Hit"}, {"/hint 10 2 vs 4", "⭐ Hit"}, {"/hint 6 5 vs 11", "For an ace, type A"},
		{"/odds streak 5 5", "3.125%"}, {"/settings timezone=EST", "America/New_York"}, {"/settings timezone=EST", "12:00 there (UTC-05:00)"},
		{"/设置 下注时间 30", "timer.betting=30"}, {"/设置下注时间1分钟", "timer.betting=60"}, {"/settings timzone=UTC", "Did you mean timezone?"},
		{"/settings leaderboard friday 8pm", "2026-03-06 20:00"}, {"/rank", "🏅"}, {"/profile", "not played"}, {"/pay", "how many chips"},
		{"/21点100", "bet: 100"}, {"/bet 20 on tie", "Tie 20"}, {"/h", "not been dealt"}, {"/s", "not been dealt"}, {"/double down", "not been dealt"},
	} {
		h.Hears("admin", step[0], step[1])
	}
}

func TestTheDayEndsWhenTheClocksSkipMidnight(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings timezone=America/Havana")
	h.Clock.Jump(time.Date(2026, time.March, 8, 4, 1, 0, 0, time.UTC).Sub(h.Clock.Now()))
	h.Do("ann /daily")
	h.Hears("ann", "/daily", "in 59 min")
}

func TestAQuestionGetsTheRulesAndAGame(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))

	for typed, game := range map[string]string{"how do I play?": "Blackjack", "How to play baccarat": "Baccarat", "要怎么玩斗牛": "Niuniu"} {
		if reply := h.Send("ann", typed, bottest.InPrivate); len(reply.Buttons) == 0 || reply.Buttons[0][0].Label != "Play "+game {
			t.Errorf("%s: %+v", typed, reply)
		}
	}
	if reply := h.Say("ann", "how do I play?"); reply.Text != "" {
		t.Errorf("a remark in a group was answered: %s", reply.Text)
	}
}

func TestBetButtonsShowTheirAmountAndAdd(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /baccarat banker 500 tie 1000")
	h.Wait(0)
	h.Contains(h.Press("ann", "Banker +100"), "Banker 600")
	h.Contains(h.Press("bob", "Player +500"), "Player 500")
	h.Hears("ann", "/baccarat banker +4500", "not 5,100")
	h.Wait(10 * time.Second)
	h.Contains(h.Press("cat", "Again 500–1,600"), "How much?")
	h.Contains(h.Press("bob", "Again 500–1,600"), "Player 500")
	h.Do("ann /baccarat banker 3000", "ann /leave")
	h.Contains(h.Press("ann", "Again 500–1,600"), "How much?")
	h.WantHeld(500)
}

func TestAgainNeverStakesMoreThanItShows(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /niuniu 100")
	h.Wait(10 * time.Second)
	h.Do("bob /niuniu 500 pot")
	h.Contains(h.Press("ann", "Again 100"), "Everyone bets 500")
}

func TestABetThatJustMissesTheDealGoesOnTheNextRound(t *testing.T) {
	t.Parallel()
	for name, bet := range map[string]func(*bottest.House) chat.Reply{
		"button": func(h *bottest.House) chat.Reply { return h.Press("ann", "Banker +500") },
		"text": func(h *bottest.House) chat.Reply {
			return h.Send("ann", "庄500", func(r *chat.Request) { r.Sent = h.Clock.Now().Add(-2 * time.Second) })
		},
		"newcomer": func(h *bottest.House) chat.Reply { return h.Say("bob", "庄500") },
	} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Do("ann /baccarat tie 10")
		h.Wait(11 * time.Second)
		if reply := bet(h); reply.Kind != chat.Private || !strings.Contains(reply.Text, "on the next round: Banker 500") {
			t.Errorf("%s: %+v", name, reply)
		}
		// The whole of the last round is back, which would otherwise close the betting in three seconds.
		h.Do("ann /baccarat tie 10")
		h.Wait(9 * time.Second)
		h.WantHeld(510)
		h.Wait(time.Second)
		h.WantHeld(0)
	}
}

func TestAnOldBoardTakesNoBet(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /baccarat tie 10")
	h.Wait(time.Minute)
	h.Contains(h.Press("ann", "Banker +500"), "earlier round")
	if balances, _ := h.Audit(); balances["ann"] < 9990*games.Chip {
		t.Errorf("ann has %s", balances["ann"])
	}
}

func TestAWordThatOnlyStartsLikeACommandIsUnknown(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("小明 /balance", "ann /balance")
	for _, word := range []string{"抢劫", "搶劫", "抢红包100", "要不要", "余额宝", "验证码", "概率论", "模拟器", "斗牛士", "百家乐园", "保险箱", "下注站", "帮助我"} {
		h.Hears("ann", "/"+word, `I don't know "`+word+`"`)
		// Unless it is addressed to this bot, it may be another's command.
		if reply := h.Overhear("ann", "/"+word); reply.Text != "" {
			t.Errorf("/%s was answered: %s", word, reply.Text)
		}
	}
	for typed, want := range map[string]string{
		"/抢五": "0 to 4", "/抢庄5": "0 to 4", "/余额小明": "小明", "/赠送小明": "how many chips", "/赠送小明 五百": "gave 小明 500",
		"/排行榜本周": "This week", "/百家乐庄100对了20": "is not an amount", "/概率连胜": "Give N",
	} {
		h.Hears("ann", typed, want)
	}
	h.WantHeld(0)
}
