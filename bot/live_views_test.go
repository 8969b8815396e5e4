package bot_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/internal/features/live"
	"croupier/bot/internal/input/parse"
	"croupier/games"
	"croupier/internal/testkit/bottest"
	"croupier/internal/testkit/redistest"
)

const viewTab = string(live.ViewTab)

// wantView checks which table a page's private view has. None is a hidden tab.
func (p *page) wantView(want string) {
	p.Helper()
	if board := p.read().boards[viewTab]; board.View != want || board.Hidden != (want == "") {
		p.Errorf("%s has %+v, want the view %q", p.viewer.User.ID, board, want)
	}
}

func (p *page) viewNotes() string { return strings.Join(p.read().boards[viewTab].Scene.Notes, "\n") }

func TestAPrivateViewIsSentToItsOwnerAlone(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		withPages(h)
		ann, bob, watcher := openPage(h, "ann"), openPage(h, "bob"), openPage(h, "cat")
		watcher.wantView("")
		if _, sent := watcher.boards["run"]; sent {
			h.Error("a run's slot was sent as one of the channel's")
		}
		bob.press(":0:solo blackjack")
		bob.bytes, watcher.bytes = nil, nil

		if reply := ann.try(":0:solo blackjack"); !reply.View {
			h.Errorf("the page was answered %+v", reply)
		}
		ann.wantView("s/blackjack")
		h.Stack("TS 9H TD 8C")
		ann.bet(viewTab, 0, "100")
		if you := ann.yous[viewTab]; !you.Awaited || you.Clock != nil || you.Unseen {
			h.Errorf("her hand came as %+v", you)
		}
		ann.move(viewTab, "Stand")
		if result := ann.results[0]; result.View != "s/blackjack" || !result.Scene.Solo || *ann.parts[0].Net != 100*games.Chip {
			h.Errorf("her result came as %+v", result)
		}
		h.Wait(time.Hour)
		if sent := slices.Concat(bob.read().bytes, watcher.read().bytes); len(sent) > 0 || len(h.Posts()) > 0 {
			h.Errorf("the others were sent %s, and the chat %q", sent, h.Posted(""))
		}
		h.Audit()
	})
}

func TestAPageIsNotShownAViewThatIsSomeoneElses(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	h.Do("ann /solo baccarat", "bob /solo baccarat")
	record := h.Record("player/bob")
	misdirected := strings.Replace(record, "own/s/bob/", "own/s/ann/", 1)
	if misdirected == record {
		t.Fatal("there is no view in", record)
	}
	h.Write("player/bob", misdirected)
	h.Restart()
	openPage(h, "bob").wantView("")
}

func TestAPageFollowsItsViewFromTheChatAndAcrossARestart(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann := openPage(h, "ann")
	h.Stack(bottest.BankerWins)
	h.Do("ann /solo baccarat banker 100", "ann /solo niuniu")
	ann.wantView("s/niuniu")
	h.Do("ann /solo baccarat")
	h.Restart()
	again := openPage(h, "ann")
	again.wantView("s/baccarat")
	if len(again.results) != 1 || len(again.yous[viewTab].Slips[0].Ready) != 1 {
		t.Errorf("she came back to %+v and %+v", again.results, again.yous[viewTab])
	}
	h.Do("admin /settings language=zh")
	if title := again.read().boards[viewTab].Title; title != "我的牌桌" {
		t.Errorf("the tab is called %q", title)
	}
	h.Do("ann /forget confirm")
	again.wantView("")
}

func TestAPageReadsAViewThatAnotherProcessHasChanged(t *testing.T) {
	url := redistest.Start(t).URL()
	here, there := bottest.New(t, bottest.OpenRedis(t, url)), bottest.New(t, bottest.OpenRedis(t, url))
	here.Options.Shared, there.Options.Shared = true, true
	ann := openPage(withPages(here), "ann")
	withPages(there)
	await := ann.listen()
	there.Stack("2S 9H 3D 8C 2H 2D")
	for at, line := range []string{"ann /solo blackjack 100", "ann /hit", "ann /hit"} {
		there.Do(line)
		await(line, func() bool {
			hands := ann.yous[viewTab].Hands
			return len(hands) == 1 && len(hands[0].Cards) == 2+at
		})
	}
}

func TestARunAndAChannelsTournamentPauseNothingOfEachOthers(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann := openPage(h, "ann")
	ann.press(":0:challenge")
	if you := ann.yous["blackjack"]; len(you.Slips) == 0 {
		t.Errorf("her run closed the group's table: %+v", you)
	}
	h.Do("bob /tournament start blackjack lobby=10", "bob /tournament join", "cat /tournament join")
	ann.press(":0:solo blackjack")
	if shared, own := ann.yous["blackjack"], ann.yous[viewTab]; len(shared.Slips) > 0 || len(own.Slips) == 0 {
		t.Errorf("the group's table is %+v, and her own %+v", shared, own)
	}
}

