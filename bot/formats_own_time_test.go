package bot_test

// This file starts and finishes the play in testdata/format2-own-time, which has every kind of record at once. Each
// kind of play has its own players. The buttons' data is written out, since a posted button must go on working.

import (
	"slices"
	"strings"
	"time"

	"github.com/google/go-cmp/cmp"

	"croupier/bot/chat"
	"croupier/games"
	"croupier/games/cards"
	"croupier/internal/testkit/bottest"
)

const (
	playerNatural = "9S 2H KS 3H"
	tiedNaturals  = "9S 9H KS KH"
	twentyTo19    = "TS 9H KD TC"
)

// fixSeeds makes the challenge and the packet's shares the same on both stores.
func fixSeeds(h *bottest.House) {
	h.Options.Cards.NewSeed = func() cards.Seed { return cards.Seed{3} }
	withPages(h)
}

// startOwnTime ends at playsSavedAt, as startPlays does.
func startOwnTime(h *bottest.House) {
	fixSeeds(h)
	h.Do("ray /daily")
	h.PressData("admin", h.Say("admin", "/season reset").Buttons[0][0].Data)
	h.Do("admin /settings timer.betting=300 timer.decision=600")
	h.Do(`admin /settings leaderboard.schedule="daily 17:30" host.schedule="fri 20:00" tournament.schedule="sat 20:00"`)
	startPeople(h)
	startPastContests(h)
	startPrivateViews(h)
	startSharedTables(h)
	leaveUnposted(h)
}

// finishOwnTime plays on from startOwnTime until no chips are held.
func finishOwnTime(h *bottest.House) {
	h.Clock.Jump(playsSavedAt.Sub(h.Clock.Now()))
	fixSeeds(h)
	// The chips are those of the solo tables, the duel, the tournaments, the four shared tables and the packet.
	h.WantHeld(400 + 600 + 2*500 + 2*200 + 100 + 100 + 200 + 300 + 150 + 779 + 112)
	drawUnposted(h)
	finishPeople(h)
	finishSharedTables(h)
	finishPrivateViews(h)
	waitUntilSaved(h, 24*time.Hour)
	expectPostWith(h, "dot wins the Baccarat duel", "dot 1–1 dan")
	expectPostWith(h, "Blackjack tournament: final standings", "owen · 1,300", "olga · 1,100")
	expectPostWith(h, "The day's challenge: 2 played", "chad · -200", "cleo · -200")
	expectPostWith(h, "The other 112 went back")
	// Each of these needs something from before the data was saved.
	expectPostWith(h, "the evening · 2 rounds", "hugo · +200", "hana · +100")
	expectPostWith(h, "Recap", "dan · beat dot · +300", "bea · #1 → #4")

	want := map[games.Player]games.Chips{
		"ray": 10_000, "luz": 12_000, "bo": 10_000, "nora": 10_000, "tess": 10_000, "bea": 5350,
		"rex": 9112, "ria": 10_020, "rob": 10_089, "roy": 10_779,
		"wyn": 10_100, "wal": 9900, "dan": 9800, "dot": 10_200, "owen": 10_200, "olga": 9800,
		"sol": 10_400, "val": 10_600, "cleo": 10_000, "chad": 10_000,
		"cy": 10_000, "hana": 10_100, "hugo": 10_200, "jo": 10_100, "bax": 9700, "nia": 10_180, "ned": 9820,
		"lea": 10_300, "lou": 10_700,
	}
	for player := range want {
		want[player] *= games.Chip
	}
	if balances, held := h.Audit(); held != 0 || !cmp.Equal(balances, want) {
		h.Errorf("%s held; %s", held, cmp.Diff(want, balances))
	}
}

func startPeople(h *bottest.House) {
	h.Do("luz /language es", "bo /break 12h confirm", "nora /notify", "tess /drill soft", "pam /puzzle")
	h.PressData("tess", ":1:drill hit q=1")
	h.Do("fay /daily", "admin /grant @fay 500", "fay /give @luz 2000", "fay /forget confirm")

	// Bea's blackjack earns a badge. She then plays alone, and at last wins by standing on 11, which is a mistake.
	h.Stack("AS 9H KS TC")
	h.DoIn("corner", "bea /deal 100", "bea /dealnow")
	h.Wait(time.Minute)
	h.Stack(twentyTo19)
	h.DoIn("corner", "bea /deal 100", "bea /dealnow", "bea /stand")
	h.Wait(time.Minute)
	h.Stack("6S 6H 5D TC KD")
	h.DoIn("corner", "bea /deal 100", "bea /stand")
	h.PressData("bea", ":1:shop buy regular|5000")

	// The shares are 20, 89, 779 and 112.
	h.Do("rex /packet 1000 4")
	h.Wait(time.Second)
	h.Press("ria", "🧧 Open")
	h.Press("rob", "🧧 Open")
}

