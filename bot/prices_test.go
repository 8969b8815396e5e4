package bot_test

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"croupier/bot"
	"croupier/bot/chat"
	"croupier/bot/internal/features/live"
	"croupier/games"
	"croupier/internal/testkit/bottest"
	"croupier/store"
)

var firstSeed = flag.Uint64("seed", 0, "shift the seeds of the random-play tests by this `number`")

// trialStore keeps a commit to itself, so that every control can be pressed from the same state.
type trialStore struct {
	store.Store
	written map[string][]byte
}

func (s *trialStore) Commit(ctx context.Context, change store.Change) error {
	// The bot remembers its last trial as if that had been kept.
	if kept, err := s.Load(ctx, change.Community, nil); err != nil || kept.Version != change.Version {
		return store.ErrConflict
	}
	for _, record := range change.Records {
		s.written[record.Key] = record.Value
	}
	return nil
}

// holdings is where one player's chips are, as the store has them.
type holdings struct {
	Balance, Staked games.Chips
	Pledged         int
	LastWagers      map[string][]games.Wager `json:"last_wagers"`
	// rounds changes when a round of theirs is settled. sealed is what their stack has at stake.
	rounds string
	played int
	sealed games.Chips
}

func readHoldings(t testing.TB, who string, record func(key string) string) (held holdings) {
	var table struct {
		Tournament struct {
			Played   int
			Entrants []struct {
				Player        string
				Stack, Before games.Chips
			}
		} `json:"play"`
	}
	for key, into := range map[string]any{"player/" + who: &held, "table/main//tournament": &table} {
		if stored := record(key); stored != "" {
			if err := json.Unmarshal([]byte(stored[1:]), into); err != nil {
				t.Fatal(err)
			}
		}
	}
	held.rounds, held.played = record("history/"+who), table.Tournament.Played
	for _, entrant := range table.Tournament.Entrants {
		if entrant.Player == who {
			held.sealed = entrant.Before - entrant.Stack
		}
	}
	return held
}

// offered is a control, and what a player reads on it that a press takes.
type offered struct {
	label, data string
	least, most games.Chips
	// share is set for Half and All in, which name no figure.
	share bool
}

var (
	figure      = `([\d,]+(?:\.\d+)?)`
	heldOnLabel = regexp.MustCompile(`holds ` + figure)
	upToOnLabel = regexp.MustCompile(`up to ` + figure)
	rangeOnEnd  = regexp.MustCompile(`(?:^| )\+?` + figure + `–` + figure)
	amountsOn   = regexp.MustCompile(`(?:Bet|Again|Min|Banker|Player|Tie|[pP]airs?|21\+3|Lucky 6|Dragon 7|Panda 8|·) \+?` + figure + `(?:,|$| more| ·)`)
)

func chipsIn(written string) games.Chips {
	value, _ := strconv.ParseFloat(strings.ReplaceAll(written, ",", ""), 64)
	return games.Chips(value*100 + 0.5)
}

// readPrice reads a label as a player would, without the button's data.
func readPrice(label, data string) offered {
	read := offered{label: label, data: data, share: strings.HasSuffix(label, "Half") || strings.HasSuffix(label, "All in")}
	held, upTo, span := heldOnLabel.FindStringSubmatch(label), upToOnLabel.FindStringSubmatch(label), rangeOnEnd.FindStringSubmatch(label)
	switch {
	case upTo != nil:
		read.most = chipsIn(upTo[1])
	case span != nil && held != nil:
		read.most = chipsIn(held[1])
		read.least = read.most * chipsIn(span[1]) / chipsIn(span[2])
	case span != nil:
		read.least, read.most = chipsIn(span[1]), chipsIn(span[2])
	case held != nil:
		read.least, read.most = chipsIn(held[1]), chipsIn(held[1])
	default:
		for _, amount := range amountsOn.FindAllStringSubmatch(label, -1) {
			read.most += chipsIn(amount[1])
		}
		read.least = read.most
	}
	return read
}

// drafts returns some bets that fit a slip, from the smallest to the largest, as the page would send them.
func drafts(random *rand.Rand, offer live.Offer, slip live.Slip) (all []offered) {
	spots := offer.Spots
	if len(spots) == 0 {
		spots = []live.Target{{}}
	}
	add := func(wagers ...games.Wager) {
		words, total := []string{offer.Prefix}, games.Entry{Wagers: wagers}.Total()
		for _, wager := range wagers {
			words = append(words, string(wager.Spot), fmt.Sprint(slip.Sign, int64(wager.Amount/games.Chip)))
		}
		held := total * games.Chips(offer.Cover)
		data := fmt.Sprint(strings.Join(strings.Fields(strings.Join(append(words, offer.Suffix), " ")), " "), "|", int64(held/games.Chip))
		if total > 0 && total <= slip.Funds {
			all = append(all, offered{label: slip.Label, data: data, least: held, most: held})
		}
	}
	add(slip.Ready...)
	first, second := random.IntN(len(spots)), random.IntN(len(spots))
	if first, second = min(first, second), max(first, second); slip.NeedsMain {
		first = 0
	}
	if room := slip.Rooms[first]; room.Least <= room.Most {
		least := games.Wager{Spot: spots[first].ID, Amount: room.Least}
		add(least)
		add(games.Wager{Spot: least.Spot, Amount: room.Most})
		if other := slip.Rooms[second]; second != first && other.Least <= other.Most && spots[second].Opposes != least.Spot {
			add(least, games.Wager{Spot: spots[second].ID, Amount: other.Least})
		}
	}
	return all
}

