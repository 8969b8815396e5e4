package learner

import (
	"croupier/bot/internal/command"
	"croupier/bot/internal/games/blackjack/charts"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
)

// showLearning has the page draw the learned chart and the rules itself, which leaves its picture only the curve.
func showLearning(r *command.Report, title text.Key, l learning) {
	r.ShowOnPage(scene.Block{Kind: scene.Subheading, Words: r.Lang.Say(title)})
	r.Remark("learn.halved")
	for _, block := range charts.GridsAgainst(r.Lang, l.learned, l.basic) {
		r.ShowOnPage(block)
	}
	r.ShowTags(phrase.Rules(r.Lang, l.rules))
	if r.WantsPicture {
		plot := plotCurve(r.Lang, "learn.curve-title", l)
		plot.Terms = ""
		r.Picture = plot.PNG()
	}
}

// showPlays lists the network's indices, each with the analyzer's in brackets.
func showPlays(r *command.Report, figures networkFigures) {
	r.ShowOnPage(scene.Block{Kind: scene.Subheading, Words: r.Lang.Say("learn.from")})
	sayPlaysFound(r, figures.Plays)
	var rows []scene.Row
	for _, play := range bestPlays(figures) {
		indices := r.Lang.Figure(nameIndex(play.Found)) + " (" + r.Lang.Figure(nameIndex(play.Derived)) + ")"
		rows = append(rows, scene.Row{Name: play.name(r.Lang), Value: indices})
	}
	r.Tabulate(rows...)
}
