package help

import (
	"cmp"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/features/tournament"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
)

type rules struct{ game game.ID }

func (r *rules) Args(env command.Env) arg.List {
	return arg.List{env.Games.Arg(&r.game, tournament.AsGame)}
}

func (r *rules) Run(c *command.Call) (command.Outcome, error) {
	sheet := scene.NewSheet(c.Lines())
	sheet.Head("button.rules")
	if r.game == tournament.AsGame {
		sheet.Explain(c.Lang().Say("rules.tournament"))
		return c.Show(sheet), nil
	}
	id := cmp.Or(r.game, play.LastGame(c))
	c.Games.Find(id).Explain(sheet, c.Tables.Table(id).Own)
	sheet.Say("rules.limits", text.Var("least", c.Settings.MinBet), text.Var("most", c.Settings.MaxBet))
	var others []chat.Button
	for _, other := range c.Games.IDs() {
		if other != id && c.Settings.Offers(other) {
			others = append(others, game.Page(c.Lang().Say(other.Title()), "rules "+string(other)))
		}
	}
	if c.Settings.Offers(id) {
		sheet.Buttons = append(sheet.Buttons, []chat.Button{play.TableButton(c.Lang(), id)})
	} else {
		sheet.Say("bet.switched-off", text.Var("game", id.Title()))
	}
	if len(others) > 0 {
		sheet.Buttons = append(sheet.Buttons, others)
	}
	answer := c.Show(sheet)
	// Someone who presses Rules at a table should not push that table off everyone's screen.
	if c.Request.Event == chat.Pressed {
		answer = answer.As(chat.Private)
	}
	if goal := c.Games.Find(id).Info().Goal; goal != "" && r.game != "" && !c.TurnsPage && !c.Request.Private {
		answer.Reply.Alert = c.Lang().Say(goal) + "\n" + c.Lang().Say("rules.more", text.Var("game", string(id)))
	}
	return answer, nil
}
