package learner

import (
	"cmp"
	"math"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/charts"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/blackjack"
	"croupier/games/blackjack/learn"
	"croupier/games/blackjack/strategy"
)

// indexPair is the network's index for a play and the analyzer's. Each is null if it has no such play.
type indexPair struct {
	Found   *float64 `json:"index"`
	Derived *float64 `json:"analyzer_index"`
}

func finite(index float64) *float64 {
	if math.IsInf(index, 0) {
		return nil
	}
	return &index
}

func nameIndex(index *float64) format.Figure {
	if index == nil {
		return "–"
	}
	return format.Signed(*index, 1)
}

// learnedPlay has only a move and indices if it is insurance.
type learnedPlay struct {
	charts.Choice
	indexPair

	row strategy.Hand
}

func learnedPlays(matches []learn.Match) []learnedPlay {
	plays := []learnedPlay{}
	for _, match := range matches {
		either := cmp.Or(match.Derived, match.Found)
		play := learnedPlay{Choice: charts.ChoiceOf(*either), row: either.Hand}
		if match.Found != nil {
			play.Found = &match.Found.Index
		}
		if match.Derived != nil {
			play.Derived = &match.Derived.Index
		}
		plays = append(plays, play)
	}
	return plays
}

// closeIndex is how near the analyzer's an index must be to count. Even an untrained network has some index for half
// of the plays.
const closeIndex = 2

func sayPlaysFound(r *command.Report, plays []learnedPlay) {
	var shared, extra int
	for _, play := range plays {
		switch {
		case play.Derived == nil:
			extra++
		case play.Found != nil && math.Round(10*math.Abs(*play.Found-*play.Derived)) <= 10*closeIndex:
			shared++
		}
	}
	r.Say("learn.plays", text.Count(shared),
		text.Var("all", len(plays)-extra),
		text.Var("within", closeIndex),
		text.Var("extra", extra),
	)
}

// bestPlays returns insurance, and then the plays that the analyzer values most.
func bestPlays(figures networkFigures) []learnedPlay {
	insurance := learnedPlay{Choice: charts.Choice{Move: blackjack.Insure}, indexPair: figures.Insurance}
	return append([]learnedPlay{insurance}, figures.Plays[:min(len(figures.Plays), playsInFull-1)]...)
}

func (p learnedPlay) name(lang *text.Language) string {
	if p.Move == blackjack.Insure {
		return lang.Say(game.MoveKey(p.Move))
	}
	return nameSquare(lang, phrase.Row(lang, p.row), p.Up, p.Move)
}

func (p learnedPlay) say(lang *text.Language) string {
	play, derived := p.name(lang), text.Var("derived", nameIndex(p.Derived))
	if p.Found == nil {
		return lang.Say("learn.missed", text.Var("play", play), derived)
	}
	return lang.Say("learn.play", text.Var("play", play), text.Var("found", nameIndex(p.Found)), derived)
}
