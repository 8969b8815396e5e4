package charts

import (
	"math"
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/typed"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
)

// playsListed keeps the answer within a picture's caption.
const playsListed = 12

// IndicesCommand declares /indices.
var IndicesCommand = command.Spec{Name: "indices", Section: command.CoachSection, Where: command.Standalone, View: command.Serves, New: typed.OnSystem(indices)}

// Choice is the square of an index play, and the moves that its index lies between.
type Choice struct {
	Hand  string     `json:"hand"`
	Up    string     `json:"up"`
	Move  games.Move `json:"move"`
	Below games.Move `json:"below"`
}

// ChoiceOf returns a play without its index.
func ChoiceOf(play count.Play) Choice {
	return Choice{Hand: play.Hand.String(), Up: phrase.Value(play.Up), Move: play.Move, Below: play.Below}
}

type playFigures struct {
	Choice
	Index float64 `json:"index"`
}

type indicesFigures struct {
	Plays []playFigures `json:"plays"`
	// Insurance is null if no count calls for it.
	Insurance *float64 `json:"insurance"`
}

func indices(r *command.Report, system *typed.System, played blackjack.Rules) error {
	derived := exact.Indices(played, system.System)
	figures := indicesFigures{Plays: []playFigures{}}
	for _, play := range derived.Plays {
		figures.Plays = append(figures.Plays, playFigures{Choice: ChoiceOf(play), Index: play.Index})
	}
	kind := phrase.CountKind(system.System)
	r.Head("chart.indices", system.Name(r.Lang), r.Lang.Say(kind))
	r.Tell(r.Lang.Say("indices.heading", text.Var("system", system.Name(r.Lang)), text.Var("kind", kind)))
	r.ShowTags(phrase.Rules(r.Lang, played))
	r.Add(phrase.Tags(r.Lang, system.System, played.Decks))
	if math.IsInf(derived.Insurance, 0) {
		r.Say("indices.no-insurance")
	} else {
		figures.Insurance = &derived.Insurance
		r.Say("indices.insurance", text.Var("index", format.Signed(derived.Insurance, 1)))
	}
	if len(derived.Plays) == 0 {
		r.Say("indices.none")
		return command.Figures(r, figures)
	}
	if r.OnPage {
		showIndices(r.Sheet, derived.Plays)
		return nil
	}
	if r.WantsPicture {
		r.Picture = drawIndices(r.Lang, r.Line(0), r.Line(1)+" · "+r.Line(3), derived.Plays)
	}
	listed := derived.Plays
	if !r.InShell {
		listed = listed[:min(len(listed), playsListed)]
	}
	r.Say(text.Either(len(listed) < len(derived.Plays), "indices.best", "indices.all"),
		text.Count(len(listed)), text.Var("all", len(derived.Plays)))
	r.Add(listPlays(r.Lang, listed, derived.Plays))
	r.Alt = listPlays(r.Lang, derived.Plays[len(listed):min(len(derived.Plays), len(listed)+2*playsListed)], derived.Plays)
	return command.Figures(r, figures)
}

func listPlays(lang *text.Language, plays, all []count.Play) string {
	return format.Join(plays, "\n", func(play count.Play) string {
		return lang.Say(text.Either(followsSurrender(play, all), "indices.play-on", "indices.play"),
			text.Var("hand", phrase.Row(lang, play.Hand)),
			text.Var("up", phrase.Value(play.Up)),
			text.Var("move", game.MoveKey(play.Move)),
			text.Var("index", format.Signed(play.Index, 1)),
			text.Var("below", game.MoveKey(play.Below)),
		)
	})
}

// followsSurrender reports a play whose square has another index, for surrender, which is decided first.
func followsSurrender(play count.Play, all []count.Play) bool {
	surrenders := func(p count.Play) bool { return p.Move == blackjack.Surrender || p.Below == blackjack.Surrender }
	return !surrenders(play) && slices.ContainsFunc(all, func(other count.Play) bool {
		return other.Hand == play.Hand && other.Up == play.Up && surrenders(other)
	})
}
