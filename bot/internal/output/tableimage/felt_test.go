package tableimage_test

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot"
	"croupier/bot/chat"
	"croupier/bot/internal/modules"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/output/tableimage"
	"croupier/games"
	"croupier/games/cards"
	"croupier/internal/markup"
	"croupier/internal/testkit/bottest"
)

var gallery = flag.String("gallery", "", "a folder to save every picture in, to be looked at")

var names = []string{"alice", "小明", "Bogdan", "Nguyễn_Thị_Minh_Khai", "שלום", "𝓓𝓪𝓿𝓮🔥", "Алёна", "김민준", "さくら"}

func player(at int) string {
	if at < len(names) {
		return names[at]
	}
	return fmt.Sprint("player", at+1)
}

// evening is a chat whose pictures are checked, and saved under names.
type evening struct {
	*bottest.House
	language string
}

func newEvening(t *testing.T, language string) evening {
	h := bottest.New(t, bottest.Bolt(t))
	h.Holds.Tables = true
	var seed cards.Seed
	h.Options.Cards.NewSeed = func() cards.Seed { seed[0]++; seed[1] = 7; return seed }
	h.Restart()
	h.Do("admin /settings language=" + language)
	return evening{h, language}
}

func (e evening) everyone(count int, command string) {
	for at := range count {
		e.Say(player(at), strings.ReplaceAll(command, "N", fmt.Sprint(10*(1+at*7%50))))
	}
}

func (e evening) look(name string) {
	e.Helper()
	e.Wait(0)
	posts := e.Posts()
	e.check(name, posts[len(posts)-1].Message)
}

func (e evening) check(name string, message chat.Message) {
	e.Helper()
	size, err := png.DecodeConfig(bytes.NewReader(message.Picture))
	if err != nil {
		e.Fatalf("%s has no picture: %v\n%s", name, err, message.Text)
	}
	if message.Text == "" || strings.Contains(message.Text, "⟦") || markup.Length(message.Text) > e.Holds.Caption {
		e.Errorf("%s has the caption %q", name, message.Text)
	}
	if message.Table && (size.Width != 720 || size.Height > 1500 || len(message.Picture) > 120_000) {
		e.Errorf("%s is %d by %d, in %d bytes", name, size.Width, size.Height, len(message.Picture))
	}
	if !hasTitle(decode(e, message.Picture)) {
		e.Errorf("%s has no title", name)
	}
	if *gallery != "" {
		path := filepath.Join(*gallery, e.language+"-"+name)
		if os.WriteFile(path+".png", message.Picture, 0o644) != nil || os.WriteFile(path+".txt", []byte(markup.Strip(message.Text)), 0o644) != nil {
			e.Fatal("could not save " + path)
		}
	}
}

// hasTitle looks for writing at the top left, where every picture has its title and nothing else.
func hasTitle(drawn image.Image) bool {
	const leastEdges = 16
	edges := 0
	// One row may pass over a word that has no tall letters.
	for _, y := range []int{40, 48} {
		for x := 24; x < 160; x++ {
			if drawn.At(x, y) != drawn.At(x+1, y) {
				edges++
			}
		}
	}
	return edges >= leastEdges
}

func inEachLanguage(t *testing.T, play func(evening)) {
	t.Parallel()
	for _, language := range bot.Languages() {
		t.Run(language, func(t *testing.T) { play(newEvening(t, language)) })
	}
}

