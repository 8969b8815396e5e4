package play

import (
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/tournament"
)

// Stacks is the part of a game.Contest that is the same whether its entrants play together or alone.
type Stacks struct{ *tournament.Tournament }

// Running implements game.Contest.
func (t Stacks) Running() bool { return t.Stage == tournament.Running }

// Competes implements game.Contest.
func (t Stacks) Competes(player games.Player) bool {
	entrant := t.Entrant(player)
	return entrant != nil && entrant.Exit == 0
}

// Check implements game.Contest.
func (t Stacks) Check() error { return CheckFormat(t.Config.Format) }

// CheckFormat refuses a stored format that this release cannot play. An empty one is older than the choice.
func CheckFormat(format tournament.Format) error {
	if format != "" && !slices.Contains(tournament.Formats(), format) {
		return state.Unknown("tournament format", string(format))
	}
	return nil
}

// FirstStack implements live.Contest.
func (t Stacks) FirstStack() games.Chips { return t.Config.Stack }

// Stack implements live.Contest.
func (t Stacks) Stack(player games.Player) (beforeHand, unstaked games.Chips) {
	entrant := t.Entrant(player)
	return entrant.Before, entrant.Stack
}

// SealedBet implements live.Contest.
func (t Stacks) SealedBet(player games.Player) (terms Terms, sealed []games.Wager, open bool) {
	// A bet on no spot would keep all that the entrant has staked.
	offer, err := t.Offer(player, nil)
	return t.termsOf(offer), offer.Kept, err == nil && t.Config.Flat == 0
}

// Bet implements Bookmaker.
func (t Stacks) Bet(c *command.Call, table *tables.Table, bets []parse.Bet) (command.Outcome, error) {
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
	terms := t.termsOf(offer)
	if slices.ContainsFunc(bets, func(bet parse.Bet) bool { return bet.Amount.Adds }) {
		terms.Staked = table.Own.View("").Waiting.Of(c.Player).Wagers
	}
	// A share is of the most that the stack covers.
	wagers, err := limits{Terms: terms, funds: offer.Funds, whole: offer.Funds / terms.Cover}.wagers(bets)
	if err != nil {
		return command.Outcome{}, err
	}
	bet := games.Action{Player: c.Player, Move: games.Bet, Wagers: wagers, Replace: c.Request.Live}
	if _, err := c.Tables.Step(table, bet); err != nil {
		return command.Outcome{}, err
	}
	return c.Receipt("bet.dealt", text.Var("bets", game.NameWagers(c.Lang(), slices.Concat(offer.Kept, wagers)))).Staking(), nil
}

func (t Stacks) termsOf(offer tournament.Offer) Terms {
	terms := Terms{Least: offer.Least, Most: games.MaxChips, Cover: offer.Cover}
	if t.Config.Flat > 0 {
		terms.Most = offer.Least
	}
	return terms
}

func (t Stacks) explainNoOffer(err error) error {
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

// NewContestTable returns the table that a contest of some format is played on, and whether it deals duplicate hands.
func NewContestTable(rules game.Rules, format tournament.Format) (table games.Table, duplicate bool) {
	if duplicable, can := rules.(game.Duplicable); can && format == tournament.Duplicate {
		return duplicable.NewDuplicateTable(), true
	}
	return rules.NewTournamentTable(), false
}