// controls returns everything that is enabled on a page at one table.
func (p *page) controls(random *rand.Rand, slot string) (all []offered) {
	you := p.read().yous[slot]
	for _, control := range slices.Concat(you.Moves, you.Actions) {
		if control.Off && control.Note == "" {
			p.Errorf("%q is off, and does not say why", control.Label)
		}
		if !control.Off {
			all = append(all, readPrice(strings.TrimSuffix(control.Label+" · "+control.Note, " · "), control.Data))
		}
	}
	for at, slip := range you.Slips {
		all = append(all, drafts(random, p.boards[slot].Offers[at], slip)...)
	}
	return all
}

// counter presses controls in one community, on trial and for real.
type counter struct {
	*bottest.House
	private bool
	trials  *trialStore
	twin    *bot.Bot
	// staked counts the presses that moved chips by an exact figure.
	staked int
}

func (c *counter) press(on *bot.Bot, who, data string, onPage bool) chat.Reply {
	request, replies := c.Request(who, data)
	request.Event, request.Live, request.Private = chat.Pressed, onPage, c.private
	on.Handle(c.Context(), request)
	return bottest.Final(replies)
}

// try presses a control on trial, and holds the wallet to what it showed. It returns any refusal.
func (c *counter) try(who string, control offered, onPage bool) (refusal string) {
	clear(c.trials.written)
	before := readHoldings(c, who, c.Record)
	reply := c.press(c.twin, who, control.data, onPage)
	after := readHoldings(c, who, func(key string) string {
		if value, written := c.trials.written[key]; written {
			return string(value)
		}
		return c.Record(key)
	})
	slot, command, _ := strings.Cut(control.data, ":")
	taken := before.Balance - after.Balance + after.sealed - before.sealed
	isBet := regexp.MustCompile(`^\d+:(deal|baccarat|niuniu|again) `).MatchString(command)
	// A bet that is not added takes the place of the one before, and so stakes its own figure.
	replaces := isBet && !strings.Contains(command, "+") && before.Staked+before.sealed > 0
	switch settled := before.rounds != after.rounds || before.played != after.played; {
	case reply.Kind.Failed() && taken != 0:
		c.Errorf("%+v was refused, and took %s", control, taken)
	case reply.Kind.Failed():
		return reply.Text
	case control.share:
	case settled && isBet && slot != "tournament":
		if staked := (games.Entry{Wagers: after.LastWagers[slot]}).Total(); control.most%staked != 0 || taken > control.most {
			c.Errorf("%s: %+v staked %s and lost %s", who, control, staked, taken)
		}
	case settled, taken < 0 && control.most == 0:
		// What is paid out or handed back is no part of the price.
	case isBet && onPage && slot == "tournament" && after.sealed != control.most:
		c.Errorf("%s: %+v left %s at stake", who, control, after.sealed)
	case taken > control.most, taken < control.least && !replaces && !strings.HasPrefix(control.label, "Min") && !strings.Contains(reply.Text, "queue"):
		c.Errorf("%s: %+v took %s: %s", who, control, taken, reply.Text)
	case taken > 0 && control.least == control.most:
		c.staked++
	}
	return ""
}

func buttonsOf(post chat.Post) (all []offered) {
	for _, button := range slices.Concat(post.Buttons...) {
		all = append(all, readPrice(button.Label, button.Data))
	}
	return all
}

func isPriced(control offered) bool { return control.most > 0 }

// ownReasons are those for which a button that a whole group shares may refuse one of them.
var ownReasons = regexp.MustCompile(`You need|you need|That takes|no seat|nothing to decide|not allowed now|not been dealt|no bet waiting|` +
	`cards are dealt|Others have bet|Bets here are|needs a main bet|already joined|not in|How much|Which spot|tournament|` +
	`until the bidding|cannot make that move|no cards|not away|no hand|no turn`)

// tryChat tries the buttons of the latest post, and some of an older one, which may have been drawn under other terms.
func (c *counter) tryChat(random *rand.Rand, who string) []offered {
	posts := c.Posts()
	for _, control := range buttonsOf(posts[max(0, len(posts)-2-random.IntN(4))]) {
		if isPriced(control) {
			c.try(who, control, false)
		}
	}
	latest := buttonsOf(posts[len(posts)-1])
	for _, control := range latest {
		if refusal := c.try(who, control, false); refusal != "" && isPriced(control) && (c.private || !ownReasons.MatchString(refusal)) {
			c.Errorf("%s: %+v was refused: %s", who, control, refusal)
		}
	}
	own := readHoldings(c, who, c.Record)
	if c.private && own.Staked == 0 && own.Balance >= 100*games.Chip && !slices.ContainsFunc(latest, isPriced) {
		c.Errorf("with %s there is no way to bet: %+v", own.Balance, latest)
	}
	return latest
}

