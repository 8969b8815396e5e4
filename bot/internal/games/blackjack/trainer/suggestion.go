package trainer

import (
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/games/blackjack/coach"
	"croupier/bot/internal/text"
	"croupier/games/blackjack/strategy"
)

// enoughSquares is how many of a section's squares a player answers rightly before the next section is suggested.
const enoughSquares = 20

// section is the drill for one part of the chart.
type section struct {
	subject subject
	kind    strategy.Kind
	// reason is why a player should start on it.
	reason text.Key
}

// sections are in the order that they are best learned in.
var sections = []section{
	{hardDrill, strategy.Hard, "drill.why-hard"},
	{softDrill, strategy.Soft, "drill.why-soft"},
	{pairsDrill, strategy.Pair, "drill.why-pairs"},
}

// countingDrills are suggested in turn to someone who knows the chart.
var countingDrills = []subject{countDrill, trueCountDrill, indicesDrill}

type suggestion struct {
	subject subject
	reason  string
}

// suggest puts what is unfinished first, then what has gone wrong, and then what is new.
func suggest(c *command.Call, record *Record) suggestion {
	lang, progress := c.Lang(), &record.Progress
	if begun := record.Sitting; begun != nil && len(begun.Marks) > 0 {
		return suggestion{begun.Subject, lang.Say("drill.why-begun", text.Var("answered", len(begun.Marks)), text.Var("all", sittingLength))}
	}
	if mistakes := len(coach.RecentOf(c.Tx, c.Player).Mistakes); mistakes > 0 {
		return suggestion{mistakesDrill, lang.Say("drill.why-mistakes", text.Count(mistakes))}
	}
	weakest := slices.MaxFunc(sections, func(a, b section) int { return progress.Tally(a.kind).Missed - progress.Tally(b.kind).Missed })
	if missed := progress.Tally(weakest.kind).Missed; missed > 0 {
		return suggestion{weakest.subject, lang.Say("drill.why-missed", text.Count(missed))}
	}
	for _, part := range sections {
		if progress.Tally(part.kind).Right < enoughSquares {
			return suggestion{part.subject, lang.Say(part.reason)}
		}
	}
	return suggestion{countingDrills[progress.Answered/sittingLength%len(countingDrills)], lang.Say("drill.why-counting")}
}
