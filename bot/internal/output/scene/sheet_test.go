package scene_test

import (
	"encoding/json"
	"strings"
	"testing"

	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/internal/markup"
)

func newSheet() *scene.Sheet { return scene.NewSheet(&text.Lines{Lang: &text.Language{Tag: "en"}}) }

func expectJSON[T any](t *testing.T, value T, want string) {
	t.Helper()
	if got, err := json.Marshal(value); err != nil || string(got) != want {
		t.Errorf("got %s (%v)\nwant %s", got, err, want)
	}
}

func TestASheetSaysEachThingOnceInEachPlace(t *testing.T) {
	sheet := newSheet()
	sheet.Add(format.Bold("Right"))
	sheet.Gap()
	sheet.Put(scene.Block{Kind: scene.Heading, Words: "Wins", Aside: "Today"})
	sheet.Put(scene.Block{Kind: scene.List, Rows: []scene.Row{{Place: 1, Name: "alice", Value: "+5"}, {Place: 2, NoMedal: true, Name: "bob"}}})
	sheet.Tell("", "Ends soon")
	sheet.Show(scene.Block{Kind: scene.Banner, Words: format.Bold("Go")}, "Go now")
	sheet.ShowOnPage(scene.Block{Kind: scene.Deck})
	sheet.ShowInPicture(scene.Block{Kind: scene.Note, Words: "Look"})
	sheet.Add("Bye")

	if got, want := markup.Strip(sheet.String()), "Right\n\nWins · Today\n🥇 alice · +5\n#2 bob\nEnds soon\nGo now\nBye"; got != want {
		t.Errorf("the chat has %q", got)
	}
	const shared = `{"kind":"heading","words":"Wins","aside":"Today"},` +
		`{"kind":"list","rows":[{"place":1,"name":"alice","value":"+5"},{"place":2,"no_medal":true,"name":"bob"}]},`
	expectJSON(t, sheet.Illustration(), `{"language":"en","blocks":[`+shared+`{"kind":"banner","words":"\u0001Go\u0001"},{"kind":"note","words":"Look"}]}`)
	expectJSON(t, sheet.Page(), `[{"kind":"prose","spans":[{"style":"bold","text":"Right"}]},`+shared+
		`{"kind":"banner","words":"Go"},{"kind":"deck"},{"kind":"prose","spans":[{"style":"plain","text":"Bye"}]}]`)
}

func TestASheetForThePageAloneHasNoPicture(t *testing.T) {
	sheet := newSheet()
	sheet.ShowOnPage(scene.Block{Kind: scene.Deck}, "No cards")
	if sheet.Illustration() != nil {
		t.Error("it has one")
	}
}

func TestEveryNameInAnIllustrationCanBeErased(t *testing.T) {
	for _, stored := range []string{
		`{"owner":"alice","rows":[{"name":"alice"}]}`,
		`{"blocks":[{"kind":"heading","name":"alice"},{"kind":"podium","rows":[{"name":"bob"},{"name":"alice"}]}]}`,
	} {
		var illustration scene.Illustration
		if err := json.Unmarshal([]byte(stored), &illustration); err != nil {
			t.Fatal(err)
		}
		for _, name := range illustration.Names() {
			*name = strings.ReplaceAll(*name, "alice", "gone")
		}
		if left, _ := json.Marshal(illustration); strings.Count(string(left), "gone") != 2 {
			t.Errorf("%s became %s", stored, left)
		}
	}
}
