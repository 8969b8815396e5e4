package bot_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/features/live"
	"croupier/games"
	"croupier/internal/testkit/bottest"
	"croupier/internal/testkit/redistest"
)

// personalDoor gives each person a link of their own, as on Discord.
type personalDoor struct{}

func (personalDoor) Public(chat.Place) (string, bool) { return "", true }
func (personalDoor) Personal(viewer chat.Viewer) string {
	return "https://page.test/#" + viewer.User.ID
}

func withPages(h *bottest.House) *bottest.House {
	h.Options.Door = personalDoor{}
	h.Restart()
	return h
}

// page keeps what a feed has sent, as the script does.
type page struct {
	*bottest.House
	viewer  chat.Viewer
	feed    chat.Feed
	bytes   []byte
	wallet  live.Wallet
	boards  map[string]live.Board
	yous    map[string]live.You
	results []live.Result
	parts   []live.You
}

func viewerOf(who string) chat.Viewer {
	return chat.Viewer{Place: bottest.Place, User: chat.User{ID: who, Name: who, Handle: who}}
}

func openPage(h *bottest.House, who string) *page {
	h.Helper()
	return openPageAs(h, viewerOf(who))
}

func openPageAs(h *bottest.House, viewer chat.Viewer) *page {
	h.Helper()
	p := &page{House: h, viewer: viewer, boards: map[string]live.Board{}, yous: map[string]live.You{}}
	err := h.Bot.Admit(h.Context(), chat.Admission{Viewer: p.viewer})
	if err == nil {
		p.feed, err = h.Bot.Watch(h.Context(), p.viewer)
	}
	if err != nil {
		h.Fatal(err)
	}
	h.Cleanup(p.feed.Close)
	return p.read()
}

func decode[T any](p *page, data []byte) (value T) {
	p.Helper()
	if err := json.Unmarshal(data, &value); err != nil {
		p.Fatalf("%v in %s", err, data)
	}
	return value
}

func (p *page) read() *page {
	p.Helper()
	line, err := p.feed.Take(nil)
	if err != nil {
		p.Fatal(err)
	}
	if len(line) == 0 {
		return p
	}
	p.ExpectWorded(string(line))
	p.bytes = append(p.bytes, line...)
	update := decode[live.Update](p, line)
	if update.Wallet != nil {
		p.wallet = *update.Wallet
	}
	for _, shown := range update.Results {
		p.results = append(p.results, decode[live.Result](p, shown.Public))
		p.parts = append(p.parts, shown.You)
	}
	for _, shown := range update.Tables {
		slot := string(shown.You.Slot)
		if p.yous[slot] = shown.You; string(shown.Public) != "null" {
			p.boards[slot] = decode[live.Board](p, shown.Public)
		}
	}
	return p
}

func (p *page) try(data string) chat.Reply {
	return p.Send(p.viewer.User.ID, data, func(request *chat.Request) {
		request.Event, request.Live, request.Locale = chat.Pressed, true, p.viewer.Locale
	})
}

func (p *page) press(data string) {
	p.Helper()
	if reply := p.try(data); reply.Kind.Failed() {
		p.Fatalf("%s: %s", data, reply.Text)
	}
	p.read()
}

func (p *page) bet(slot string, offer int, amounts string) {
	p.Helper()
	chosen := p.read().boards[slot].Offers[offer]
	p.press(strings.TrimSpace(chosen.Prefix + " " + amounts + " " + chosen.Suffix))
}

func (p *page) move(slot, label string) {
	p.Helper()
	moves := p.read().yous[slot].Moves
	at := slices.IndexFunc(moves, func(m live.Control) bool { return m.Label == label })
	if at < 0 {
		p.Fatalf("%s is not among %+v", label, moves)
	}
	p.press(moves[at].Data)
}

func (p *page) sighting(slot string) chat.Sighting {
	return chat.Sighting{Viewer: p.viewer, Revision: p.boards[slot].Revision}
}

func (p *page) look(slot string) {
	p.Helper()
	if err := p.Bot.Seen(p.Context(), slot, []chat.Sighting{p.read().sighting(slot)})[0]; err != nil {
		p.Fatal(err)
	}
}

