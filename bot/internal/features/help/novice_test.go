package help_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"croupier/bot"
	"croupier/internal/markup"
	"croupier/internal/testkit/bottest"
)

func TestOnlyAFirstHandSaysTheGoal(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	for round, want := range []int{1, 1} {
		h.Stack("TS 9H TD 9C")
		h.Do("ann /deal 100", "ann /dealnow")
		h.Wait(0)
		if round == 0 {
			h.Contains(h.Press("ann", "Rules"), "A win pays 1:1")
		}
		h.Do("ann /stand")
		h.Wait(0)
		if said := len(h.Posted("Get closer to 21")); said != want {
			t.Errorf("after round %d the goal has been in %d posts", round+1, said)
		}
	}
}

func TestAloneThereIsNoClock(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("TS 9H 6D 9C 5S")
	h.Send("admin", "/deal 100", bottest.InPrivate)
	h.Wait(48 * time.Hour)
	// The hand is played under the rules that it was dealt under.
	h.Send("admin", "/settings surrender=late", bottest.InPrivate)
	h.Contains(h.Send("admin", "/surrender", bottest.InPrivate), "not allowed now")
	h.WantHeld(100)
	h.Contains(h.Send("admin", "/hit", bottest.InPrivate), "21")
	if clocks := h.Posted("automatically"); len(clocks) > 0 {
		t.Error(clocks)
	}
}

func TestATimeoutIsNoMistake(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("5S 9H 3D 9C")
	h.Do("ann /deal 100")
	h.Wait(time.Minute)
	h.Hears("ann", "/review", "Time ran out, so Stand was chosen for you. The best move was Hit.")
	h.Hears("ann", "/stats", "mistakes ±0")
}

func TestAHintSaysWhy(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	for hand, want := range map[string]string{
		"10 6 vs 6": "busts 42% of the time", "10 6 vs 10": "a 23% chance", "10 9 vs 9": "bust you 84%", "2 3 vs 9": "cannot bust",
		"6 5 vs 6": "favourite", "8 8 vs 9": "start with 8", "A 8 vs 9": "good enough", "10 6 vs 10 surrender=late": "more than half",
	} {
		h.Hears("ann", "/hint "+hand, want)
	}
}

func TestEveryHintFitsAnAlert(t *testing.T) {
	t.Parallel()
	for _, language := range bot.Languages() {
		h := bottest.New(t, bottest.Bolt(t))
		h.Do("admin /settings surrender=late language=" + language)
		for _, up := range "26TA" {
			for _, hand := range []string{"22", "66", "88", "TT", "AA", "T6", "T2", "T7", "A7", "65", "A8", "23"} {
				h.Stack(fmt.Sprintf("%cS %cH %cD 7C", hand[0], up, hand[1]))
				h.Send("admin", "/deal 10", bottest.InPrivate)
				for _, move := range []string{"/insurance no", "/stand"} {
					if alert := h.Say("admin", "/hint").Alert; markup.Length(markup.Strip(alert)) > 200 || strings.Count(alert, "\n") < 2 {
						t.Errorf("%s against %c: %q", hand, up, alert)
					}
					h.Say("admin", move)
				}
				h.Wait(0)
			}
		}
	}
}

func TestHelpIsAShortMenuThatLeadsToEveryCommand(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	front := h.Say("ann", "/help")
	if lines := strings.Count(front.Text, "\n") + 1; lines > 10 {
		t.Errorf("the help has %d lines", lines)
	}
	var pages strings.Builder
	for _, row := range front.Buttons {
		for _, button := range row {
			page := h.PressData("ann", button.Data)
			if !page.InPlace {
				t.Errorf("%s is a new message", button.Label)
			}
			pages.WriteString(page.Text)
		}
	}
	for _, command := range h.Bot.Menus()[0].Commands {
		if !strings.Contains(pages.String(), "/"+command.Name+" · ") {
			t.Errorf("/%s is on no page", command.Name)
		}
	}
}
