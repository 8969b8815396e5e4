package trainer_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/games/blackjack/practice"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/internal/testkit/bottest"
)

func stored[T any](h *bottest.House, key string) (record T) {
	h.Helper()
	if err := json.Unmarshal([]byte(strings.TrimPrefix(h.Record(key), "2")), &record); err != nil {
		h.Fatal(key, err)
	}
	return record
}

type drilling struct {
	Progress practice.Progress
	Open     struct {
		Position *practice.Position
		Stream   *practice.Stream
		Tray     *practice.Tray
	}
}

// buttonFor returns the data of the button that answers with a move or a number.
func buttonFor[Answer games.Move | int](h *bottest.House, message chat.Message, answer Answer) string {
	h.Helper()
	for _, button := range slices.Concat(message.Buttons...) {
		if words := strings.Fields(button.Data); len(words) > 2 && words[1] == fmt.Sprint(answer) {
			return button.Data
		}
	}
	h.Fatalf("no button for %v in %+v", answer, message)
	return ""
}

// moveIn returns the best move, or else the worst.
func moveIn(position *practice.Position, right bool) games.Move {
	if ranked := position.Worths.Ranked(); !right {
		return ranked[len(ranked)-1].Move
	}
	return position.Best()
}

func answerDrill(h *bottest.House, shown chat.Reply, right bool) chat.Reply {
	h.Helper()
	switch open := stored[drilling](h, "trainer/ann").Open; {
	case open.Stream != nil:
		return h.PressData("ann", buttonFor(h, shown.Message, open.Stream.Answer()))
	case open.Tray != nil:
		return h.PressData("ann", buttonFor(h, shown.Message, open.Tray.Answer()))
	default:
		return h.PressData("ann", buttonFor(h, shown.Message, moveIn(open.Position, right)))
	}
}

func TestEachDrillGoesOnInOneMessageAndASecondPressScoresNothing(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	answers := 0
	for _, kind := range []string{"basic", "soft", "pairs", "indices", "count", "truecount"} {
		shown := h.Say("ann", "/drill "+kind)
		for range 4 {
			next := answerDrill(h, shown, true)
			again := h.PressData("ann", shown.Buttons[0][0].Data)
			if h.Contains(next, "✅"); !next.InPlace || next.Kind != chat.Private || !strings.HasSuffix(next.Text, lastLine(again.Text)) {
				t.Fatalf("%s: %+v, and then %+v", kind, next, again)
			}
			shown = next
			answers++
		}
	}
	progress := stored[drilling](h, "trainer/ann").Progress
	if progress.Answered != answers || progress.Run != answers {
		t.Errorf("after %d answers: %+v", answers, progress)
	}
	h.Hears("bob", "/leaderboard rating", "ann · "+(games.Chips(progress.Rating())*games.Chip).String())
	h.Hears("ann", "/drill stand", "needs a number")
	h.Hears("ann", "/balance", "10,000")
	if posts := h.Posts(); len(posts) > 0 {
		t.Errorf("the group was shown %+v", posts)
	}
}

func TestATypedMoveAnswersTheQuestionInViewOfAPlayerWithNoHand(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /drill")
	h.Hears("ann", "/"+string(stored[drilling](h, "trainer/ann").Open.Position.Best()), "✅ Right")
	h.Stack("TS 9H KD TC")
	h.Do("ann /deal 100", "ann /dealnow")
	h.Hears("ann", "/stand", "You stand on 20")
	h.Hears("ann", "/stand", "no seat")
	h.Do("ann /drill", "ann /drill menu")
	h.Hears("ann", "/hit", "no seat")
	h.Do("ann /drill")
	h.Wait(time.Hour)
	h.Hears("ann", "/hit", "no seat")
	h.Do("ann /drill", "admin /ban ann")
	h.Hears("ann", "/hit", "ban")
	h.Do("admin /unban ann", "ann /drill menu")
	if answered := stored[drilling](h, "trainer/ann").Progress.Answered; answered != 1 {
		t.Errorf("%d answers were marked", answered)
	}
	h.Do("bob /puzzle")
	h.Hears("ann", "/hit", "To answer the puzzle, press a button")
	h.Do("ann /drill", "bob /quiz")
	h.Hears("ann", "/hit", "Answer with a button")
}

