package bot_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text/format"
	"croupier/games/cards"
	"croupier/internal/testkit/bottest"
)

// drawnHands writes the hands of a page, with only the rank of a suitless card and a ? for one that is face down.
func drawnHands(page pageSheet) string {
	return format.Join(page.hands(), " | ", func(hand scene.Hand) string {
		shown := format.Each(hand.Cards, func(card cards.Card) string {
			if slices.Contains(hand.Suitless, card) {
				return format.Rank(card.Rank())
			}
			return card.String()
		})
		return strings.Join(append(shown, slices.Repeat([]string{"?"}, hand.Hidden)...), " ")
	})
}

func TestATypedHintDrawsTheRanksThatWereGiven(t *testing.T) {
	h := bottest.New(t, bottest.NewMemory())
	for typed, want := range map[string]string{
		"K Q vs J":     "J | K Q",
		"8s 8 vs A":    "A | 8 8",
		"2 3 A 10 v 9": "9 | 2 3 A 10",
		"16 vs Q":      "Q | ? ?",
	} {
		if got := drawnHands(openSheet(h, "hint "+typed)); got != want {
			t.Errorf("%s is drawn as %s, want %s", typed, got, want)
		}
	}
}

func TestAReviewDrawsTheCardsOfEachDecision(t *testing.T) {
	h := bottest.New(t, bottest.NewMemory())
	h.Stack("QH KD QC 8S 2D 7H JS")
	h.Do("ann /deal 100")
	h.Wait(20 * time.Second)
	h.Do("ann /split", "ann /hit", "ann /stand", "ann /stand")
	h.Wait(time.Second)
	if got, want := drawnHands(openSheet(h, "review")), "KD | QH QC | KD | QH 2D | KD | QH 2D 7H | KD | QC JS"; got != want {
		t.Errorf("the review draws %s, want %s", got, want)
	}

	// An earlier release kept only the values.
	const key = "coach/ann"
	h.Write(key, regexp.MustCompile(`,"cards":"[^"]+"`).ReplaceAllString(h.Record(key), ""))
	h.Restart()
	if got, want := drawnHands(openSheet(h, "review")), "10 | 10 10 | 10 | 10 2 | 10 | 10 2 7 | 10 | 10 10"; got != want {
		t.Errorf("the review of an older record draws %s, want %s", got, want)
	}
}

func TestTheLearnedChartOnThePageMarksEachSquareThatLeavesBasicStrategy(t *testing.T) {
	var squares, marked int
	var agreement string
	for _, block := range openSheet(bottest.New(t, bottest.NewMemory()), "learn hands=20000 seed=1").blocks {
		if block.Kind == scene.Figures {
			agreement = block.Rows[2].Value
		}
		if block.Squares == nil {
			continue
		}
		for _, line := range block.Squares.Lines {
			squares += len(line.Cells)
			marked += len(slices.DeleteFunc(line.Cells, func(cell scene.Cell) bool { return cell.Aside == "" }))
		}
	}
	if unmarked := format.Percent(1 - float64(marked)/float64(squares)); marked == 0 || string(unmarked) != agreement {
		t.Errorf("%d of %d squares are marked, and %s are said to agree", marked, squares, agreement)
	}
}
