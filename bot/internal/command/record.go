package command

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/standings"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games"
)

func stats(c *Call) error {
	lines, past, record := c.lines(), c.History(c.id()), c.Coach(c.id())
	if len(past.Rounds) == 0 {
		return c.say("history.empty")
	}
	lines.Say("stats.heading", c.wallet().Name, c.wallet().Balance)
	for _, game := range settings.Games {
		if total, played := past.Totals[game]; played {
			lines.Say("stats.game", total.Rounds, game.Key(), view.Net(total.Net))
		}
	}
	if past.Tournaments.Rounds > 0 {
		lines.Say("stats.tournaments", past.Tournaments.Rounds, view.Net(past.Tournaments.Net), past.Titles)
	}
	if record.Last != nil {
		lines.Gap()
		if accuracy := record.Accuracy; accuracy.Decisions > 0 {
			lines.Say("stats.accuracy", view.Percent(float64(accuracy.Sound)/float64(accuracy.Decisions)), accuracy.Sound, accuracy.Decisions)
		} else {
			lines.Say("stats.no-accuracy")
		}
		splitResult(lines, view.Round(record.Net), record.Expected, record.Mistakes)
	}
	if waiting := len(record.Ungraded); waiting > 0 {
		lines.Say("stats.ungraded", waiting)
	}
	return c.answer(lines.String())
}

// splitResult shows a blackjack result as three parts that add up to it exactly.
func splitResult(lines *view.Lines, net games.Chips, expected, mistakes float64) {
	edge, lost := view.Round(expected), view.Round(-mistakes)
	lines.Say("stats.split", view.Net(net), view.Net(edge), view.Net(lost), view.Net(net-edge-lost))
}

func history(c *Call) error {
	lines, rounds := c.lines(), c.History(c.id()).Rounds
	if len(rounds) == 0 {
		return c.say("history.empty")
	}
	lines.Say("history.heading")
	for _, round := range slices.Backward(rounds) {
		lines.Say("history.round", c.Local(round.At).Format("01-02 15:04"), round.Game.Key(), view.Net(round.Net))
		own, against := view.Join(round.Own, " / ", view.Cards), view.Join(round.Against, " / ", view.Cards)
		switch {
		case round.Place > 0:
			lines.Add(view.Indent + c.Lang().Say("history.tournament", round.Place, round.Entrants))
		case len(round.Wagers) > 0:
			lines.Add(view.Indent + view.Wagers(c.Lang(), round.Wagers))
			lines.Add(view.Indent + c.Lang().Say("history.coup", view.Cards(round.Against[0]), view.Cards(round.Against[1])))
		case against == "":
			lines.Add(view.Indent + own)
		default:
			lines.Add(view.Indent + c.Lang().Say("history.versus", own, against))
		}
	}
	return c.answer(lines.String())
}

// confirmed reports whether the user has confirmed. A button names what it confirms, so that it cannot be
// pressed by someone else or for something else.
func (c *Call) confirmed(subject string) (bool, error) {
	if !c.args.Flag("confirm", "确认") {
		return false, nil
	}
	if word, given := c.args.Option("for"); given && word.Text != subject {
		return false, text.Refuse("button.not-yours")
	}
	return true, nil
}

func (c *Call) confirmButton(subject string) []chat.Button {
	return []chat.Button{view.Button(c.Lang().Say("button.confirm"), c.command.name+" confirm for="+subject)}
}

func forget(c *Call) error {
	subject := c.Pseudonym(c.id())
	confirmed, err := c.confirmed(subject)
	switch {
	case err != nil:
		return err
	case !c.wallet().Exists():
		return c.say("forget.nothing")
	case c.wallet().Tables > 0:
		return text.Refuse("forget.playing")
	case !confirmed:
		return c.answer(c.Lang().Say("forget.ask", min(c.wallet().Balance, c.Settings().StartChips)), c.confirmButton(subject))
	}
	c.Forget(c.id(), standings.Remove(c.Tx, c.id()))
	return c.say("forget.done")
}