func TestADrillFollowsAChangeOfRules(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /drill", "admin /settings blackjack.decks=2")
	h.Hears("ann", "/drill", "2 decks")
}

func TestAReviewSpeaksToTheMoveThatWasMade(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("TS 6H TD TC 9D 9C 5S")
	h.Do("ann /deal 100", "ann /dealnow", "ann /split", "ann /stand", "ann /stand")
	h.Hears("ann", "/review", "20 is worth more as it is")
}

func TestADrillCanBeTypedAsItsButtonNamesIt(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	for _, label := range []string{"Basic strategy", "Hard totals", "Soft hands", "Pairs", "Index plays", "Running count", "True count"} {
		h.Hears("ann", "/drill "+label, label+"\n")
	}
	h.Hears("ann", "/drill Table mistakes", "no mistakes")
}

func lastLine(text string) string { return text[strings.LastIndex(text, "\n")+1:] }

func TestARecordStaysSmallHoweverLongItsOwnerTrains(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings blackjack.decks=2 soft17=hit hole=none surrender=early double=9-11 rsa=on aces=double charlie=7 payout=2:1", "ann /drill indices")
	// Every item that there is has been missed, under these rules and under others.
	record := stored[map[string]json.RawMessage](h, "trainer/ann")
	progress := practice.Progress{Answered: 9_000_000, Right: 8_000_000, BestRun: 100_000}
	for _, rules := range []blackjack.Rules{stored[drilling](h, "trainer/ann").Open.Position.Rules, blackjack.DefaultRules()} {
		syllabus := practice.Load(rules, true)
		for _, item := range slices.Concat(syllabus.Squares, syllabus.Plays) {
			progress.Remember(item.Key, false, 1)
		}
	}
	record["progress"], _ = json.Marshal(progress)
	whole, _ := json.Marshal(record)
	h.Write("trainer/ann", "2"+string(whole))
	h.Contains(answerDrill(h, h.Say("ann", "/drill"), false), "❌")
	if size := len(h.Record("trainer/ann")); size >= 4000 || len(stored[drilling](h, "trainer/ann").Progress.Memory) != 354 {
		t.Errorf("the record has %d bytes", size)
	}
}

func TestAMistakeAtTheTableIsToldReviewedAndDrilledUntilMended(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Hears("ann", "/drill mistakes", "no mistakes")
	h.Hears("ann", "/review warn on", "as you make it")
	play := func(cards, move string) chat.Reply {
		h.Stack(cards)
		h.Do("ann /deal 100", "ann /dealnow")
		defer h.Wait(time.Minute)
		return h.Say("ann", move)
	}
	h.Contains(play("6S 6H 5D TC KD", "/stand"), "a mistake. Double was better")
	h.Hears("ann", "/review 1", "one card cannot bust you, so raise the bet")
	for range 12 {
		if sound := play("TS 9H KD TC", "/stand"); sound.Kind != chat.Receipt {
			t.Fatalf("a sound move got %+v", sound)
		}
	}
	h.Hears("ann", "/review 11", "only your last 10")
	h.Hears("ann", "/review 10", "Hand 10, counting back")
	h.Hears("ann", "/progress", "11 vs 6")
	if size := len(h.Record("recent/ann")); size >= 4000 {
		t.Errorf("the recent hands take %d bytes", size)
	}
	shown := h.Say("ann", "/drill mistakes")
	for _, right := range []bool{true, false, true, true} {
		h.Contains(shown, "(11)")
		shown = answerDrill(h, shown, right)
	}
	h.Contains(shown, "no mistakes")
}