func (c *counter) tryPage(random *rand.Rand, p *page, slot string) []offered {
	who, all := p.viewer.User.ID, p.controls(random, slot)
	for _, control := range all {
		if refusal := c.try(who, control, true); refusal != "" {
			c.Errorf("%s: %+v was enabled, and refused: %s", who, control, refusal)
		}
	}
	you, own := p.yous[slot], readHoldings(c, who, c.Record)
	asksForBet := you.Awaited && len(you.Moves) == 0
	isFree := slot != "tournament" && own.Staked == 0 && !strings.Contains(you.NoBet, "tournament") && you.Queued == 0
	mustMatch := slices.ContainsFunc(you.Actions, func(action live.Control) bool { return action.Off })
	if (asksForBet || isFree && own.Balance >= 100*games.Chip && !mustMatch) && !slices.ContainsFunc(all, isPriced) {
		c.Errorf("%s has no way to bet with %+v: %+v", who, own, you)
	}
	return all
}

func TestEveryControlTakesJustWhatItShows(t *testing.T) {
	tournament := func(terms string) []string {
		return []string{"tournament", "/tournament start lobby=10 hands=4 stack=100 " + terms}
	}
	for name, game := range map[string][]string{
		"blackjack": {"blackjack", "/table blackjack"}, "private blackjack": {"blackjack", "/table blackjack"},
		"baccarat": {"baccarat", "/table baccarat"}, "private baccarat": {"baccarat", "/table baccarat"},
		"niuniu": {"niuniu", "/table niuniu"}, "private niuniu": {"niuniu", "/table niuniu"},
		"grab": {"niuniu", "/niuniu 100 grab"}, "pot": {"niuniu", "/niuniu 50 pot"}, "private crowd": {"niuniu", "/niuniu north 10"},
		"blackjack points": tournament("blackjack"), "blackjack knockout": tournament("blackjack format=knockout"),
		"blackjack duplicate": tournament("blackjack format=duplicate"),
		"baccarat points":     tournament("baccarat"), "baccarat knockout": tournament("baccarat format=knockout"),
		"niuniu points": tournament("niuniu"), "niuniu knockout": tournament("niuniu format=knockout"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			pressEverything(t, uint64(len(name))+*firstSeed, strings.HasPrefix(name, "private"), game[0], game[1])
		})
	}
}

func pressEverything(t *testing.T, seed uint64, private bool, slot, opening string) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Holds.Pictures = false
	h.Shuffle(seed)
	withPages(h).Do("admin /settings baccarat.sides=on blackjack.sides=on hints=off")
	c := &counter{House: h, private: private, trials: &trialStore{Store: h.Options.Store, written: map[string][]byte{}}}
	options := h.Options
	options.Store, options.Cards.NewSeed = c.trials, nil
	c.twin = bot.New(options)

	var pages []*page
	for _, who := range []string{"ann", "bob", "cat"} {
		viewer := viewerOf(who)
		if viewer.Private = private; !private || who == "ann" {
			pages = append(pages, openPageAs(h, viewer))
		}
	}
	random := rand.New(rand.NewPCG(seed, 24))
	for step := 0; step < 120 && !t.Failed(); step++ {
		p := pages[random.IntN(len(pages))]
		who := p.viewer.User.ID
		if step%8 == 0 {
			// Wallets of every size meet the limits, from a few chips to plenty.
			h.Say("admin", fmt.Sprintf("/take @%s all", who))
			h.Say("admin", fmt.Sprintf("/grant @%s %d", who, []int{7, 130, 640, 2600, 30_000}[random.IntN(5)]))
			h.Send(who, opening, func(r *chat.Request) { r.Private = private })
		}
		// The chat is shown a table only while someone plays there.
		h.Send(who, "/table "+strings.TrimPrefix(slot, "tournament"), func(r *chat.Request) { r.Private = private })
		h.Wait(0)
		onPage := random.IntN(2) == 0
		inChat, shown := c.tryChat(random, who), c.tryPage(random, p, slot)
		if slot == "tournament" {
			c.tryPage(random, p, []string{"blackjack", "baccarat", "niuniu"}[step%3])
		}
		if !onPage {
			shown = inChat
		}
		shown = slices.DeleteFunc(shown, func(control offered) bool {
			return !strings.HasPrefix(control.data, slot) || strings.HasSuffix(control.data, "leave") || strings.HasSuffix(control.data, "cancel")
		})
		if len(shown) > 0 {
			c.press(h.Bot, who, shown[random.IntN(len(shown))].data, onPage)
		}
		if private && !onPage {
			h.Wait(0)
			c.tryChat(random, who)
		}
		h.Wait(time.Duration(random.IntN(4)) * time.Second)
	}
	if !private && c.staked < 50 {
		t.Errorf("only %d presses staked anything", c.staked)
	}
	h.Audit()
}
