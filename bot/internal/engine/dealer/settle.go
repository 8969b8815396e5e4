package dealer

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// settle records a round of an ordinary table, whose chips have been paid.
func settle(tx *state.Tx, table *tables.Table, round games.View) {
	wallets := bank.In(tx)
	var players []games.Player
	people := round.OfPeople()
	for _, seat := range people.Seats {
		players = append(players, seat.Player)
		wallets.AddRound(seat.Player, historyOf(tx, table, round, seat))
	}
	state.Fire(tx, RoundSettled{Table: table, Round: people})
	table.Regulars = format.Each(players, wallets.Pseudonym)
	noteLone(tx, table)
	reset := FinishResets(tx, players)
	result := scenebuilder.Result(tx, table, round)
	for at, seat := range round.Seats {
		if !seat.IsComputer() {
			wallets.History(seat.Player).Explain(reasons(tx.Catalog.Neutral(), result, at, len(seat.Sides)))
		}
	}
	state.Fire(tx, Cheering{Table: table, Round: round, Result: result})
	outbox.Result(tx, table, round.Round, result)
	if reset {
		AnnounceResets(tx, table)
	}
	// The novice may be among those who have bet on the next round.
	table.Novice = table.Novice && len(table.View().Waiting) > 0
	table.AdoptRules(tx)
}

// FinishResets applies a new season's reset to the wallets that were waiting for their stakes, and reports whether there
// were any. It comes before a balance is shown, which the reset would otherwise make untrue.
func FinishResets(tx *state.Tx, players []games.Player) (done bool) {
	for _, id := range players {
		if player := bank.In(tx).Of(id); player.ResetDue {
			bank.In(tx).CatchUp(id)
			done = done || !player.ResetDue
		}
	}
	return done
}

// AnnounceResets tells the chat that FinishResets has found some.
func AnnounceResets(tx *state.Tx, table *tables.Table) {
	news := tx.Lang().Say("wallet.reset-now", text.Var("chips", bank.In(tx).Reset().Chips))
	outbox.Announce(tx, table.Place, outbox.Draft{Message: chat.Message{Text: news}})
}

func historyOf(tx *state.Tx, table *tables.Table, round games.View, seat games.Seat) bank.Round {
	entry := bank.Round{At: tx.Now, Game: table.Game, Number: round.Round + 1, Net: seat.Net}
	entry.Balance = new(bank.In(tx).Of(seat.Player).Worth())
	for _, hand := range seat.Hands {
		if len(hand.Cards) > 0 {
			entry.Own = append(entry.Own, hand.Cards)
		} else {
			entry.Wagers = append(entry.Wagers, hand.Wager)
		}
	}
	for _, bet := range seat.Sides {
		entry.Sides = append(entry.Sides, bank.SideBet{Spot: bet.Spot, Stake: bet.Amount, Made: bet.Label, Net: bet.Net})
	}
	for _, hand := range slices.Concat(round.House, rivalHands(round, seat)) {
		entry.Against = append(entry.Against, hand.Cards)
	}
	return entry
}

// reasons returns the lines of a result that explain a seat. They leave out its side bets, which a history has as figures.
func reasons(lang *text.Language, result *scene.Table, at, sideBets int) (lines []string) {
	if result.Verdict != "" {
		lines = append(lines, result.Verdict)
	}
	seat := result.Everyone[at]
	stakes := slices.Concat(seat.Hands, seat.Sides[sideBets:])
	for _, stake := range stakes {
		line := format.Dotted(stake.Worth, stake.Why)
		if len(stake.Cards) == 0 {
			line = format.Dotted(caption.Stake(lang, stake), line)
		}
		if len(stakes) > 1 {
			line = format.Dotted(line, lang.Figure(format.Net(stake.Net)))
		}
		lines = append(lines, line)
	}
	return lines
}

// rivalHands returns the other players' hands that decided a seat's result: the banker's, or else the winners'.
func rivalHands(round games.View, seat games.Seat) []games.Hand {
	if seat.AgainstHouse {
		return nil
	}
	hasBanker := slices.ContainsFunc(round.Seats, func(s games.Seat) bool { return s.Banker })
	var hands []games.Hand
	for _, other := range round.Seats {
		decided := other.Banker || !hasBanker && other.Net > 0
		if decided && other.Player != seat.Player {
			hands = append(hands, other.Hands...)
		}
	}
	return hands
}