func TestTheCountQuizScoresEachStateOfTheShoeOnce(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Hears("ann", "/count quiz", "the count is 0")
	h.Stack("2S 6H 3D TC 4D 5C")
	h.Do("ann /deal 100", "ann /dealnow", "ann /count quiz")
	h.Hears("ann", "/count 3", "Your score: 1 of 1")
	h.Do("ann /hit", "ann /count", "ann /count 4", "ann /hit")
	h.Hears("ann", "/count quiz -2", "Your score: 1 of 2, and 0 in a row")
}

type puzzling struct{ Position *practice.Position }

func TestAPuzzleTakesOneAttemptAndIsAnsweredTheNextDay(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	for day := 1; day <= 2; day++ {
		shown := h.Say("ann", "/puzzle")
		if other := h.Say("bob", "/puzzle"); other.Text != shown.Text || shown.Kind != chat.Public {
			t.Fatalf("%+v and %+v", shown, other)
		}
		position := stored[puzzling](h, "puzzle/now").Position
		right, wrong := buttonFor(h, shown.Message, position.Best()), buttonFor(h, shown.Message, moveIn(position, false))
		solved := h.PressData("ann", right)
		if h.Contains(solved, fmt.Sprint("Puzzle streak: ", day)); solved.Kind != chat.Secret {
			t.Errorf("the result is %+v", solved)
		}
		h.Contains(h.PressData("bob", wrong), "❌")
		h.Hears("bob", "/puzzle hit", "with a button")
		h.Contains(h.PressData("bob", h.Say("bob", "/forget").Buttons[0][0].Data), "deleted")
		h.Contains(h.PressData("bob", right), "had your attempt")
		h.Restart()
		h.Wait(24 * time.Hour)
		if answers := h.Posted(fmt.Sprintf("Puzzle %d: the answer", day)); len(answers) != 1 || strings.Count(answers[0], "1 vote") != 2 {
			t.Errorf("day %d: %q", day, answers)
		}
		h.Contains(h.PressData("carol", right), "is over")
	}
	h.Hears("bob", "/top puzzles", "ann · 2 solved · best streak 2")
	h.Contains(h.PressData("ann", h.Say("ann", "/forget").Buttons[0][0].Data), "deleted")
	if board := h.Say("bob", "/top puzzles").Text; h.Record("trainer/ann") != "" || strings.Contains(board, "ann") {
		t.Errorf("ann is remembered: %s", board)
	}
}

func TestAScheduledPuzzleIsPostedUntilItIsSwitchedOff(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do(`admin /settings puzzle.schedule="daily 20:00"`)
	h.Wait(28 * time.Hour)
	h.PressData("ann", h.LastPost().Buttons[0][0].Data)
	h.Wait(24 * time.Hour)
	h.Do("admin /settings puzzle.schedule=off")
	h.Wait(72 * time.Hour)
	if asked, answered := h.Posted("one attempt"), h.Posted("the answer is"); len(asked) != 3 || len(answered) != 1 {
		t.Errorf("%q and %q", asked, answered)
	}
}

type quizzing struct {
	Positions []practice.Position
	Asked     int
}

// answerQuiz presses a button of the latest question.
func answerQuiz(h *bottest.House, who string, right bool) chat.Reply {
	h.Helper()
	q, posts := stored[quizzing](h, "quiz/now"), h.Posts()
	return h.PressData(who, buttonFor(h, posts[len(posts)-1].Message, moveIn(&q.Positions[q.Asked-1], right)))
}

func awaitPost(h *bottest.House, words string) {
	h.Helper()
	for tries := 0; len(h.Posted(words)) == 0; tries++ {
		if h.Wait(time.Second); tries > 60 {
			h.Fatalf("%q was never posted", words)
		}
	}
}

