package play

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/tournament"
)

func betInTournament(c *command.Call, table *state.Table, bets []parse.Bet) (command.Outcome, error) {
	if isAway(c, table) && !table.Tournament.Betting() {
		return ComeBack(c, table)
	}
	var spots []games.Spot
	for _, bet := range bets {
		spots = append(spots, bet.Spot)
	}
	offer, err := table.Tournament.Offer(c.Player, spots)
	if err != nil {
		return command.Outcome{}, explainNoOffer(table.Tournament, err)
	}
	// The live page shows a sealed bet whole, and so changes it whole.
	if c.Request.Live {
		offer.Funds += total(offer.Kept) * offer.Cover
		offer.Kept = nil
	}
	bounds := limits{
		Terms: Terms{Least: offer.Least, Most: games.MaxChips, Cover: offer.Cover},
		funds: offer.Funds,
		whole: offer.Funds / offer.Cover,
	}
	if slices.ContainsFunc(bets, func(bet parse.Bet) bool { return bet.Amount.Adds }) {
		bounds.Staked = table.Own.View("").Waiting.Of(c.Player).Wagers
	}
	wagers, err := bounds.wagers(bets)
	if err != nil {
		return command.Outcome{}, err
	}
	bet := games.Action{Player: c.Player, Move: games.Bet, Wagers: wagers, Replace: c.Request.Live}
	if _, err := c.Tables.Step(table, bet); err != nil {
		return command.Outcome{}, err
	}
	return c.Receipt("bet.dealt", text.Var("bets", game.NameWagers(c.Lang(), slices.Concat(offer.Kept, wagers)))).Staking(), nil
}

func explainNoOffer(t *tournament.Tournament, err error) error {
	switch {
	case t.Stage == tournament.Lobby:
		return text.Refuse("tournament.not-begun")
	case isRefusal(err, games.BothSides):
		first, second := game.SpotKey(t.Config.Sides[0]), game.SpotKey(t.Config.Sides[1])
		return text.Refuse("tournament.one-side", text.Var("first", first), text.Var("second", second))
	default:
		return text.Refuse("tournament.hand-in-play")
	}
}

func isAway(c *command.Call, table *state.Table) bool {
	if table.Tournament == nil {
		return false
	}
	entrant := table.Tournament.Entrant(c.Player)
	return entrant != nil && table.Tournament.Away(entrant)
}

// AwayFrom returns the tournament that the asker's move at a game is meant for, if they are away from it, or nil.
// Their hand has been played for them, so such a move can only bring them back.
func AwayFrom(c *command.Call, id game.ID) *state.Table {
	if table := c.Tables.Tournament(id); table != nil && isAway(c, table) {
		return table
	}
	return nil
}

// ComeBack has a tournament wait for the asker again.
func ComeBack(c *command.Call, table *state.Table) (command.Outcome, error) {
	if !isAway(c, table) {
		return command.Outcome{}, text.Refuse("tournament.not-away")
	}
	_, err := c.Tables.Step(table, games.Action{Player: c.Player, Move: tournament.Return})
	return c.Receipt("tournament.back").As(chat.Private), err
}
