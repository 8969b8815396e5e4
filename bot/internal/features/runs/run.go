package runs

import (
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/live"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/cards"
	"croupier/games/tournament"
)

const (
	slot tables.Slot = "run"
	// sitting is how long after its last move a run counts as being played.
	sitting = 15 * time.Minute
)

// Run is one entrant's part of an event.
type Run struct {
	play.Stacks
	Event int `json:"event,omitempty"`
	// Seed is the event's, and Decks how many it has been used to shuffle.
	Seed  cards.Seed `json:"seed,omitzero"`
	Decks int        `json:"decks,omitempty"`
	// Touched is when its player last opened it or acted.
	Touched state.Instant `json:"touched,omitempty"`
	// Log has each hand of a duplicate run, once it is dealt.
	Log []Hand `json:"log,omitempty"`
	// Place and Prize are set when an event that was played has closed.
	Place int         `json:"place,omitempty"`
	Prize games.Chips `json:"prize,omitempty"`
}

// Hand is how one duplicate hand was played.
type Hand struct {
	// Dealt and Shown are the player's first cards and the house's. They are empty if there was nothing to decide.
	Dealt []cards.Card `json:"dealt,omitempty"`
	Shown []cards.Card `json:"shown,omitempty"`
	// Line and Best name the moves that were made and those that were worth most, in phrases. Both are empty until it is settled.
	Line string `json:"line,omitempty"`
	Best string `json:"best,omitempty"`
	// GivenAway is what the difference between them costs on average.
	GivenAway games.Chips `json:"given_away,omitempty"`
}

var (
	_ dealer.Director        = (*Run)(nil)
	_ scenebuilder.Presenter = (*Run)(nil)
	_ live.Contest           = (*Run)(nil)
	_ play.Bookmaker         = (*Run)(nil)
)

func newRun(own games.Table) game.Contest {
	return &Run{Stacks: play.Stacks{Tournament: &tournament.Tournament{Table: own}}}
}

func runAt(table *tables.Table) *Run { return table.Contest.(*Run) }

// Player returns whose run it is.
func (r *Run) Player() games.Player { return r.Entrants[0].Player }

// commit fixes the seed of the next shuffle. A duplicate run's is the same for every hand, and stays secret until
// everyone's is over.
func (r *Run) commit(source cards.Source) {
	shoe := r.Shoe()
	if r.Seed == (cards.Seed{}) {
		shoe.Commit(source)
		return
	}
	for _, proof := range append(shoe.Revealed, shoe.Current) {
		r.Decks = max(r.Decks, proof.Decks)
	}
	shoe.NextSeed, shoe.NextSalt, shoe.Revealed = r.Seed, "", nil
}

// Step implements games.Table.
func (r *Run) Step(action games.Action, env games.Env) (games.Outcome, error) {
	if r.Seed != (cards.Seed{}) {
		r.commit(env.Source)
		defer r.commit(env.Source)
	}
	return r.Tournament.Step(action, env)
}

// TakesOver implements game.Contest.
func (r *Run) TakesOver() bool { return r.Open() }

// EntryFee implements dealer.Director. A run is entered through its event.
func (*Run) EntryFee(games.Move) (fee games.Chips, enters bool) { return 0, false }

// Serves implements live.Contest.
func (*Run) Serves(chat.Role, games.Player) bool { return true }

// Bet implements play.Bookmaker.
func (r *Run) Bet(c *command.Call, table *tables.Table, bets []parse.Bet) (command.Outcome, error) {
	if Of(c.Tx, r.Event).Waiting {
		return command.Outcome{}, text.Refuse("run.waiting")
	}
	return r.Stacks.Bet(c, table, bets)
}

// Close implements dealer.Director. It is called a while after the event has closed.
func (r *Run) Close(tx *state.Tx, _ *tables.Table) error {
	removeRun(tx, r.Event, r.Player())
	return nil
}

// Report implements dealer.Director.
func (r *Run) Report(tx *state.Tx, table *tables.Table, made dealer.Change) {
	r.Touched = tx.Now
	settled := made.Outcome.Settled
	if table.Duplicate && made.Action.Move == games.Bet {
		r.Log = append(r.Log, Hand{})
		if settled == nil {
			r.Log[len(r.Log)-1] = Hand{Dealt: made.After.Seats[0].Hands[0].Cards, Shown: made.After.House[0].Cards}
		}
	}
	if settled == nil {
		return
	}
	table.Novice = false
	result := r.result(tx, table, *settled)
	// A large field is paid in batches, and a run that ends meanwhile has been ranked already.
	if event := Of(tx, r.Event); !r.Open() && event.IsOpen() {
		event.noteFinished(r)
		state.Fire(tx, Finished{Event: event, Run: r})
		state.Fire(tx, Changed{Event: event})
	}
	state.Fire(tx, dealer.Cheering{Table: table, Round: *settled, Result: result})
	outbox.Result(tx, table, settled.Round, result)
	// A chat's one message also shows what comes next. The live page has that from the table, as it changes.
	next, shown := scenebuilder.Table(tx, tx.Catalog.Neutral(), table), *result
	shown.Bets, shown.Actions = next.Bets, next.Actions
	shown.Notes = slices.Concat(result.Notes, next.Notes)
	table.Result = &shown
}

// Playing reports whether a player is in the middle of a run at a game: they hold cards, or have only just had some.
func Playing(tx *state.Tx, player games.Player, id game.ID) bool {
	for _, listed := range entriesOf(tx, player).Events {
		table := (&Event{ID: listed}).tableOf(tx, player)
		run := runAt(table)
		if run.Open() && table.Game == id && (!run.Betting() || tx.Now < run.Touched.Add(sitting)) {
			return true
		}
	}
	return false
}
