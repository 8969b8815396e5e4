package trainer_test

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/games/blackjack/charts"
	"croupier/bot/internal/output/scene"
	"croupier/games"
	"croupier/games/blackjack/strategy"
	"croupier/internal/markup"
	"croupier/internal/testkit/bottest"
)

// screen is an answer on ann's live page.
type screen struct {
	chat.Reply
	house  *bottest.House
	blocks []scene.PageBlock
}

// tap presses some data on the page, and fails if the answer refuses or names a command to type.
func tap(h *bottest.House, data string) screen {
	h.Helper()
	reply := h.Send("ann", data, func(request *chat.Request) { request.Event, request.Live = chat.Pressed, true })
	if reply.Kind.Failed() || strings.Contains(strings.ReplaceAll(reply.Text, "\n", " "), " /") {
		h.Fatalf("%s was answered with %s", data, reply.Text)
	}
	shown := screen{Reply: reply, house: h}
	if reply.Blocks != nil {
		if err := json.Unmarshal(reply.Blocks, &shown.blocks); err != nil {
			h.Fatal(err)
		}
	}
	return shown
}

func (s screen) tap(label string) screen {
	s.house.Helper()
	for _, button := range slices.Concat(s.Buttons...) {
		if button.Label == label {
			return tap(s.house, button.Data)
		}
	}
	s.house.Fatalf("no button says %s in %+v", label, s.Buttons)
	return s
}

func (s screen) all(kind scene.Kind) []scene.PageBlock {
	return slices.DeleteFunc(slices.Clone(s.blocks), func(block scene.PageBlock) bool { return block.Kind != kind })
}

func (s screen) only(kind scene.Kind) scene.PageBlock {
	s.house.Helper()
	found := s.all(kind)
	if len(found) != 1 {
		s.house.Fatalf("%d blocks are %s in %s", len(found), kind, s.Blocks)
	}
	return found[0]
}

func (s screen) asks() bool {
	return slices.ContainsFunc(slices.Concat(s.Buttons...), func(button chat.Button) bool { return button.Role == chat.Answers })
}

func (s screen) says(words string) {
	s.house.Helper()
	s.house.Contains(s.Reply, words)
}

// answer returns the question that was answered, and what followed.
func (s screen) answer(right bool) (drilling, screen) {
	s.house.Helper()
	asked := stored[drilling](s.house, "trainer/ann")
	return asked, tap(s.house, buttonFor(s.house, s.Message, moveIn(asked.Open.Position, right)))
}

func TestASittingPausesOnEachMissAndEndsInASummary(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	// Each bit is a question that is missed.
	for _, misses := range []int{0, 0b1000000001, 0b0001011000, 0b1111111111} {
		shown, rights := tap(h, ":0:drill hard"), 0
		before := stored[drilling](h, "trainer/ann").Progress
		for at := range 10 {
			if steps := shown.only(scene.Steps).Rows; len(steps) != 10 || !steps[at].Marked || !shown.asks() {
				t.Fatalf("question %d is %s", at+1, shown.Blocks)
			}
			right := misses>>at&1 == 0
			asked, after := shown.answer(right)
			cards := asked.Open.Position.Cards
			if shown = after; right != (shown.only(scene.Steps).Rows[at].Gain > 0) {
				t.Fatalf("answer %d is marked as in %s", at+1, shown.Blocks)
			}
			if right {
				rights++
				if verdict := shown.all(scene.Answered)[0]; !slices.Equal(verdict.Hands[0].Cards, cards) || !strings.Contains(verdict.Words, "✅") {
					t.Fatalf("the verdict on %v is %+v", cards, verdict)
				}
				continue
			}
			if shown.says("❌"); shown.asks() || !slices.Equal(shown.only(scene.Cards).Hands[1].Cards, cards) {
				t.Fatalf("a miss on %v shows %s", cards, shown.Blocks)
			}
			h.Restart()
			shown = tap(h, shown.Buttons[0][0].Data)
		}
		shown.says(fmt.Sprint(rights, " of 10 right"))
		after := stored[drilling](h, "trainer/ann").Progress
		if change := shown.only(scene.Figures).Rows[1].Value; change != fmt.Sprintf("%+d", after.Rating()-before.Rating()) {
			t.Errorf("from %d to %d is shown as %s", before.Rating(), after.Rating(), change)
		}
		missed := slices.DeleteFunc(shown.all(scene.Answered), func(block scene.PageBlock) bool { return strings.Contains(block.Words, "✅") })
		if len(missed) != 10-rights || shown.asks() {
			t.Errorf("the summary of %d right is %s", rights, shown.Blocks)
		}
		if again := shown.tap("Ten more"); again.only(scene.Heading).Aside != "1/10" {
			t.Errorf("ten more begin with %s", again.Blocks)
		}
	}
}

