package recap_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/badges"
	"croupier/bot/internal/features/recap"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/module"
	"croupier/bot/internal/modules"
	"croupier/games/cards"
	"croupier/internal/markup"
	"croupier/internal/testkit/bottest"
)

var gallery = flag.String("gallery", "", "a folder to save the pictures in, to be looked at")

const day = 24 * time.Hour

// The recap is made deaf to the badges and rare hands that play brings, and hears only of those that a test fires. The
// tests then hold whichever badges there are.
func TestMain(m *testing.M) {
	for at, listed := range modules.All {
		if listed.Words == recap.Module.Words {
			modules.All[at].Hooks = slices.DeleteFunc(slices.Clone(listed.Hooks), func(hook state.Hook) bool {
				return hears[badges.Earned](hook) || hears[badges.RareHand](hook)
			})
		}
	}
	modules.All = append(modules.All, module.Module{Commands: []command.Spec{
		{Name: "hold", Who: command.WalletHolder, New: command.New[hold]},
		{Name: "earn", Who: command.WalletHolder, New: command.Plain(earn)},
	}})
	m.Run()
}

func hears[Event any](hook state.Hook) bool {
	return reflect.TypeOf(hook) == reflect.TypeOf(state.On(func(*state.Tx, Event) {}))
}

// fire runs the recap's hooks, as its module declares them.
func fire[Event any](tx *state.Tx, event Event) {
	usual, hearing := tx.Schema, *tx.Schema
	hearing.Hooks = recap.Module.Hooks
	tx.Schema = &hearing
	state.Fire(tx, event)
	tx.Schema = usual
}

// hold gives its asker a hand that comes once in so many deals.
type hold struct{ oneIn int }

func (h *hold) Args(command.Env) arg.List {
	return arg.List{arg.Int("odds", &h.oneIn, 1, 1_000_000_000).At(arg.Next)}
}

func (h *hold) Run(c *command.Call) (command.Outcome, error) {
	held, err := cards.Parse("7S 7H 7D 7C KS")
	fire(c.Tx, badges.RareHand{Player: c.Player, Game: "niuniu", Title: "hand.bomb", Cards: held, OneIn: int64(h.oneIn)})
	return c.Answer("held"), err
}

func earn(c *command.Call) (command.Outcome, error) {
	fire(c.Tx, badges.Earned{Player: c.Player, Title: "bests.run", Mark: "🔥"})
	return c.Answer("earned"), nil
}

// scheduled starts on a Monday at noon, with some settings.
func scheduled(h *bottest.House, settings string) *bottest.House {
	h.Holds.Tables = true
	h.Wait(19 * time.Hour)
	h.Do("admin /settings " + settings)
	return h
}

func daily(t *testing.T) *bottest.House {
	return scheduled(bottest.New(t, bottest.Bolt(t)), "leaderboard=daily")
}

func lose(h *bottest.House, who string, chips int) {
	h.Helper()
	h.Stack(bottest.BankerWins)
	h.Do(fmt.Sprint(who, " /baccarat player ", chips))
	h.Wait(11 * time.Second)
}

func win(h *bottest.House, who string, chips, rounds int) {
	h.Helper()
	for range rounds {
		h.Stack("9S 2H KD 3C")
		h.Do(fmt.Sprint(who, " /baccarat player ", chips))
		h.Wait(11 * time.Second)
	}
}

// standOn plays so many hands of blackjack, each of one decision.
func standOn(h *bottest.House, who, dealt string, hands int) {
	h.Helper()
	for range hands {
		h.Stack(dealt)
		h.Do(who + " /deal 10")
		h.Wait(11 * time.Second)
		h.Do(who + " /stand")
		h.Wait(time.Second)
	}
}

func duel(h *bottest.House, winner, loser string, stake int) {
	h.Helper()
	h.Do(loser+" /balance", fmt.Sprint(winner, " /duel @", loser, " ", stake, " baccarat"), loser+" /duel accept")
	for _, bet := range []string{winner + " /duel play player 300", loser + " /duel play player 200"} {
		for range 5 {
			h.Stack("9S 2H KD 3C")
			h.Do(bet)
		}
	}
	h.Wait(time.Second)
}

func recaps(h *bottest.House) (posts []chat.Post) {
	for _, post := range h.Posts() {
		if strings.HasPrefix(post.Text, "📰") {
			post.Text = markup.Strip(post.Text)
			posts = append(posts, post)
		}
	}
	return posts
}

// next waits a while, and returns the one recap that comes meanwhile.
func next(h *bottest.House, wait time.Duration) chat.Post {
	h.Helper()
	before := len(recaps(h))
	h.Wait(wait)
	posted := recaps(h)[before:]
	if len(posted) != 1 {
		h.Fatalf("there are %d recaps, and the last post is\n%s", len(posted), h.LastPost().Text)
	}
	return posted[0]
}

func wantText(h *bottest.House, got, want string) {
	h.Helper()
	if got != strings.TrimSpace(want) {
		h.Errorf("got\n%s\nwant%s", got, want)
	}
}

// expect checks a text for some parts. One that starts with "!" must be missing.
func expect(h *bottest.House, got string, parts ...string) {
	h.Helper()
	for _, part := range parts {
		if wanted, missing := strings.CutPrefix(part, "!"); strings.Contains(got, wanted) == missing {
			h.Errorf("%q does not hold of\n%s", part, got)
		}
	}
}

func wantPicture(h *bottest.House, name string, message chat.Message) {
	h.Helper()
	if message.Picture == nil {
		h.Errorf("there is no picture with\n%s", message.Text)
	}
	if *gallery != "" {
		h.Log(message.Text)
		if err := os.WriteFile(filepath.Join(*gallery, name+".png"), message.Picture, 0o600); err != nil {
			h.Fatal(err)
		}
	}
}
