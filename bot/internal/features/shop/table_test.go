package shop_test

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"croupier/bot"
	"croupier/bot/chat"
	"croupier/bot/internal/output/picture"
	"croupier/internal/testkit/bottest"
	"croupier/store"
)

var gallery = flag.String("gallery", "", "a folder to save the pictures in, to be looked at")

const ribbon = 0xf3e2b3

// grounds are the colours by which a picture is known to show each item.
var grounds = map[string]uint32{
	"clover": 0x1c7a3c, "moon": 0x1b2a6b, "star": 0x7a1fa2, "crown": 0x17181c,
	"ocean": 0x08526b, "plum": 0x5e2585, "copper": 0x74380c, "onyx": 0x121318,
	"regular": ribbon, "owl": ribbon, "shark": ribbon, "legend": ribbon,
}

// area counts a picture's pixels of one colour.
func area(h *bottest.House, message chat.Message, rgb uint32) (pixels int) {
	h.Helper()
	drawn, err := png.Decode(bytes.NewReader(message.Picture))
	if err != nil {
		h.Fatalf("%q has no picture: %v", message.Text, err)
	}
	for y := range drawn.Bounds().Dy() {
		for x := range drawn.Bounds().Dx() {
			if drawn.At(x, y) == picture.Hex(rgb) {
				pixels++
			}
		}
	}
	return pixels
}

func wantShown(h *bottest.House, name string, message chat.Message, items ...string) {
	h.Helper()
	const leastSeen = 400
	for _, item := range items {
		if pixels := area(h, message, grounds[item]); pixels < leastSeen {
			h.Errorf("%s has %d pixels of %s", name, pixels, item)
		}
	}
	if *gallery != "" {
		if err := os.WriteFile(filepath.Join(*gallery, name+".png"), message.Picture, 0o600); err != nil {
			h.Fatal(err)
		}
	}
}

func pictured(t *testing.T) *bottest.House {
	h := bottest.New(t, bottest.Bolt(t))
	h.Holds.Tables = true
	h.Shuffle(1)
	return h
}

func latest(h *bottest.House) chat.Message {
	h.Wait(0)
	return h.LastPost().Message
}

var wearers = []string{"ann", "小明", "Bartholomew_the_Long", "dee"}

// dressEveryone has the wearers buy the whole shop between them, and returns its items.
func dressEveryone(h *bottest.House) (all []string) {
	h.Helper()
	for _, items := range shelves {
		for at, who := range wearers {
			outfit(h, who, items[at])
		}
		all = append(all, items...)
	}
	return all
}

func TestTheShopShowsItsGoodsInEveryLanguage(t *testing.T) {
	for _, language := range bot.Languages() {
		h := pictured(t)
		h.Do("admin /settings language=" + language)
		outfit(h, "ann", "clover", "moon", "plum", "owl")
		var all []string
		for shelf, items := range shelves {
			wantShown(h, language+"-"+shelf, h.Say("ann", "/shop "+shelf).Message, items...)
			all = append(all, items...)
		}
		wantShown(h, language+"-shop", h.Say("ann", "/shop").Message, all...)
	}
}

func TestEveryItemIsSeenAtEveryGame(t *testing.T) {
	for name, bet := range map[string]string{
		"blackjack": "/deal 100", "baccarat": "/baccarat banker 100", "niuniu": "/niuniu 100", "grab": "/niuniu 10 grab", "crowd": "/niuniu north 10",
	} {
		t.Run(name, func(t *testing.T) {
			h := pictured(t)
			all := dressEveryone(h)
			for _, who := range append([]string{"plain"}, wearers...) {
				h.Do(who + " " + bet)
			}
			wantShown(h, name+"-betting", latest(h), all...)
			h.Wait(11 * time.Second)
			wantShown(h, name+"-dealt", latest(h), all...)
			h.Wait(2 * time.Minute)
			wantShown(h, name+"-result", latest(h), all...)
			h.ExpectLast("ann «Regular»", "dee «Legend»")
		})
	}
}

