package play

import (
	"math"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

// mine tells the asker their own part in a round, which a crowded table has no room for.
type mine struct {
	gameChoice
	// round, from a result's button, is the number that it shows.
	round int
}

func (m *mine) Args(env command.Env) arg.List {
	return append(m.gameChoice.Args(env), arg.Int("round", &m.round, 1, math.MaxInt32).Hide())
}

func (m *mine) Run(c *command.Call) (command.Outcome, error) {
	if m.round > 0 {
		return m.result(c), nil
	}
	for _, table := range c.Tables.Where(isInUse) {
		if !m.allows(table.Game) {
			continue
		}
		wagers := table.View().Waiting.Of(c.Player).Wagers
		switch place := table.QueuePlace(c.Player); {
		case len(wagers) > 0:
			return c.Say("bet.placed", text.Var("bets", nameHeld(c, table.View(), wagers)), text.Var("balance", c.Wallet().Balance)), nil
		case place > 0:
			return c.Say("queue.joined", text.Var("place", place), text.Var("bets", game.NameWagers(c.Lang(), table.Queue[place-1].Wagers))), nil
		}
	}
	if c.Request.Event == chat.Pressed {
		return c.Say("refusal.no-bet"), nil
	}
	return m.result(c), nil
}

func (m *mine) allows(id game.ID) bool { return m.game == "" || m.game == id }

// result answers with the latest of the asker's rounds that matches.
func (m *mine) result(c *command.Call) command.Outcome {
	for _, round := range slices.Backward(c.Wallets.History(c.Player).Rounds) {
		if round.Balance == nil || round.Number == 0 || !m.allows(round.Game) || m.round > 0 && round.Number != m.round {
			continue
		}
		lines := c.Lines()
		lines.Say("mine.result", text.Var("game", round.Game.Title()), text.Var("round", round.Number),
			text.Var("outcome", caption.Outcome(c.Lang(), round.Net)), text.Var("net", format.Net(round.Net)), text.Var("balance", *round.Balance))
		if len(round.Wagers) > 0 {
			lines.Add(game.NameWagers(c.Lang(), round.Wagers))
		}
		return c.Answer(lines.String())
	}
	if m.round == 0 {
		return c.Say("refusal.no-bet")
	}
	return c.Say("mine.not-in")
}
