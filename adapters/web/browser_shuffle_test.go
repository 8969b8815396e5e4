package web_test

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/games/cards"
	"croupier/internal/testkit/bottest"
)

// openScripts opens an empty page that can import the live page's scripts.
func openScripts(t *testing.T) *tab {
	routes := http.NewServeMux()
	routes.Handle("/", http.FileServer(http.Dir("page")))
	routes.HandleFunc("/empty", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<!doctype html><body>")) })
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	return openTab(startChromium(t), t, server.URL+"/empty")
}

// compute returns what the body of an async function does. Its arguments are put in as by script.
func compute[T any](p *tab, body string, args ...any) T {
	p.Helper()
	p.until(`(window.computed = undefined, (async () => {`+body+`})()
		.then(value => ({value}), error => ({thrown: String(error.stack)}))
		.then(outcome => window.computed = outcome))`, args...)
	outcome := awaitValue[struct {
		Value  T
		Thrown string
	}](p, "window.computed")
	if outcome.Thrown != "" {
		p.Fatal(outcome.Thrown)
	}
	return outcome.Value
}

func TestBrowserChecksShuffles(t *testing.T) {
	page := openScripts(t)
	for name, test := range map[string]func(*tab){
		"its hash is Go's":             hashesAsGoDoes,
		"its shuffle is Go's":          shufflesAsGoDoes,
		"honest play and altered play": judgesPlay,
		"a player's own tables":        judgesOwnTables,
		"its memory is bounded":        forgetsOldShoes,
	} {
		t.Run(name, func(t *testing.T) { test(&tab{T: t, ctx: page.ctx}) })
	}
}

func hashesAsGoDoes(p *tab) {
	random := rand.NewChaCha8([32]byte{1})
	var messages, want []string
	for length := range 200 {
		message := make([]byte, length)
		_, _ = random.Read(message)
		sum := sha256.Sum256(message)
		messages, want = append(messages, hex.EncodeToString(message)), append(want, hex.EncodeToString(sum[:]))
	}
	if got := compute[[]string](p, `return %s.map((await import('./shuffle.js')).commitmentOf)`, messages); !slices.Equal(got, want) {
		p.Errorf("got %q\nwant %q", got, want)
	}
}

func shufflesAsGoDoes(p *tab) {
	random := rand.NewChaCha8([32]byte{2})
	salts := []string{"1", "lucky seven", "恭喜发财", strings.Repeat("🎲", 64), "a:b", strings.Repeat("x", 53)}
	proofs := make([]cards.Proof, 300)
	for at := range proofs {
		proofs[at] = cards.Proof{Decks: 1 + at%cards.MaxDecks, Salt: salts[at/cards.MaxDecks%len(salts)]}
		_, _ = random.Read(proofs[at].Seed[:])
	}
	got := compute[[]string](p, `const {orderOf} = await import('./shuffle.js');
		return %s.map(proof => btoa(String.fromCharCode(...orderOf(proof))))`, proofs)
	for at, proof := range proofs {
		if want := script("%s", proof.Order()); `"`+got[at]+`"` != want {
			p.Fatalf("%+v gives %s, want %s", proof, got[at], want)
		}
	}
	// A real stream skips a word too seldom to be met here. The first of these is the lowest that a bound of 52 skips.
	if drawn := compute[[]int](p, `const {below} = await import('./shuffle.js');
		return [below(52, [2**32 - 48, 7].values()), below(52, [2**32 - 49].values())]`); !slices.Equal(drawn, []int{7, 51}) {
		p.Errorf("the words at the limit give %v", drawn)
	}
}

// openDoor turns the live page on.
type openDoor struct{}

func (openDoor) Public(chat.Place) (string, bool) { return "https://page.test/", true }
func (openDoor) Personal(chat.Viewer) string      { return "" }

// evening is some play at one table, with all that ann's page was sent.
type evening struct {
	*bottest.House
	feed chat.Feed
	// Events are updates, and the blocks of each answer about fair play.
	Events []json.RawMessage
}

func newEvening(t *testing.T, seed uint64) *evening {
	e := &evening{House: bottest.New(t, bottest.Bolt(t))}
	e.Options.Door = openDoor{}
	e.Shuffle(seed)
	viewer := chat.Viewer{Place: bottest.Place, User: chat.User{ID: "ann", Name: "ann", Handle: "ann"}}
	err := e.Bot.Admit(t.Context(), chat.Admission{Viewer: viewer})
	if err == nil {
		e.feed, err = e.Bot.Watch(t.Context(), viewer)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(e.feed.Close)
	e.listen()
	return e
}

func (e *evening) listen() {
	update, err := e.feed.Take(nil)
	if err != nil {
		e.Fatal(err)
	}
	if len(update) > 0 {
		e.Events = append(e.Events, update)
	}
}

func onPage(request *chat.Request) { request.Event, request.Live = chat.Pressed, true }

// try sends each line for its person, whether or not the cards allow it. An empty one lets the clocks run out.
func (e *evening) try(lines ...string) {
	for _, line := range lines {
		if who, command, spoken := strings.Cut(line, " "); spoken {
			e.Say(who, command)
		} else {
			e.Wait(31 * time.Second)
		}
		e.listen()
	}
}

func (e *evening) press(data string) {
	e.Send("ann", data, onPage)
	e.listen()
}

type ownPart struct {
	Slot           string
	Moves, Actions []chat.Button
}

// ownPart returns what ann was last offered in her private view.
func (e *evening) ownPart() (latest ownPart) {
	for _, event := range e.Events {
		var update struct{ Tables []struct{ You ownPart } }
		if err := json.Unmarshal(event, &update); err != nil {
			e.Fatal(err)
		}
		for _, table := range update.Tables {
			if table.You.Slot == "view" {
				latest = table.You
			}
		}
	}
	return latest
}

// fairLink returns the data of the button that asks about the table in ann's private view.
func (e *evening) fairLink() string {
	return regexp.MustCompile(`[^"]*@[^"]*:fair \w+`).FindString(script("%s", e.Events))
}

func (e *evening) askIfFair(data string) {
	e.Events = append(e.Events, e.Send("ann", data, onPage).Blocks)
}

// replay gives a fresh witness some events, and returns the reason for each finished shuffle. Alter may change an update.
const replay = `
	const {judge} = await import('./judge.js');
	const replay = async (events, alter) => {
		localStorage.clear();
		const {witness, witnessPromises, shoesSeenAt} = await import('./witness.js?' + (window.copies = (window.copies ?? 0) + 1));
		const found = {};
		for (const event of structuredClone(events)) {
			if (!Array.isArray(event)) {
				witness(alter(event) ?? event);
				continue;
			}
			const {shuffles} = event.find(block => block.shuffles);
			witnessPromises(shuffles);
			for (const {number, reason, proof, placed} of judge(shuffles, shoesSeenAt(shuffles.table))) {
				if (proof) found[number] = {reason, rounds: placed.length};
			}
		}
		return Object.values(found);
	};
	// It gives the house's first card to another hand, and so changes no card of the round.
	const swap = ({results = []}) => results.forEach(({public: {scene}, you}) => {
		if (!scene.stage.endsWith('settled')) return;
		const [one, other] = [scene.house, ...[...scene.seats ?? [], you].map(seat => seat.hands)].flat().filter(hand => hand?.cards);
		if (!other) return;
		const [a, b] = [atob(one.cards), atob(other.cards)];
		const given = [...b].find(card => card !== a[0]);
		[one.cards, other.cards] = [btoa(given + a.slice(1)), btoa(b.replace(given, () => a[0]))];
	});
	let updates = 0;
	const missSome = update => ++updates > 1 && updates %% 3 === 0 ? {...update, results: []} : update;`

type finding struct {
	Reason string
	Rounds int
}

func judgesPlay(p *tab) {
	moves := []string{"ann /split", "bob /split", "bob /hit", "ann /double", "cy /hit", "ann /hit", "cy /hit", "ann /stand", "bob /stand", "cy /stand", ""}
	blackjack := append([]string{"ann /deal 100", "bob /deal 100", "cy /deal 100", "ann /dealnow", "", "ann /insurance no", "bob /insurance no", "cy /insurance no"}, moves...)
	tournament := func(terms string) []string {
		return []string{"admin /tournament start hands=8 lobby=30s " + terms, "ann /tournament join", "bob /tournament join", "cy /tournament join"}
	}
	// A tournament deals as soon as everyone has bet, and its entrants' clocks must not run out.
	hand := slices.DeleteFunc(slices.Clone(blackjack), func(line string) bool { return line == "" })
	hand = append(hand, "ann /stand", "bob /stand", "cy /stand", "ann /stand", "bob /stand")
	for seed, play := range []struct {
		name, table    string
		opening, round []string
		rounds         int
	}{
		{"blackjack", "blackjack", []string{"admin /settings blackjack.decks=2"}, blackjack, 16},
		{"no hole card", "blackjack", []string{"admin /settings blackjack.decks=1 blackjack.hole=none"}, blackjack, 12},
		{"shoes that run out", "blackjack", []string{"admin /settings blackjack.decks=1 blackjack.penetration=90"}, blackjack, 24},
		{"other rules", "blackjack", []string{"admin /settings blackjack.decks=1 blackjack.surrender=early blackjack.charlie=5"}, slices.Insert(slices.Clone(blackjack), 5, "cy /surrender"), 12},
		{"baccarat", "baccarat", nil, []string{"ann /baccarat banker 10", ""}, 90},
		{"niuniu", "niuniu", nil, []string{"ann /niuniu 100", "bob /niuniu 100", ""}, 6},
		{"grab", "niuniu", nil, []string{"ann /niuniu grab 10", "bob /niuniu grab 10", "", "", "", ""}, 6},
		{"computers", "niuniu", nil, []string{"ann /niuniu pot 100 computers=3", ""}, 4},
		{"crowd", "niuniu", nil, []string{"ann /niuniu north 10", ""}, 6},
		{"a tournament", "tournament", tournament("blackjack"), hand, 8},
		{"a niuniu tournament", "tournament", tournament("niuniu"), []string{"ann /niuniu 100", "bob /niuniu 100", "cy /niuniu 100"}, 8},
		{"duplicate", "tournament", tournament("blackjack format=duplicate"), hand, 8},
		{"an ignored duplicate", "tournament", tournament("blackjack format=duplicate"), []string{"", "", ""}, 3},
	} {
		e := newEvening(p.T, uint64(seed))
		for _, line := range play.opening {
			e.Do(line)
			e.listen()
		}
		e.try("")
		for range play.rounds {
			e.try(play.round...)
			e.askIfFair(":0:fair " + play.table)
		}
		// This ends any tournament that is still going.
		e.try(slices.Repeat([]string{""}, 10)...)
		e.askIfFair(":0:fair " + play.table)
		e.judge(p, play.name)
	}
}

// judgesOwnTables covers a solo table's first shuffle, and a challenge, whose one seed is secret until it closes.
func judgesOwnTables(p *tab) {
	solo := newEvening(p.T, 20)
	solo.press(":0:solo niuniu")
	solo.press(":0:solo niuniu 100")
	solo.askIfFair(solo.fairLink())
	solo.judge(p, "solo")

	run := newEvening(p.T, 21)
	run.press(":0:challenge")
	for range 40 {
		if you := run.ownPart(); len(you.Moves) > 0 {
			run.press(you.Moves[0].Data)
		} else if len(you.Actions) > 0 && you.Actions[0].Label == "Deal" {
			run.press(you.Actions[0].Data)
		}
	}
	if early := run.Send("ann", run.fairLink(), onPage).Blocks; !strings.Contains(string(early), `"next"`) || strings.Contains(string(early), `"seed"`) {
		p.Errorf("before the close the page is sent %s", early)
	}
	run.Wait(7*time.Hour + time.Minute)
	run.askIfFair(run.fairLink())
	run.judge(p, "a challenge")
}

// judge expects every finished shuffle to pass, and none to pass once two cards of each round have changed hands.
func (e *evening) judge(p *tab, name string) {
	got := compute[struct{ Honest, Patchy, Altered []finding }](p, replay+`const events = %s;
			return {honest: await replay(events, () => {}), patchy: await replay(events, missSome), altered: await replay(events, swap)}`, e.Events)
	p.Log(name, got)
	has := func(found []finding, reason string) bool {
		return slices.ContainsFunc(found, func(f finding) bool { return f.Reason == reason })
	}
	if len(got.Honest) == 0 || slices.ContainsFunc(got.Honest, func(f finding) bool { return f.Reason != "sound" }) {
		p.Errorf("%s, played honestly: %v", name, got.Honest)
	}
	if has(got.Patchy, "other-cards") {
		p.Errorf("%s, with some rounds missed: %v", name, got.Patchy)
	}
	if has(got.Altered, "sound") || !has(got.Altered, "other-cards") {
		p.Errorf("%s, with two cards swapped: %v", name, got.Altered)
	}
}

func forgetsOldShoes(p *tab) {
	got := compute[struct{ Tables, Shoes, Newest, Rewound int }](p, `localStorage.clear();
		const {witness, shoesSeenAt} = await import('./witness.js?bounded');
		const promise = (table, number, commitment) => witness({tables: [{public: {shuffles: {table, next: {number, commitment, salt: '1'}}}}]});
		for (let table = 0; table < 40; table++) {
			for (let number = 1; number <= 20; number++) promise('t' + table, number, 'c' + number);
		}
		const {tables} = JSON.parse(localStorage.getItem(localStorage.key(0)));
		const kept = {tables: tables.length, shoes: Math.max(...tables.map(t => t.shoes.length)), newest: shoesSeenAt('t39').at(-1).number};
		promise('t39', 1, 'afresh');
		return {...kept, rewound: shoesSeenAt('t39').length}`)
	if got.Tables != 20 || got.Shoes != 6 || got.Newest != 20 || got.Rewound != 1 {
		p.Errorf("it keeps %+v", got)
	}
}