func TestATournamentShowsWhatItsEntrantsWear(t *testing.T) {
	for format, bet := range map[string]string{"blackjack": "/deal 100", "duplicate": "/deal 100", "baccarat": "/baccarat banker 100"} {
		h := pictured(t)
		all := dressEveryone(h)
		h.Do("admin /tournament start " + format + " lobby=30s")
		for _, who := range wearers {
			h.Do(who + " /tournament join")
		}
		h.Wait(31 * time.Second)
		for _, who := range wearers {
			h.Do(who + " " + bet)
		}
		wantShown(h, "tournament-"+format, latest(h), all...)
	}
}

func TestAFullTableOfSplitsStillShowsEveryItem(t *testing.T) {
	h := pictured(t)
	all := dressEveryone(h)
	players := append([]string{"plain", "fay", "gus"}, wearers...)
	h.Stack(strings.Repeat("8S ", 7) + "TH " + strings.Repeat("8H ", 7) + "9H " + strings.Repeat("8D ", 40))
	for _, who := range players {
		h.Do(who + " /deal 100")
	}
	h.Wait(11 * time.Second)
	for splits := 1; splits <= 2; splits++ {
		for _, who := range players {
			h.Do(who + " /split")
		}
		wantShown(h, fmt.Sprint("splits-", splits), latest(h), all...)
	}
}

func TestACrowdsLateBettorIsSeenToo(t *testing.T) {
	h := pictured(t)
	outfit(h, "ann", "moon", "copper")
	for at := range 15 {
		h.Do(fmt.Sprint("guest", at, " /baccarat player 10"))
	}
	h.Do("ann /baccarat banker 100")
	wantShown(h, "late-bettor", latest(h), "moon", "copper")
}

func TestTheDealerDealsWithALonePlayersBackUntilItIsTakenOff(t *testing.T) {
	const holeCard = 8000
	h := pictured(t)
	outfit(h, "ann", "star", "ocean", "legend")
	h.Stack("2S 9H 3D 9C 2C")
	h.Do("ann /deal 100", "ann /dealnow")
	wantShown(h, "alone", latest(h), "ocean", "legend")
	if pixels := area(h, latest(h), grounds["star"]); pixels < holeCard {
		t.Errorf("the table has %d pixels of the back", pixels)
	}
	h.Do("ann /shop off", "ann /hit")
	for _, item := range []string{"star", "ocean", "legend"} {
		if pixels := area(h, latest(h), grounds[item]); pixels > 0 {
			t.Errorf("%d pixels of %s are left", pixels, item)
		}
	}
}

func TestWhatIsWornChangesNoCardOrResult(t *testing.T) {
	history := func(items ...string) (rounds []string) {
		h := bottest.New(t, bottest.Bolt(t))
		h.Shuffle(7)
		outfit(h, "ann", items...)
		for range 6 {
			h.Do("ann /niuniu 100")
			h.Wait(time.Minute)
		}
		for line := range strings.Lines(h.Say("ann", "/history").Text) {
			if strings.Contains(line, " vs ") || strings.Contains(line, "round ") {
				rounds = append(rounds, strings.TrimSpace(line))
			}
		}
		return rounds
	}
	if plain, dressed := history(), history("crown", "onyx", "legend"); len(plain) < 12 || fmt.Sprint(plain) != fmt.Sprint(dressed) {
		t.Errorf("%q became %q", plain, dressed)
	}
}

// counted is a real store that counts its reads.
type counted struct {
	store.Store
	loads int
}

func (c *counted) Load(ctx context.Context, community string, keys []string) (store.Snapshot, error) {
	c.loads++
	return c.Store.Load(ctx, community, keys)
}

func TestWhatIsWornCostsARoundNoReads(t *testing.T) {
	loads := func(dressed bool) int {
		data := &counted{Store: bottest.Bolt(t)}
		h := bottest.New(t, data)
		if dressed {
			dressEveryone(h)
		}
		h.Stack(strings.Repeat("2S ", 30))
		for _, who := range wearers {
			h.Do(who + " /deal 100")
		}
		h.Wait(11 * time.Second)
		// A new process remembers nobody's record.
		h.Restart()
		data.loads = 0
		for _, who := range wearers {
			h.Do(who+" /hit", who+" /stand")
			h.Wait(0)
		}
		return data.loads
	}
	if plain, dressed := loads(false), loads(true); dressed != plain {
		t.Errorf("%d reads became %d", plain, dressed)
	}
}
