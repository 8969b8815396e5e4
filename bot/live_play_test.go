package bot_test

import (
	"log/slog"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/text"
	"croupier/internal/testkit/bottest"
)

// anyPress returns the data of something that a page offers at one of its tables, or "".
func (p *page) anyPress(random *rand.Rand, slot string) string {
	you, board := p.read().yous[slot], p.boards[slot]
	switch {
	case len(you.Moves) > 0:
		return you.Moves[random.IntN(len(you.Moves))].Data
	case len(you.Slips) > 0 && random.IntN(4) > 0:
		offer := board.Offers[random.IntN(len(board.Offers))]
		words := []string{offer.Prefix}
		if len(offer.Spots) > 0 {
			words = append(words, string(offer.Spots[random.IntN(len(offer.Spots))].ID))
		}
		return strings.Join(append(words, game.TypeAmount(offer.Chips[0]), offer.Suffix), " ")
	case len(you.Actions) > 0:
		return you.Actions[random.IntN(len(you.Actions))].Data
	default:
		return ""
	}
}

// jump sets the clock wrong by anything from seconds to a year, either way.
func jump(h *bottest.House, random *rand.Rand) {
	lengths := []time.Duration{20 * time.Second, time.Hour, 365 * 24 * time.Hour}
	h.Clock.Jump(lengths[random.IntN(len(lengths))] * time.Duration(2*random.IntN(2)-1))
	h.Wait(0)
}

// TestRandomPlayOnPagesAndInTheChat holds each page that has followed every change to what a new one is sent. The
// clock jumps now and then, and every table must still end. One page is in English whatever the group's language.
func TestRandomPlayOnPagesAndInTheChat(t *testing.T) {
	t.Parallel()
	slots := []string{"blackjack", "baccarat", "niuniu", "tournament", viewTab}
	views := []string{"solo blackjack", "solo baccarat", "solo niuniu", "challenge"}
	typed := []string{"/deal 20", "/stand", "/baccarat tie 10", "/niuniu 10 grab", "/grab 1", "/leave", "/tournament join", "/table"}
	typed = append(typed, "/niuniu 10 grab computers=2", "/niuniu 10 pot computers=5", "/tournament start computers=3 hands=2")
	for seed := range uint64(2) {
		var log strings.Builder
		h := bottest.New(t, bottest.Bolt(t))
		h.Options.Log = slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelError}))
		h.Shuffle(seed)
		foundIn(withPages(h), []string{"en", "zh"}[seed])
		h.Do("admin /settings baccarat.sides=on hints=off")
		random, played := rand.New(rand.NewPCG(seed, 16)), 0
		pages := []*page{openPageIn(h, "ann", "en"), openPageIn(h, "bob", "zh-TW"), openPage(h, "cat")}
		for range 700 {
			p, slot := pages[random.IntN(len(pages))], slots[random.IntN(len(slots))]
			switch roll := random.IntN(20); {
			case roll == 0 && seed%2 == 0:
				h.Say("dan", typed[random.IntN(len(typed))])
			case roll == 1 && random.IntN(4) == 0:
				jump(h, random)
			case roll == 2:
				p.try(":0:" + views[random.IntN(len(views))])
			case roll < 5:
				h.Wait(time.Duration(1+random.IntN(8)) * time.Second)
			case roll < 9:
				p.look(slot)
			default:
				if data := p.anyPress(random, slot); data != "" && strings.Contains(p.try(data).Text, "Example:") {
					t.Fatalf("the page offered %q, which cannot be read", data)
				}
			}
			played = len(p.read().results)
			fresh := openPageAs(h, p.viewer)
			fresh.feed.Close()
			for _, slot := range slots {
				kept, now := p.yous[slot], fresh.yous[slot]
				// A page is not told that a clock has started, if that is the clock that it shows.
				unasked := now.Unseen && !kept.Unseen
				wrongClock := !now.Unseen && now.Clock != nil && (kept.Clock == nil || now.Clock.Ends-kept.Clock.Ends > 1000)
				sameControls := reflect.DeepEqual([]any{kept.Moves, kept.Actions, kept.Slips, kept.NoBet}, []any{now.Moves, now.Actions, now.Slips, now.NoBet})
				sameBoard := p.boards[slot].Revision == fresh.boards[slot].Revision && p.boards[slot].View == fresh.boards[slot].View
				if !sameBoard || !sameControls || unasked || wrongClock || p.wallet != fresh.wallet {
					t.Fatalf("seed %d: a page has fallen behind at %s:\n%+v\n%+v", seed, slot, kept, now)
				}
			}
			if p.viewer.Locale == "en" && text.Unspaced(string(p.bytes)) {
				t.Fatalf("seed %d: an English page was sent Chinese: %s", seed, p.bytes)
			}
			p.bytes = nil
		}
		h.Clock.Jump(-400 * 24 * time.Hour)
		// A solo hand, or a tournament in its entrants' own time, holds its chips for a day.
		h.Wait(26 * time.Hour)
		if _, held := h.Audit(); held != 0 || played < 20 || log.Len() > 0 {
			t.Errorf("seed %d: %d results, %s left on the tables, and this log:\n%s", seed, played, held, &log)
		}
	}
}
