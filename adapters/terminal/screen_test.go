package terminal

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/markup"
)

func TestColour(t *testing.T) {
	message := chat.Message{
		Text:    "10♥ ▒\u2003" + markup.Bold.Wrap("won A♠ 2♦!") + " 12♣ " + markup.Until(time.Unix(99, 0), "in 9 s"),
		Buttons: [][]chat.Button{{{Label: "a", Colour: chat.Green}, {Label: "b", Colour: chat.Red}, {Label: "c", Colour: chat.Blue}, {Label: "d"}}},
	}
	named := strings.NewReplacer("\x1b[0m", ">", "\x1b["+string(redCard)+"m", "<red ", "\x1b["+string(blackCard)+"m", "<black ",
		"\x1b["+string(cardBack)+"m", "<back ", "\x1b[", "<")
	for colour, want := range map[bool]string{
		false: "10♥ ▒  won A♠ 2♦! 12♣ in 9 s\n[a] [b] [c] [d]\n\n",
		true:  "<red 10♥> <back ▒>  <1mwon ><black A♠><1m ><red 2♦><1m!> 12♣ in 9 s\n<32m[a]> <31m[b]> <94m[c]> <36m[d]>\n\n",
	} {
		var out strings.Builder
		screen := &Screen{Out: &out, Colour: colour}
		if _, err := screen.Put(t.Context(), chat.Post{Message: message}); err != nil || named.Replace(out.String()) != want {
			t.Errorf("got %q and %v, want %q", named.Replace(out.String()), err, want)
		}
	}
}

func TestALinkIsPrintedAndNotPressed(t *testing.T) {
	var out strings.Builder
	screen := &Screen{Out: &out}
	buttons := [][]chat.Button{{{Label: "Hit", Data: "hit"}, {Label: "Open live", URL: "https://cards.invalid/web/"}}}
	if _, err := screen.Put(t.Context(), chat.Post{Message: chat.Message{Buttons: buttons}}); err != nil {
		t.Fatal(err)
	}
	if _, found := screen.findButton("", chat.Place{}, "Open live"); found || !strings.Contains(out.String(), "[Hit] Open live: https://cards.invalid/web/") {
		t.Errorf("it can be pressed: %v, in %q", found, out.String())
	}
}

func TestAnAlbumTakesTablesAndCharts(t *testing.T) {
	var out strings.Builder
	dir := t.TempDir()
	screen := &Screen{Out: &out, album: &album{dir: dir}}
	if !screen.Limits().Tables || new(Screen).Limits().Tables {
		t.Error("tables should be pictures with an album, and only then")
	}
	post := chat.Post{Message: chat.Message{Text: "caption", Alt: "whole", Picture: []byte("png"), Table: true}}
	if _, err := screen.Put(t.Context(), post); err != nil {
		t.Fatal(err)
	}
	post.Table = false
	if _, err := screen.Put(t.Context(), post); err != nil {
		t.Fatal(err)
	}
	want := []string{filepath.Join(dir, "001.png"), filepath.Join(dir, "002.png")}
	if out.String() != "whole\n\ncaption\n🖼 "+want[1]+"\n\n" {
		t.Errorf("the screen shows %q", out.String())
	}
	if saved, err := screen.takeSaved(); err != nil || !slices.Equal(saved, want) {
		t.Errorf("saved %q, %v", saved, err)
	}
	if content, err := os.ReadFile(want[0]); string(content) != "png" {
		t.Errorf("the file holds %q, %v", content, err)
	}
}

func TestALongAlbumStaysInOrder(t *testing.T) {
	long := &album{dir: t.TempDir(), count: 998}
	var paths []string
	for range 3 {
		path, err := long.add([]byte("png"))
		if err != nil {
			t.Fatal(err)
		}
		paths = append(paths, path)
	}
	if !slices.IsSorted(paths) {
		t.Errorf("%q are out of order", paths)
	}
}
