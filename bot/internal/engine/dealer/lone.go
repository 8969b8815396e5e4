package dealer

import (
	"slices"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/games"
)

// dealsAtOnce reports whether a table has bets and nobody to wait for.
func dealsAtOnce(tx *state.Tx, table *tables.Table) bool {
	view := table.View()
	switch {
	case view.Phase != games.Betting:
		return false
	case table.Private:
		return true
	default:
		return len(view.Waiting) == 1 && mayCloseEarly(tx, table, view) && table.DealsAtOnceTo(tx, view.Waiting[0].Player)
	}
}

// JustDealtAlone reports whether one of the channel's tables has just dealt to someone who plays alone there.
func (c Channel) JustDealtAlone(player games.Player) bool {
	return slices.ContainsFunc(c.Where(func(games.View) bool { return true }), func(table *tables.Table) bool {
		return c.justDealt(table) && !table.Private && table.DealsAtOnceTo(c.tx, player)
	})
}

// noteCompany ends a channel's run of rounds alone when someone else bets there, or takes part in a contest.
func noteCompany(tx *state.Tx, table *tables.Table, action games.Action) {
	joins := action.Move == games.Bet || table.Contest != nil && action.Player != ""
	if !joins || action.Player.IsComputer() {
		return
	}
	if lone := tables.LoneIn(tx, table.Place); lone.Player != "" && lone.Player != bank.In(tx).Pseudonym(action.Player) {
		*lone = tables.Lone{}
	}
}

// noteLone adds a table's settled round to its channel's run of rounds alone, or ends that. It needs the Regulars.
func noteLone(tx *state.Tx, table *tables.Table) {
	lone := tables.LoneIn(tx, table.Place)
	switch {
	case table.Private, len(table.Regulars) > 1:
		*lone = tables.Lone{}
	case lone.Player == table.Regulars[0]:
		lone.Until = state.At(settings.DayStart(tx.Local(tx.Now), 2))
	default:
		*lone = tables.Lone{Player: table.Regulars[0]}
	}
}
