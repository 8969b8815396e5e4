package tableimage_test

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"testing"

	"croupier/bot/internal/modules"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/output/tableimage"
	"croupier/games"
)

func draw(blocks ...scene.Block) []byte {
	return tableimage.Draw(modules.Get().Catalog, &scene.Illustration{Blocks: blocks})
}

func decode(t testing.TB, drawn []byte) image.Image {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(drawn))
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

// extent returns the smallest box around the pixels of a colour.
func extent(drawn image.Image, colour picture.Colour) (box image.Rectangle) {
	for y := range drawn.Bounds().Dy() {
		for x := range drawn.Bounds().Dx() {
			if drawn.At(x, y) == colour {
				box = box.Union(picture.Box(x, y, 1, 1))
			}
		}
	}
	return box
}

func TestALoneWinnerStandsInTheMiddle(t *testing.T) {
	drawn := decode(t, draw(scene.Block{Kind: scene.Podium, Rows: []scene.Row{{Place: 1, Name: "alice"}}}))
	if got, want := picture.Middle(extent(drawn, picture.Gold)).X, drawn.Bounds().Dx()/2; got != want {
		t.Errorf("the step is around x=%d, want %d", got, want)
	}
}

func TestARowMayGoWithoutItsMedal(t *testing.T) {
	gilded := func(row scene.Row) bool {
		drawn := decode(t, draw(scene.Block{Kind: scene.List, Rows: []scene.Row{row}}))
		return !extent(drawn, picture.Gold).Empty()
	}
	if !gilded(scene.Row{Place: 1}) || gilded(scene.Row{Place: 1, NoMedal: true}) {
		t.Error("the medal does not follow the row")
	}
}

func TestANameThatCannotBeDrawnKeepsItsPlaceUnderAPodium(t *testing.T) {
	withFourth := func(name string) []byte {
		return draw(scene.Block{Kind: scene.Podium, Rows: []scene.Row{{Place: 1}, {Place: 2}, {Place: 3}, {Place: 4, Name: name}}})
	}
	if !bytes.Equal(withFourth("שלום"), withFourth("Guest 4")) {
		t.Error("the fourth is not Guest 4")
	}
}

func TestASheetThatWasStoredBeforeBlocksIsDrawnWhole(t *testing.T) {
	const stored = `{"language":"en","title":"Results","aside":"Today","owner":"alice","headline":"900 chips",
		"hands":[{"spot":"Dealer","hidden":2}],"tray":{"cards":70,"room":312,"label":"Dealt","deck_label":"1 deck"},
		"rows":[{"place":1,"name":"bob","value":"+5"}],"podium":true,"bars":[500,-200],"bars_title":"Latest","footer":"You: #2"}`
	var old scene.Illustration
	if err := json.Unmarshal([]byte(stored), &old); err != nil {
		t.Fatal(err)
	}
	heading := scene.Block{Kind: scene.Heading, Words: "Results", Aside: "Today", Name: "alice"}
	want := draw(heading,
		scene.Block{Kind: scene.Banner, Words: "900 chips"},
		scene.Block{Kind: scene.Cards, Hands: []scene.Hand{{Spot: "Dealer", Hidden: 2}}},
		scene.Block{Kind: scene.Discards, Tray: &scene.Tray{Cards: 70, Room: 312, Label: "Dealt", DeckLabel: "1 deck"}},
		scene.Block{Kind: scene.Podium, Rows: []scene.Row{{Place: 1, Name: "bob", Value: "+5"}}},
		scene.Block{Kind: scene.Chart, Words: "Latest", Bars: []games.Chips{500, -200}},
		scene.Block{Kind: scene.Note, Words: "You: #2"},
	)
	if !bytes.Equal(tableimage.Draw(modules.Get().Catalog, &old), want) {
		t.Error("it differs from the same blocks")
	}
	if !bytes.Equal(tableimage.Draw(modules.Get().Catalog, &scene.Illustration{Owner: "alice", Aside: "Today"}), draw(heading)) {
		t.Error("the parts that it lacks take room")
	}
}

func TestNamesThatCannotBeDrawnKeepTheirNumbersInEveryBlock(t *testing.T) {
	among := func(first, second, third string) []byte {
		return draw(
			scene.Block{Kind: scene.List, Rows: []scene.Row{{Name: first}, {Name: second}}},
			scene.Block{Kind: scene.CardList, Rows: []scene.Row{{Name: second, Hands: []scene.Hand{{Hidden: 2}}}}},
			scene.Block{Kind: scene.Plaques, Rows: []scene.Row{{Name: third, Rival: first}}},
		)
	}
	if !bytes.Equal(among("שלום", "مرحبا", "สวัสดี"), among("Guest 1", "Guest 2", "Guest 3")) {
		t.Error("a number stands for two people, or a person has two")
	}
}

func TestARowWithNoMedalStandsOnNoStep(t *testing.T) {
	rows := []scene.Row{{Place: 1, Name: "ann"}, {Place: 2, Name: "bob", NoMedal: true}}
	whole := draw(scene.Block{Kind: scene.Podium, Rows: rows})
	if apart := draw(scene.Block{Kind: scene.Podium, Rows: rows[:1]}, scene.Block{Kind: scene.List, Rows: rows[1:]}); !bytes.Equal(whole, apart) {
		t.Error("the second row is not listed under a lone step")
	}
}