func TestASecondTapOnAnAnswerTakesNoSecondStep(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	first := tap(h, ":0:drill soft")
	asked, _ := first.answer(true)
	if again := tap(h, buttonFor(h, first.Message, asked.Open.Position.Best())); again.only(scene.Heading).Aside != "2/10" {
		t.Errorf("got %s", again.Blocks)
	}
}

func TestTheMenuSuggestsWhatIsBegunThenWhatWentWrongThenWhatIsNew(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	suggested := func() string {
		t.Helper()
		menu := tap(h, ":0:drill menu")
		picked := slices.DeleteFunc(slices.Concat(menu.Buttons...), func(button chat.Button) bool { return button.Colour != chat.Green })
		if len(picked) != 1 || menu.only(scene.Banner).Words != "Start with: "+picked[0].Label {
			t.Fatalf("%s has %+v", menu.Blocks, picked)
		}
		return picked[0].Label
	}
	expect := func(when, want string) {
		t.Helper()
		if got := suggested(); got != want {
			t.Errorf("%s: got %s, want %s", when, got, want)
		}
	}
	var path []string
	for range 30 {
		path = append(path, suggested())
		if !slices.Contains([]string{"Hard totals", "Soft hands", "Pairs"}, suggested()) {
			break
		}
		shown := tap(h, ":0:drill menu").tap(suggested())
		for range 10 {
			_, shown = shown.answer(true)
		}
	}
	if path = slices.Compact(path); len(path) != 4 || !slices.Equal(path[:3], []string{"Hard totals", "Soft hands", "Pairs"}) {
		t.Errorf("a newcomer is led through %q", path)
	}

	answerDrill(h, h.Say("ann", "/drill soft"), false)
	expect("after a miss", "Soft hands")
	tap(h, ":0:drill mistakes").says("no table mistakes")
	h.Stack("TS 6H TD TC 5D 5C")
	h.Do("ann /deal 100", "ann /dealnow", "ann /hit")
	h.Wait(time.Minute)
	expect("after a mistake at the table", "Table mistakes")
	tap(h, ":0:drill pairs").answer(true)
	expect("in a sitting", "Pairs")

	// The one mistake is dropped after two right answers, which ends its sitting early.
	_, shown := tap(h, ":0:drill mistakes").answer(true)
	_, shown = shown.answer(true)
	shown.says("2 of 2 right")
}

func TestAnAnsweredPuzzleShowsYourAnswerAndLaterTheVotes(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	posed := tap(h, ":0:puzzle")
	position := stored[puzzling](h, "puzzle/now").Position
	wrong := buttonFor(h, posed.Message, moveIn(position, false))
	h.PressData("bob", buttonFor(h, posed.Message, position.Best()))
	answered := tap(h, wrong)
	for _, again := range []screen{tap(h, ":0:puzzle"), tap(h, buttonFor(h, posed.Message, position.Best()))} {
		if again.Text != answered.Text || again.asks() {
			t.Errorf("first %s\nand then %s", answered.Text, again.Text)
		}
	}
	rows := answered.only(scene.List).Rows
	if rows[len(rows)-1].Detail != "your answer" || rows[0].Detail != "" {
		t.Errorf("before the end: %+v", rows)
	}
	if tap(h, ":0:puzzle n=1").Text != answered.Text {
		t.Error("the votes can be asked for early")
	}

	h.Wait(24 * time.Hour)
	next := tap(h, ":0:puzzle")
	solved := tap(h, buttonFor(h, next.Message, stored[puzzling](h, "puzzle/now").Position.Best()))
	solved.says("Puzzle streak: 1")
	for _, votes := range []screen{solved.tap("Votes on puzzle 1"), tap(h, wrong)} {
		if rows = votes.only(scene.List).Rows; rows[0].Detail != "1 vote" || rows[len(rows)-1].Detail != "1 vote · your answer" {
			t.Errorf("after the end: %+v", rows)
		}
	}

	// The streak outlasts the opening of the next puzzle, but not its end.
	for _, want := range []string{"1", "0"} {
		h.Wait(24 * time.Hour)
		tap(h, ":0:puzzle")
		if got := tap(h, ":0:drill menu").only(scene.Figures).Rows[2].Value; got != want {
			t.Errorf("the streak is %s, want %s", got, want)
		}
	}
	tap(h, wrong).tap("Next puzzle").says("Puzzle 4")
}

