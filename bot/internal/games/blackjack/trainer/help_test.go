package trainer_test

import (
	"strings"
	"testing"
	"time"

	"croupier/internal/testkit/bottest"
)

// helps are the commands that can tell the best move for any hand. The last two are slow, so only their refusal is tried.
var (
	helps      = []string{"/hint 16 vs 10", "/chart", "/indices", "/learn"}
	quickHelps = helps[:2]
)

func expectNoHelp(h *bottest.House, who, reason string) {
	h.Helper()
	for _, help := range helps {
		h.Contains(h.SayIn("other", who, help), reason)
	}
}

func TestHintsOffClosesEveryKindOfHelp(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings hints=off")
	expectNoHelp(h, "ann", "switched hints")
}

func TestHelpInAnotherChannelMarksAHandAsAided(t *testing.T) {
	t.Parallel()
	for _, help := range quickHelps {
		h := bottest.New(t, bottest.Bolt(t))
		// Help before the deal, or for someone else, is no aid.
		h.DoIn("other", "ann "+help)
		h.Stack("TS 9H KD TC")
		h.Do("ann /deal 100", "ann /dealnow", "bob "+help, "ann /stand")
		h.Wait(time.Minute)

		h.Stack("TS 9H 2D TC 2C 7S")
		h.Do("ann /deal 100", "ann /dealnow")
		h.DoIn("other", "ann /baccarat banker 10", "ann "+help)
		h.Do("ann /hit", "ann /hit")
		h.Wait(time.Minute)
		h.Hears("ann", "/stats", "(1 of 1)")
	}
}

func TestAnEntrantHasNoHelpAnywhereUntilTheyAreOut(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings tournament=daily 18:00")
	h.Wait(30 * time.Minute)
	h.Do("ann /tournament join", "bob /tournament join", "cat /tournament join", "ann /chart")
	h.Wait(40*time.Minute + time.Second)
	expectNoHelp(h, "ann", "off during the tournament")
	h.Do("dan /chart", "ann /tournament leave")
	h.DoIn("other", "ann /chart")
}

func TestAnAidedPuzzleIsNotScored(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	solve := func(before ...string) string {
		shown := h.Say("bob", "/puzzle")
		h.DoIn("other", before...)
		defer h.Wait(24 * time.Hour)
		return h.PressData("ann", buttonFor(h, shown.Message, stored[puzzling](h, "puzzle/now").Position.Best())).Text
	}
	for _, day := range []struct {
		want   string
		before []string
	}{
		{"Not scored", []string{"ann /chart", "ann /balance", "ann /forget confirm"}},
		{"Puzzle streak: 1", []string{"bob /chart"}},
		{"Not scored", []string{"ann /hint 16 vs 10"}},
		{"Puzzle streak: 2", []string{"ann /progress"}},
	} {
		if got := solve(day.before...); !strings.Contains(got, day.want) {
			t.Errorf("after %q: %s", day.before, got)
		}
	}
	h.Hears("bob", "/top puzzles", "ann · 2 solved")
}

func TestAQuizIsPlayedWithoutHelp(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /quiz")
	awaitPost(h, "Question 1 of")
	h.DoIn("other", "bob /chart")
	h.Contains(answerQuiz(h, "bob", true), "wait for the next")
	h.Contains(answerQuiz(h, "ann", true), "Your answer")
	expectNoHelp(h, "ann", "until the quiz is over")
	h.Wait(time.Minute)
	h.Do("ann /chart")
}

func TestAnAidedDrillIsNotRated(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	shown := h.Say("ann", "/drill")
	h.DoIn("other", "ann /chart")
	next := answerDrill(h, shown, true)
	h.Contains(next, "Not rated")
	answerDrill(h, next, true)
	if answered := stored[drilling](h, "trainer/ann").Progress.Answered; answered != 1 {
		t.Errorf("%d answers were rated", answered)
	}
}

func TestProgressDoesNotAnswerAnOpenQuestion(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("6S 6H 5D TC KD")
	h.Do("ann /deal 100", "ann /dealnow", "ann /stand")
	h.Wait(time.Minute)
	h.Hears("ann", "/progress", "The move is Double")
	for _, open := range [][]string{
		{"ann /deal 100", "ann /dealnow"},
		{"ann /stand", "ann /drill mistakes"},
	} {
		h.Stack("TS 9H KD TC")
		h.Do(open...)
		if told := h.SayIn("other", "ann", "/progress").Text; !strings.Contains(told, "11 vs 6") || strings.Contains(told, "Double") {
			t.Errorf("after %q: %s", open, told)
		}
	}
}