func TestAQuizRanksByLossesAndThenSpeedThroughRestarts(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /quiz")
	for question := 1; question <= 10; question++ {
		awaitPost(h, fmt.Sprintf("Question %d of", question))
		h.Restart()
		answerQuiz(h, "hasty", question != 4)
		if own := answerQuiz(h, "quick", true); strings.ContainsAny(own.Text, "✅❌") {
			t.Errorf("the answer is given away: %s", own.Text)
		}
		h.Contains(answerQuiz(h, "hasty", true), "have answered")
		h.Wait(3 * time.Second)
		answerQuiz(h, "slow", true)
	}
	awaitPost(h, "Quiz results")
	if !strings.Contains(h.Posted("Question 10 of")[0], "In the lead: quick, lost 0.0%") {
		t.Errorf("no leader is named: %s", h.Posted("Question 10 of"))
	}
	results := h.Posted("Quiz results")[0]
	quick, slow, hasty := strings.Index(results, "quick · lost 0.0%"), strings.Index(results, "slow · lost 0.0%"), strings.Index(results, "hasty")
	if quick < 0 || slow < quick || hasty < slow || len(h.Posts()) != 11 {
		t.Errorf("in %d posts: %s", len(h.Posts()), results)
	}
	if h.Wait(time.Hour); h.Record("quiz/now") != "" {
		t.Error("the quiz is still stored")
	}
}

func TestAQuizWaitsForItsPostAndEndsWhenIgnored(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Refuse = func(chat.Post) error { return &chat.RetryAfterError{Wait: time.Second} }
	h.Do("ann /quiz")
	h.Wait(time.Minute)
	h.Refuse = nil
	awaitPost(h, "Question 1 of")
	h.Wait(14 * time.Second)
	h.Contains(answerQuiz(h, "ann", true), "Your answer")
	h.Hears("bob", "/quiz stop", "Only the one who started")
	h.Wait(time.Hour)
	if len(h.Posts()) != 4 || len(h.Posted("1/3")) != 1 {
		t.Errorf("%+v", h.Posts())
	}
	if len(h.Posted("✅ Right")) != 1 {
		t.Error("a lone player is not told that they were right")
	}
}

func TestAQuizLeavesATidyGroupThreeMessages(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Holds.Revisable = true
	h.Do("ann /quiz")
	for question := 1; question <= 4; question++ {
		awaitPost(h, fmt.Sprintf("Question %d of", question))
		answerQuiz(h, "ann", true)
	}
	h.Wait(time.Hour)
	h.WantLeft("Question 5 of", "Question 6 of", "4/6")
}

func TestAStoppedQuizScoresOnlyItsFinishedQuestions(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /quiz")
	awaitPost(h, "Question 1 of")
	h.Wait(time.Second)
	answerQuiz(h, "bob", true)
	answerQuiz(h, "ann", false)
	h.Hears("carol", "/quiz", "A quiz is running")
	// The bot is down when the time runs out.
	h.Clock.Jump(time.Minute)
	awaitPost(h, "that question again")
	awaitPost(h, "Question 2 of")
	answerQuiz(h, "ann", true)
	h.Do("admin /quiz stop")
	awaitPost(h, "🥇 bob · lost 0.0% · 1/1")
}

func TestAPageIsNotSentTheQuestionThatItShows(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /quiz")
	awaitPost(h, "Question 1 of")
	h.Wait(time.Second)
	look := func(words string) string {
		return h.Send("bob", "/quiz "+words, func(request *chat.Request) { request.Live = true }).Text
	}
	if first, again := look(""), look("q=1"); !strings.Contains(first, "Question 1 of") || again != "" {
		t.Errorf("the first look gave %q, and the second %q", first, again)
	}
	awaitPost(h, "Question 2 of")
	h.Wait(time.Second)
	if next := look("q=1"); !strings.Contains(next, "Question 2 of") {
		t.Errorf("a look after the question had closed gave %q", next)
	}
}
