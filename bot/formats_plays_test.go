package bot_test

// This file starts and finishes the play in testdata/format2-plays. Each kind of play has its own players, and most
// have their own topic. The buttons' data is written out, since a posted button must go on working.

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/go-cmp/cmp"

	"croupier/bot/chat"
	"croupier/games"
	"croupier/games/cards"
	"croupier/internal/testkit/bottest"
)

// playsSavedAt is the time at which startPlays ends.
var playsSavedAt = time.Date(2026, time.March, 1, 18, 0, 0, 0, time.UTC)

const (
	// bankerBackers are enough for their table's bets to be stored packed.
	bankerBackers = 32
	hostedSeats   = 7
)

// waitUntilSaved waits until some time after playsSavedAt, or before it if the offset is negative.
func waitUntilSaved(h *bottest.House, offset time.Duration) {
	h.Helper()
	h.Wait(playsSavedAt.Add(offset).Sub(h.Clock.Now()))
}

// expectPostWith expects one post to have the first part, and that post to have the others.
func expectPostWith(h *bottest.House, parts ...string) {
	h.Helper()
	posts := h.Posted(parts[0])
	if len(posts) != 1 {
		h.Errorf("%q is in %d posts: %q", parts[0], len(posts), posts)
		return
	}
	for _, part := range parts[1:] {
		if !strings.Contains(posts[0], part) {
			h.Errorf("%q is missing from:\n%s", part, posts[0])
		}
	}
}

// startPlays leaves in progress one of each kind of play that startEverything lacks.
func startPlays(h *bottest.House) {
	// The trainer must ask the same questions on both stores.
	h.Options.Cards.NewSeed = func() cards.Seed { return cards.Seed{2} }
	withPages(h)
	h.Do("admin /settings timer.betting=300 timer.decision=600")
	startAdminActs(h)
	startTraining(h)
	startTournaments(h)
	startTables(h)
	startQuestions(h)
	waitUntilSaved(h, 0)

	// An answer with a picture is left waiting in the outbox.
	h.Send("tess", "/odds streak 30 5", func(request *chat.Request) { request.Respond = nil })
	h.Bot.Wait()
}

// finishPlays plays on from startPlays until no chips are held.
func finishPlays(h *bottest.House) {
	h.Clock.Jump(playsSavedAt.Sub(h.Clock.Now()))
	withPages(h)
	expectEveryKindOfRecord(h)
	finishUnposted(h)
	finishAdminActs(h)
	finishTraining(h)
	answerQuestions(h)
	finishDuplicate(h)
	finishTables(h)
	finishScheduledTournament(h)
	waitUntilSaved(h, 7*time.Hour)
	expectPostWith(h, "Quiz results", "🥇 quincy · lost 74.7% · 2/4", "🥈 zoe · lost 89.3% · 1/4")
	expectPostWith(h, "On the live table", "lea +300")
	expectPostWith(h, "Puzzle 1: the answer", "Split", "1 vote")

	want := map[games.Player]games.Chips{
		"sam": 12_150, "gus": 11_250, "fay": 9000, "lea": 10_300,
		"dee": 10_400, "don": 9800, "abe": 9800, "sue": 9900, "sid": 11_100,
		"nia": 10_420, "ned": 9580, "vic": 10_530, "lucy": 10_070, "nat": 10_250, "wes": 10_050, "quin": 10_200, "quade": 10_360,
	}
	for who := range strings.FieldsSeq("bart nora tess cal tracy pam pete pia quincy zoe") {
		want[games.Player(who)] = 10_000
	}
	for n := range bankerBackers {
		want[games.Player(fmt.Sprint("b", n))] = games.Chips(10_050 + n)
	}
	for n := range hostedSeats {
		want[games.Player(fmt.Sprint("h", n))] = 10_100
	}
	for player := range want {
		want[player] *= games.Chip
	}
	if balances, held := h.Audit(); held != 0 || !cmp.Equal(balances, want) {
		h.Errorf("%s held; %s", held, cmp.Diff(want, balances))
	}
}

func expectEveryKindOfRecord(h *bottest.House) {
	var kinds []string
	for _, record := range h.Dump().Records {
		kind, _, _ := strings.Cut(record.Key, "/")
		kinds = append(kinds, kind)
	}
	want := "coach community forgotten handle history latest ledger log outbox picture player puzzle quiz recent subscribers table trainer"
	if got := strings.Join(slices.Compact(kinds), " "); got != want {
		h.Errorf("the kinds of record are %s", got)
	}
	if table := h.Record("table/main/crowd/baccarat"); !strings.Contains(table, `"book":"`) {
		h.Errorf("the crowd's bets are not packed: %s", table)
	}
}

