package niuniu_test

import (
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

const (
	// strongFour beats 75.0% of hands, and wins 1.2433 bets on average.
	strongFour = "KS QH JC TD 2D"
	blind      = "reads nothing into the others' bids"
)

func atGrab(t *testing.T, before ...string) *bottest.House {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do(before...)
	h.Stack(strongFour + " 2S 4H 5C 7D 3D")
	h.Do("ann /niuniu 100 grab", "bob /niuniu 100")
	h.Wait(15 * time.Second)
	return h
}

func TestAHintSaysHowToBidAndThenHowToRaise(t *testing.T) {
	h := atGrab(t)
	hint := h.Press("ann", "Hint")
	for _, want := range []string{"⭐ Grab x4", "Grab x4 +497.34", "Grab x1 +124.33", blind} {
		h.Contains(hint, want)
	}
	if hint.Kind != chat.Secret {
		t.Errorf("the hint is of kind %d", hint.Kind)
	}
	h.Contains(h.PressData("ann", dataOf(h, hint.Message, "The fifth card")), "Five flower x4: 12")
	h.Hears("bob", "/hint", "⭐ Pass")
	h.Hears("cat", "/hint", "no blackjack decision")
	h.Contains(h.Press("cat", "Hint"), "no bid or raise")
	h.Do("ann /grab 0")
	h.Hears("ann", "/hint", "no bid or raise")
	h.Do("bob /grab 2")
	h.Hears("ann", "/hint", "Raise x3 +746.01")
}

func TestAHintBeforeTheDealIsAboutTheGameThatWasBetOn(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /niuniu 100 grab")
	h.Hears("ann", "/hint", "no bid or raise")
}

func TestAHintAtGrabIsNeverPosted(t *testing.T) {
	for _, language := range []string{"en", "zh", "zh-hant"} {
		h := atGrab(t, "admin /settings language="+language)
		label, caveat := "提示", "推"
		if language == "en" {
			label, caveat = "Hint", blind
		}
		data, posted := dataOf(h, h.LastPost().Message, label), len(h.Posts())
		popUp := h.Send("ann", data, func(r *chat.Request) { r.Event, r.AlertLength = chat.Pressed, 200 })
		if !strings.Contains(popUp.Text, "x4 +497.34") || !strings.Contains(popUp.Text, caveat) {
			t.Errorf("the pop-up is %q", popUp.Text)
		}
		request, _ := h.Request("ann", "/hint")
		bottest.InChat(&request)
		h.Bot.Handle(t.Context(), request)
		h.Wait(time.Second)
		posts := h.Posts()[posted:]
		if len(posts) != 1 || !strings.Contains(posts[0].Text, label) || strings.ContainsAny(posts[0].Text, "⭐♠%") {
			t.Errorf("the group is told %+v", posts)
		}
	}
}

func TestHintsAtGrabFollowTheSetting(t *testing.T) {
	h := atGrab(t, "admin /settings hints=off")
	h.Hears("ann", "/hint", "switched hints")
	h.Hears("ann", "/niuniu KS QH JC TD", "switched hints")
	for _, row := range h.LastPost().Buttons {
		for _, button := range row {
			if button.Label == "Hint" {
				t.Error("the table offers a hint")
			}
		}
	}
}

func TestAHintIsAboutTheTableThatWasPressed(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("QS KH 2D TC " + strongFour)
	h.Do("ann /deal 100", "ann /niuniu 100 grab", "bob /niuniu 100")
	h.Wait(15 * time.Second)
	atNiuniu := ""
	for _, post := range h.Posts() {
		if strings.Contains(post.Text, "bid to be banker") {
			atNiuniu = dataOf(h, post.Message, "Hint")
		}
	}
	h.Hears("ann", "/hint", "Hit")
	h.Contains(h.PressData("ann", atNiuniu), blind)
}

func TestAHintWorksInAPrivateView(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Shuffle(1)
	h.Stack(bull8 + noBull + " " + strongFour)
	result := h.Say("ann", "/solo niuniu 100 grab")
	table := h.PressData("ann", dataOf(h, result.Message, "Play computers"))
	hint := h.PressData("ann", dataOf(h, table.Message, "Hint"))
	h.Contains(hint, "⭐ Grab x4")
	if fifths := h.PressData("ann", dataOf(h, hint.Message, "The fifth card")); fifths.Kind != chat.Private {
		t.Errorf("the fifth cards are listed in %+v", fifths)
	}
	h.Hears("ann", "/hint", "⭐ Grab x4")
}

func TestFourCardsAreValued(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	for typed, want := range map[string]string{
		"KS QH JC TD":                        "+1.243",
		"K♠ Q♥ J♣ 10♦":                       "Five flower x4: 12 (25",
		"KS QH JC TD flower=faces":           "Bull bull x3: 12",
		"6C 7C 8C 9C extras=on pays=classic": "Straight flush x10: 2",
		"K Q 7 3":                            "I chose the missing suits",
		"10 10 10 10":                        "Bomb x5: 48",
		"2 3 4 5":                            "fifth cards",
		"KS KS 7C 3D":                        "twice",
		"KS QH 7C":                           "or four to see what they may become, not 3",
		"KS QH 7C 3D vs 2 3 4 5 6":           "five cards for each, not 4",
	} {
		h.Hears("ann", "/niuniu "+typed, want)
	}
	if said := h.Say("ann", "/niuniu 6 7 8 9 extras=on"); strings.Contains(said.Text, "lush") || said.Picture == nil {
		t.Errorf("cards with no suits get %q, and a picture of %d bytes", said.Text, len(said.Picture))
	}
	if said := atGrab(t).Say("ann", "/niuniu KS QH JC TD"); said.Kind != chat.Private {
		t.Errorf("a seated player's four cards get an answer of kind %d", said.Kind)
	}
}
