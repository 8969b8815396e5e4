package play

import (
	"errors"
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/game"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/tournament"
)

func betInTournament(c *command.Call, table *state.Table, bets []parse.Bet) (command.Outcome, error) {
	var spots []games.Spot
	for _, bet := range bets {
		spots = append(spots, bet.Spot)
	}
	offer, err := table.Tournament.Offer(c.Player, spots)
	if err != nil {
		return command.Outcome{}, explainNoOffer(table.Tournament, err)
	}
	bounds := limits{least: offer.Least, most: games.MaxChips, funds: offer.Funds, whole: offer.Funds / offer.Cover, cover: offer.Cover}
	if slices.ContainsFunc(bets, func(bet parse.Bet) bool { return bet.Amount.Adds }) {
		bounds.staked = table.Own.View("").Waiting.Of(c.Player).Wagers
	}
	wagers, err := bounds.wagers(bets)
	if err != nil {
		return command.Outcome{}, err
	}
	if _, err := c.Tables.Step(table, games.Action{Player: c.Player, Move: games.Bet, Wagers: wagers}); err != nil {
		return command.Outcome{}, err
	}
	return c.Receipt("bet.dealt", text.Var("bets", game.NameWagers(c.Lang(), slices.Concat(offer.Kept, wagers)))).Staking(), nil
}

func explainNoOffer(t *tournament.Tournament, err error) error {
	switch refusal, _ := errors.AsType[*games.Refusal](err); {
	case t.Stage == tournament.Lobby:
		return text.Refuse("tournament.not-begun")
	case refusal.Reason == games.BothSides:
		first, second := game.SpotKey(t.Config.Sides[0]), game.SpotKey(t.Config.Sides[1])
		return text.Refuse("tournament.one-side", text.Var("first", first), text.Var("second", second))
	default:
		return text.Refuse("tournament.hand-in-play")
	}
}
