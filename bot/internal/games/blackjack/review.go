package blackjack

import (
	"context"
	"fmt"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/coach"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/blackjack"
	"croupier/internal/markup"
)

// alertRoom is what the smallest pop-up holds.
const alertRoom = 190

// review goes through one of the asker's recent hands, or switches the warnings of mistakes on or off.
type review struct {
	back int
	warn bool
}

func (v *review) Args(command.Env) arg.List {
	v.back = 1
	return arg.List{arg.Int("back", &v.back, 1, 100).AnyFigure(), arg.OnOff("warn", &v.warn).At(arg.Next), arg.Filler("warn")}
}

func (v *review) Run(c *command.Call) (command.Outcome, error) {
	if c.Given.Has("warn") {
		c.Wallets.Open(c.Request.User)
		coach.Of(c.Tx, c.Player).Warn = v.warn
		return c.Say(text.Either(v.warn, "review.warn-on", "review.warn-off")), nil
	}
	hands := coach.Settled(c.Tx, c.Player)
	switch {
	case len(hands) == 0:
		return command.Outcome{}, text.Refuse("review.none")
	case v.back > len(hands):
		return command.Outcome{}, text.Refuse("review.too-far", text.Count(len(hands)))
	}
	hand, buttons := hands[v.back-1], v.buttons(c.ForMessage(), len(hands))
	// Pressed under a result, a short review need not be posted for all to see.
	mayAlert, group := !c.Given.Has("back"), c.Tx.Lang()
	return c.Later(func(_ context.Context, r *command.Report) error {
		grade := coach.Judge(hand, true)
		v.describe(r.Sheet, grade, true)
		r.Buttons = buttons
		if mayAlert {
			r.Alert = v.popUp(grade, r.Lang, group)
		}
		return nil
	}), nil
}

// popUp returns the review as a pop-up, or "" if it has to be posted. One that fits only in the group's language is
// shortened, so that its reader still has it in their own.
func (v *review) popUp(grade coach.Grade, own, group *text.Language) string {
	fits := func(lines []string) bool { return markup.Length(strings.Join(lines, "\n")) <= alertRoom }
	lines := v.brief(grade, own)
	if !fits(lines) {
		if !fits(v.brief(grade, group)) {
			return ""
		}
		// The heading is the least missed, since the button is under the hand's result.
		lines = lines[1:]
	}
	// Whole lines go, since a figure cut short would mislead.
	for !fits(lines) {
		lines = lines[:len(lines)-1]
	}
	return strings.Join(lines, "\n")
}

func (v *review) brief(grade coach.Grade, lang *text.Language) (lines []string) {
	sheet := scene.BlankSheet(lang)
	v.describe(sheet, grade, false)
	return strings.Split(sheet.String(), "\n")
}

// describe goes through a hand. A pop-up has no room for the reasons.
func (v *review) describe(sheet *scene.Sheet, grade coach.Grade, withReasons bool) {
	lang, hand := sheet.Lang, grade.Hand
	heading := lang.Say(text.Either(v.back == 1, "review.heading", "review.earlier-heading"), text.Var("bet", hand.Bet), text.Var("back", v.back))
	sheet.Head("review.title", markup.Strip(heading))
	sheet.Tell(heading)
	if len(grade.Verdicts) == 0 {
		sheet.Say("review.no-decisions")
	}
	for _, verdict := range grade.Verdicts {
		notes := []string{describeVerdict(lang, verdict)}
		if withReasons && verdict.Mistake() && verdict.Exact {
			notes = append(notes, explainMistake(lang, verdict.Situation(hand.Rules), verdict))
		}
		sheet.Tell(phrase.Situation(lang, verdict.Hand, verdict.Up))
		row := scene.Row{Hands: showDecision(lang, verdict.Decision), Notes: notes}
		sheet.ShowOnPage(scene.Block{Kind: scene.CardList, Rows: []scene.Row{row}}, format.Each(notes, func(note string) string { return format.Indent + note })...)
	}
	split := splitResult(hand.Net, grade.Expected, grade.Mistakes)
	sheet.ShowOnPage(scene.Block{Kind: scene.Subheading, Words: lang.Say("review.result"), Aside: lang.Figure(format.Net(hand.Net))})
	sheet.ShowOnPage(split.list(lang, ""), split.write(lang))
}

func (v *review) buttons(c *command.Call, hands int) [][]chat.Button {
	lang := c.Lang()
	var steps []chat.Button
	if v.back < hands {
		steps = append(steps, game.Link(lang.Say("review.earlier"), fmt.Sprint("review ", v.back+1)))
	}
	if v.back > 1 {
		steps = append(steps, game.Link(lang.Say("review.later"), fmt.Sprint("review ", v.back-1)))
	}
	more := []chat.Button{game.Link(lang.Say("review.warn-me"), "review warn=on")}
	if coach.Of(c.Tx, c.Player).Warn {
		more[0] = game.Link(lang.Say("review.stop-warning"), "review warn=off")
	}
	if len(coach.RecentOf(c.Tx, c.Player).Mistakes) > 0 {
		more = append(more, game.Link(lang.Say("drill.mistakes"), "drill mistakes"))
	}
	return game.Rows(steps, more)
}

func describeVerdict(lang *text.Language, verdict coach.Verdict) string {
	line := lang.Say(verdictKey(verdict),
		text.Var("move", game.MoveKey(verdict.Move)),
		text.Var("best", game.MoveKey(verdict.Best)),
		text.Var("cost", format.Round(verdict.Cost)),
	)
	if verdict.Hinted && !verdict.TimedOut {
		return line + " " + lang.Say("review.hinted")
	}
	return line
}

func explainMistake(lang *text.Language, situation blackjack.Situation, verdict coach.Verdict) string {
	if verdict.Best == verdict.Basic {
		return phrase.WhyNot(lang, situation, verdict.Best, verdict.Move)
	}
	return phrase.WhyBest(lang, situation, verdict.Best, verdict.Basic)
}

func verdictKey(verdict coach.Verdict) text.Key {
	switch {
	case verdict.TimedOut:
		return "review.timed-out"
	case verdict.Mistake() && verdict.Exact:
		return "review.mistake"
	case verdict.Mistake():
		return "review.off-chart"
	case verdict.Move == verdict.Best && verdict.Move != verdict.Basic:
		return "review.brilliant"
	case verdict.Move == verdict.Best:
		return "review.best"
	default:
		return "review.sound"
	}
}
