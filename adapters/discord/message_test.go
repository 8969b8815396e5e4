package discord_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/markup"
	"croupier/internal/testkit/fake"
)

// only returns the room's one message.
func (r *rig) only() fake.Message {
	r.Helper()
	shown := r.Shown(room)
	if len(shown) != 1 {
		r.Fatalf("shown: %+v", shown)
	}
	return shown[0]
}

func TestTheFullestMessageFits(t *testing.T) {
	r := newRig(t)
	r.Deny(room, fake.EmbedLinks)
	limits := r.adapter.Limits()
	full := chat.Message{Picture: []byte("png"), Buttons: make([][]chat.Button, limits.Rows)}
	for at := range limits.Rows * limits.Columns {
		row := &full.Buttons[at%limits.Rows]
		*row = append(*row, chat.Button{Label: "Go", Data: fmt.Sprint(at)})
	}
	for _, piece := range []string{"*", ">\n|", markup.Bold.Wrap("_"), markup.Block.Wrap("a"), markup.Code.Wrap("`")} {
		full.Text = strings.Repeat(piece, max(limits.Text, limits.Caption)/markup.Length(piece))
		id := r.mustPut(chat.Post{Message: full}).ID
		shown := r.only()
		if shown.Text != markup.Strip(full.Text) || len(shown.Buttons) != limits.Rows*limits.Columns || shown.Picture == nil {
			t.Errorf("message %s, full of %q, shows %+v", id, piece, shown)
		}
		r.Delete(shown.ID)
	}
}

func TestATextBeyondTheLimitLosesOnlyWhatCannotFit(t *testing.T) {
	r := newRig(t)
	r.mustPut(chat.Post{Message: chat.Message{Text: strings.Repeat("a", 4000)}})
	r.mustPut(chat.Post{Message: chat.Message{Text: strings.Repeat("*", 4000)}})
	if want := strings.Repeat("a", 4000) + "\n" + strings.Repeat("*", 1999) + "…"; r.shownText() != want {
		t.Errorf("shown:\n%s", r.shownText())
	}
}

func TestAnEditGainsChangesAndLosesItsPicture(t *testing.T) {
	r := newRig(t)
	id := r.mustPut(hello).ID
	for _, picture := range [][]byte{[]byte("first"), []byte("second"), nil} {
		edited := r.mustPut(chat.Post{Message: chat.Message{Text: "table", Picture: picture}, Replaces: id})
		if shown := r.only(); edited.ID != id || !slices.Equal(shown.Picture, picture) {
			t.Errorf("with %q, message %s shows %+v", picture, edited.ID, shown)
		}
	}
}

func TestAMessageWithContentIsConvertedByAnEdit(t *testing.T) {
	r := newRig(t)
	id := r.PlantClassic(room, "old table")
	r.mustPut(chat.Post{Message: hello.Message, Replaces: fmt.Sprint(id)})
	if shown := r.only(); shown.ID != id || shown.Text != "hello" {
		t.Errorf("shown: %+v", shown)
	}
}

func TestACountdownIsLeftToTheClient(t *testing.T) {
	r := newRig(t)
	deadline := r.clock.Now().Add(15 * time.Second)
	r.clock.Jump(500 * time.Millisecond)
	r.mustPut(chat.Post{Message: chat.Message{Text: "<t:1:R> deals " + markup.Until(deadline, "soon")}})
	if shown := r.only(); shown.Text != "<t:1:R> deals in 15 s" || !slices.Equal(shown.Deadlines, []int64{deadline.Unix()}) {
		t.Errorf("shown: %+v", shown)
	}
}

func TestColoursAndMenus(t *testing.T) {
	r := newRig(t).start()
	panel := r.mustPut(chat.Post{Message: chat.Message{Text: "panel", Buttons: [][]chat.Button{
		{{Label: "A", Data: "a", Colour: chat.Blue}, {Label: "B", Data: "b", Colour: chat.Green}},
		{{Label: "C", Data: "c", Colour: chat.Red}, {Label: "D", Data: "d"}},
		{{Label: "Six", Data: "decks 6", Menu: "Decks"}, {Label: "Eight", Data: "decks 8"}},
		{{Label: "Late", Data: "surrender late", Menu: "Surrender"}},
	}}})
	want := []fake.Button{
		{Label: "A", Data: "a", Colour: "blue"},
		{Label: "B", Data: "b", Colour: "green"},
		{Label: "C", Data: "c", Colour: "red"},
		{Label: "D", Data: "d"},
		{Label: "Six", Data: "decks 6", Menu: true},
		{Label: "Eight", Data: "decks 8", Menu: true},
		{Label: "Late", Data: "surrender late", Menu: true},
	}
	if shown := r.only(); !slices.Equal(shown.Buttons, want) {
		t.Errorf("shown: %+v", shown.Buttons)
	}
	r.Press(room, alice, "Eight")
	if got := next(r, r.commands); got.Event != chat.Pressed || got.Text != "decks 8" || got.Pressed != panel.ID {
		t.Errorf("the choice came as %+v", got)
	}
}

func TestAnAnswerWhosePictureIsRefusedComesInWords(t *testing.T) {
	overBoth(t, func(r *rig) {
		r.ArrangeDiscord(func(c *fake.DiscordConditions) { c.AnswersTakeNoFiles = true })
		r.onCommand = func(request chat.Request) {
			request.Respond(chat.Reply{Message: chat.Message{Text: "roads", Picture: []byte("png"), Alt: "B P B"}})
		}
		if answer := r.start().Say(room, alice, "/roads"); answer.Text != "B P B" || answer.Picture != nil {
			r.Errorf("answered %+v", answer)
		}
	})
}

func TestAFilteredPictureLeavesItsWordsWhereverItGoes(t *testing.T) {
	roads := chat.Message{Text: "roads", Picture: []byte("png"), Alt: "B P B"}
	filter := func(r *rig, on bool) { r.ArrangeDiscord(func(c *fake.DiscordConditions) { c.FiltersFiles = on }) }
	t.Run("first response", func(t *testing.T) {
		overBoth(t, func(r *rig) {
			filter(r, true)
			r.onCommand = func(request chat.Request) { request.Respond(chat.Reply{Message: roads}) }
			r.start().Say(room, alice, "/roads")
			r.expectShown("B P B")
		})
	})
	t.Run("follow-up", func(t *testing.T) {
		overBoth(t, func(r *rig) {
			r.pressTable(func(request chat.Request) {
				r.redraw(request, "hit")
				filter(r, true)
				request.Respond(chat.Reply{Message: roads})
			})
			r.expectShown("hit", "(B P B)")
		})
	})
	t.Run("channel", func(t *testing.T) {
		r := newRig(t)
		filter(r, true)
		r.mustPut(chat.Post{Message: roads})
		// One bad picture is no reason to go without the next.
		filter(r, false)
		r.mustPut(chat.Post{Message: roads})
		r.expectShown("B P B", "roads")
	})
}
