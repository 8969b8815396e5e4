package command_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/modules"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/internal/testkit/bottest"
	_ "croupier/internal/testkit/seeded"
)

// talkFiles returns the lines of each file of talk, by its name, which may be a language's tag.
func talkFiles(t *testing.T) map[string][]string {
	files := map[string][]string{}
	paths, _ := filepath.Glob("testdata/talk/*.txt")
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files[strings.TrimSuffix(filepath.Base(path), ".txt")] = strings.Split(strings.TrimSpace(string(file)), "\n")[1:]
	}
	return files
}

func ordinaryTalk(t *testing.T) (lines []string) {
	files := talkFiles(t)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		lines = append(lines, files[name]...)
	}
	if len(lines) < 300 {
		t.Fatalf("only %d lines of talk", len(lines))
	}
	return lines
}

// scenes are what may be going on while people talk. Nobody is waiting for carol.
var scenes = [][]string{
	{"bob /balance", "carol /balance"},
	{"bob /baccarat banker 100"},
	{"bob /deal 100", "bob /dealnow"},
	{"bob /niuniu 100 grab", "dan /niuniu 100"},
	{"admin /settings language=zh", "bob /deal 100"},
}

func TestEveryLineOfTalkIsIgnored(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("TS 9H 6D 8C")
	h.Do("carol /balance", "bob /deal 100", "bob /dealnow", "bob /baccarat tie 10")
	h.Wait(0)
	for _, line := range ordinaryTalk(t) {
		h.WantIgnored("carol", line)
		h.WantIgnored("carol", line+"！")
	}
}

func TestTalkIsIgnoredInAGroupOfItsOwnLanguage(t *testing.T) {
	t.Parallel()
	talk := talkFiles(t)
	for _, lang := range modules.Get().Catalog.Languages {
		h := bottest.New(t, bottest.Bolt(t))
		h.Stack("8S 9H 8D 8C")
		h.Do("admin /settings surrender=late language="+lang.Tag, "carol /balance", "bob /deal 100", "bob /dealnow")
		for _, line := range talk[lang.Tag] {
			h.WantIgnored("carol", line)
			// A move's name and nothing else is a move from the player whose turn it is, whatever others mean by it.
			if !isOnlyACommand(lang, line) {
				h.WantIgnored("bob", line)
			}
		}
	}
}

// isOnlyACommand reports whether a line, less its punctuation and any figure or "please", is a command's word or phrase.
func isOnlyACommand(lang *text.Language, line string) bool {
	reader := modules.Get().Reader.For(lang, lang)
	whole := parse.NewWord(strings.TrimRight(parse.Unpunctuated(line), " 0123456789"))
	bare, _ := reader.CutMark(whole, "particle")
	return slices.ContainsFunc([]string{whole.Text, parse.Unpunctuated(bare.Text)}, func(said string) bool {
		isName := command.Find(modules.Get().Commands.Entries, said) != nil
		return isName || reader.Vocabulary("phrase").Senses(said) != nil || reader.Vocabulary("command").Senses(said) != nil
	})
}

func TestTalkIsIgnoredHoweverItIsTypedAndWhateverIsOn(t *testing.T) {
	t.Parallel()
	talk := ordinaryTalk(t)
	rapid.Check(t, func(r *rapid.T) {
		h := bottest.New(t, bottest.Bolt(t))
		h.Do(rapid.SampledFrom(scenes).Draw(r, "scene")...)
		h.Wait(time.Duration(rapid.IntRange(0, 12).Draw(r, "seconds")) * time.Second)
		for range 10 {
			line := rapid.SampledFrom(talk).Draw(r, "line") + rapid.SampledFrom([]string{"", "", "!", "。", "~", " 😂", "?"}).Draw(r, "ending")
			if rapid.Bool().Draw(r, "shouted") {
				line = strings.ToUpper(line)
			}
			h.WantIgnored(rapid.SampledFrom([]string{"carol", "newcomer"}).Draw(r, "speaker"), line)
		}
	})
}

func TestOverheardBets(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]games.Chips{
		"庄100": 100, "庄100。": 100, "下注 庄 100": 100, "押闲五百": 500, "我押庄100": 100, "闲50 对子20": 90, "三宝10": 30, "庄梭": 5000, "100庄": 100,
		"庄100闲对20": 120, "庄：100": 100, "下庄100👍": 100, "庄全下": 5000, "庄100闲100": 200, "庄 1 000": 1000, "斗牛100": 500, "21点100": 100, "21点 50": 50, "下注200": 200, "百家乐 庄100": 100,
	} {
		h := bottest.New(t, bottest.Bolt(t))
		reply := h.Overhear("ann", line)
		if _, held := h.Audit(); held != want*games.Chip {
			t.Errorf("%s holds %s: %s", line, held, reply.Text)
		}
	}
}

func TestABetGoneWrongIsAnswered(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	for line, want := range map[string]string{
		"庄100 对了20": `"对了" is not a spot`, "庄100 闲": "How much?", "庄6000": "10 to 5,000", "庄1.000": "ambiguous", "庄100 200": "one number or several",
		"庄100 庄200": "twice", "斗牛99999": "10 to 5,000", "下注99999": "10 to 5,000", "斗牛": "How much?", "撤注": "no bet waiting",
	} {
		h.Contains(h.Overhear("ann", line), want)
	}
	h.WantHeld(0)
}

