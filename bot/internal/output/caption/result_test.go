package caption_test

import (
	"fmt"
	"strings"
	"testing"

	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/games"
	"croupier/games/cards"
	"croupier/internal/markup"
)

func settled() *scene.Table {
	dealt, _ := cards.Parse("KS 9D KC 7C")
	return &scene.Table{
		Stage: scene.Settled, Game: "Cards", Round: 3,
		Seats: []scene.Seat{{Name: "ann", Net: 10 * games.Chip, Chips: 90 * games.Chip, Hands: []scene.Hand{
			{Cards: dealt[:2], Worth: "19", Sum: "10+9", Why: "beats 18", Net: 20 * games.Chip},
			{Cards: dealt[2:], Worth: "17", Sum: "10+7", Why: "under 18", Net: -10 * games.Chip},
		}}},
	}
}

func TestAResultShedsItsSumsAndThenItsReasons(t *testing.T) {
	const top = "Cards · round 3\nann +10 → 90"
	writer, room := newWriter(t), 1000
	for _, want := range []string{
		top + " · Win\n\u2003K♠ 9♦ · 19 (10+9) · beats 18 · +20\n\u2003K♣ 7♣ · 17 (10+7) · under 18 · -10",
		top + " · Win\n\u2003K♠ 9♦ · 19 · beats 18 · +20\n\u2003K♣ 7♣ · 17 · under 18 · -10",
		top + " · Win · K♠ 9♦ · 19 (+20) · K♣ 7♣ · 17 (-10)",
		top,
	} {
		got := writer.Within(settled(), caption.Essentials, room).Text
		if markup.Strip(got) != want {
			t.Fatalf("within %d:\n%q\nwant\n%q", room, markup.Strip(got), want)
		}
		room = markup.Length(got) - 1
	}
}

func TestACaptionHasTheTipOnlyIfItsPictureLacksIt(t *testing.T) {
	const tip = "Beat the dealer."
	if said := newWriter(t).Within(inPlay(), caption.Essentials, 1000).Text; strings.Contains(said, tip) {
		t.Errorf("the tip is repeated:\n%s", said)
	}
	withoutFelt := newWriter(t, func(*caption.Drawing) bool { return true })
	if said := withoutFelt.Within(inPlay(), caption.Essentials, 1000).Text; !strings.Contains(said, tip) {
		t.Errorf("the tip is nowhere:\n%s", said)
	}
}

func TestCheersAreSharedAndBounded(t *testing.T) {
	table := settled()
	for n := range 200 {
		table.Cheers = append(table.Cheers, scene.Cheer{Name: fmt.Sprint("p", n), Words: fmt.Sprint("Badge ", n%5), Mark: "🏅"})
	}
	table.Cheers = append(table.Cheers, scene.Cheer{Name: "ann", Words: "Bomb, 1 in 4,165", Mark: "💣", Rare: true})
	const want = "\n💣 ann · Bomb, 1 in 4,165 🎉\n" +
		"🏅 p0, p5, p10 and 37 more · Badge 0\n🏅 p1, p6, p11 and 37 more · Badge 1\n🏅 p2, p7, p12 and 37 more · Badge 2\n" +
		"…and 2 more to celebrate"
	if said := markup.Strip(newWriter(t).Whole(table).Text); !strings.HasSuffix(said, want) {
		t.Errorf("the result is:\n%s", said)
	}
}
