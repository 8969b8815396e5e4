package recap_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

// busyWeeks plays two, and returns the recap of the second.
func busyWeeks(h *bottest.House, names ...string) chat.Post {
	h.Helper()
	ann, bob, cat, dan, eve, fay, gus := names[0], names[1], names[2], names[3], names[4], names[5], names[6]
	for at, who := range []string{gus, bob, cat, ann} {
		win(h, who, 400-100*at, 1)
	}
	next(h, 7*day)

	win(h, ann, 2000, 2)
	lose(h, gus, 3000)
	h.Do(cat+" /hold 4165", bob+" /hold 50", cat+" /hold 60", ann+" /earn")
	h.Wait(day)
	win(h, dan, 10, 6)
	standOn(h, eve, "TS 9H TD TC", 1)
	standOn(h, eve, "TS TH TD TC", 19)
	h.Wait(day)
	duel(h, bob, fay, 100)
	duel(h, cat, ann, 500)
	duel(h, fay, dan, 50)
	h.Do(dan+" /earn", eve+" /earn", eve+" /earn", bob+" /tournament start baccarat hands=1 buyin=0", bob+" /tournament join", fay+" /tournament join")
	h.Wait(61 * time.Second)
	h.Stack(bottest.BankerWins)
	h.Do(bob+" /baccarat player 100", fay+" /baccarat banker 100")
	return next(h, 5*day)
}

func TestABusyWeek(t *testing.T) {
	t.Parallel()
	bottest.OnBothStores(t, func(h *bottest.House) {
		post := busyWeeks(scheduled(h, "leaderboard=weekly"), "ann", "bob", "cat", "dan", "eve", "fay", "gus")
		wantText(h, post.Text, `
📰 Recap · 7 players · 3 duels · 4 new badges
🏅 Net · week ending 2026-03-15
🥇 ann · +3,500
🥈 cat · +500
🥉 bob · +100
#4 eve · +10
#7 gus · -3,000

🃏 Best hand: cat · Bomb · 7♠ 7♥ 7♦ 7♣ K♠ · 1 in 4,165
📈 Rose overall: ann · #4 → #1
📉 Fell overall: gus · #1 → #7
🍀 Luckiest: dan · 6.0 bets up · 6 rounds
🎯 Most accurate: eve · 100.00% of 20
🏆 Tournament won: fay · Baccarat · 2 entrants
⚔️ Duel: cat · beat ann · +500
⚔️ Duel: bob · beat fay · +100
🔥 New badge: eve · Longest run and 1 more
🔥 New badge: dan · Longest run (shared)`)
		wantPicture(h, "busy", post.Message)
		h.Contains(h.PressData("bob", post.Buttons[0][0].Data), "Net · Last week\n🥇 ann · +3,500")
		h.Contains(h.Press("cat", "My bests"), "1 in 4,165")
		h.Audit()
	})
}

func TestTheLongestNamesKeepThePictureInEveryLanguage(t *testing.T) {
	t.Parallel()
	chinese := []string{"小明", "今天不赢一把绝对不睡觉的小熊猫呀", "陳大文", "阿强", "Nguyễn_Thị_Minh_Khai", "一路长庄到天亮的高手", "שלום"}
	var wide []string
	for _, last := range "1234567" {
		wide = append(wide, strings.Repeat("𝐖", 19)+string(last))
	}
	for name, test := range map[string]struct {
		language string
		names    []string
		want     string
	}{
		"zh":      {"zh", chinese, "单挑：陳大文 · 击败 小明 · +500"},
		"zh-hant": {"zh-hant", chinese, "手氣最好：阿强 · 淨贏 6.0 注 · 6 局"},
		"long":    {"en", []string{"the_card_counter_12", "AlwaysSplitsTheTens", "Nguyễn_Thị_Minh_Khai", "مرحبا", "Алёна_Константинова", "김민준", "שלום"}, "Luckiest"},
		"widest":  {"en", wide, "Most accurate"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := scheduled(bottest.New(t, bottest.Bolt(t)), "leaderboard=weekly language="+test.language)
			h.Holds.Caption = 1000
			post := busyWeeks(h, test.names...)
			expect(h, post.Text, test.want)
			wantPicture(h, name, post.Message)
			wantPicture(h, name+"-bests", h.Say(test.names[2], "/bests").Message)
		})
	}
}

func TestACaptionThatIsTooLongGivesUpItsLastLinesAndNotThePicture(t *testing.T) {
	t.Parallel()
	h := scheduled(bottest.New(t, bottest.Bolt(t)), "leaderboard=weekly")
	h.Holds.Caption = 480
	post := busyWeeks(h, "ann", "bob", "cat", "dan", "eve", "fay", "gus")
	expect(h, post.Text, "4 new badges", "Tournament won", "!New badge:")
	wantPicture(h, "cut", post.Message)
}

