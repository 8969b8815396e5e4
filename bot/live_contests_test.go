package bot_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/live"
	"croupier/bot/internal/output/scene"
	"croupier/internal/testkit/bottest"
)

// tournamentBlocks returns the JSON of that tab's blocks.
func (p *page) tournamentBlocks() string {
	blocks, _ := json.Marshal(p.read().boards["tournament"].Blocks)
	return string(blocks)
}

// tournamentAction returns the data of that tab's first action whose label begins with some words, or "".
func (p *page) tournamentAction(label string) string {
	actions := p.read().yous["tournament"].Actions
	if at := slices.IndexFunc(actions, func(a live.Control) bool { return strings.HasPrefix(a.Label, label) }); at >= 0 {
		return actions[at].Data
	}
	return ""
}

func TestTheTournamentTabFollowsAnOwnTimeTournament(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		withPages(h)
		ann, bob := openPage(h, "ann"), openPage(h, "bob")
		idle := bob.tournamentBlocks()
		h.Do("cat /tournament start blackjack window=1h hands=1 stack=1000 buyin=100")
		if drawn := bob.tournamentBlocks(); !strings.Contains(drawn, "Blackjack tournament") || bob.tournamentAction("Join") == "" {
			h.Fatalf("the tab has %s and %+v", drawn, bob.yous["tournament"])
		}
		ann.press(ann.tournamentAction("Join"))
		if ann.tournamentAction("Play tournament") == "" || ann.tournamentAction("Join") != "" {
			h.Errorf("an entrant has %+v", ann.yous["tournament"])
		}
		h.Stack("TS 9H TD 8C")
		ann.bet("view", 0, "500")
		ann.move("view", "Stand")
		for _, watcher := range []*page{bob, openPage(h, "dan")} {
			if drawn := watcher.tournamentBlocks(); !strings.Contains(drawn, `"ann"`) || !strings.Contains(drawn, "1,500") {
				h.Errorf("the standings are %s", drawn)
			}
		}
		if ann.tournamentAction("Play tournament") != "" {
			h.Error("a finished run can be played")
		}
		h.Wait(time.Hour)
		if drawn := bob.tournamentBlocks(); drawn != idle || bob.tournamentAction("Join") != "" {
			h.Errorf("after the close the tab has %s", drawn)
		}
	})
}

func TestFinalStandingsKeepTheTabUntilAnOwnTimeTournamentOpens(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann := openPage(h, "ann")
	h.Do("cat /tournament start niuniu window=1h", "ann /tournament start baccarat hands=1")
	h.Do("ann /tournament join", "bob /tournament join", "ann /tournament now")
	h.Wait(time.Second)
	h.Stack(bottest.BankerWins)
	h.Do("ann /baccarat player 100", "bob /baccarat banker 100")
	h.Wait(time.Minute)
	if board := ann.read().boards["tournament"]; board.Busy || !board.Between {
		t.Errorf("the final standings gave way to %s", ann.tournamentBlocks())
	}
	h.Wait(time.Hour)
	h.Do("cat /tournament start niuniu window=1h")
	if ann.read().boards["tournament"].Between {
		t.Error("old final standings hide an open tournament")
	}
}

func TestARunSaysItsStackOnceOnThePage(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann := openPage(h, "ann")
	h.Do("cat /tournament start blackjack window=1h stack=1000 buyin=0")
	ann.press(ann.tournamentAction("Join"))
	notes := strings.Join(ann.boards["view"].Scene.Notes, "\n")
	if strings.Contains(notes, "1,000") || !strings.Contains(notes, "Bet at least") || ann.yous["view"].Stack.Float() != 1000 {
		t.Errorf("the notes are %q", notes)
	}
}

func TestThePageGetsATournamentsCommitmentsButDrawsNone(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann := openPage(h, "ann")
	h.Do("ann /tournament start blackjack hands=2", "ann /tournament join", "bob /tournament join", "ann /tournament now")
	h.Stack("TS 8S 9H TD 8D 9C")
	h.Do("ann /deal 100", "bob /deal 100")
	h.Wait(5 * time.Second)
	board := ann.read().boards["tournament"]
	if len(board.Scene.Shuffles) != 1 || len(board.Shuffles.Secret) != 1 {
		t.Fatalf("the page has no commitment to check: %+v", board)
	}
	h.Do("ann /stand", "bob /stand")
	if len(ann.read().results) == 0 || strings.Contains(string(ann.bytes), "New shuffle") {
		t.Errorf("the page was sent %s", ann.bytes)
	}
	if len(h.Posted("New shuffle")) == 0 {
		t.Error("the chat was not given the commitment")
	}
}

func TestAConfirmationOnThePageHasATitleAndACancel(t *testing.T) {
	h := withPages(bottest.New(t, bottest.Bolt(t)))
	ann := openPage(h, "ann")
	h.Do("ann /daily")
	for _, each := range []struct{ line, title, back string }{
		{"forget", "Erase your data?", "Privacy"},
		{"break 1d", "Start your break?", "Take a break"},
	} {
		asked := ann.try(game.Link("", each.line).Data)
		title, cancel := decode[[]scene.PageBlock](ann, asked.Blocks)[0], asked.Buttons[0][1]
		if title.Kind != scene.Heading || title.Words != each.title || cancel.Label != "Cancel" {
			t.Errorf("%s has %+v and %+v", each.line, title, cancel)
		}
		if back := decode[[]scene.PageBlock](ann, ann.try(cancel.Data).Blocks)[0]; back.Words != each.back {
			t.Errorf("cancelling %s led to %+v", each.line, back)
		}
		if inChat := h.Say("ann", "/"+each.line); len(inChat.Buttons[0]) != 1 {
			t.Errorf("the chat has %+v", inChat.Buttons)
		}
	}
	h.Do("ann /deal 10")
	h.WantHeld(10)
}