// listen has the page's process hear of other processes' commits. Await reads the feed until a line has had its effect.
func (p *page) listen() (await func(line string, done func() bool)) {
	var running sync.WaitGroup
	running.Go(func() { p.Bot.Run(p.Context()) })
	p.Cleanup(running.Wait)
	changed := make(chan struct{}, 1)
	p.feed.OnChange(func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	return func(line string, done func() bool) {
		p.Helper()
		for p.read(); !done(); p.read() {
			select {
			case <-changed:
			case <-time.After(20 * time.Second):
				p.Fatalf("%q never reached the page", line)
			}
		}
	}
}

func TestRoundsOnThePageReachTheChatAsOneSummary(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		withPages(h)
		ann, bob, watcher := openPage(h, "ann"), openPage(h, "bob"), openPage(h, "cat")
		for range 2 {
			h.Stack("TS 8S 9H TD 8D 9C 2C")
			ann.bet("blackjack", 0, "+100")
			bob.bet("blackjack", 0, "+200")
			for !ann.read().yous["blackjack"].Awaited {
				h.Wait(time.Second)
			}
			ann.look("blackjack")
			bob.look("blackjack")
			if you := watcher.read().yous["blackjack"]; you.Seat != -1 || len(you.Moves) > 0 {
				h.Errorf("someone with no seat was sent %+v", you)
			}
			h.Wait(5 * time.Second)
			ann.move("blackjack", "Stand")
			bob.move("blackjack", "Hit")
			bob.move("blackjack", "Stand")
		}
		if part := ann.read().parts[1]; *part.Net != 100*games.Chip || ann.wallet.Balance.Float() != 10_200 || len(part.Hands) != 1 {
			h.Errorf("ann was sent %+v and %+v", part, ann.wallet)
		}
		h.Wait(time.Minute)
		if posts := h.Posted(""); len(posts) != 1 || !strings.Contains(posts[0], "2 rounds\nann +200 → 10,200\nbob ±0 → 10,000") {
			h.Errorf("the chat got %q", posts)
		}
		h.Audit()
	})
}

func TestTheChatShowsADecisionThatNoPageHas(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann, bob := openPage(h, "ann"), openPage(h, "bob")
	h.Stack("TS 8S 9H TD 8D 9C")
	ann.bet("blackjack", 0, "100")
	bob.bet("blackjack", 0, "100")
	h.Wait(10 * time.Second)
	ann.look("blackjack")
	h.Wait(3 * time.Second)
	h.ExpectLast("Dealer: 9♥", "bob")
	h.Wait(27 * time.Second)
	if ann.read().yous["blackjack"].Awaited || !bob.read().yous["blackjack"].Awaited {
		t.Error("each clock should have started when its own player was shown the hand")
	}
	h.Wait(3 * time.Second)
	h.ExpectLast("bob -100")
}

func TestReportsThatComeTogetherStartEveryClock(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann, bob := openPage(h, "ann"), openPage(h, "bob")
	h.Stack("TS 8S 9H TD 8D 9C")
	ann.bet("blackjack", 0, "100")
	bob.bet("blackjack", 0, "100")
	h.Wait(10 * time.Second)
	both := []chat.Sighting{ann.read().sighting("blackjack"), bob.read().sighting("blackjack")}
	if err := errors.Join(h.Bot.Seen(t.Context(), "blackjack", both)...); err != nil {
		t.Fatal(err)
	}
	h.Wait(30 * time.Second)
	if posts := h.Posted(""); len(posts) > 0 || len(ann.read().results) != 1 {
		t.Errorf("the chat got %q, and the page %d results", posts, len(ann.results))
	}
}

func TestARoundSendsNoOtherBoard(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann := openPage(h, "ann")
	ann.bytes = nil
	h.Wait(time.Hour)
	h.Stack(bottest.BankerWins)
	ann.bet("baccarat", 0, "banker 100")
	h.Wait(10 * time.Second)
	if sent := string(ann.read().bytes); len(ann.results) != 1 || strings.Contains(sent, `"public":{"slot":"blackjack"`) {
		t.Errorf("the page was sent %s", sent)
	}
}

func TestOnePlayerInTheChatKeepsTheTableThere(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann := openPage(h, "ann")
	h.Stack(bottest.BankerWins)
	ann.bet("baccarat", 0, "banker +100 tie +20")
	h.Do("bob /baccarat player 50")
	h.Wait(0)
	h.ExpectLast("ann · Banker 100, Tie 20", "bob · Player 50")
	if reply := h.Press("bob", "Open live"); reply.Kind != chat.Secret || reply.Buttons[0][0].URL != "https://page.test/#bob" {
		t.Errorf("the door gave %+v", reply)
	}
	h.Wait(10 * time.Second)
	h.ExpectLast("ann +75", "bob -50")
	if result := ann.read().results[0]; len(result.Scene.Road.Marks) != 1 || *ann.parts[0].Net != 75*games.Chip {
		t.Errorf("the page got %+v", result)
	}
}