func TestAPuzzlesPopUpLeadsWithTheMoveAndKeepsItsFiguresWhole(t *testing.T) {
	t.Parallel()
	const popUp = 200
	h := bottest.New(t, bottest.Bolt(t))
	h.Shuffle(1)
	for day := 1; day <= 12; day++ {
		posed := h.Say("ann", "/puzzle")
		worths := stored[puzzling](h, "puzzle/now").Position.Worths.Ranked()
		got := h.Send("ann", buttonFor(h, posed.Message, worths[0].Move), func(request *chat.Request) {
			request.Event, request.AlertLength = chat.Pressed, popUp
		})
		if !strings.HasPrefix(strings.ToLower(got.Text), fmt.Sprint("✅ ", worths[0].Move)) || markup.Length(got.Text) > popUp {
			t.Errorf("day %d: %s", day, got.Text)
		}
		h.Contains(got, fmt.Sprint("Puzzle streak: ", day))
		for _, worth := range worths[:2] {
			h.Contains(got, games.Chips(math.Round(worth.EV*float64(100*games.Chip))).String())
		}
		h.Wait(24 * time.Hour)
	}
}

func TestAQuizOnThePageCountsDownSurvivesASecondTapAndCanBeFoundAgain(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("bob /quiz")
	awaitPost(h, "Question 1 of")
	h.Wait(5 * time.Second)
	asked := tap(h, ":0:drill menu").tap("Go to the quiz")
	opened := stored[struct{ Opened int64 }](h, "quiz/now").Opened
	if timer := asked.only(scene.Countdown).Timer; timer.Ends != opened+15_000 || timer.Seconds != 15 {
		t.Errorf("a question that opened at %d has %+v", opened, timer)
	}
	locked := asked.tap("Hit")
	locked.says("Your answer: Hit")
	if again := asked.tap("Stand"); again.Text != locked.Text || again.asks() || again.Buttons[0][0].Role != chat.Polls {
		t.Errorf("a second tap gave %+v", again.Reply)
	}

	awaitPost(h, "Question 2 of")
	h.Wait(time.Second)
	first := stored[quizzing](h, "quiz/now").Positions[0]
	if late := asked.tap("Hit"); !late.asks() || !slices.Equal(late.only(scene.Answered).Hands[0].Cards, first.Cards) {
		t.Errorf("a late tap gave %s", late.Blocks)
	}
	awaitPost(h, "Quiz results")
	if rows := tap(h, ":0:drill menu").tap("Quiz results").only(scene.Podium).Rows; rows[0].Name != "ann" {
		t.Errorf("the podium has %+v", rows)
	}

	h.Wait(time.Hour)
	asked.tap("Hit").tap("Another quiz").says("ten hands")
	tap(h, ":0:drill menu").tap("Stop the quiz").says("stopped")
}

func TestProgressOnThePageLettersOnlyTheSquaresThatWereAsked(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	asked, _ := tap(h, ":0:drill pairs").answer(false)
	shown := tap(h, ":0:progress")
	var lettered []string
	for _, grid := range shown.all(scene.Grid) {
		for _, line := range grid.Squares.Lines {
			for column, cell := range line.Cells {
				if cell.Words != "" {
					lettered = append(lettered, line.Name+" vs "+grid.Squares.Columns[column])
				}
			}
		}
	}
	value := func(points int) string { return strategy.Upcards()[charts.Column(points)] }
	pair, up := value(asked.Open.Position.Cards[0].Value()), value(asked.Open.Position.Up.Value())
	if want := pair + "," + pair + " vs " + up; !slices.Equal(lettered, []string{want}) || shown.Picture != nil {
		t.Errorf("got %q, want %s", lettered, want)
	}
}
