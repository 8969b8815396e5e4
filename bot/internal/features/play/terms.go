package play

import (
	"slices"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/text"
	"croupier/games"
)

// Terms are those on which one player may bet at one table. A typed bet is held to them, and the live page draws them.
type Terms struct {
	// Least and Most bound the wager on each spot.
	Least, Most games.Chips
	// Cover is how many times its amount a wager holds.
	Cover games.Chips
	// Mode, if set, is the variant of the round that is open or hosted. Matched is the stake that its other bettors have settled.
	Mode    string
	Matched games.Chips
	// Staked are the player's bets on the round so far.
	Staked []games.Wager
}

// TermsAt returns a player's terms at an ordinary table.
func TermsAt(rules *settings.Settings, table *tables.Table, player games.Player, now state.Instant) Terms {
	view := table.View()
	terms := Terms{Least: rules.MinBet, Most: rules.MaxBet, Cover: view.Cover, Staked: table.WaitingWagers(player)}
	terms.Mode = view.WaitingMode
	// A lone bettor may still change the stake that others will have to match.
	if alone := len(view.Waiting) == 1 && hasWaitingBet(view, player); !alone {
		terms.Matched = view.Matched
	}
	if table.Host != nil && !table.Host.Lapsed(now) {
		terms.Mode = table.Host.Mode
	}
	return terms
}

// refuseChanged answers a button that was drawn under other terms, with those that hold now.
func (t Terms) refuseChanged() error {
	mode := text.Var("mode", game.ModeKey(t.Mode))
	if t.Matched == 0 {
		return text.Refuse("bet.mode-changed", mode)
	}
	return text.Refuse("bet.stake-changed", mode, text.Var("chips", t.Matched), text.Var("held", t.Matched*t.Cover))
}

// StakedOn returns what the player has on a spot so far.
func (t Terms) StakedOn(spot games.Spot) games.Chips {
	if at := slices.IndexFunc(t.Staked, func(wager games.Wager) bool { return wager.Spot == spot }); at >= 0 {
		return t.Staked[at].Amount
	}
	return 0
}
