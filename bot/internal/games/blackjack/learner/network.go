package learner

import (
	"context"
	"strings"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/games/blackjack/learn"
	"croupier/games/blackjack/strategy"
)

const (
	// The lists in a chat are short enough for a picture's caption.
	playsInChat   = 6
	squaresInChat = 4
	// playsInFull is as many as fit beside a chart in the picture.
	playsInFull = 25
)

type networkFigures struct {
	learnFigures
	Plays     []learnedPlay `json:"plays"`
	Insurance indexPair     `json:"insurance"`
}

func (s *selfTaught) reportNetwork(ctx context.Context, r *command.Report) error {
	// The analyzer cannot be stopped, so it goes first and the training has what time is left.
	derived := exact.Indices(s.rules.Engine(), count.HiLo())
	result := learn.RunNetwork(ctx, s.config())
	l := s.assess(result.Result)
	figures := networkFigures{
		learnFigures: l.figures,
		Plays:        learnedPlays(learn.Compare(result.Plays, derived.Plays)),
		Insurance:    indexPair{Found: finite(result.Insurance), Derived: finite(derived.Insurance)},
	}
	s.sayResult(r, "learn.network", l.figures)
	if r.OnPage {
		showPlays(r, figures)
		showLearning(r, "learn.at-zero", l)
		return command.Figures(r, figures)
	}
	if r.InShell {
		r.Add(l.figures.Chart.Block(r.Lang))
	} else if squares := listDifferences(r.Lang, l); squares != "" {
		r.Say("learn.differs", text.Var("squares", squares))
	}
	r.Say("learn.curve", text.Var("points", listCurve(r.Lang, l.figures.Curve)))
	r.Gap()
	sayPlaysFound(r, figures.Plays)

	lines := bestPlays(figures)
	listed := len(lines)
	if !r.InShell {
		listed = min(listed, playsInChat)
	}
	say := func(line learnedPlay) string { return line.say(r.Lang) }
	r.Add(format.Join(lines[:listed], "\n", say))
	if r.WantsPicture {
		r.Say("learn.picture")
		r.Picture = drawNetwork(r.Lang, l, lines)
		r.Alt = format.Join(lines[listed:], "\n", say)
	}
	return command.Figures(r, figures)
}

// listCurve writes the points at each power of ten, and the last.
func listCurve(lang *text.Language, curve []curveFigures) string {
	var points []string
	power := curve[0].Hands
	for at, point := range curve {
		if point.Hands == power || at == len(curve)-1 {
			points = append(points, lang.Figure(format.Brief(games.Chips(point.Hands)*games.Chip))+" "+lang.Figure(format.Edge(point.EV, 2)))
			power *= 10
		}
	}
	return strings.Join(points, " · ")
}

// listDifferences writes the first few squares in which the learned chart leaves basic strategy.
func listDifferences(lang *text.Language, l learning) string {
	anything := blackjack.Choices{Hit: true, Double: true, Split: true, Surrender: true}
	standards := l.basic.Sections()
	var squares []string
	for s, section := range l.learned.Sections() {
		for at, line := range section {
			for column, cell := range line.Cells {
				if !cell.Agrees(standards[s][at].Cells[column]) {
					squares = append(squares, nameSquare(lang, line.Hand, strategy.Upcards()[column], cell.Move(anything)))
				}
			}
		}
	}
	if len(squares) > squaresInChat {
		squares = append(squares[:squaresInChat], "…")
	}
	return strings.Join(squares, " · ")
}

func nameSquare(lang *text.Language, hand, up string, move games.Move) string {
	return lang.Say("learn.square", text.Var("hand", hand), text.Var("up", up), text.Var("move", game.MoveKey(move)))
}