func TestBlackjack(t *testing.T) {
	inEachLanguage(t, func(e evening) {
		e.Do("alice /table blackjack")
		e.look("blackjack-0-empty")
		e.Stack("TS 9H 6D 7C 3H 5S")
		e.Do("alice /deal 100")
		e.look("blackjack-1-bet")
		e.Do("alice /dealnow")
		e.look("blackjack-2-alone")
		e.Do("alice /hit", "alice /stand")
		e.look("blackjack-3-result")

		e.Stack("TS 6H AS 8C AD QS 2C 9H 6D 5C KH 7D 7C JD 3H 8S KD 9S 2D AH 4C")
		e.everyone(7, "/deal N")
		e.look("blackjack-4-bets")
		e.Wait(10 * time.Second)
		e.Do(player(1)+" /double", player(3)+" /hit", player(5)+" /stand", player(6)+" /hit", player(6)+" /hit", player(6)+" /hit")
		e.look("blackjack-5-seven")
		e.Wait(time.Minute)
		e.look("blackjack-6-seven-result")

		e.Stack("TS 8H 9D 6C 7S 8D 9C TH 3S TD")
		e.everyone(3, "/deal N")
		e.Wait(10 * time.Second)
		e.Do(player(1) + " /split")
		e.look("blackjack-7-one-split")
		e.Wait(3 * time.Minute)

		for _, splits := range []int{1, 3} {
			e.Stack(strings.Repeat("8S 8H 8C 8D ", 4) + strings.Repeat("8H 8D 3C 8S ", splits*3))
			e.everyone(7, "/deal N")
			e.Wait(10 * time.Second)
			for range splits {
				e.everyone(7, "/split")
			}
			e.look(fmt.Sprint("blackjack-7-splits-", splits))
			e.Wait(3 * time.Minute)
			e.look(fmt.Sprint("blackjack-8-splits-result-", splits))
		}
		e.check("board", e.Say("alice", "/leaderboard").Message)
		e.check("stats", e.Say("alice", "/stats").Message)
	})
}

func TestBaccarat(t *testing.T) {
	inEachLanguage(t, func(e evening) {
		e.Do("alice /baccarat banker 100 tie 20")
		e.look("baccarat-0-bet")
		e.Do("alice /dealnow")
		e.look("baccarat-1-result")
		for range 55 {
			e.Do("alice /baccarat player 10", "alice /dealnow")
			e.Wait(0)
		}
		for _, count := range []int{6, 30} {
			e.everyone(count/2, "/baccarat banker N")
			e.everyone(count, "/baccarat player 100 pairs 10")
			e.look(fmt.Sprint("baccarat-2-bets-", count))
			e.Wait(10 * time.Second)
			e.look(fmt.Sprint("baccarat-3-result-", count))
		}
		e.check("roads", e.Say("alice", "/roads").Message)
	})
}

func TestNiuniu(t *testing.T) {
	inEachLanguage(t, func(e evening) {
		e.Do("alice /niuniu 100", "alice /dealnow")
		e.look("niuniu-0-alone")
		e.everyone(6, "/niuniu 100 grab")
		e.look("niuniu-1-bets")
		e.Wait(10 * time.Second)
		e.everyone(3, "/grab 2")
		e.look("niuniu-2-bids")
		e.Wait(2 * time.Minute)
		e.look("niuniu-3-result")
	})
}

func TestTournaments(t *testing.T) {
	inEachLanguage(t, func(e evening) {
		for _, game := range []string{"blackjack", "baccarat", "niuniu"} {
			for _, count := range []int{2, 30} {
				name := fmt.Sprint("tournament-", game, "-", count)
				e.Do("admin /tournament start hands=2 knockout " + game)
				e.everyone(count, "/tournament join")
				e.look(name + "-0-lobby")
				e.Wait(time.Minute)
				e.Say("alice", "/again")
				e.look(name + "-1-bets")
				e.Wait(30 * time.Second)
				e.look(name + "-2-hand")
				e.Wait(20 * time.Minute)
				e.look(name + "-4-final")
				posts := e.Posts()
				e.check(name+"-3-result", posts[len(posts)-2].Message)
			}
		}
		e.Do("admin /tournament start", "admin /tournament cancel")
		e.look("tournament-cancelled")
	})
}