func finishPeople(h *bottest.House) {
	h.Hears("luz", "/balance", "Tienes 12.000 fichas")
	h.Hears("bo", "/deal 100", "on a break until Mon 2026-03-02 05:00")
	h.Hears("admin", "/log", "(deleted) gave luz 2,000")
	h.Hears("wyn", "/tournament history", "Baccarat · wyn · 2 entrants · prize 200")
	h.Hears("tess", "/progress", "right of 1")

	h.Hears("bea", "/badges", "🃏 Blackjack")
	h.Hears("bea", "/bests", "Rarest hand: Suited blackjack")
	h.Hears("bea", "/shop titles", "Regular ✓ Worn")
	h.Hears("bea", "/stats", "mistakes -80.94 · luck +432.15")
	h.Hears("bea", "/review 2", "10 10 (20) vs 9")

	h.Contains(h.PressData("ria", ":0:packet open=1"), "had your share of this one: 20")
	h.Contains(h.PressData("roy", ":0:packet open=1"), "+779")
}

// startPastContests leaves a tournament that a scheduled post has told of, and a duel that the next will.
func startPastContests(h *bottest.House) {
	h.DoIn("past", "wyn /tournament start baccarat hands=1 buyin=100 lobby=10s", "wyn /tournament join", "wal /tournament join")
	h.Wait(15 * time.Second)
	h.Stack(playerNatural)
	h.DoIn("past", "wyn /baccarat player 100", "wal /baccarat banker 100")
	waitUntilSaved(h, -25*time.Minute)

	h.Do("dot /balance", "dan /duel @dot 300 baccarat", "dot /duel accept")
	betOnCoups(h, "dan /duel play player 200", 5)
	betOnCoups(h, "dot /duel play banker 200", 5)
	h.Wait(time.Minute)
}

// betOnCoups repeats a bet in a run, on coups that Player wins.
func betOnCoups(h *bottest.House, bet string, times int) {
	h.Helper()
	for range times {
		h.Stack(playerNatural)
		h.Do(bet)
	}
}

// sayInOwnChat types in someone's private chat with the bot, which is another community.
func sayInOwnChat(h *bottest.House, who, text string) chat.Reply {
	return h.Send(who, text, func(request *chat.Request) {
		request.Private = true
		request.Place = chat.Place{Community: "test:2", Chat: "2"}
	})
}

func startPrivateViews(h *bottest.House) {
	h.Stack(twentyTo19)
	h.Do("sol /solo blackjack 400")
	h.Stack(twentyTo19)
	h.Do("val /balance")
	sayInOwnChat(h, "val", "/solo blackjack 600 in=1")

	h.Do("dot /duel @dan 500 baccarat", "dan /duel accept")
	betOnCoups(h, "dot /duel play player 200", 2)

	h.Do("owen /tournament start blackjack window=2h hands=1 buyin=200", "owen /tournament join", "olga /tournament join")
	h.Stack(twentyTo19)
	h.Do("owen /tournament play 300")

	// Cleo finishes the challenge, and Chad stops in its first hand.
	for _, who := range []string{"cleo", "chad"} {
		h.PressData(who, h.Say(who, "/challenge").Buttons[0][0].Data)
	}
	standThroughChallenge(h, "cleo")
}

func finishPrivateViews(h *bottest.House) {
	h.Contains(h.PressData("sol", "s@blackjack:2:stand"), "sol +400")
	h.Contains(sayInOwnChat(h, "val", "/stand"), "val +600")

	// Dot wins by the two hands that she played before the data was saved.
	betOnCoups(h, "dot /duel play player 200", 3)
	betOnCoups(h, "dan /duel play player 200", 4)
	betOnCoups(h, "dan /duel play banker 200", 1)

	h.Contains(h.PressData("owen", "3@run:2:stand"), "1,300")
	h.Stack(twentyTo19)
	h.Do("olga /tournament play 100", "olga /stand")

	h.Hears("cleo", "/challenge", "You finished with 4,800")
	h.Contains(standThroughChallenge(h, "chad"), "You finished with 4,800")
}

