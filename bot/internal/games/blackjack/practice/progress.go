package practice

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"croupier/games/blackjack/strategy"
)

// gaps are how many questions pass before a missed item comes back, by how often it has since been answered rightly.
// After the last it has stuck.
var gaps = [...]int{3, 12, 50}

const (
	firstRating  = 1000
	lowestRating = 400
	// A rating moves faster over the first answers, while little is known.
	settlingAnswers          = 30
	settlingStep, steadyStep = 48, 24
)

// Progress is how one player has done over all the drills.
type Progress struct {
	// Gain is how far the rating is from where it began.
	Gain     int `json:"gain,omitempty"`
	Answered int `json:"answered,omitempty"`
	Right    int `json:"right,omitempty"`
	// Run counts the right answers in a row.
	Run     int    `json:"run,omitempty"`
	BestRun int    `json:"best_run,omitempty"`
	Memory  Memory `json:"memory,omitempty"`
	// Last is the item that was answered last.
	Last Key `json:"last,omitempty"`
}

// Rating returns the player's rating, on Elo's scale.
func (p *Progress) Rating() int { return firstRating + p.Gain }

// Challenge is how hard a question is.
type Challenge struct {
	// Difficulty is the rating of a player who would know the answer half of the time.
	Difficulty int
	// Choices is how many answers someone who does not know would guess among.
	Choices int
}

// Rate counts an answer, and returns how the rating moved. It allows for luck, so that guessing gains nothing.
func (p *Progress) Rate(asked Challenge, right bool) (change int) {
	knows := 1 / (1 + math.Pow(10, float64(asked.Difficulty-p.Rating())/400))
	expected := knows + (1-knows)/float64(asked.Choices)
	step := float64(steadyStep)
	if p.Answered < settlingAnswers {
		step = settlingStep
	}
	p.Answered++
	if right {
		p.Right++
		p.Run++
		change = int(math.Round(step * (1 - expected)))
	} else {
		p.Run = 0
		change = -min(int(math.Round(step*expected)), max(p.Rating()-lowestRating, 0))
	}
	p.BestRun = max(p.BestRun, p.Run)
	p.Gain += change
	return change
}

// Remember notes what an answer to an item gave away, as a share of the bet. It is called after Rate.
func (p *Progress) Remember(key Key, right bool, cost float64) {
	trace := p.Memory[key]
	if right {
		trace.Rights = min(trace.Rights+1, mostCounted)
		trace.Lost /= 2
	} else {
		trace.Rights = 0
		trace.Misses = min(trace.Misses+1, mostCounted)
		trace.Lost = uint8(min(math.Ceil(100*cost), math.MaxUint8))
	}
	trace.Due = 0
	if trace.returns() {
		trace.Due = uint16(p.Answered + gaps[trace.Rights])
	}
	if p.Memory == nil {
		p.Memory = Memory{}
	}
	p.Memory[key] = trace
	p.Last = key
}

// returns reports whether the item was missed, and has yet to stick.
func (t Trace) returns() bool { return t.Misses > 0 && int(t.Rights) < len(gaps) }

// Prune forgets the items of other rules, which bounds the memory.
func (p *Progress) Prune(s *Syllabus) {
	taught := map[Key]bool{}
	for _, item := range slices.Concat(s.Squares, s.Plays) {
		taught[item.Key] = true
	}
	maps.DeleteFunc(p.Memory, func(key Key, _ Trace) bool {
		// A syllabus that was loaded without its plays cannot say which of those are taught.
		unknown := key&playBit != 0 && len(s.Plays) == 0
		return !taught[key] && !unknown
	})
}

// wait is how many more answers an item must wait, which is negative if it is overdue.
func (p *Progress) wait(item Item) int {
	return int(int16(p.Memory[item.Key].Due - uint16(p.Answered)))
}

// Choose picks the next of two or more items. Every other question is one that was missed, if any is due, so that
// a run of misses cannot crowd out all that is new.
func (p *Progress) Choose(items []Item, random *rand.Rand) Item {
	var returning, others []Item
	for _, item := range items {
		switch {
		case item.Key == p.Last:
			// Nothing is asked twice running.
		case p.Memory[item.Key].returns():
			returning = append(returning, item)
		default:
			others = append(others, item)
		}
	}
	if len(returning) == 0 {
		return p.draw(others, random)
	}
	// Of those that are due, the freshest miss is the likeliest to be forgotten.
	urgent := slices.MinFunc(returning, func(a, b Item) int {
		return cmp.Or(
			cmp.Compare(max(p.wait(a), 0), max(p.wait(b), 0)),
			cmp.Compare(p.Memory[a.Key].Rights, p.Memory[b.Key].Rights),
			cmp.Compare(p.wait(a), p.wait(b)),
		)
	})
	if len(others) == 0 || p.wait(urgent) <= 0 && p.Answered%2 == 0 {
		return urgent
	}
	return p.draw(others, random)
}

// draw favours what is close, what has often been missed, and what has seldom been answered rightly.
func (p *Progress) draw(items []Item, random *rand.Rand) Item {
	const rarerPerRight = 16
	var chosen Item
	total := 0.0
	for _, item := range items {
		trace := p.Memory[item.Key]
		weight := item.closeness * float64(1+trace.Misses) / math.Pow(rarerPerRight, float64(min(int(trace.Rights), len(gaps))))
		total += weight
		if random.Float64()*total < weight {
			chosen = item
		}
	}
	return chosen
}

// Tally counts squares by how they were last answered.
type Tally struct{ Right, Missed int }

// Tally sums up one section of the chart. It needs no syllabus, which is slow to work out.
func (p *Progress) Tally(section strategy.Kind) (tally Tally) {
	for key, trace := range p.Memory {
		switch {
		case !key.isSquareOf(section):
		case trace.Rights == 0:
			tally.Missed++
		default:
			tally.Right++
		}
	}
	return tally
}

// Mastery is how well an item is known.
type Mastery int

// The degrees of mastery.
const (
	Unseen Mastery = iota
	// Missed items were answered wrongly the last time.
	Missed
	Learning
	Mastered
)

// Mastery takes two right answers for proof, or after a miss enough for the item to stick.
func (p *Progress) Mastery(item Item) Mastery {
	switch trace, seen := p.Memory[item.Key]; {
	case !seen:
		return Unseen
	case trace.Rights == 0:
		return Missed
	case trace.Rights == 1, trace.returns():
		return Learning
	default:
		return Mastered
	}
}
