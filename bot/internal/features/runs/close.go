package runs

import (
	"slices"
	"time"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/solo"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/tournament"
)

const (
	// payBatch is the most entrants that one commit pays.
	payBatch = 100
	// lingers is how long a run stays on show after its event has closed.
	lingers = time.Hour
	// seedsKept is how many duplicate events can be checked afterwards.
	seedsKept = 4
)

// Closed is fired when an event ends, and says how. Nobody has been paid yet.
type Closed struct {
	Event *Event
	// Cancelled says that it was called off. Played says that it was not, and that someone had begun. Otherwise every
	// buy-in is refunded.
	Cancelled, Played bool
	Pool              games.Chips
	// Scores and Standings are in the same order, best first.
	Scores    []tournament.Score
	Standings []tournament.Standing
	Runs      map[games.Player]*Run
}

// payout is what one entrant is due. It has no place if it is a refund.
type payout struct {
	Player games.Player `json:"player"`
	Place  int          `json:"place,omitempty"`
	Prize  games.Chips  `json:"prize,omitempty"`
}

func expireEvent(tx *state.Tx, key string) {
	switch event := eventAt(tx, key); {
	case !event.Due().DueBy(tx.Now):
	case len(event.Unpaid) > 0:
		event.payMore(tx)
	case event.Closed != 0:
		tx.Delete(key)
	case event.Closes <= tx.Now:
		event.Close(tx)
	default:
		event.remind(tx)
	}
}

// readRuns returns every run as it is stored. They are not opened, so no commit has to compare them all again.
func (e *Event) readRuns(tx *state.Tx) (runs []*Run) {
	keys := format.Each(e.Parties, func(party games.Player) string { return tables.Key(tables.ViewOf(party, e.View()), slot) })
	if len(e.Parties) == 0 {
		keys = tx.FetchAll(tables.OwnPrefix + e.View() + "/")
		slices.Sort(keys)
	}
	for _, key := range keys {
		table := new(tables.Table)
		if !tx.Has(key) {
			continue
		}
		// One that cannot be read is opened, which fails the transaction and says why.
		if !tx.Peek(key, table) {
			tables.At(tx, key)
			return nil
		}
		runs = append(runs, runAt(table))
	}
	return runs
}

func (e *Event) remind(tx *state.Tx) {
	e.Reminder = 0
	var unfinished []games.Player
	for _, run := range e.readRuns(tx) {
		if run.Open() {
			unfinished = append(unfinished, run.Player())
		}
	}
	if len(unfinished) > 0 {
		state.Fire(tx, Reminding{Event: e, Unfinished: unfinished})
	}
}

// Close ranks the runs as they stand, and pays the prizes.
func (e *Event) Close(tx *state.Tx) Closed { return e.end(tx, Closed{Event: e}) }

// Cancel refunds every entrant.
func (e *Event) Cancel(tx *state.Tx) { e.end(tx, Closed{Event: e, Cancelled: true}) }

func (e *Event) end(tx *state.Tx, closed Closed) Closed {
	closed.Pool, closed.Runs = e.Pool(), map[games.Player]*Run{}
	decks := 0
	for _, run := range e.readRuns(tx) {
		closed.Runs[run.Player()] = run
		closed.Scores = append(closed.Scores, e.score(run))
		decks = max(decks, run.Decks)
	}
	closed.Standings = tournament.Place(closed.Scores, closed.Pool)
	closed.Played = !closed.Cancelled && len(closed.Scores) > 0 && closed.Scores[0].Begun
	for _, standing := range closed.Standings {
		// With no result, those who stayed share what the others left behind.
		due := payout{Player: standing.Player, Prize: e.Config.BuyIn + e.Forfeited/games.Chips(len(closed.Standings))}
		if closed.Played {
			due.Place, due.Prize = standing.Place, standing.Prize
		}
		e.Unpaid = append(e.Unpaid, due)
	}
	for _, party := range e.Parties {
		if closed.Runs[party] == nil {
			unlist(tx, e.ID, party)
		}
	}
	if decks > 0 {
		kept := registerOf(tx)
		kept.Revealed = append(kept.Revealed, Revealed{Use: e.Use, Game: e.Game, At: tx.Now, Seed: e.Seed, Decks: decks})
		kept.Revealed = kept.Revealed[max(0, len(kept.Revealed)-seedsKept):]
	}
	e.Closed, e.Reminder, e.Leaders = tx.Now, 0, nil
	solo.RefreshMenus(tx)
	state.Fire(tx, closed)
	e.payMore(tx)
	return closed
}

// payMore pays the next batch, and leaves the event due if there is more.
func (e *Event) payMore(tx *state.Tx) {
	batch := e.Unpaid[:min(len(e.Unpaid), payBatch)]
	e.Unpaid = e.Unpaid[len(batch):]
	var keys []string
	for _, due := range batch {
		keys = append(keys, bank.PlayerKey(due.Player), bank.HistoryKey(due.Player), tables.Key(tables.ViewOf(due.Player, e.View()), slot))
	}
	tx.Fetch(keys...)
	for _, due := range batch {
		e.pay(tx, due)
	}
}

// payNow pays one entrant ahead of their batch, if they are unpaid.
func (e *Event) payNow(tx *state.Tx, player games.Player) {
	if at := slices.IndexFunc(e.Unpaid, func(due payout) bool { return due.Player == player }); at >= 0 {
		e.pay(tx, e.Unpaid[at])
		e.Unpaid = slices.Delete(e.Unpaid, at, at+1)
	}
}

func (e *Event) pay(tx *state.Tx, due payout) {
	wallets := bank.In(tx)
	e.release(tx, due.Player, due.Prize)
	if due.Place > 0 && e.Use != Challenge {
		wallets.AddRound(due.Player, bank.Round{
			At:       tx.Now,
			Game:     e.Game,
			Place:    due.Place,
			Entrants: e.Entrants,
			Duel:     e.Use == Duel,
			Net:      due.Prize - e.Config.BuyIn,
			Balance:  new(wallets.Of(due.Player).Worth()),
		})
	}
	table := e.tableOf(tx, due.Player)
	table.Closes = tx.Now.Add(lingers)
	if run := runAt(table); due.Place > 0 {
		run.Place, run.Prize = due.Place, due.Prize
	}
	if table.Contest.Open() {
		_, err := table.Step(games.Action{Move: tournament.Cancel}, games.Env{})
		tx.Fail(err)
		table.Revision++
	}
}