// standThroughChallenge plays from the first hand's offer of insurance to the last hand's, which meets a blackjack.
func standThroughChallenge(h *bottest.House, who string) chat.Reply {
	h.Helper()
	reply := h.Say(who, "/challenge")
	for label := range strings.SplitSeq("No insurance,Stand,Deal,No insurance,Stand,Deal,Stand,Deal,Stand,Deal,No insurance", ",") {
		buttons := slices.Concat(reply.Buttons...)
		at := slices.IndexFunc(buttons, func(button chat.Button) bool { return button.Label == label })
		if at < 0 {
			h.Fatalf("there is no button %q under:\n%s", label, reply.Text)
		}
		reply = h.PressData(who, buttons[at].Data)
	}
	return reply
}

// startSharedTables keeps the deals apart in time, so that each gets its own cards.
func startSharedTables(h *bottest.House) {
	waitUntilSaved(h, -7*time.Minute)
	h.DoIn("hosted", "hal /host baccarat rounds=2")
	waitUntilSaved(h, -6*time.Minute)
	h.DoIn("hosted", "hana /baccarat player 100")
	h.DoIn("bull", "nia /niuniu 10 grab", "ned /niuniu")
	h.Stack(playerNatural)
	waitUntilSaved(h, -90*time.Second)
	h.DoIn("hosted", "hugo /baccarat player 200")
	h.Stack("KS QS JS 3H 7H  AS 2H 4D 8C 9D")
	waitUntilSaved(h, -50*time.Second)
	h.DoIn("bull", "nia /grab 2")

	// Two ties put Cy beyond the computers' reach, whatever they bet.
	h.DoIn("cup", "cy /tournament start baccarat hands=2 buyin=100 computers=2 lobby=10s", "cy /tournament join")
	waitUntilSaved(h, -35*time.Second)
	h.Stack(tiedNaturals)
	h.DoIn("cup", "cy /baccarat tie 1000")
	waitUntilSaved(h, -5*time.Second)

	h.Stack(twentyTo19)
	h.DoIn("jack", "jo /deal 100", "jo /dealnow")
	h.DoIn("punto", "bax /baccarat banker 300")
	h.Do("quincy /quiz")
	waitUntilSaved(h, 0)
}

func finishSharedTables(h *bottest.House) {
	h.DoIn("jack", "jo /stand")
	h.Stack(playerNatural)
	h.DoIn("punto", "bax /dealnow")

	// The banker's bull-bull pays 3 times 10, at x2 and x3.
	h.DoIn("bull", "ned /grab 0", "ned /raise 3")

	h.Stack(tiedNaturals)
	h.DoIn("cup", "cy /baccarat tie 1000")
	h.Wait(time.Minute)
	expectPostWith(h, "Baccarat tournament: final standings", "cy · 17,000")

	h.Stack(playerNatural)
	waitUntilSaved(h, 5*time.Minute)
}

// leaveUnposted leaves a result for the live page, and a result and a picture in the outbox.
func leaveUnposted(h *bottest.House) {
	h.Stack(playerNatural)
	for _, text := range []string{"/baccarat player 300", "/dealnow"} {
		h.Send("lea", text, func(request *chat.Request) { request.Live = true })
	}
	h.Stack(playerNatural)
	h.DoIn("late", "lou /baccarat player 700", "lou /dealnow")
	h.Send("tess", "/odds streak 30 5", bottest.InChat)
	h.Bot.Wait()
}

func drawUnposted(h *bottest.House) {
	if waiting := h.Record("outbox/main"); !strings.Contains(waiting, "table.wins") {
		h.Errorf("no result waits as a phrase: %s", waiting)
	}
	shown := openPage(h, "lea")
	if len(shown.results) != 1 || !strings.Contains(shown.results[0].Scene.Verdict, "wins, 9 to 5") {
		h.Errorf("the page was sent the results %+v", shown.results)
	}
	waitUntilSaved(h, 20*time.Second)
	expectPostWith(h, "lou +700 → 10,700", "9♠ K♠ · 9 (9+0 = 9)", "The Player hand wins, 9 to 5", "pays 1:1")
	expectPostWith(h, "tess ▸", "36.8")
}
