package outbox_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/markup"
	"croupier/internal/testkit/bottest"
)

var cramped = chat.Limits{Text: 200, Caption: 100, Rows: 2, Columns: 6}

func crowdedCoup(h *bottest.House) {
	h.Stack("KH 9S KC TH")
	for seat := range 10 {
		h.Do(fmt.Sprint("player", seat, " /baccarat banker 100 tie 10"))
	}
	h.Wait(time.Minute)
}

func TestPostsFitWhatThePlatformDeclares(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Holds = cramped
	crowdedCoup(h)
	posts := h.Posts()
	for _, post := range posts {
		tooWide := slices.ContainsFunc(post.Buttons, func(row []chat.Button) bool { return len(row) > cramped.Columns })
		if markup.Length(post.Text) > cramped.Text || len(post.Buttons) > cramped.Rows || tooWide {
			t.Errorf("this does not fit: %+v", post.Message)
		}
	}
	if buttons := slices.Concat(posts[0].Buttons...); len(buttons) != 10 {
		t.Errorf("the table has the buttons %v", buttons)
	}
	// The result is split, and only its first part takes the table's place.
	parts := posts[1:]
	for at, part := range parts {
		if (part.Replaces != "") != (at == 0) || (part.Buttons != nil) != (at == len(parts)-1) {
			t.Errorf("part %d of %d: %+v", at+1, len(parts), part)
		}
	}
	if results := strings.Count(strings.Join(h.Posted(""), "\n"), "+85 → 10,085"); results != 10 {
		t.Errorf("%d results were posted", results)
	}
}

func TestNoPictureIsDrawnOrSpokenOfWhereNoneIsShown(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Holds = cramped
	if reply := h.Say("alice", "/odds streak 30 5"); reply.Picture != nil || strings.Contains(reply.Text, "chart") {
		t.Errorf("answered %q with %d bytes", reply.Text, len(reply.Picture))
	}
	h.Hears("alice", "/chart", "A,7")
}

func TestAFormsOptionsAreReadWhole(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	form := func(pairs ...string) (options []chat.Filled) {
		for pair := range slices.Chunk(pairs, 2) {
			options = append(options, chat.Filled{Name: pair[0], Value: pair[1]})
		}
		return options
	}
	for _, c := range []struct {
		command string
		options []chat.Filled
		want    string
	}{
		{"/niuniu", form("cards", "100"), "not five cards"},
		{"/niuniu", form("bet", "10", "cards", "AKQJT"), "not both"},
		{"/niuniu", form("mode", "pot", "bet", "20"), "Your bet: 20 (100 held)"},
		{"/hint", form("hand", "10 6 vs 10 decks=1 surrender=late"), "⭐ Surrender"},
		{"/niuniu", form("bet", "10 J Q A 2"), "Bull"},
		{"/baccarat", form("more", "tie 20", "bet", "1k", "spot", "banker"), "Banker 1,000, Tie 20"},
		{"/baccarat", form("spot", "tie", "more", "tie 20"), "given twice"},
		{"/hint", form("rules", "decks=1 surrender=late", "hand", "10 6 vs 10"), "⭐ Surrender"},
		{"/hint", form("hand", "10 6 vs 10", "rules", "soon"), `understand "soon"`},
		{"/odds streak", form("length", "5", "trials", "30"), "36.82%"},
		{"/fair", form("salt", "baccarat = x"), "Blackjack: the shuffles"},
		{"/settings", form("change", "leaderboard=0 20 * * 5"), "schedule=0 20 * * 5"},
		{"/deal", form("bet", strings.Repeat("1", 1000)), "at most 1,000 characters"},
	} {
		h.Contains(h.Fill("admin", c.command, c.options...), c.want)
	}
}

func TestASaltKeepsItsSpaces(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	verify := "/verify " + strings.Repeat("0", 64)
	typed := h.Say("admin", verify+` salt=" lucky "`)
	if filled := h.Fill("admin", verify, chat.Filled{Name: "salt", Value: " lucky "}); filled.Text != typed.Text {
		t.Errorf("as an option:\n%s\nas typed:\n%s", filled.Text, typed.Text)
	}
}
