package bot_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/features/live"
	"croupier/bot/internal/output/scene"
	"croupier/games"
	"croupier/internal/markup"
	"croupier/internal/testkit/bottest"
)

// typing finds the mention of a command, or of an option as it is typed.
var typing = regexp.MustCompile(`(^|\s)/[a-z]|[a-z]=`)

func (p *page) wantNoTyping(words string) {
	p.Helper()
	if words = markup.Strip(words); typing.MatchString(words) {
		p.Errorf("the page is told to type: %s", words)
	}
}

func (p *page) findAction(slot, label string) (action live.Control, offered bool) {
	p.Helper()
	actions := p.read().yous[slot].Actions
	if at := slices.IndexFunc(actions, func(c live.Control) bool { return c.Label == label }); at >= 0 {
		return actions[at], true
	}
	return action, false
}

func (p *page) action(slot, label string) live.Control {
	p.Helper()
	action, offered := p.findAction(slot, label)
	if !offered {
		p.Fatalf("%s is not among %+v", label, p.yous[slot].Actions)
	}
	return action
}

func (p *page) lacksAction(slot, label string) {
	p.Helper()
	if _, offered := p.findAction(slot, label); offered {
		p.Errorf("%s is offered %s", p.viewer.User.ID, label)
	}
}

func (p *page) offerOf(slot, mode string) int {
	return slices.IndexFunc(p.read().boards[slot].Offers, func(offer live.Offer) bool { return offer.Suffix == mode })
}

func (p *page) timeLeft(slot string) time.Duration {
	return p.read().boards[slot].Clock.Ends.Time().Sub(p.Clock.Now())
}

func TestSomeoneWithNoChipsIsOfferedFreeOnesOrToldWhenTheyCome(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann := openPage(h, "ann")
	ann.lacksAction("blackjack", "Free chips")
	// The day's chips come first, and then a rescue.
	for range 2 {
		h.Do("admin /take @ann all")
		free := ann.action("blackjack", "Free chips")
		if free.Off {
			t.Fatalf("they are off: %+v", free)
		}
		ann.press(free.Data)
		if len(ann.yous["blackjack"].Slips) == 0 {
			t.Fatalf("ann still cannot bet: %+v", ann.yous["blackjack"])
		}
	}
	h.Wait(20 * time.Minute)
	h.Do("admin /take @ann all")
	ann.press(":0:solo baccarat")
	for _, slot := range []string{"niuniu", viewTab} {
		free := ann.action(slot, "Free chips")
		if wait := free.Until.Time().Sub(h.Clock.Now()); !free.Off || wait != 40*time.Minute || len(ann.yous[slot].Actions) > 2 {
			t.Errorf("at %s, they come in %v: %+v", slot, wait, ann.yous[slot].Actions)
		}
	}
	free := ann.action("blackjack", "Free chips")
	h.Wait(40*time.Minute - time.Second)
	if !ann.try(free.Data).Kind.Failed() {
		t.Error("the chips could be had before the page said")
	}
	h.Wait(time.Second)
	ann.press(free.Data)
	h.Audit()
}

func TestFreeChipsThatAreSwitchedOffAreNotOffered(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann := openPage(h, "ann")
	// These are too few for niuniu to hold, and too many for a rescue.
	h.Do("admin /settings bet.min=50", "admin /take @ann 9800")
	ann.action("niuniu", "Free chips")
	h.Do("admin /settings chips.daily=0")
	ann.lacksAction("niuniu", "Free chips")
}

func TestAHostedTableOnThePageLeavesTimeToSqueezeAndThenTheWholeWindow(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann := openPage(h, "ann")
	ann.press(":0:host baccarat")
	h.Wait(0)
	ann.bet("baccarat", 0, "banker +10")
	h.Wait(10 * time.Second)
	if left := ann.timeLeft("baccarat"); len(ann.results) != 1 || left != 20*time.Second {
		t.Fatalf("after %d results, the bets close in %v", len(ann.results), left)
	}
	h.Wait(19 * time.Second)
	ann.bet("baccarat", 0, "banker +10")
	h.Wait(time.Second)
	if len(ann.read().results) != 2 {
		t.Error("the bet missed its window")
	}
}