func TestARunsTabLastsFromItsEntryUntilItIsClearedAway(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	h.Do("admin /tournament start baccarat window=1h hands=1 buyin=0")
	ann, bob := openPage(h, "ann"), openPage(h, "bob")
	ann.press(":0:tournament play")
	h.Do("ann /tournament leave")
	ann.wantView("")
	// Her record names the same table as before, and so is not written again.
	ann.press(":0:tournament play")
	ann.wantView("1/run")

	bob.press(":0:tournament play")
	ann.read().bytes = nil
	h.Stack(bottest.BankerWins)
	bob.bet(viewTab, 0, "banker 100")
	// The end of his run changes the standings, and nothing else of hers.
	if sent := decode[live.Update](ann, ann.read().bytes); len(sent.Results) > 0 || len(sent.Tables) != 1 || sent.Tables[0].You.Slot != "tournament" {
		t.Errorf("his hand sent her %s", ann.bytes)
	}
	h.Wait(time.Second)
	ann.press(":0:tournament play")
	if notes := ann.viewNotes(); !strings.Contains(notes, "1,095") || strings.Contains(notes, "**") {
		t.Errorf("the stack to beat is not in %q", notes)
	}
	h.Wait(time.Hour)
	if notes := bob.viewNotes(); !strings.Contains(notes, "#1 of 2") || bob.boards[viewTab].Busy {
		t.Errorf("at the close he has %+v, with %q", bob.boards[viewTab], notes)
	}
	h.Wait(time.Hour)
	ann.wantView("")
	bob.wantView("")
}

func TestAFlatRunOffersOnlyToDeal(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann := openPage(h, "ann")
	ann.press(":0:challenge")
	you := ann.yous[viewTab]
	if len(you.Slips) > 0 || len(you.Actions) != 1 || you.Actions[0].Label != "Deal" {
		t.Fatalf("she was offered %+v", you)
	}
	h.Stack("AS 9H KD 8C")
	ann.press(you.Actions[0].Data)
	// The same button again would deal over a result that she has not seen.
	ann.press(you.Actions[0].Data)
	if len(ann.results) != 1 || len(ann.yous[viewTab].Moves) > 0 || len(ann.parts[0].Actions) > 0 {
		t.Errorf("two presses led to %+v and %+v", ann.parts, ann.yous[viewTab])
	}
}

func TestOnlyThoseWithNoSeatAreOfferedSolo(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	for n := range 8 {
		h.Do(fmt.Sprintf("p%d /deal 10", n))
	}
	for who, want := range map[string]bool{"p0": false, "p7": true, "watcher": true} {
		actions := openPage(h, who).yous["blackjack"].Actions
		if slices.ContainsFunc(actions, func(action live.Control) bool { return action.Label == "Play solo" }) != want {
			t.Errorf("%s was offered %+v", who, actions)
		}
	}
}

func TestEveryControlInAViewActsThereAndTakesNoMoreThanItShows(t *testing.T) {
	for _, opening := range []string{
		"solo blackjack", "solo baccarat", "solo niuniu", "challenge",
		"tournament start blackjack", "tournament start baccarat", "tournament start niuniu", "tournament start duplicate",
	} {
		t.Run(opening, func(t *testing.T) {
			t.Parallel()
			h := withPages(bottest.New(t, bottest.Bolt(t)))
			seed := uint64(len(opening)) + *firstSeed
			h.Shuffle(seed)
			h.Do("admin /settings baccarat.sides=on blackjack.sides=on")
			if strings.HasPrefix(opening, "tournament") {
				h.Do("admin /" + opening + " window=1h hands=4 buyin=0")
				opening = "tournament play"
			}
			random := rand.New(rand.NewPCG(seed, 27))
			for n := range 5 {
				p := openPage(h, fmt.Sprint("p", n))
				p.press(":0:" + opening)
				pressAtRandomInView(p, random)
				if len(p.results) == 0 || p.boards["blackjack"].Revision+p.boards["baccarat"].Revision+p.boards["niuniu"].Revision > 0 {
					t.Errorf("%d hands were played, and the boards are %+v", len(p.results), p.boards)
				}
			}
			h.Audit()
		})
	}
}

func pressAtRandomInView(p *page, random *rand.Rand) {
	view, _, _ := strings.Cut(p.boards[viewTab].View, "/")
	for range 20 {
		all := p.controls(random, viewTab)
		// Sharing a line and claiming chips work only once.
		all = slices.DeleteFunc(all, func(control offered) bool {
			return strings.HasSuffix(control.data, "share") || strings.HasSuffix(control.data, "daily")
		})
		if len(all) == 0 {
			return
		}
		chosen, before := all[random.IntN(len(all))], p.wallet.Balance
		for _, link := range p.boards[viewTab].Links {
			all = append(all, offered{data: link.Data})
		}
		if len(p.parts) > 0 {
			for _, action := range p.parts[len(p.parts)-1].Actions {
				all = append(all, offered{data: action.Data})
			}
		}
		for _, control := range all {
			if button, _ := parse.ReadButton(control.data); button.View != view {
				p.Errorf("%+v is not in the view", control)
			}
		}
		p.press(chosen.data)
		if taken := before - p.wallet.Balance; taken > chosen.most || view != "s" && taken != 0 {
			p.Errorf("%+v took %s from the wallet", chosen, taken)
		}
	}
}

// BenchmarkSoloBesideOpenPages plays one person's solo baccarat while others have the group's page open.
func BenchmarkSoloBesideOpenPages(b *testing.B) {
	for _, others := range []struct {
		pages   int
		inViews bool
	}{{0, false}, {1000, false}, {1000, true}} {
		b.Run(fmt.Sprintf("pages=%d/views=%t", others.pages, others.inViews), func(b *testing.B) {
			h := withPages(bottest.New(b, bottest.Redis(b)))
			for n := range others.pages {
				if other := openPage(h, fmt.Sprint("p", n)); others.inViews {
					other.press(":0:solo baccarat")
					other.bet(viewTab, 0, "banker 10")
				}
			}
			ann := openPage(h, "ann")
			h.Do("admin /grant @ann 1000000")
			ann.press(":0:solo baccarat")
			for b.Loop() {
				ann.bet(viewTab, 0, "banker 10")
				ann.bytes, ann.results, ann.parts = nil, nil, nil
			}
		})
	}
}
