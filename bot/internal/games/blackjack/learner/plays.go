package learner

import (
	"cmp"
	"math"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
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

func nameIndex(index *float64) string {
	if index == nil {
		return "–"
	}
	return format.Signed(*index, 1)
}

type learnedPlay struct {
	Hand  string     `json:"hand"`
	Up    string     `json:"up"`
	Move  games.Move `json:"move"`
	Below games.Move `json:"below"`
	indexPair

	row strategy.Hand
}

func learnedPlays(matches []learn.Match) []learnedPlay {
	plays := []learnedPlay{}
	for _, match := range matches {
		either := cmp.Or(match.Derived, match.Found)
		play := learnedPlay{Hand: either.Hand.String(), Up: phrase.Value(either.Up), Move: either.Move, Below: either.Below, row: either.Hand}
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

// playLine is a play in words. Insurance has no hand or upcard.
type playLine struct {
	hand, up string
	move     games.Move
	indexPair
}

// bestPlays returns insurance, and then the plays that the analyzer values most.
func bestPlays(lang *text.Language, figures networkFigures) []playLine {
	lines := []playLine{{move: blackjack.Insure, indexPair: figures.Insurance}}
	for _, play := range figures.Plays[:min(len(figures.Plays), playsInFull-1)] {
		lines = append(lines, playLine{hand: phrase.Row(lang, play.row), up: play.Up, move: play.Move, indexPair: play.indexPair})
	}
	return lines
}

func (p playLine) say(lang *text.Language) string {
	play := lang.Say(game.MoveKey(p.move))
	if p.move != blackjack.Insure {
		play = nameSquare(lang, p.hand, p.up, p.move)
	}
	derived := text.Var("derived", nameIndex(p.Derived))
	if p.Found == nil {
		return lang.Say("learn.missed", text.Var("play", play), derived)
	}
	return lang.Say("learn.play", text.Var("play", play), text.Var("found", nameIndex(p.Found)), derived)
}