func TestAHostedTableMovesToThePageOnceItsPlayersHave(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann := openPage(h, "ann")
	ann.press(":0:host niuniu")
	for range 4 {
		h.Wait(0)
		ann.bet("niuniu", 0, "north +10 west +20")
		for results := len(ann.results); len(ann.read().results) == results; {
			h.Wait(time.Second)
		}
		ann.look("niuniu")
		h.Wait(6 * time.Second)
	}
	if closed := h.Posted("Bets closed"); len(closed) > 2 {
		t.Errorf("the chat was shown %d rounds", len(closed))
	}
	h.Do("bob /niuniu east 10")
	h.Wait(0)
	h.ExpectLast("bob · East 10")
}

func TestAPageThatComesBackFindsTheResultThatItMissed(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	h.Stack(bottest.BankerWins)
	openPage(h, "ann").bet("baccarat", 0, "banker 100")
	h.Restart()
	h.Wait(time.Minute)
	if back := openPage(h, "ann"); len(back.results) != 1 || *back.parts[0].Net != 95*games.Chip {
		t.Errorf("the page came back to %+v", back.parts)
	}
	h.Wait(10 * time.Minute)
	if kept := h.Record("latest/table/main//baccarat"); kept != "" {
		t.Errorf("a result is still kept: %s", kept)
	}
}

func TestAPageShowsItsPlayerTheirOwnHiddenCards(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann := openPage(h, "ann")
	h.Stack("AS 2S 3S 4S 5S")
	ann.bet("niuniu", slices.IndexFunc(ann.boards["niuniu"].Offers, func(o live.Offer) bool { return o.Suffix == "grab" }), "+10")
	h.Do("bob /niuniu 10")
	h.Wait(10 * time.Second)
	if hand := ann.read().yous["niuniu"].Hands[0]; fmt.Sprint(hand.Cards) != "[AS 2S 3S 4S]" || hand.Hidden != 1 {
		t.Errorf("ann sees %+v", hand)
	}
}

func TestATournamentIsPlayedOnThePage(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann, bob := openPage(h, "ann"), openPage(h, "bob")
	ann.press(":0:tournament start blackjack format=duplicate hands=1 lobby=5")
	for _, p := range []*page{ann, bob} {
		p.press(p.read().yous["tournament"].Actions[0].Data)
	}
	h.Wait(5 * time.Second)
	h.Stack("TS 9H 2D 9C 9S")
	ann.bet("tournament", 0, "100")
	bob.bet("tournament", 0, "100")
	ann.move("tournament", "Hit")
	if mine, theirs := ann.yous["tournament"], bob.read().yous["tournament"]; len(mine.Hands[0].Cards) != 3 || len(theirs.Hands[0].Cards) != 2 {
		t.Errorf("ann sees %+v, and bob %+v", mine.Hands, theirs.Hands)
	}
	bob.move("tournament", "Stand")
	if last := len(bob.results) - 1; bob.results[last].Scene.Stage != "finished" || *bob.parts[last-1].Net != -100*games.Chip {
		t.Errorf("bob got %+v", bob.results)
	}
	h.Wait(0)
	h.ExpectLast("final standings")
}

func TestAViewerGetsOnlyTheButtonsThatAreOfUseToThem(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann, bob := openPage(h, "ann"), openPage(h, "bob")
	expect := func(controls []live.Control, want string) {
		t.Helper()
		var got []string
		for _, control := range controls {
			got = append(got, strings.TrimSpace(control.Label+" "+control.Shortcut))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("got %q, want %s", got, want)
		}
	}
	h.Stack("TS 9H 2D 9C")
	ann.bet("blackjack", 0, "100")
	expect(ann.yous["blackjack"].Actions, "Deal now, Cancel bet")
	expect(bob.read().yous["blackjack"].Actions, "")
	ann.press(ann.yous["blackjack"].Actions[0].Data)
	expect(ann.yous["blackjack"].Moves, "Hit H, Stand S, Double D")
	expect(ann.yous["blackjack"].Actions, "Hint")
	expect(bob.read().yous["blackjack"].Actions, "")
	ann.move("blackjack", "Stand")
	expect(ann.parts[0].Actions, "Review")

	ann.press(":0:tournament start blackjack")
	ann.press(ann.yous["tournament"].Actions[0].Data)
	expect(ann.yous["tournament"].Actions, "Leave, Add computers, Call it off")
	expect(bob.read().yous["tournament"].Actions, "Join · 100")
}

