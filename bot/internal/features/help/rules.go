package help

import (
	"cmp"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/features/tournament"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
)

type rules struct{ game game.ID }

func (r *rules) Args(env command.Env) arg.List {
	return arg.List{env.Games.Arg(&r.game, tournament.AsGame)}
}

func (r *rules) Run(c *command.Call) (command.Outcome, error) {
	if r.game == tournament.AsGame {
		return c.Say("rules.tournament"), nil
	}
	id, lines := cmp.Or(r.game, play.LastGame(c)), c.Lines()
	lines.Add(c.Games.Find(id).Explain(c.Lang(), c.Tables.Table(id).Own))
	lines.Say("rules.limits", text.Var("least", c.Settings.MinBet), text.Var("most", c.Settings.MaxBet))
	var others []chat.Button
	for _, other := range c.Games.IDs() {
		if other != id && c.Settings.Offers(other) {
			others = append(others, game.Page(c.Lang().Say(other.Title()), "rules "+string(other)))
		}
	}
	var rows [][]chat.Button
	if c.Settings.Offers(id) {
		rows = append(rows, []chat.Button{playButton(c.Lang(), id)})
	} else {
		lines.Say("bet.switched-off", text.Var("game", id.Title()))
	}
	if len(others) > 0 {
		rows = append(rows, others)
	}
	answer := c.Answer(lines.String(), rows...)
	// Someone who presses Rules at a table should not push that table off everyone's screen.
	if c.Request.Event == chat.Pressed {
		answer = answer.As(chat.Private)
	}
	if goal := c.Games.Find(id).Info().Goal; goal != "" && r.game != "" && !c.TurnsPage && !c.Request.Private {
		answer.Reply.Alert = c.Lang().Say(goal) + "\n" + c.Lang().Say("rules.more", text.Var("game", string(id)))
	}
	return answer, nil
}

func playButton(lang *text.Language, id game.ID) chat.Button {
	button := game.Link(lang.Say("button.play", text.Var("game", id.Title())), "table "+string(id))
	button.Colour = chat.Green
	return button
}
