package command

import (
	"croupier/games"
	"croupier/games/tournament"
	"croupier/internal/bot/internal/dealer"
	"croupier/internal/bot/internal/outbox"
	"croupier/internal/bot/internal/settings"
	"croupier/internal/bot/internal/state"
	"croupier/internal/bot/internal/text"
)

func tournamentStart(c *Call) error {
	terms, lobby := settings.Default().Tournament, settings.Seconds(60)
	if game, named := c.pickGame(); named {
		terms.Game = game
	}
	terms.Knockout = c.args.Flag("knockout", "淘汰")
	if err := append(terms.Fields(), settings.Timer("lobby", &lobby, 5, 3600)).Take(&c.args); err != nil {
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
	if err != nil {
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
