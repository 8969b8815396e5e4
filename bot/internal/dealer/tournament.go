package dealer

import (
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/standings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/cards"
	"croupier/games/niuniu"
	"croupier/games/tournament"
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

// Pauses reports whether a tournament keeps new bets off the ordinary table of its game. A lobby does so
// once it has enough entrants to go ahead.
func Pauses(table *state.Table) bool {
	contest := table.Tournament()
	return contest != nil && contest.Open() && len(contest.Entrants) >= tournament.MinEntrants
}

// recordPlaces gives no title for a walkover, or for a first place that everyone shares.
func recordPlaces(tx *state.Tx, table *state.Table) {
	contest := table.Tournament()
	final := contest.Standings()
	walkover := contest.Played < titleHands && slices.ContainsFunc(contest.Entrants, func(e tournament.Entrant) bool { return e.Left })
	titled := len(final) >= titleEntrants && contest.Config.Hands >= titleHands && !walkover && final[len(final)-1].Place > 1
	for _, standing := range final {
		past := tx.History(standing.Player)
		past.Add(state.Round{At: tx.Now, Game: table.Game, Place: standing.Place, Entrants: len(final), Net: standing.Prize - contest.Config.BuyIn})
		if titled && standing.Place == 1 {
			past.Titles++
			standings.Current(tx, tx.Now).Add(standings.Titles, table.Game, standing.Player, 1)
		}
	}
}

// reportTournament posts whatever a step has ended: the lobby, a hand, or the whole tournament.
func reportTournament(tx *state.Tx, table *state.Table, action games.Action, before games.View, outcome games.Outcome) {
	contest := table.Tournament()
	if outcome.Settled != nil {
		outbox.Result(tx, table, outcome.Settled.Round, view.Result(tx, table, *outcome.Settled))
	}
	if lobbyClosed := action.Move == games.Deal; lobbyClosed || !contest.Open() {
		outbox.Result(tx, table, before.Round, view.TournamentNews(tx, table, lobbyClosed))
	}
	if contest.Stage == tournament.Finished {
		recordPlaces(tx, table)
	}
	if !contest.Open() {
		contest.Dissolve(state.NewPlay(table.Game, tx.Settings()))
	}
}
