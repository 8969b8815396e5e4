package trainer

import (
	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/games/blackjack/practice"
	"croupier/games"
	"croupier/games/cards"
)

const (
	puzzlePrefix = "puzzle/"
	puzzleKey    = puzzlePrefix + "now"
)

// puzzle is a community's daily puzzle. It keeps how many chose each move, but not who, and each player's wallet says if they have tried.
type puzzle struct {
	// Number counts the puzzles so far. Position is nil between one and the next.
	Number   int                `json:"number,omitempty"`
	Position *practice.Position `json:"position,omitempty"`
	Votes    map[games.Move]int `json:"votes,omitempty"`
	Aided    aided              `json:"aided,omitempty"`
	// Place is where the answer is posted, unless a schedule says where.
	Place   chat.Place    `json:"place,omitzero"`
	Ends    state.Instant `json:"ends,omitempty"`
	Silence Silence       `json:"silence,omitzero"`
	// Last is the latest to have ended with any votes. The live page asks for it, since it is not sent the chat's posts.
	Last *endedPuzzle `json:"last,omitempty"`
}

// endedPuzzle is one whose votes anyone may see.
type endedPuzzle struct {
	Number   int                `json:"number"`
	Position *practice.Position `json:"position"`
	Votes    map[games.Move]int `json:"votes"`
}

// Due is when the answer is posted, and on a schedule the next puzzle.
func (p *puzzle) Due() state.Instant { return p.Ends }

func puzzleOf(tx *state.Tx) *puzzle { return state.Open[puzzle](tx, puzzleKey) }

// Settings are when and where the puzzle is posted.
var Settings = settings.Section{
	Name: "puzzle", Title: "puzzle.title", Order: 3,
	Defaults: func(game.List) settings.Values { return &puzzlePosting{} },
}

type puzzlePosting struct {
	settings.Schedule `json:"puzzle"`
}

// Fields implements settings.Values.
func (p *puzzlePosting) Fields(_ game.List, here chat.Place) []settings.Field {
	return p.WhenAndWhere(here, settings.Evenings...)
}

func puzzleTimes(s *settings.Settings) settings.Schedule {
	return settings.Of[puzzlePosting](s).Schedule
}

// plannedEnd returns the schedule's next time, or else for an open puzzle the community's midnight, or else 0.
func (p *puzzle) plannedEnd(tx *state.Tx) state.Instant {
	schedule := puzzleTimes(tx.Settings())
	if schedule.Spec == "" && p.Position != nil {
		return tx.DayStart(1)
	}
	return tx.NextOn(schedule, tx.Now)
}

// replanPuzzle follows a change of schedule or time zone, which also wakes the schedule.
func replanPuzzle(tx *state.Tx, changed state.SettingsChanged) {
	if changed.Reschedules(tx, puzzleTimes) {
		p := puzzleOf(tx)
		p.Ends, p.Silence = p.plannedEnd(tx), Silence{}
	}
}

func bringPuzzleForward(tx *state.Tx, _ state.ClockWentBack) {
	p := puzzleOf(tx)
	p.Ends = min(p.Ends, p.plannedEnd(tx))
}

func (p *puzzle) open(syllabus *practice.Syllabus, source cards.Source, place chat.Place) {
	*p = puzzle{Number: p.Number + 1, Position: new(syllabus.Puzzle(randomFrom(source))), Place: place, Silence: p.Silence, Last: p.Last}
}

// endPuzzle posts the answer. A puzzle that was ignored needs none.
func endPuzzle(tx *state.Tx, day *DayPosts) {
	p := puzzleOf(tx)
	if schedule := puzzleTimes(tx.Settings()); schedule.Spec != "" {
		p.Place = schedule.Place
	}
	if len(p.Votes) > 0 {
		p.Last = &endedPuzzle{Number: p.Number, Position: p.Position, Votes: p.Votes}
		p.Last.reveal(day.sheetFor(p.Place, true), "")
	}
	*p = puzzle{Number: p.Number, Silence: p.Silence, Last: p.Last}
}

// postPuzzle opens the next, if there is a schedule and it is awake.
func postPuzzle(tx *state.Tx, day *DayPosts) {
	p, schedule := puzzleOf(tx), puzzleTimes(tx.Settings())
	if schedule.Spec == "" || p.Silence.Asleep(tx.Now) {
		return
	}
	p.open(practice.Load(rulesIn(tx.Settings()), true), tx.Source, schedule.Place)
	p.Ends = p.plannedEnd(tx)
	p.Silence.Posted(tx.Now)
	p.pose(day.sheetFor(p.Place, true), tx.Settings().Location())
}

func eraseFromPuzzle(tx *state.Tx, person bank.Erased) { puzzleOf(tx).Aided.erase(person.Pseudonym) }

func (p *puzzle) isOpen(number int, now state.Instant) bool {
	return p.Position != nil && number == p.Number && now < p.Ends
}

// awaits reports whether there is a puzzle that the asker has yet to try.
func (p *puzzle) awaits(c *command.Call) bool {
	return p.Position != nil && c.Wallet().PuzzleTried != p.Number
}

func (p *puzzle) voters() (total int) {
	for _, votes := range p.Votes {
		total += votes
	}
	return total
}