func TestAnyoneMayStopAHostedTableThatHasFallenAsleep(t *testing.T) {
	for name, sleep := range map[string]time.Duration{"asleep": time.Minute, "past waking": 2 * time.Hour} {
		t.Run(name, func(t *testing.T) {
			h := withPages(bottest.New(t, bottest.Bolt(t)))
			ann, bob := openPage(h, "ann"), openPage(h, "bob")
			ann.press(":0:host niuniu")
			bob.lacksAction("niuniu", "Stop hosting")
			h.Hears("bob", "/host stop", "Only an admin")
			h.Wait(time.Minute)
			ann.action("niuniu", "Stop hosting")
			stop := bob.action("niuniu", "Stop hosting")
			if notes := bob.boards["niuniu"].Scene.Notes; len(notes) != 1 || !strings.Contains(notes[0], "Bet to wake") {
				t.Errorf("the notes are %q", notes)
			}
			h.Wait(sleep)
			bob.press(stop.Data)
			if board := ann.read().boards["niuniu"]; board.Scene.Host != nil || len(board.Scene.Notes) > 0 || ann.offerOf("niuniu", "grab") < 0 {
				t.Errorf("the table is still hosted: %+v", board)
			}
		})
	}
}

func TestGrabThatIsOpenedAfterRoundsAloneHasTheWholeWindow(t *testing.T) {
	for alone := 1; alone <= 3; alone++ {
		h := withPages(bottest.New(t, bottest.Bolt(t)))
		ann, bob := openPage(h, "ann"), openPage(h, "bob")
		for range alone {
			ann.bet("niuniu", 0, "+10")
			h.Wait(10 * time.Second)
		}
		ann.bet("niuniu", ann.offerOf("niuniu", "grab"), "+10")
		if left := bob.timeLeft("niuniu"); left != 10*time.Second {
			t.Errorf("after %d alone, bob has %v", alone, left)
		}
		h.Wait(9 * time.Second)
		bob.press(bob.read().yous["niuniu"].Actions[0].Data)
		if waiting := bob.boards["niuniu"].Scene.Waiting; len(waiting) != 2 {
			t.Errorf("after %d alone, the bets are %+v", alone, waiting)
		}
	}
}

func TestOneSpotCanBeTakenBack(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	h.Do("admin /settings blackjack.sides=on")
	ann := openPage(h, "ann")
	ann.bet("baccarat", 0, "banker +100 tie +20 player +50")
	h.Wait(4 * time.Second)
	tie := ann.yous["baccarat"].TakeBacks["tie"]
	ann.press(tie)
	left := games.Entry{Wagers: ann.yous["baccarat"].Wagers}.Total()
	if left != 150*games.Chip || ann.wallet.Balance != 9850*games.Chip || ann.timeLeft("baccarat") != 6*time.Second {
		t.Errorf("ann has %s staked, %s in hand and %v to go", left, ann.wallet.Balance, ann.timeLeft("baccarat"))
	}
	if !ann.try(tie).Kind.Failed() {
		t.Error("a spot was taken back twice")
	}

	ann.bet("niuniu", ann.offerOf("niuniu", "crowd"), "north +10 west +20")
	ann.press(ann.yous["niuniu"].TakeBacks["west"])
	side := string(ann.boards["blackjack"].Offers[0].Spots[1].ID)
	ann.bet("blackjack", 0, "+100 "+side+" +10")
	if takeBacks := ann.yous["blackjack"].TakeBacks; len(takeBacks) != 1 {
		t.Errorf("a main bet can be taken from under its side bet: %v", takeBacks)
	}
	ann.press(ann.yous["blackjack"].TakeBacks[games.Spot(side)])
	h.WantHeld(150 + 5*10 + 100)
}