func TestOverheardCommandWords(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	for _, step := range [][2]string{
		{"余额", "10,000"}, {"签到", "+1,000"}, {"签到", "today's chips"}, {"庄100", "Banker 100"}, {"撤注", "taken back"},
		{"再来", "Banker 100"}, {"撤销", "taken back"}, {"排行榜本周", "This week"},
	} {
		if step[0] == "再来" {
			h.Do("ann /baccarat banker 100", "ann /dealnow")
		}
		h.Contains(h.Overhear("ann", step[0]), step[1])
	}
	h.Contains(h.Overhear("ann", "路单"), "Banker")
	h.Do("bob /balance")
	h.Contains(h.Overhear("ann", "赠送 @bob 50"), "gave bob 50")
	h.Wait(time.Hour)
	h.WantIgnored("ann", "再来")
}

func TestAnOverheardMoveCountsOnlyFromWhoIsAwaited(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /niuniu 100 grab", "bob /niuniu 100", "cat /niuniu 100")
	h.WantIgnored("ann", "抢庄")
	h.Wait(10 * time.Second)
	h.Contains(h.Overhear("ann", "抢庄5"), "0 to 4")
	h.Contains(h.Overhear("ann", "抢庄2"), "Grab x2")
	h.Contains(h.Overhear("bob", "抢庄"), "Grab x1")
	h.Contains(h.Overhear("cat", "不抢了"), "Pass")
	h.Contains(h.Overhear("bob", "2倍"), "Raise x2")
	h.Contains(h.Overhear("cat", "加注1"), "Raise x1")

	h.Stack("2S 9H 3D 8C 2C 2D")
	h.Do("ann /deal 100", "ann /dealnow")
	h.Wait(0)
	for _, line := range []string{"split", "hit the gym", "要不要吃饭", "要2个", "pass"} {
		h.WantIgnored("ann", line)
	}
	h.Contains(h.Overhear("ann", "分牌"), "not allowed now")
	h.Contains(h.Overhear("ann", "Hit!"), "7")
	h.Contains(h.Overhear("ann", "要"), "9")
	h.Contains(h.Overhear("ann", "不要"), "9")
}

func TestTheOverhearSetting(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /balance", "bob /balance")
	h.WantIgnored("ann", "z100")
	h.Do("admin /settings overhear=all")
	for _, line := range []string{"100z", "p90", "t1000", "1080p", "bank all", "z100 is a camera"} {
		h.WantIgnored("ann", line)
	}
	h.Contains(h.Overhear("ann", "z100 x100 h100 zd20 xd20"), "Banker 100, Player 100, Tie 100, Banker pair 20, Player pair 20")
	h.Contains(h.Overhear("ann", "Z200X50"), "Banker 200, Player 50")
	h.Do("admin /settings overhear=off")
	h.Wait(0)
	for _, line := range []string{"庄100", "余额", "z100"} {
		h.WantIgnored("ann", line)
	}
	h.Contains(h.Overhear("ann", "/余额"), "chips")
}

func TestACrowdsSpotsAreHeardOnlyWhileItsTableIsOpen(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /balance", "bob /balance")
	for _, line := range []string{"天100", "天100 天200", "天6000"} {
		h.WantIgnored("ann", line)
	}
	h.Overhear("bob", "开台 牛牛")
	h.Contains(h.Overhear("ann", "天100"), "North 100")
	h.Contains(h.Overhear("ann", "押地 20 玄30"), "North 100, East 20, South 30")
	h.Contains(h.Overhear("ann", "天6000"), "10 to 5,000")
	h.WantIgnored("bob", "100天")
	h.Send("bob", "100天", func(r *chat.Request) { r.Target = &chat.User{ID: "bot"} })
	h.WantHeld(750)
}

func TestABetThatNamesNoGameIsAskedAboutAtAHostedTable(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Overhear("bob", "开台百家乐")
	for _, line := range []string{"下注100", "下注 100", "/bet100"} {
		h.Contains(h.Overhear("ann", line), "Nothing is staked yet")
	}
	h.WantHeld(0)
}

func TestAReceiptExplainsABetThatDidNotGoAsTyped(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Overhear("ann", "庄100")
	h.Contains(h.Overhear("ann", "庄100"), "You already have Banker 100.")
	h.Contains(h.Overhear("ann", "庄+100"), "changed to Banker 200")
	h.Do("ann /niuniu 100 grab")
	h.Contains(h.Overhear("bob", "斗牛500"), "Everyone bets the same this round, so yours is 100")
}

func TestAMoveHasManyNames(t *testing.T) {
	t.Parallel()
	for move, names := range map[string][]string{
		"hit":       {"抽牌", "拿牌", "补牌", "叫牌", "抽牌吧", "再要一張", "twist", "Hit, please!", "/拿牌", "/要牌吧"},
		"stand":     {"不要牌", "不抽了", "不补了", "停手", "stick", "I'll stay", "stand pls"},
		"double":    {"加倍下注", "雙倍下注", "dbl"},
		"split":     {"拆牌", "split them"},
		"surrender": {"认输", "棄牌", "I surrender"},
	} {
		play := func(typed string) string {
			h := bottest.New(t, bottest.Bolt(t))
			h.Stack("8S 9H 8D 8C 2C 3D")
			h.Do("admin /settings surrender=late", "bob /balance", "ann /deal 100", "ann /dealnow")
			if !strings.HasPrefix(typed, "/") {
				h.WantIgnored("bob", typed)
			}
			return h.Overhear("ann", typed).Text
		}
		want := play("/" + move)
		for _, name := range names {
			if got := play(name); got != want || got == "" {
				t.Errorf("%s was answered %q, and /%s %q", name, got, move, want)
			}
		}
	}
}
