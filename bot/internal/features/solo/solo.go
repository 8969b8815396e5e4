// Package solo is a person's own table at any game, in a private view, and the menu of all that can be played alone.
package solo

import (
	"cmp"
	"embed"
	"math"
	"strconv"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/module"
	"croupier/bot/internal/text"
)

//go:embed words
var words embed.FS

// Module is /solo.
var Module = module.Module{
	Words: words,
	Part:  state.New[News],
	Commands: []command.Spec{
		{Name: "solo", Section: command.TablesSection, Private: true, Who: command.WalletHolder, View: command.Opens, New: command.New[solo]},
	},
}

type solo struct {
	game       game.ID
	bet        parse.Word
	computers  int
	menu, stop bool
}

func (s *solo) Args(env command.Env) arg.List {
	computers := arg.Int("computers", &s.computers, 0, math.MaxInt8).Hide()
	computers.KeyTopic = "term"
	return arg.List{
		env.Games.Arg(&s.game),
		computers,
		arg.Flag("menu", &s.menu).Hide(),
		arg.Flag("stop", &s.stop).Hide(),
		BetArg(&s.bet),
	}
}

// BetArg declares a bet to make in a private view. A bet that is typed in a channel is for that channel's table, so
// this is the way to an amount that no button has.
func BetArg(bet *parse.Word) arg.Spec {
	return arg.Text("bet", bet).At(arg.Rest).Explained("solo.option-bet").Whole()
}

// Bet returns the outcome that makes a bet from BetArg, or false if there is none to make. A link makes none.
func Bet(c *command.Call, id game.ID, bet parse.Word) (command.Outcome, bool) {
	return command.Outcome{Instead: c.Games.Find(id).Info().BetCommand + " " + bet.Raw}, bet.Raw != "" && c.Request.Link == ""
}

func (s *solo) Run(c *command.Call) (command.Outcome, error) {
	switch {
	case s.menu:
		return showMenu(c), nil
	case s.stop && c.Away():
		stopped := c.Say("solo.stopped")
		stopped.Visit = &command.Visit{}
		return stopped, nil
	case s.stop:
		return command.Outcome{}, text.Refuse("solo.not-away")
	}
	id := cmp.Or(s.game, handInPlay(c), play.LastGame(c))
	if c.Request.Private && !c.Request.Live {
		// The chat's own table is already theirs alone. A page has no use for one that is posted there.
		return s.betOr(c, id, play.Show)
	}
	if err := play.RefuseOnBreak(c.Tx, c.Wallet()); err != nil && handInPlay(c) != id {
		return command.Outcome{}, err
	}
	if !c.Settings.Offers(id) && handInPlay(c) != id {
		return command.Outcome{}, text.Refuse("bet.switched-off", text.Var("game", id.Title()))
	}
	// Whoever gives up waiting for a seat must not be dealt in there later.
	c.Tables.Dequeue(c.Tables.Table(id), c.Player)
	if c.LeadsAway() {
		return c.LeadAway("solo "+string(id), "solo.in-private"), nil
	}
	c.EnterView(tables.Solo)
	return s.betOr(c, id, func(c *command.Call, id game.ID) command.Outcome { return c.Present(c.Tables.Table(id)) })
}

func (s *solo) betOr(c *command.Call, id game.ID, show func(*command.Call, game.ID) command.Outcome) (command.Outcome, error) {
	if bet, given := Bet(c, id, s.bet); given {
		if s.computers > 0 {
			bet.Instead += " computers=" + strconv.Itoa(s.computers)
		}
		return bet, nil
	}
	return show(c, id), nil
}

// handInPlay returns the game at which the asker has left a hand of their own, or "".
func handInPlay(c *command.Call) game.ID {
	if hands := dealer.SoloHands(c.Tx, c.Player); len(hands) > 0 {
		return hands[0].Game
	}
	return ""
}
