package bot_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/modules"
	"croupier/internal/testkit/bottest"
)

// entryPoints are the lines that the page's places send, beside those in its words.
var entryPoints = []string{"solo menu"}

// shownAnyway are the commands that need no button, with what the page has in their place.
var shownAnyway = map[string]string{
	"balance": "the balance is always in view",
	"table":   "each table is a tab",
	"mine":    "the viewer's own bet and result are on the felt",
	"cards":   "the viewer's own cards are on the felt",
	"again":   "the dock repeats the last bet",
	"help":    "it lists what to type",
	"start":   "it greets a chat",
	"recap":   "it tells of a post in the chat",
	"cashier": "it answers a typed request to buy chips",

	"tournament.cards": "the viewer's own cards are on the felt",
	"tournament.me":    "the viewer's own place and stack are on the felt",
}

// leadUps bring up the buttons that the scripts of their commands do not.
var leadUps = []script{
	{"cards TS 9H 6D 9C", "/deal 10", "/dealnow", "/stand", "/hint"},
	{"/baccarat banker 10", "/dealnow", "/roads"},
	{"/tournament start baccarat hands=1", "/tournament join", "rival /tournament join", "wait 1m", "/baccarat banker 50", "rival /baccarat player 100", "wait 1m", "/tournament rematch"},
}

var buttonData = regexp.MustCompile(`"(?:data|prefix)":("[^"]+")`)

// explorer presses whatever the page offers, and notes the commands that it comes upon.
type explorer struct {
	*page
	reached map[string]bool
	pressed map[string]bool
}

// explore follows the buttons in some JSON, so many presses deep. It stakes nothing, makes no move and submits no form.
func (e *explorer) explore(offered []byte, depth int) {
	for _, match := range buttonData.FindAllSubmatch(offered, -1) {
		data := decode[string](e.page, match[1])
		path := modules.Get().Commands.Match(&chat.Request{Event: chat.Pressed, Live: true, Text: data}).Name()
		entry := commandAt(path)
		if entry == nil {
			e.Errorf("the button %q runs no command", data)
			continue
		}
		e.reached[entry.Path] = true
		if depth == 0 || e.pressed[data] || entry.Play != 0 || entry.Where.HasShell() || strings.Contains(data, "|") {
			continue
		}
		e.pressed[data] = true
		reply := e.try(data)
		buttons, _ := json.Marshal(reply.Buttons)
		if strings.Contains(string(reply.Blocks), `"kind":"form"`) {
			e.explore(reply.Blocks, 0)
		} else {
			e.explore(slices.Concat(reply.Blocks, buttons), depth-1)
		}
	}
}

func everyCommand() (all []*command.Entry) {
	for _, entry := range modules.Get().Commands.Entries {
		all = append(append(all, entry), entry.Subs...)
	}
	return all
}

// commandAt returns the command that runs for a path, which for a parent is its default.
func commandAt(path string) (found *command.Entry) {
	for _, entry := range everyCommand() {
		if entry.Path == path || entry.Parent == path && entry.Default {
			found = entry
		}
	}
	return found
}

func newExplorer(t *testing.T, reached map[string]bool) *explorer {
	h := bottest.New(t, bottest.Bolt(t))
	h.Options.Unlimited = true
	h.Holds.Pictures = false
	h.Shuffle(1)
	withPages(h).Do("bob /balance", "admin /balance")
	return &explorer{page: openPage(h, "admin"), reached: reached, pressed: map[string]bool{}}
}

// leadUp plays all of a script but its command.
func (e *explorer) leadUp(steps script) {
	for _, step := range steps[:len(steps)-1] {
		switch verb, rest, _ := strings.Cut(step, " "); verb {
		case "cards":
			e.Stack(rest)
		case "wait":
			length, _ := time.ParseDuration(rest)
			e.Wait(length)
		case "rival":
			e.Do("bob " + rest)
		default:
			e.Do("admin " + step)
		}
		e.Wait(0)
		e.read()
	}
}

func TestEveryPlayersCommandCanBeReachedOnThePage(t *testing.T) {
	t.Parallel()
	const deepest = 3
	reached := map[string]bool{}
	first := newExplorer(t, reached)
	var places []chat.Button
	for _, line := range entryPoints {
		places = append(places, chat.Button{Data: ":0:" + line})
	}
	links, _ := json.Marshal(places)
	links = append(links, first.Bot.PageWords("en")...)
	first.explore(slices.Concat(links, first.bytes), deepest)

	tryAfter := func(steps script) {
		later := newExplorer(t, reached)
		later.leadUp(steps)
		later.explore(slices.Concat(links, later.bytes), 1)
	}
	for _, steps := range leadUps {
		tryAfter(steps)
	}
	wanted := slices.DeleteFunc(everyCommand(), func(entry *command.Entry) bool {
		return entry.New == nil || entry.Who == command.Admin || entry.Where == command.ChatOnly || shownAnyway[entry.Path] != ""
	})
	for _, entry := range wanted {
		for _, steps := range scripts[entry.Line()] {
			if !reached[entry.Path] {
				tryAfter(steps)
			}
		}
	}
	for _, entry := range wanted {
		if !reached[entry.Path] {
			t.Errorf("no button or form on the page runs /%s", entry.Line())
		}
	}
}
