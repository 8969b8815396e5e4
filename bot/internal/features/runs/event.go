package runs

import (
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/solo"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/cards"
	"croupier/games/tournament"
)

const (
	eventPrefix = "event/"
	registerKey = "events"
	// MaxEntrants bounds the runs that closing an event has to read at once.
	MaxEntrants = 5000
	// MaxLeaders is how many of those who have finished an event keeps in order.
	MaxLeaders = 10
	// keptFor is how long an event that is over can be played again on the same terms.
	keptFor = 7 * 24 * time.Hour
	// earliestReminder is how long before its close a long event reminds its entrants. A short one does with a quarter left.
	earliestReminder = 3 * time.Hour
)

// Use is what an event is for.
type Use string

// The uses.
const (
	Tournament Use = "tournament"
	Challenge  Use = "challenge"
	Duel       Use = "duel"
)

var titles = map[Use]text.Key{Tournament: "picture.tournament", Challenge: "run.challenge", Duel: "run.duel"}

// Title names a use of a game.
func (u Use) Title(lang *text.Language, id game.ID) string {
	return lang.Say(titles[u], text.Var("game", id.Title()))
}

// Event is one contest. It is blank, with an ID of 0, once it has been deleted.
type Event struct {
	state.WaitStamp
	ID    int        `json:"id"`
	Use   Use        `json:"use"`
	Game  game.ID    `json:"game"`
	Place chat.Place `json:"place"`
	// Config has the terms, and Rules the game's as they stood at the opening, so that every run is played alike.
	Config tournament.Config `json:"config"`
	Rules  json.RawMessage   `json:"rules,omitempty"`
	// Seed shuffles every hand of a duplicate event, with the hand's number as the salt.
	Seed cards.Seed `json:"seed,omitzero"`
	// Starter is the pseudonym of who opened it.
	Starter string `json:"starter,omitempty"`
	// Parties, if set, are the only people who may enter. Waiting says that nobody may play until all have.
	Parties []games.Player `json:"parties,omitempty"`
	Waiting bool           `json:"waiting,omitempty"`

	// Window is how long it was opened for.
	Window   settings.Seconds `json:"window,omitempty"`
	Closes   state.Instant    `json:"closes"`
	Reminder state.Instant    `json:"reminder,omitempty"`
	// Closed is when it did.
	Closed state.Instant `json:"closed,omitempty"`

	Entrants int `json:"entrants,omitempty"`
	Finished int `json:"finished,omitempty"`
	// Held are the buy-ins that are still their entrants'. Forfeited are those of entrants who have given up, which
	// the house keeps until the prizes are paid.
	Held      games.Chips `json:"held,omitempty"`
	Forfeited games.Chips `json:"forfeited,omitempty"`
	// Leaders are the best of the finished runs, in order.
	Leaders []tournament.Score `json:"leaders,omitempty"`
	// Gone has the pseudonyms of those who began and then gave up, who get no second attempt.
	Gone []string `json:"gone,omitempty"`
	// Unpaid are the entrants whom the closing has yet to reach, best first.
	Unpaid []payout `json:"unpaid,omitempty"`
}

// register numbers a community's events, and keeps the seeds of the latest that were duplicate.
type register struct {
	state.Untimed
	Serial   int        `json:"serial,omitempty"`
	Revealed []Revealed `json:"revealed,omitempty"`
}

// Revealed is what is needed to check the cards of a duplicate event that is over.
type Revealed struct {
	Use   Use           `json:"use"`
	Game  game.ID       `json:"game"`
	At    state.Instant `json:"at"`
	Seed  cards.Seed    `json:"seed"`
	Decks int           `json:"decks"`
}

func registerOf(tx *state.Tx) *register { return state.Open[register](tx, registerKey) }

// LatestRevealed returns the last few, oldest first.
func LatestRevealed(tx *state.Tx) []Revealed { return registerOf(tx).Revealed }

func eventKey(id int) string { return eventPrefix + strconv.Itoa(id) }

// Of returns an event.
func Of(tx *state.Tx, id int) *Event { return state.Open[Event](tx, eventKey(id)) }

// Open starts an event on some terms: its use, game, place, hands, chips and close.
func Open(tx *state.Tx, terms Event) *Event {
	solo.RefreshMenus(tx)
	registerOf(tx).Serial++
	terms.ID = registerOf(tx).Serial
	info := tx.Games.Find(terms.Game).Info()
	terms.Config.Spot, terms.Config.Sides, terms.Config.Seats = info.DefaultSpot, info.Sides, 1
	var err error
	terms.Rules, err = json.Marshal(tx.Settings().Games[terms.Game])
	tx.Fail(err)
	if terms.Duplicate() && terms.Seed == (cards.Seed{}) {
		terms.Seed = tx.Source.NewSeed()
	}
	event := Of(tx, terms.ID)
	*event = terms
	return event
}

// Remind plans the event's one reminder.
func (e *Event) Remind(now state.Instant) {
	e.Reminder = e.Closes.Add(-min(e.Closes.Time().Sub(now.Time())/4, earliestReminder))
}

// IsOpen reports whether the event exists and has not been closed.
func (e *Event) IsOpen() bool { return e.ID != 0 && e.Closed == 0 }

// Duplicate reports whether everyone plays the same cards.
func (e *Event) Duplicate() bool { return e.Config.Format == tournament.Duplicate }

// Pool returns what there is to win.
func (e *Event) Pool() games.Chips { return e.Held + e.Forfeited + e.Config.Prize }

// View names the private view that its runs are played in.
func (e *Event) View() string { return strconv.Itoa(e.ID) }

// Key is that of its record.
func (e *Event) Key() string { return eventKey(e.ID) }

// Notice names the group's one message about it.
func (e *Event) Notice() outbox.Notice { return outbox.Notice{Name: eventKey(e.ID)} }

// Due implements state.Record. A challenge is closed by the day's post, which it may have to share.
func (e *Event) Due() state.Instant {
	switch {
	case len(e.Unpaid) > 0:
		return e.Closed
	case e.Closed != 0:
		return e.Closed.Add(keptFor)
	case e.Use == Challenge:
		return 0
	default:
		return state.Earlier(e.Reminder, e.Closes)
	}
}

// Waits implements state.Waiter. A challenge closes at a time of day, and so has no wait until it has.
func (e *Event) Waits(yield func(*state.Instant) bool) {
	if state.Each(yield, &e.Closed) && e.Use != Challenge {
		state.Each(yield, &e.Closes, &e.Reminder)
	}
}

// Audit implements state.Audited.
func (e *Event) Audit(_ string, books *state.Books) { books.Held += e.Held }

// score returns what a run counts for. A duel goes by the chips alone.
func (e *Event) score(run *Run) tournament.Score {
	score := run.Score()
	if e.Use == Duel {
		score.GivenAway = 0
	}
	return score
}

// noteFinished counts a run, and puts it among the leaders if it is one.
func (e *Event) noteFinished(run *Run) {
	e.Finished++
	e.Leaders = append(e.Leaders, e.score(run))
	slices.SortStableFunc(e.Leaders, tournament.Score.Compare)
	e.Leaders = e.Leaders[:min(len(e.Leaders), MaxLeaders)]
}

// Standings returns the places of the leaders so far.
func (e *Event) Standings() []tournament.Standing { return tournament.Place(e.Leaders, 0) }

// PlaceOf returns a player's place among those who have finished so far, or 0 if they are not a leader.
func (e *Event) PlaceOf(player games.Player) int {
	for _, standing := range e.Standings() {
		if standing.Player == player {
			return standing.Place
		}
	}
	return 0
}