func TestOnePlayersDayLeavesOutAllThatDidNotHappen(t *testing.T) {
	t.Parallel()
	h := daily(t)
	win(h, "ann", 100, 6)
	post := next(h, day)
	wantText(h, post.Text, `
📰 Recap · 1 player
🏅 Net · 2026-03-02
🥇 ann · +600`)
	wantPicture(h, "alone", post.Message)
	h.Contains(h.PressData("ann", post.Buttons[0][0].Data), "Net · Yesterday\n🥇 ann · +600")

	standOn(h, "ann", "TS TH TD TC", 20)
	h.Do("ann /earn", "ann /hold 21")
	post = next(h, day)
	expect(h, post.Text, "Accuracy: ann", "New badge: ann", "1 in 21", "!Most accurate", "!overall")
	wantPicture(h, "alone-more", post.Message)
}

func TestNothingIsPostedOrKeptWhenNobodyPlays(t *testing.T) {
	t.Parallel()
	for _, settings := range []string{"leaderboard=daily", "leaderboard=weekly leaderboard.board=balance"} {
		h := scheduled(bottest.New(t, bottest.Bolt(t)), settings)
		h.Do("ann /earn")
		if h.Record("recap") == "" {
			t.Fatal("the badge was not noted")
		}
		if h.Wait(15 * day); len(recaps(h)) > 0 || h.Record("recap") != "" {
			t.Errorf("%s posted %v, and keeps %s", settings, recaps(h), h.Record("recap"))
		}
	}
}

func TestWithNoScheduleNothingIsKeptForARecap(t *testing.T) {
	t.Parallel()
	h := daily(t)
	win(h, "ann", 100, 1)
	h.Do("ann /earn")
	next(h, day)
	h.Do("admin /settings leaderboard=off", "ann /earn", "ann /hold 100")
	if kept := h.Record("recap") + h.Record("standings"); kept != "" {
		t.Errorf("it keeps %s", kept)
	}
}

func TestTheChosenBoardLeadsAndAnEmptyOneIsLeftOut(t *testing.T) {
	t.Parallel()
	h := scheduled(bottest.New(t, bottest.Bolt(t)), "leaderboard=daily leaderboard.board=titles")
	win(h, "ann", 100, 1)
	h.Do("ann /hold 30")
	expect(h, next(h, day).Text, "Recap · 2026-03-02", "Best hand", "!Titles", "!Net")
	win(h, "ann", 100, 1)
	if h.Wait(day); len(recaps(h)) != 1 {
		t.Errorf("a recap has nothing to tell: %s", h.LastPost().Text)
	}
	h.Do("admin /settings leaderboard.board=accuracy")
	standOn(h, "ann", "TS TH TD TC", 20)
	expect(h, next(h, day).Text, "Accuracy · 2026-03-04\n🥇 ann", "!🎯")
}

func TestEachSpanTellsOnlyItsOwnNews(t *testing.T) {
	t.Parallel()
	h := scheduled(bottest.New(t, bottest.Bolt(t)), "leaderboard=daily 20:00")
	duel(h, "ann", "bob", 100)
	duel(h, "ann", "bob", 200)
	h.Do("ann /hold 500")
	expect(h, next(h, day).Text, "since the last post", "2 duels", "beat bob · +200", "!beat bob · +100", "1 in 500")
	win(h, "bob", 10, 1)
	expect(h, next(h, day).Text, "!Duel", "!Best hand")
}

func TestAPostThatIsLateKeepsItsOwnDay(t *testing.T) {
	t.Parallel()
	h := daily(t)
	win(h, "ann", 10, 5)
	win(h, "bob", 10, 1)
	h.Do("ann /hold 100")
	h.Clock.Jump(day)
	h.Do("ann /baccarat player 10", "ann /dealnow", "bob /hold 900")
	expect(h, next(h, time.Minute).Text, "Best hand: ann", "Luckiest: ann · 5.0 bets up")
	expect(h, next(h, day).Text, "Best hand: bob", "!Luckiest")
}

func TestLuckIsCountedInBetsOverSomeRounds(t *testing.T) {
	t.Parallel()
	h := daily(t)
	win(h, "whale", 1000, 4)
	lose(h, "whale", 1000)
	win(h, "minnow", 10, 5)
	lose(h, "minnow", 10)
	win(h, "plunger", 10, 7)
	lose(h, "plunger", 5000)
	// One tie pays more bets than either has won.
	h.Stack("9S 9H KD KC")
	h.Do("once /baccarat tie 10")
	expect(h, next(h, day).Text, "🥇 whale", "Luckiest: minnow · 4.0 bets up · 6 rounds")
	for range 5 {
		lose(h, "whale", 10)
		lose(h, "minnow", 10)
	}
	expect(h, next(h, day).Text, "!Luckiest")
}

