package niuniu

import (
	"cmp"
	"slices"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/niuniu"
)

func (b *betOrName) computersArg() arg.Spec {
	spec := arg.Int("computers", &b.computers, 0, niuniu.MaxComputers).Suggest("1", "2", "3", "5")
	spec.KeyTopic = "term"
	return spec
}

// betAgainstComputers opens a round with computers in it, or adds them to the one in which the asker waits alone.
func (b *betOrName) betAgainstComputers(c *command.Call) (command.Outcome, error) {
	view := c.Tables.Table(id).View()
	mode := cmp.Or(string(b.mode), play.OpenMode(c, id), view.UsualMode)
	own := view.Waiting.Of(c.Player).Total()
	isAnothers := func(entry games.Entry) bool { return entry.Player != c.Player }
	// The table's button shows no stake, so it must not make one.
	stakesUnseen := c.Request.Event == chat.Pressed && own == 0
	switch _, opposed := info.Opponents[mode]; {
	case play.BetsInContest(c, id), !opposed, b.spots.Given():
		return command.Outcome{}, arg.Blame("mode", text.Refuse("niuniu.computers-mode"))
	case stakesUnseen, slices.ContainsFunc(view.Waiting, isAnothers):
		return command.Outcome{}, text.Refuse("niuniu.computers-alone")
	case own == 0 || b.amount.Given():
		return play.BetAgainst(c, id, mode, b.computers, parse.Bet{Amount: b.amount})
	default:
		return b.invite(c, mode, own)
	}
}

func (b *betOrName) invite(c *command.Call, mode string, stake games.Chips) (command.Outcome, error) {
	if _, err := play.BetAgainst(c, id, mode, b.computers, parse.Bet{Amount: parse.AtMost(stake)}); err != nil {
		return command.Outcome{}, err
	}
	return c.Receipt("niuniu.computers-seated"), nil
}

// dressComputers offers computers to someone who waits alone, and says when those of grab would leave.
func dressComputers(table *scene.Table, m game.Moment) {
	switch {
	case table.Alone:
		invite := m.Button(m.Lang.Say("button.computers"), "niuniu computers="+strconv.Itoa(game.OfferedComputers))
		table.Actions = append(table.Actions, invite.As(chat.Deals))
	case table.Stage == scene.Betting && len(m.View.Computers) > 0 && m.View.WaitingMode == string(niuniu.Grab):
		table.Notes = append(table.Notes, m.Lang.Say("niuniu.computers-leave"))
	}
}