func startAdminActs(h *bottest.House) {
	h.Stack("9S 2H KS 3H")
	h.DoIn("office", "sam /baccarat player 100", "sam /dealnow")
	h.PressData("admin", h.Say("admin", "/season").Buttons[0][0].Data)
	h.Do("gus /daily", "admin /grant @gus 500", "admin /take @gus 200", "gus /give @sam 50")
	h.Do("bart /balance", "admin /ban @bart")
	h.Do("fay /daily", "fay /give @sam 2000")
	h.PressData("fay", h.Say("fay", "/forget").Buttons[0][0].Data)
}

func finishAdminActs(h *bottest.House) {
	h.Hears("admin", "/log page=2", "(deleted) gave sam 2,000")
	h.Hears("admin", "/log page=3", "admin took 200 from gus")
	h.Hears("admin", "/season", "season 2")
	h.Hears("bart", "/daily", "banned")
	h.Do("admin /unban @bart")
	h.Hears("fay", "/balance", "9,000")
	h.Hears("gus", "/history", "Taken by an admin -200")
}

func startTraining(h *bottest.House) {
	// Tess stands on 11, which is a mistake, and then on 20.
	h.Do("tess /review warn=on")
	for _, deal := range []string{"6S 6H 5D TC 4D", "TS 9H KD TC"} {
		h.Stack(deal)
		h.DoIn("school", "tess /deal 100", "tess /dealnow", "tess /stand")
		h.Wait(time.Minute)
	}

	h.Do("tess /drill soft", "cal /drill count", "tracy /drill truecount")
	for question := 1; question <= 3; question++ {
		h.PressData("tess", fmt.Sprint(":1:drill hit q=", question))
	}
}

func finishTraining(h *bottest.House) {
	h.Contains(h.PressData("tess", ":1:drill double q=4"), "Right · soft 18 vs 3")
	h.Hears("tess", "/progress", "2 right of 4")
	h.Hears("tess", "/review 2", "Double was better, by 83.35")
	h.Hears("tess", "/drill mistakes", "(11)")
	h.Contains(h.PressData("cal", ":1:drill 3 q=1"), "✅")
	h.Contains(h.PressData("tracy", ":1:drill 7 q=1"), "✅")
}

func startTournaments(h *bottest.House) {
	h.DoIn("cup", "nora /notify")
	h.DoIn("cup", `admin /settings tournament.schedule="daily 20:00" tournament.game=baccarat tournament.hands=1 tournament.prize=1000`)
	waitUntilSaved(h, -35*time.Minute)
	h.DoIn("cup", "sue /tournament join", "sid /tournament join")

	// Abe lets his bet and his move time out, and so is away for the second hand.
	h.DoIn("duplicate", "dee /tournament start blackjack format=duplicate hands=2 buyin=200")
	h.DoIn("duplicate", "dee /tournament join", "don /tournament join", "abe /tournament join")
	waitUntilSaved(h, -33*time.Minute)
	h.Stack("TS 9H KD TC")
	h.DoIn("duplicate", "dee /deal 100", "don /deal 200")
	waitUntilSaved(h, -23*time.Minute)
	h.DoIn("duplicate", "dee /stand", "don /stand")
	waitUntilSaved(h, -7*time.Minute)
	h.Stack("TS TH 3D 9C 7H")
	h.DoIn("duplicate", "dee /deal 400", "don /deal 200")
	h.Wait(5 * time.Second)
	h.DoIn("duplicate", "dee /hit")
}

func finishDuplicate(h *bottest.House) {
	// Don draws the card that Dee drew before the data was saved.
	h.Contains(h.SayIn("duplicate", "don", "/hit"), "10♠ 3♦ 7♥")
	h.DoIn("duplicate", "dee /stand", "don /stand")
	h.Wait(time.Minute)
	expectPostWith(h, "Blackjack tournament: final standings", "dee · 1,500", "don · 1,400", "abe · 820")
}

func finishScheduledTournament(h *bottest.House) {
	waitUntilSaved(h, 2*time.Hour+11*time.Minute)
	expectPostWith(h, "nora")
	h.Stack("9S 2H KS 3H")
	h.DoIn("cup", "sue /baccarat banker 500", "sid /baccarat player 500")
	h.Wait(time.Minute)
	h.Do("admin /settings tournament.schedule=off")
}

