package dealer

import (
	"time"

	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/cards"
	"croupier/games/niuniu"
	"croupier/games/tournament"
	"croupier/internal/bot/chat"
	"croupier/internal/bot/internal/outbox"
	"croupier/internal/bot/internal/settings"
	"croupier/internal/bot/internal/standings"
	"croupier/internal/bot/internal/state"
	"croupier/internal/bot/internal/text"
	"croupier/internal/bot/internal/view"
)

const (
	mostEntrants = 30
	// A win is a title only in a tournament of at least this size.
	titleEntrants = 4
	titleHands    = 5
)

// OpenTournament opens a lobby in a channel. Starter is empty for a scheduled one.
func OpenTournament(tx *state.Tx, place chat.Place, terms settings.Tournament, lobby time.Duration, starter games.Player) error {
	table := tx.Table(place, state.TournamentSlot)
	previous := table.Tournament()
	if previous.Open() {
		return text.Refuse("tournament.already")
	}
	config := tournament.Config{
		Hands: terms.Hands, BuyIn: terms.BuyIn, Stack: terms.Stack, Prize: terms.Prize, Knockout: terms.Knockout,
		Seats: mostEntrants, FirstRound: previous.View("").Round,
	}
	rules := *tx.Settings()
	rules.Blackjack.Decks, rules.Niuniu.Banker = cards.MaxDecks, niuniu.House
	switch terms.Game {
	case settings.Baccarat:
		config.Spot = baccarat.Banker
	case settings.Niuniu:
		config.Seats = niuniu.MaxSeats
	}
	play := state.NewPlay(terms.Game, &rules)
	// One chain of committed seeds runs through all of a channel's tournaments.
	*play.Shoe() = *previous.Shoe()
	play.Shoe().Commit(tx.Source)
	*table = state.Table{
		Slot: table.Slot, Place: table.Place, Revision: table.Revision + 1,
		Game: terms.Game, Play: tournament.New(config, play), Closes: tx.Now.Add(lobby),
	}
	if starter != "" {
		table.Starter = tx.Pseudonym(starter)
	}
	outbox.Redraw(tx, table)
	return nil
}

// reportTournament posts whatever a step has ended: the lobby, a hand, or the whole tournament.
func reportTournament(tx *state.Tx, table *state.Table, action games.Action, before games.View, outcome games.Outcome) {
	contest := table.Tournament()
	if outcome.Settled != nil {
		outbox.Result(tx, table, outcome.Settled.Round, view.Result(tx.Settings(), table, *outcome.Settled, nil))
	}
	if lobbyClosed := action.Move == games.Deal; lobbyClosed || !contest.Open() {
		outbox.Result(tx, table, before.Round, view.TournamentNews(tx.Settings(), table, lobbyClosed, balances(tx)))
	}
	if contest.Stage == tournament.Finished && len(contest.Entrants) >= titleEntrants && contest.Config.Hands >= titleHands {
		for _, standing := range contest.Standings() {
			if standing.Place == 1 {
				tx.History(standing.Player).Titles++
				standings.Current(tx, tx.Now).Add(standings.Titles, table.Game, standing.Player, 1)
			}
		}
	}
	if !contest.Open() {
		contest.Dissolve(state.NewPlay(table.Game, tx.Settings()))
	}
}