func TestAPagesPrivateViewTeachesTheFirstHand(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann := openPage(h, "ann")
	wantLesson := func(notes, want string) {
		t.Helper()
		ann.wantNoTyping(notes)
		if !strings.Contains(notes, want) {
			t.Errorf("the notes lack %q: %s", want, notes)
		}
	}
	ann.press(":0:solo blackjack")
	wantLesson(ann.viewNotes(), "Your first hand")
	h.Stack("TS 9H 9D 8C")
	ann.bet(viewTab, 0, "100")
	wantLesson(strings.Join(ann.boards[viewTab].Scene.Lesson, "\n"), "= 19, and the dealer shows 9♥")
	ann.move(viewTab, "Stand")
	wantLesson(strings.Join(ann.results[0].Scene.Notes, "\n"), "You have played a whole hand")
	if notes := ann.viewNotes(); notes != "" {
		t.Errorf("the second hand has a lesson: %s", notes)
	}
	next := ann.parts[0].Actions
	ann.press(next[len(next)-1].Data)
	if wantLesson(ann.viewNotes(), "Your first hand"); ann.boards[viewTab].Scene.Game != "Baccarat" {
		t.Errorf("the next lesson is of %s", ann.boards[viewTab].Scene.Game)
	}
}

func TestALoneEntrantIsOfferedNoBetAtTheOrdinaryTable(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann, bob := openPage(h, "ann"), openPage(h, "bob")
	h.Do("ann /tournament start blackjack computers=2", "ann /tournament join", "ann /tournament now")
	if you := ann.read().yous["blackjack"]; len(you.Slips) > 0 || !strings.Contains(you.NoBet, "paused") {
		t.Errorf("the entrant has %+v", you)
	}
	ann.wantNoTyping(ann.yous["blackjack"].NoBet)
	if len(bob.read().yous["blackjack"].Slips) == 0 || len(ann.yous["baccarat"].Slips) == 0 {
		t.Error("more is paused than the entrant's own game")
	}
	h.Do("ann /tournament leave")
	if len(ann.read().yous["blackjack"].Slips) == 0 {
		t.Error("the table did not come back")
	}
}

func TestALobbyIsStartedCalledOffAndLeftOnThePage(t *testing.T) {
	const slot = "tournament"
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann, bob, cat := openPage(h, "ann"), openPage(h, "bob"), openPage(h, "cat")
	if terms := ann.action(slot, "Choose the terms…"); terms.Data != ":0:form tournament start" {
		t.Errorf("the terms are behind %q", terms.Data)
	}
	ann.press(ann.action(slot, "Start: Baccarat").Data)
	bob.press(bob.action(slot, "Join · 100").Data)
	bob.lacksAction(slot, "Call it off")
	ann.lacksAction(slot, "Start now")
	h.Hears("ann", "/tournament now", "It takes 2 entrants")
	ann.press(ann.action(slot, "Call it off").Data)
	h.WantHeld(0)

	ann.press(":0:tournament start baccarat lobby=180")
	for _, p := range []*page{ann, bob, cat} {
		p.press(p.action(slot, "Join · 100").Data)
	}
	bob.lacksAction(slot, "Start now")
	h.Hears("bob", "/tournament now", "Only an admin")
	ann.press(ann.action(slot, "Start now").Data)
	if stage := ann.boards[slot].Scene.Stage; stage != scene.SealedBets {
		t.Fatalf("the stage is %s", stage)
	}
	ann.lacksAction(slot, "Call it off")
	h.Hears("ann", "/tournament now", "No lobby")

	question := cat.try(cat.action(slot, "Leave").Data)
	if cat.read().yous[slot].Stack == nil {
		t.Fatal("one tap gave up a buy-in")
	}
	cat.press(question.Buttons[0][0].Data)
	cat.lacksAction(slot, "Leave")
	h.Audit()
}

