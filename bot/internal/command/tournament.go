package command

import (
	"cmp"
	"slices"

	"croupier/bot/internal/dealer"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/tournament"
)

func tournamentStart(c *Call) error {
	terms, lobby := settings.Default().Tournament, settings.Seconds(60)
	if game, named := c.pickGame(); named {
		terms.Game = game
	}
	terms.Knockout = c.args.Flag("knockout", "淘汰", "淘汰制")
	if err := append(terms.Fields(), settings.Timer("lobby", &lobby, 5, 600)).Take(&c.args); err != nil {
		return err
	}
	switch {
	case terms.Prize > 0 && !c.Admin:
		return text.Refuse("tournament.prize-admin")
	case c.Request.Private:
		return text.Refuse("tournament.private")
	}
	if err := dealer.OpenTournament(c.Tx, c.Request.Place, terms, lobby.Duration(), c.id()); err != nil {
		return err
	}
	return c.receipt("tournament.opened")
}

func (c *Call) openContest() (*state.Table, error) {
	if _, err := c.pressedTable(); err != nil {
		return nil, err
	}
	if table := c.contest(""); table != nil {
		return table, nil
	}
	return nil, text.Refuse("tournament.none")
}

func tournamentJoin(c *Call) error {
	table, err := c.openContest()
	if err = cmp.Or(err, c.maySpend()); err != nil {
		return err
	}
	if _, err := dealer.Step(c.Tx, table, games.Action{Player: c.id(), Move: tournament.Join}); err != nil {
		return err
	}
	return c.receipt("tournament.joined", c.wallet().Balance)
}

func tournamentLeave(c *Call) error {
	table, err := c.openContest()
	if err != nil {
		return err
	}
	if !c.competes(table) {
		return text.Refuse("tournament.not-in")
	}
	refunded := table.Tournament().Stage == tournament.Lobby
	if _, err := dealer.Step(c.Tx, table, games.Action{Player: c.id(), Move: games.Leave}); err != nil {
		return err
	}
	if refunded {
		return c.receipt("tournament.withdrawn", c.wallet().Balance)
	}
	return c.say("tournament.left")
}

func tournamentStatus(c *Call) error {
	table, err := c.openContest()
	if len(c.args) > 0 && len(c.command.subs) > 0 {
		return needsSubcommand(c)
	}
	if err != nil {
		return err
	}
	outbox.Repost(c.Tx, table)
	return c.receipt("table.reposted")
}

func tournamentCancel(c *Call) error {
	table, err := c.openContest()
	if err != nil {
		return err
	}
	if !c.Admin && (table.Tournament().Stage != tournament.Lobby || table.Starter != c.Pseudonym(c.id())) {
		return text.Refuse("tournament.cancel-who")
	}
	if _, err := dealer.Step(c.Tx, table, games.Action{Move: tournament.Cancel}); err != nil {
		return err
	}
	return c.receipt("tournament.cancelling")
}

// competes reports whether the user has entered a tournament and is not yet out of it.
func (c *Call) competes(table *state.Table) bool {
	if table == nil {
		return false
	}
	entrant := table.Tournament().Entrant(c.id())
	return entrant != nil && entrant.Exit == 0
}

// opposite holds the spots that cancel out. Backing both would dodge a tournament's minimum bet.
var opposite = map[games.Spot]games.Spot{baccarat.Banker: baccarat.Player, baccarat.Player: baccarat.Banker}

func (c *Call) betInTournament(table *state.Table, bets []parse.Bet) error {
	contest := table.Tournament()
	names := func(spot games.Spot) bool {
		return slices.ContainsFunc(bets, func(bet parse.Bet) bool { return bet.Spot == spot })
	}
	switch {
	case contest.Stage == tournament.Lobby:
		return text.Refuse("tournament.not-begun")
	case !contest.Betting():
		return text.Refuse("tournament.hand-in-play")
	case names(baccarat.Banker) && names(baccarat.Player):
		return text.Refuse("tournament.one-side")
	}
	inner, entrant := contest.Table.View(""), contest.Entrant(c.id())
	kept := games.Entry{Wagers: slices.DeleteFunc(slices.Clone(inner.Waiting.Of(c.id()).Wagers), func(w games.Wager) bool {
		return names(w.Spot) || names(opposite[w.Spot])
	})}
	funds := entrant.Before - kept.Total()*inner.Cover
	wagers, err := limits{least: contest.LeastBet(entrant), most: games.MaxChips, funds: funds, whole: funds / inner.Cover, cover: inner.Cover}.wagers(bets)
	if wagers = append(kept.Wagers, wagers...); err == nil {
		_, err = dealer.Step(c.Tx, table, games.Action{Player: c.id(), Move: games.Bet, Wagers: wagers, Replace: true})
	}
	if err != nil {
		return err
	}
	return c.receipt("bet.dealt", view.Wagers(c.Lang(), wagers))
}
