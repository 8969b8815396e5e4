package tournament

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/tournament"
)

// Bet implements play.Bookmaker.
func (t *Contest) Bet(c *command.Call, table *tables.Table, bets []parse.Bet) (command.Outcome, error) {
	if isAway(c, table) && !t.Betting() {
		return ComeBack(c, table)
	}
	var spots []games.Spot
	for _, bet := range bets {
		spots = append(spots, bet.Spot)
	}
	offer, err := t.Offer(c.Player, spots)
	if err != nil {
		return command.Outcome{}, t.explainNoOffer(err)
	}
	// The live page shows a sealed bet whole, and so changes it whole.
	if c.Request.Live {
		offer.Funds += games.Entry{Wagers: offer.Kept}.Total() * offer.Cover
		offer.Kept = nil
	}
	terms := termsOf(offer)
	if slices.ContainsFunc(bets, func(bet parse.Bet) bool { return bet.Amount.Adds }) {
		terms.Staked = table.Own.View("").Waiting.Of(c.Player).Wagers
	}
	wagers, err := terms.FromStack(offer.Funds, bets)
	if err != nil {
		return command.Outcome{}, err
	}
	bet := games.Action{Player: c.Player, Move: games.Bet, Wagers: wagers, Replace: c.Request.Live}
	if _, err := c.Tables.Step(table, bet); err != nil {
		return command.Outcome{}, err
	}
	return c.Receipt("bet.dealt", text.Var("bets", game.NameWagers(c.Lang(), slices.Concat(offer.Kept, wagers)))).Staking(), nil
}

func termsOf(offer tournament.Offer) play.Terms {
	return play.Terms{Least: offer.Least, Most: games.MaxChips, Cover: offer.Cover}
}

func (t *Contest) explainNoOffer(err error) error {
	switch {
	case t.Stage == tournament.Lobby:
		return text.Refuse("tournament.not-begun")
	case play.IsRefusal(err, games.BothSides):
		first, second := game.SpotKey(t.Config.Sides[0]), game.SpotKey(t.Config.Sides[1])
		return text.Refuse("tournament.one-side", text.Var("first", first), text.Var("second", second))
	default:
		return text.Refuse("tournament.hand-in-play")
	}
}

func isAway(c *command.Call, table *tables.Table) bool {
	entrant := At(table).Entrant(c.Player)
	return entrant != nil && At(table).Away(entrant)
}

// AwayFrom returns the tournament that the asker's move at a game is meant for, if they are away from it, or nil.
// Their hand has been played for them, so such a move can only bring them back.
func AwayFrom(c *command.Call, id game.ID) *tables.Table {
	if table := c.Tables.Contest(id); table != nil && isAway(c, table) {
		return table
	}
	return nil
}

// ComeBack has a tournament wait for the asker again.
func ComeBack(c *command.Call, table *tables.Table) (command.Outcome, error) {
	if !isAway(c, table) {
		return command.Outcome{}, text.Refuse("tournament.not-away")
	}
	_, err := c.Tables.Step(table, games.Action{Player: c.Player, Move: tournament.Return})
	return c.Receipt("tournament.back").As(chat.Private), err
}
