package trainer

import (
	"croupier/bot/chat"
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

// choice is a player's answer to one puzzle.
type choice struct {
	Number int        `json:"number"`
	Move   games.Move `json:"move"`
}

// puzzleScore is a player's record at the puzzles.
type puzzleScore struct {
	Solved int `json:"solved,omitempty"`
	// Streak counts those solved in a row, up to the one whose number is Last.
	Streak     int `json:"streak,omitempty"`
	BestStreak int `json:"best_streak,omitempty"`
	Last       int `json:"last,omitempty"`
	// Choices are their last two answers, which cover the open puzzle and the one whose votes are on show.
	Choices []choice `json:"choices,omitempty"`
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

// plan sets the end to the schedule's next time, or else to the community's midnight.
func (p *puzzle) plan(chosen *settings.Settings, now state.Instant) {
	switch {
	case puzzleTimes(chosen).Spec != "":
		p.Ends = state.At(puzzleTimes(chosen).Next(now.Time(), chosen.Location()))
	case p.Position != nil:
		p.Ends = state.At(settings.DayStart(now.Time().In(chosen.Location()), 1))
	default:
		p.Ends = 0
	}
}

// replanPuzzle follows a change of schedule or time zone. Otherwise it only brings forward an end that is too far off.
func replanPuzzle(tx *state.Tx, before *settings.Settings) {
	p, chosen := puzzleOf(tx), tx.Settings()
	planned := p.Ends
	p.plan(chosen, tx.Now)
	if puzzleTimes(chosen).Spec == puzzleTimes(before).Spec && chosen.Zone == before.Zone {
		p.Ends = min(p.Ends, planned)
	} else {
		p.Silence = Silence{}
	}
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
	p.plan(tx.Settings(), tx.Now)
	p.Silence.Posted(tx.Now)
	p.pose(day.sheetFor(p.Place, true), tx.Settings().Location())
}

func (p *puzzle) isOpen(number int, now state.Instant) bool {
	return p.Position != nil && number == p.Number && now < p.Ends
}

func (p *puzzle) voters() (total int) {
	for _, votes := range p.Votes {
		total += votes
	}
	return total
}

func (s *puzzleScore) choose(number int, move games.Move) {
	s.Choices = append(s.Choices[max(0, len(s.Choices)-1):], choice{Number: number, Move: move})
}

// chose returns the player's answer to a puzzle, or "" if none is kept.
func (s *puzzleScore) chose(number int) games.Move {
	for _, made := range s.Choices {
		if made.Number == number {
			return made.Move
		}
	}
	return ""
}

// standing returns the streak, unless a puzzle has since ended untried.
func (s *puzzleScore) standing(p *puzzle) int {
	if s.Last == p.Number || s.Last == p.Number-1 && p.Position != nil {
		return s.Streak
	}
	return 0
}

// skip lets a streak pass over a puzzle without growing.
func (s *puzzleScore) skip(number int) {
	if s.Streak > 0 && s.Last == number-1 {
		s.Last = number
	}
}

func (s *puzzleScore) solve(number int) {
	if s.Last != number-1 {
		s.Streak = 0
	}
	s.Solved++
	s.Streak++
	s.BestStreak = max(s.BestStreak, s.Streak)
	s.Last = number
}