func TestNobodyRisesBecauseAnotherHasGone(t *testing.T) {
	t.Parallel()
	for name, change := range map[string]func(*bottest.House){
		"banned":     func(h *bottest.House) { h.Do("admin /ban @ann") },
		"forgotten":  func(h *bottest.House) { h.Do("ann /forget confirm") },
		"new season": func(h *bottest.House) { h.Do("admin /season confirm") },
		"new board":  func(h *bottest.House) { h.Do("admin /settings leaderboard.board=balance", "admin /grant @bob 900") },
	} {
		t.Run(name, func(t *testing.T) {
			h := daily(t)
			win(h, "ann", 500, 1)
			win(h, "bob", 100, 1)
			next(h, day)
			change(h)
			win(h, "bob", 10, 1)
			expect(h, next(h, day).Text, "!overall")
			win(h, "cat", 5000, 1)
			expect(h, next(h, day).Text, "Rose overall: cat · in at #1", "Fell overall: bob · #1 → #2")
		})
	}
}

func TestSomeoneWhoGoesIsLeftOutAndTheNextTakesTheirPlace(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		remove func(*bottest.House)
		erases bool
	}{
		"forgotten": {func(h *bottest.House) { h.Do("zed /forget confirm") }, true},
		"deleted": {func(h *bottest.House) {
			if _, err := h.Bot.DeletePerson(h.Context(), "test:zed"); err != nil {
				h.Fatal(err)
			}
		}, true},
		"banned": {func(h *bottest.House) { h.Do("admin /ban @zed") }, false},
		"left":   {func(h *bottest.House) { h.ReportMember(chat.Left, "zed") }, false},
	} {
		t.Run(name, func(t *testing.T) {
			h := daily(t)
			win(h, "zed", 100, 1)
			next(h, day)
			win(h, "zed", 100, 6)
			duel(h, "zed", "ann", 100)
			duel(h, "ann", "zed", 200)
			h.Do("zed /hold 900", "ann /hold 20", "zed /earn")
			test.remove(h)
			if test.erases {
				expect(h, h.Everything(), `!"zed"`, "!bests/zed")
			}
			expect(h, next(h, day).Text, "Best hand: ann", "!zed", "!⚔️")
		})
	}
}

func TestARecapThatWaitsToBePostedLosesAForgottenName(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"en", "zh"} {
		h := scheduled(bottest.New(t, bottest.Bolt(t)), "leaderboard=daily language="+language)
		duel(h, "ann", "Zelda", 100)
		h.Do("Zelda /hold 900", "Zelda /earn")
		h.Refuse = func(chat.Post) error { return chat.ErrClosed }
		h.Wait(13 * time.Hour)
		expect(h, h.Everything(), `"rival":"Zelda"`, "📰")
		h.Do("Zelda /forget confirm")
		expect(h, h.Everything(), "📰", "!Zelda")
	}
}

func TestAChannelThatIsClosedToPlayGetsNoButtons(t *testing.T) {
	t.Parallel()
	h := daily(t)
	h.Do("admin /settings channels=here")
	h.DoIn("7", "admin /settings leaderboard.channel=here")
	win(h, "ann", 100, 1)
	if post := next(h, day); post.Place.Topic != "7" || len(post.Buttons) > 0 {
		t.Errorf("the recap is in %v, with %v", post.Place, post.Buttons)
	}
}

func TestACrowdsRecapHasTheRarestHandInRecordsOfAFixedSize(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		h, random := daily(t), rand.New(rand.NewPCG(seed, 28))
		h.Holds.Tables = false
		for range 4 {
			rarest, holder := 0, ""
			for range 60 {
				who, oneIn := fmt.Sprint("p", 100+random.IntN(90)), 2+random.IntN(900)
				h.Do(fmt.Sprint(who, " /hold ", oneIn), who+" /earn", who+" /baccarat player 10")
				if oneIn > rarest {
					rarest, holder = oneIn, who
				}
			}
			expect(h, next(h, day).Text, "Best hand: "+holder, fmt.Sprint("1 in ", rarest, "\n"), "60 new badges")
			if journal, standings := len(h.Record("recap")), len(h.Record("standings")); journal > 2200 || standings > 1200 {
				t.Errorf("the records take %d and %d bytes", journal, standings)
			}
		}
	}
}

// BenchmarkPost times the midnight of a group in which so many have played.
func BenchmarkPost(b *testing.B) {
	for _, players := range []int{40, 1000} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			h := scheduled(bottest.New(b, bottest.Redis(b)), "leaderboard=daily")
			for b.Loop() {
				b.StopTimer()
				for n := range players {
					if h.Do(fmt.Sprint("p", n, " /baccarat banker 10")); n%100 == 99 {
						h.Wait(time.Minute)
					}
				}
				h.Wait(time.Hour)
				b.StartTimer()
				post := next(h, h.Clock.Now().Truncate(day).Add(day+time.Minute).Sub(h.Clock.Now()))
				expect(h, strings.ReplaceAll(post.Text, ",", ""), fmt.Sprint(" ", players, " players"))
			}
		})
	}
}