func TestWhoMayUseThePage(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann, bob := openPage(h, "ann"), openPage(h, "bob")
	h.Contains(ann.try(":0:live"), "only in the chat")
	link := chat.Admission{Viewer: viewerOf("ann"), Issued: h.Clock.Now()}
	if first, second := h.Bot.Admit(t.Context(), link), h.Bot.Admit(t.Context(), link); first != nil || !errors.Is(second, chat.ErrLinkUsed) {
		t.Errorf("one link gave %v and then %v", first, second)
	}
	double := chat.Admission{Viewer: viewerOf("zed"), ChoseName: true}
	double.User.Name = "ANN"
	if err := h.Bot.Admit(t.Context(), double); !errors.Is(err, chat.ErrNameTaken) {
		t.Errorf("a second ann got %v", err)
	}

	h.Do("admin /ban @ann")
	_, ended := ann.feed.Take(nil)
	_, watched := h.Bot.Watch(t.Context(), ann.viewer)
	seen := h.Bot.Seen(t.Context(), "blackjack", []chat.Sighting{ann.sighting("blackjack"), bob.sighting("blackjack")})
	if seen[1] != nil {
		t.Errorf("bob, who reported with her, got %v", seen[1])
	}
	for _, err := range []error{ended, watched, h.Bot.Admit(t.Context(), chat.Admission{Viewer: ann.viewer}), seen[0]} {
		if !errors.Is(err, chat.ErrShutOut) {
			t.Errorf("a banned player got %v", err)
		}
	}
	h.Contains(ann.try(":0:balance"), "no longer play")
}

func TestALinkIsOfNoUseToSomeoneWhoHasSinceLeft(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	h.Do("ann /daily")
	link := chat.Admission{Viewer: viewerOf("ann"), Issued: h.Clock.Now()}
	h.ReportMember(chat.Left, "ann")
	if err := h.Bot.Admit(t.Context(), link); !errors.Is(err, chat.ErrShutOut) {
		t.Errorf("after leaving she got %v", err)
	}
	h.Send("ann", ":0:live", func(request *chat.Request) { request.Event = chat.Pressed })
	if err := h.Bot.Admit(t.Context(), link); err != nil {
		t.Errorf("after asking again she got %v", err)
	}
}

func TestAPageFollowsTheCommunitysSettings(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann := openPage(h, "ann")
	h.Do("admin /settings niuniu.banker=grab")
	if first := ann.read().boards["niuniu"].Offers[0]; first.Suffix != "grab" {
		t.Errorf("the first offer is %+v", first)
	}
	h.Do("admin /settings bet.min=50 language=zh niuniu.enabled=off")
	if boards := ann.read().boards; boards["baccarat"].Offers[0].Chips[0] != 50*games.Chip || !boards["niuniu"].Hidden || !strings.Contains(string(ann.bytes), `"language":"zh"`) {
		t.Errorf("the page has %+v", boards)
	}
}

func TestALivePageHearsOfAnotherProcesssCommits(t *testing.T) {
	url := redistest.Start(t).URL()
	here, there := bottest.New(t, bottest.OpenRedis(t, url)), bottest.New(t, bottest.OpenRedis(t, url))
	here.Options.Shared, there.Options.Shared = true, true
	ann := openPage(withPages(here), "ann")
	withPages(there)
	await := ann.listen()
	// The first may be found by the read that follows the subscription, but not the others.
	for bets := 1; bets <= 5; bets++ {
		line := fmt.Sprintf("p%d /baccarat banker 10", bets)
		there.Do(line)
		await(line, func() bool { return len(ann.boards["baccarat"].Scene.Waiting) >= bets })
	}
	there.Do("bob /tournament start blackjack window=1h")
	await("the opening", func() bool { return ann.tournamentAction("Join") != "" })
	there.Do("bob /tournament join")
	await("the entry", func() bool { return strings.Contains(ann.tournamentBlocks(), "Entered: 1") })
}

func TestWithoutADoorTheBotKnowsNoPage(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Hears("ann", "/live", "not set up")
	h.Do("ann /baccarat banker 10", "ann /dealnow")
	h.Wait(0)
	if kept := h.Record("latest/table/main//baccarat"); kept != "" || strings.Contains(fmt.Sprint(h.Posts()), "Open live") {
		t.Errorf("kept %q, and posted %v", kept, h.Posts())
	}
}

func TestComputersAreOfferedOnThePage(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann, bob := openPage(h, "ann"), openPage(h, "bob")
	ann.bet("niuniu", slices.IndexFunc(ann.boards["niuniu"].Offers, func(o live.Offer) bool { return o.Suffix == "grab" }), "+10")
	invites := func(control live.Control) bool { return control.Label == "Add computers" }
	if slices.ContainsFunc(bob.read().yous["niuniu"].Actions, invites) {
		t.Error("someone who has not bet is offered computers")
	}
	actions := ann.read().yous["niuniu"].Actions
	ann.press(actions[slices.IndexFunc(actions, invites)].Data)
	h.Wait(10 * time.Second)
	if seats := ann.read().boards["niuniu"].Scene.Seats; len(seats) != 4 || seats[3].Name != "🤖 Bidder 3" || len(seats[3].Hands[0].Cards) > 0 {
		t.Errorf("the seats are %+v", seats)
	}
}