// startTables opens the rounds that still take bets ten seconds apart, so that each can be dealt its own cards.
func startTables(h *bottest.House) {
	h.Do("admin /settings blackjack.sides=on hole=none surrender=early charlie=5 double=9-11 rsa=on aces=hit payout=2:1")
	h.Do("admin /settings baccarat.sides=on commission=none niuniu.extras=on niuniu.pays=classic")

	waitUntilSaved(h, -6*time.Minute)
	h.Stack("9S 9H 9D 4C 4S  2H 5H 7H JH KH")
	h.DoIn("extras", "nia /niuniu 10 grab", "ned /niuniu")
	waitUntilSaved(h, -50*time.Second)
	h.DoIn("extras", "nia /grab 2")

	h.Stack("2S 2H 2S 3D")
	h.DoIn("variant", "vic /deal 100 pairs=10 trio=20", "vic /dealnow", "vic /hit")
	h.DoIn("variant", "vic /count quiz", "vic /count 4", "cal /count quiz")

	h.Stack("9S 2H KS 3H")
	for _, text := range []string{"/baccarat player 300", "/dealnow"} {
		h.Send("lea", text, func(request *chat.Request) { request.Live = true })
	}

	waitUntilSaved(h, -40*time.Second)
	for n := range bankerBackers {
		h.DoIn("crowd", fmt.Sprintf("b%d /baccarat banker %d", n, 100+2*n))
	}
	h.DoIn("crowd", "lucy /baccarat lucky6 10 dragon7 20 panda8 30")

	waitUntilSaved(h, -30*time.Second)
	h.DoIn("hundred", "nat /niuniu north 100 east 50", "wes /niuniu west 10")

	waitUntilSaved(h, -20*time.Second)
	h.DoIn("hosted", "hal /host blackjack rounds=2")
	h.Wait(0)
	for n := range hostedSeats {
		h.DoIn("hosted", fmt.Sprintf("h%d /deal 100", n))
	}
	h.DoIn("hosted", "quin /deal 200", "quade /deal 300 pairs=10")
}

// finishUnposted expects the result that was kept for the live page, and the answer that was waiting.
func finishUnposted(h *bottest.House) {
	shown := openPage(h, "lea")
	if len(shown.results) != 1 || shown.results[0].Scene.Verdict != "Player wins" {
		h.Errorf("the page was sent the results %+v", shown.results)
	}
	waitUntilSaved(h, time.Second)
	expectPostWith(h, "tess ▸", "36.8")
	if h.Posts()[0].Picture == nil {
		h.Error("the answer that was waiting has lost its picture")
	}
}

func finishTables(h *bottest.House) {
	// The banker's full house beats a flush, and pays 7 times 10 at x2 and x3.
	h.DoIn("extras", "ned /grab 0", "ned /raise 3")

	// A five-card Charlie wins 100, the suited pair 250 and the three twos 180.
	h.Stack("2C 3C TS 8S")
	h.Contains(h.SayIn("variant", "cal", "/count 4"), "Your score: 1 of 1")
	h.DoIn("variant", "vic /hit")
	h.Contains(h.SayIn("variant", "vic", "/count 5"), "Your score: 2 of 2")
	h.DoIn("variant", "vic /hit")

	// Banker wins on a two-card 6, which pays half, and 12:1 on Lucky 6.
	h.Stack("KS 3H 5S 3D KD")
	waitUntilSaved(h, 265*time.Second)

	// North's bull-bull wins x4 and West's straight x5. East loses x3 to the house's bull 9.
	h.Stack("KS QS JS 3H 7H  AS 2H 4D 8C 9D  2S 3S 5D 6C 6D  3C 4H 5H 6H 7D  KH QH JD 4C 5C")
	waitUntilSaved(h, 275*time.Second)

	// Every seat's 20 beats the dealer's 19, and then those who waited get theirs. Quade's mixed pair wins 60.
	tens := strings.Repeat("TS ", hostedSeats)
	h.Stack(tens + "9H " + tens + "TS")
	waitUntilSaved(h, 290*time.Second)
	for n := range hostedSeats {
		h.DoIn("hosted", fmt.Sprintf("h%d /stand", n))
	}
	h.Stack("TS KS 9H TS KH TS")
	h.Wait(6 * time.Minute)
	h.DoIn("hosted", "quin /stand", "quade /stand")
	h.Wait(time.Minute)
}

func startQuestions(h *bottest.House) {
	h.Do("pam /puzzle")
	h.PressData("pam", ":0:puzzle hit n=1")
	h.PressData("pete", ":0:puzzle stand n=1")

	h.Do("quincy /quiz")
	h.Wait(time.Second)
	h.Press("quincy", "Hit")
	h.Press("zoe", "Stand")
	h.Wait(16 * time.Second)
	h.Press("quincy", "Split")
}

func answerQuestions(h *bottest.House) {
	h.Contains(h.PressData("pam", ":0:puzzle split n=1"), "had your attempt")
	h.Contains(h.PressData("pia", ":0:puzzle split n=1"), "Split is right")
	h.Contains(h.PressData("quincy", ":0:quiz hit q=2 id=980001"), "have answered")
	h.Contains(h.PressData("zoe", ":0:quiz split q=2 id=980001"), "Your answer: Split")
}
