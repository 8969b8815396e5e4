package caption_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"croupier/bot/chat"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/cards"
	"croupier/internal/markup"
)

func newWriter(t *testing.T, layouts ...caption.Layout) caption.Writer {
	catalog, err := text.NewCatalog(text.Core)
	if err != nil {
		t.Fatal(err)
	}
	return caption.Writer{Catalog: catalog, Layouts: layouts}
}

func inPlay() *scene.Table {
	dealt, _ := cards.Parse("9H TS 6D KC QC")
	return &scene.Table{
		Stage: scene.Playing, Game: "Cards", Round: 3, Goal: "Beat the dealer.",
		House: []scene.Hand{{Spot: "Dealer", Cards: dealt[:1], Hidden: 1}},
		Seats: []scene.Seat{
			{Name: "Bartholomew the Great", Awaited: true, Hands: []scene.Hand{{Stake: 50 * games.Chip, Cards: dealt[1:3], Worth: "16", Active: true}}},
			{Name: "bob", Hands: []scene.Hand{{Stake: 20 * games.Chip, Cards: dealt[3:], Worth: "20"}}},
		},
		Bets:    [][]chat.Button{{{Label: "Bet"}}},
		Moves:   [][]chat.Button{{{Label: "Hit"}}},
		Actions: []chat.Button{{Label: "Rules"}},
	}
}

func labels(rows [][]chat.Button) string {
	return format.Join(rows, "|", func(row []chat.Button) string {
		return format.Join(row, " ", func(button chat.Button) string { return button.Label })
	})
}

func TestDetailIsShedOnlyAsFarAsItMustBe(t *testing.T) {
	const top = "Cards · round 3\nDealer: 9♥ ▒\n"
	writer, room := newWriter(t), 1000
	for _, want := range []string{
		top + "⏳ Bartholomew the Great · 50\n\u200310♠ 6♦ · 16\n✅ bob · 20\n\u2003K♣ Q♣ · 20\n💡 Beat the dealer.",
		top + "⏳ Bartholomew the Great · 10♠ 6♦ · 16\n✅ bob · K♣ Q♣ · 20\n💡 Beat the dealer.",
		top + "⏳ Bartholomew the Great · 10♠ 6♦ · 16\n✅ bob",
		top + "⏳ Barthol… · 10♠ 6♦ · 16\n✅ bob",
		top + "⏳ Barthol… · 10♠ 6♦ · 16",
	} {
		got := writer.Within(inPlay(), caption.Everything, room).Text
		if markup.Strip(got) != want {
			t.Fatalf("within %d:\n%q\nwant\n%q", room, markup.Strip(got), want)
		}
		room = markup.Length(got) - 1
	}
}

func TestMovesAreOfferedOnlyInPlay(t *testing.T) {
	for stage, want := range map[scene.Stage]string{scene.Playing: "Hit|Rules", scene.Settled: "Bet|Rules", scene.Betting: "Bet|Rules"} {
		table := inPlay()
		table.Stage = stage
		if got := labels(newWriter(t).Whole(table).Buttons); got != want {
			t.Errorf("%s has %s, want %s", stage, got, want)
		}
	}
}

func TestALayoutTakesOnlyItsOwnScenes(t *testing.T) {
	writer := newWriter(t, func(d *caption.Drawing) bool {
		if d.Stage == "raffle" {
			d.Put(scene.Block{Kind: scene.Banner, Words: "Tickets"})
		}
		return d.Stage == "raffle"
	})
	if own := writer.Draw(&scene.Table{Stage: "raffle"}, caption.Everything); own.String() != "Tickets" || len(own.Illustration().Blocks) != 1 {
		t.Errorf("its own is %q, with %+v", own, own.Illustration())
	}
	if other := writer.Whole(inPlay()).Text; other != newWriter(t).Whole(inPlay()).Text {
		t.Errorf("another is %q", other)
	}
}

func numbered(count int) (row []chat.Button) {
	for at := range count {
		row = append(row, chat.Button{Label: fmt.Sprint(at + 1)})
	}
	return row
}

func TestButtonsAreRegroupedToFit(t *testing.T) {
	menu := numbered(4)
	menu[0].Menu = "Choose"
	for _, c := range []struct {
		rows   [][]chat.Button
		limits chat.Limits
		want   string
	}{
		{[][]chat.Button{numbered(4), nil, numbered(1)}, chat.Limits{Rows: 2, Columns: 4}, "1 2 3 4|1"},
		{[][]chat.Button{numbered(7)}, chat.Limits{Rows: 5, Columns: 5}, "1 2 3|4 5 6|7"},
		{[][]chat.Button{numbered(7)}, chat.Limits{Rows: 2, Columns: 5}, "1 2 3 4|5 6 7"},
		{[][]chat.Button{numbered(7)}, chat.Limits{Rows: 2, Columns: 2}, "1 2|3 4"},
		{[][]chat.Button{numbered(1), menu}, chat.Limits{Rows: 5, Columns: 2, MenuChoices: 4}, "1 2 3 4|1"},
		{[][]chat.Button{menu}, chat.Limits{Rows: 5, Columns: 5}, "1 2 3|4"},
	} {
		got := caption.Regroup(c.rows, c.limits)
		hasMenu := slices.ContainsFunc(slices.Concat(got...), func(button chat.Button) bool { return button.Menu != "" })
		if labels(got) != c.want || hasMenu != (c.limits.MenuChoices > 0) {
			t.Errorf("%s within %+v is %+v, want %s", labels(c.rows), c.limits, got, c.want)
		}
	}
}

func TestALongLabelNarrowsItsRow(t *testing.T) {
	row := numbered(3)
	if rows := caption.Narrow(row); len(rows) != 1 {
		t.Errorf("short labels make %s", labels(rows))
	}
	row[1].Label = strings.Repeat("注", 10)
	if rows := caption.Narrow(row); len(rows) != 2 {
		t.Errorf("ten wide letters make %s", labels(rows))
	}
}

func TestThePageIsToldOfANewShuffle(t *testing.T) {
	table := inPlay()
	table.Shuffles = []scene.Shuffle{{Commitment: "0123456789abcdef"}}
	blocks := newWriter(t).Draw(table, caption.Everything).Page()
	if last := fmt.Sprint(blocks[len(blocks)-1].Spans); !strings.Contains(last, "0123456789ab") {
		t.Errorf("the page ends with %s", last)
	}
}