func TestCharts(t *testing.T) {
	inEachLanguage(t, func(e evening) {
		for _, command := range []string{
			"/chart surrender=late", "/odds streak 30 5", "/odds martingale", "/sim martingale runs=500", "/sim blackjack rounds=20000",
			"/sim blackjack strategy=all rounds=5000", "/sim baccarat rounds=5000", "/sim niuniu rounds=5000", "/learn hands=20000 decks=1",
		} {
			if testing.Short() && e.language != "zh" {
				continue
			}
			e.check("chart"+strings.NewReplacer("/", "-", " ", "-").Replace(command), e.Say("alice", command).Message)
		}
	})
}

// TestNothingPublicChangesWithAHiddenCard plays each game twice, with other cards face down.
func TestNothingPublicChangesWithAHiddenCard(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		stacks [2]string
		lines  []string
	}{
		"the hole card": {[2]string{"TS 9H 2D 7C 3H", "TS 9H 2D KS 3H"}, []string{"alice /deal 100", "alice /dealnow", "alice /hit", "alice /table"}},
		"insurance":     {[2]string{"TS AH 2D 7C", "TS AH 2D KS"}, []string{"alice /deal 100", "alice /dealnow"}},
		"niuniu's hands": {
			[2]string{"TS JH QD KC 3H 2S 4D 6C 8H 9S", "AS 2H 3D 4C 5H KS KD KC QH QS"},
			[]string{"alice /niuniu 100 grab", "bob /niuniu 100", "wait", "alice /grab 2", "bob /grab 0"},
		},
	} {
		var seen [2][]chat.Post
		for at, stack := range c.stacks {
			e := newEvening(t, "en")
			e.Stack(stack)
			for _, line := range c.lines {
				if line == "wait" {
					e.Wait(10 * time.Second)
				} else {
					e.Do(line)
				}
				e.Wait(0)
			}
			seen[at] = e.Posts()
		}
		if len(seen[0]) < 2 || !slices.EqualFunc(seen[0], seen[1], samePost) {
			t.Errorf("%s shows", name)
		}
	}
}

func samePost(a, b chat.Post) bool {
	return a.Picture != nil && bytes.Equal(a.Picture, b.Picture) && a.Text == b.Text && a.Alt == b.Alt &&
		slices.Equal(slices.Concat(a.Buttons...), slices.Concat(b.Buttons...))
}

func TestASealedBetDoesNotShow(t *testing.T) {
	t.Parallel()
	var seen []chat.Post
	for _, bet := range []string{"banker 500", "tie 20"} {
		e := newEvening(t, "en")
		e.Do("admin /tournament start baccarat", "alice /tournament join", "bob /tournament join")
		e.Wait(time.Minute)
		e.Do("alice /baccarat " + bet)
		e.Wait(0)
		seen = append(seen, e.Posts()[len(e.Posts())-1])
	}
	if !samePost(seen[0], seen[1]) {
		t.Errorf("%+v\n%+v", seen[0].Text, seen[1].Text)
	}
}

func BenchmarkSevenSeats(b *testing.B) {
	hand, _ := cards.Parse("TS 4D 2C")
	table := &scene.Table{Language: "en", Stage: scene.Playing, Game: "Blackjack", Round: 12, Motto: "Blackjack pays 3:2 · dealer stands on soft 17"}
	table.House = []scene.Hand{{Spot: "Dealer", Cards: hand[:1], Hidden: 1, Figure: "10"}}
	for at := range 7 {
		own := scene.Hand{Stake: 500 * games.Chip, Cards: hand, Figure: "16", Status: "Stands", Newest: at == 2}
		table.Seats = append(table.Seats, scene.Seat{Name: player(at), Hands: []scene.Hand{own}, Awaited: at%2 == 0})
	}
	all := modules.Get()
	for b.Loop() {
		b.ReportMetric(float64(len(tableimage.Draw(all.Catalog, all.Writer().Draw(table, caption.Essentials).Illustration())))/1000, "KB")
	}
}
