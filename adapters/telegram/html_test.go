package telegram_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/adapters/telegram"
	"croupier/bot/chat"
	"croupier/internal/markup"
	"croupier/internal/testkit/fake"
)

func visible(message fake.Message) string { return strings.ReplaceAll(message.Text, "\u2060", "") }

func TestButtonsHaveTheirColours(t *testing.T) {
	r := newRig(t)
	var row []chat.Button
	for _, colour := range []chat.Colour{chat.Blue, chat.Green, chat.Red, ""} {
		row = append(row, chat.Button{Label: "a", Data: "a", Colour: colour})
	}
	shown := r.process(telegram.Options{}).paced(busy, 0, chat.Message{Text: "Choose", Buttons: [][]chat.Button{row}})
	if styles := r.server.Styles(shown.ID); !slices.Equal(styles, []string{"primary", "success", "danger", ""}) {
		t.Errorf("the styles are %q", styles)
	}
}

func TestACountdownRunsInTheClient(t *testing.T) {
	r := newRig(t)
	p := r.process(telegram.Options{})
	var id int64
	for _, picture := range [][]byte{nil, []byte("picture")} {
		deadline := r.clock.Now().Add(time.Minute).Truncate(time.Second)
		shown := p.paced(busy, id, chat.Message{Text: "Deals " + markup.Until(deadline, "in <60 s"), Picture: picture})
		id = shown.ID
		times := r.server.Countdowns(id)
		if shown.Text != "Deals in <60 s" || len(times) != 1 || !times[0].Equal(deadline) {
			t.Errorf("%q counts down to %v, want %v", shown.Text, times, deadline)
		}
	}
}

func TestAnOlderServerGetsACountdownsWords(t *testing.T) {
	r := newRig(t)
	r.server.Tune(func(n *fake.TelegramNetwork) { n.NoTimeTag = true })
	r.banPhotos(busy, true)
	p := r.process(telegram.Options{})
	table := drawn("1")
	table.Text = "caption " + markup.Until(r.clock.Now(), "soon")
	table.Alt = "text " + markup.Until(r.clock.Now(), "soon")
	p.paced(busy, 0, table)
	r.expectOnly(busy, "text soon", "")

	before := r.postCalls()
	p.paced(quiet, 0, table)
	r.expectOnly(quiet, "caption soon", "1")
	if calls := r.postCalls() - before; calls != 1 {
		t.Errorf("the next post took %d calls", calls)
	}
}

// The fake refuses whatever would be linked.
func TestANameIsNeverALink(t *testing.T) {
	p := newRig(t).process(telegram.Options{})
	for _, name := range []string{
		"t.me/+abc", "a.t.me/+abc", "https://example.com", "tg://user?id=1", "10.0.0.1", "@someone",
		"a@example.org", "пример.рф", `<a href="x">y</a>`, `<tg-time unix="1">x</tg-time>`,
	} {
		text := name + " " + markup.Bold.Wrap(name) + " " + markup.Code.Wrap(name)
		for _, picture := range [][]byte{nil, []byte("picture")} {
			shown := p.paced(busy, 0, chat.Message{Text: text, Picture: picture})
			if visible(shown) != markup.Strip(text) || !strings.HasSuffix(shown.Text, name) {
				t.Errorf("%q is shown as %q", name, shown.Text)
			}
		}
	}
}

// The fake refuses whatever is too long.
func TestTheLongestMessagesFitWithTheirJoiners(t *testing.T) {
	p := newRig(t).process(telegram.Options{})
	limits := p.Limits()
	for _, unit := range []string{"@a", "a.", "t.me ", "<&", "🂡", markup.Bold.Wrap("@abcd") + "x.y"} {
		for length, picture := range map[int][]byte{limits.Text: nil, limits.Caption: []byte("picture")} {
			text := strings.Repeat(unit, length/markup.Length(unit))
			if shown := p.paced(busy, 0, chat.Message{Text: text, Picture: picture}); visible(shown) != markup.Strip(text) {
				t.Errorf("%d units of %q are shown as %q", length, unit, shown.Text)
			}
		}
	}
}