func TestStartingNowWaitsForTheOrdinaryRound(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann := openPage(h, "ann")
	h.Do("ann /tournament start baccarat lobby=180", "ann /tournament join", "bob /tournament join", "cat /baccarat banker 10")
	h.Hears("ann", "/tournament now", "as soon as the round")
	h.Hears("dan", "/baccarat banker 10", "paused")
	h.Wait(12 * time.Second)
	if stage := ann.read().boards["tournament"].Scene.Stage; stage != scene.SealedBets {
		t.Errorf("the stage is %s", stage)
	}
}

func TestAPlayOffIsCalledOneOnThePage(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann := openPage(h, "ann")
	h.Do("ann /tournament start baccarat hands=1", "ann /tournament join", "bob /tournament join", "ann /tournament now")
	h.Do("ann /baccarat banker 200", "bob /baccarat banker 200")
	if heading := ann.read().boards["tournament"].Blocks[0]; heading.Kind != scene.Heading || heading.Aside != "play-off hand 1" {
		t.Errorf("the heading is %+v", heading)
	}
}

func TestATournamentWithAWindowIsCalledOffAndLeftOnThePage(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann := openPage(h, "ann")
	pressIn := func(answer chat.Reply, label string) chat.Reply {
		t.Helper()
		buttons := slices.Concat(answer.Buttons...)
		at := slices.IndexFunc(buttons, func(button chat.Button) bool { return button.Label == label })
		if at < 0 {
			t.Fatalf("%s is not among %+v", label, buttons)
		}
		return ann.try(buttons[at].Data)
	}
	const start, status = ":0:tournament start baccarat window=1h", ":0:tournament status"
	h.Contains(pressIn(ann.try(start), "Call it off"), "Cancelled")
	pressIn(ann.try(start), "Join · 100")
	h.Contains(pressIn(ann.try(status), "Leave"), "refunded")

	pressIn(ann.try(status), "Join · 100")
	ann.bet(viewTab, 0, "banker 100")
	question := pressIn(ann.try(":0:tournament me"), "Leave")
	h.WantHeld(100)
	h.Contains(pressIn(question, "Leave"), "your buy-in stays")
	h.WantHeld(0)
}

func TestNoAnswerAboutPlayTellsThePageToType(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann := openPage(h, "ann")
	lines := []string{
		"tournament status", "tournament me", "tournament history", "tournament play", "tournament start hands=50",
		"tournament start lobby=600", "tournament start baccarat format=duplicate", "host", "notify", "mine round=99",
	}
	ask := func(more ...string) {
		t.Helper()
		for _, line := range append(more, lines...) {
			answer := ann.try(":0:" + line)
			if answer.Blocks == nil {
				ann.wantNoTyping(answer.Text)
			}
			for _, block := range decodeBlocks(ann, answer) {
				if ann.wantNoTyping(block.Words); block.Kind == scene.Prose {
					t.Errorf("%s has chat text: %+v", line, block.Spans)
				}
			}
			isSheet := strings.HasPrefix(line, "tournament") && !answer.Kind.Failed() && answer.Kind != chat.Receipt && !answer.View
			if isSheet && answer.Blocks == nil && line != "tournament play" {
				t.Errorf("%s is no sheet: %s", line, answer.Text)
			}
		}
	}
	ask("tournament join", "tournament leave", "tournament rematch", "tournament rematch n=9", "host stop")
	ask("host niuniu", "host baccarat", "host stop")
	h.Do("ann /tournament start baccarat hands=1", "bob /tournament join")
	ask("tournament join")
	ask("tournament now", "host baccarat", "leave", "tournament leave")
	h.Stack(bottest.BankerWins)
	h.Do("ann /baccarat banker 200", "bob /baccarat player 200")
	ask()
	ask("tournament start window=1h", "tournament start window=1h", "tournament play n=1|100")
	ann.wantNoTyping(ann.try("baccarat:99:leave").Text)
}

func decodeBlocks(p *page, answer chat.Reply) []scene.PageBlock {
	if answer.Blocks == nil {
		return nil
	}
	return decode[[]scene.PageBlock](p, answer.Blocks)
}
