package count

import (
	"errors"
	"math"
	"slices"

	"croupier/games/cards"
)

// System is a way to count.
//
// Its count is the figure that a player goes by: the true count, or if the tags are unbalanced the running count.
// A step is that count on the scale of the Hi-Lo true count, by which a ramp is read.
type System struct {
	// Tags is indexed like cards.Counts: aces first, tens last.
	Tags [10]int
	// Level divides the true count of the Tags before it is looked up in a ramp.
	Level int
	// Halves says that the Tags are twice what a player counts.
	Halves bool
}

// HiLo returns the Hi-Lo count.
func HiLo() System { return System{Tags: [10]int{-1, 1, 1, 1, 1, 1, 0, 0, 0, -1}, Level: 1} }

// OmegaII returns the Omega II count.
func OmegaII() System { return System{Tags: [10]int{0, 1, 1, 2, 2, 2, 1, 0, -1, -2}, Level: 2} }

// Named is a system that has a name.
type Named struct {
	// ID is a lower-case word, and Title the usual spelling.
	ID, Title string
	System
}

// Systems returns the well-known systems, Hi-Lo first. Later releases may add to them.
func Systems() []Named {
	return []Named{
		{ID: "hilo", Title: "Hi-Lo", System: HiLo()},
		{ID: "ko", Title: "KO", System: System{Tags: [10]int{-1, 1, 1, 1, 1, 1, 1, 0, 0, -1}, Level: 1}},
		{ID: "hiopt1", Title: "Hi-Opt I", System: System{Tags: [10]int{0, 0, 1, 1, 1, 1, 0, 0, 0, -1}, Level: 1}},
		{ID: "hiopt2", Title: "Hi-Opt II", System: System{Tags: [10]int{0, 1, 1, 2, 2, 1, 1, 0, 0, -2}, Level: 2}},
		{ID: "omega2", Title: "Omega II", System: OmegaII()},
		{ID: "zen", Title: "Zen", System: System{Tags: [10]int{-1, 1, 1, 2, 2, 2, 1, 0, 0, -2}, Level: 2}},
		{ID: "halves", Title: "Wong Halves", System: System{Tags: [10]int{-2, 1, 2, 2, 3, 2, 1, 0, -1, -2}, Level: 2, Halves: true}},
	}
}

// MaxTag bounds the tags of a custom system.
const MaxTag = 12

var (
	// ErrBadTag means that a tag is not a whole number or a half, or is beyond MaxTag.
	ErrBadTag = errors.New("count: a tag must be a whole number or a half, from -12 to 12")
	// ErrSameTags means that the tags cannot tell one card from another.
	ErrSameTags = errors.New("count: the tags are all the same")
)

// Custom returns the system that has some tags, from the ace up.
func Custom(tags [10]float64) (System, error) {
	var s System
	s.Halves = slices.ContainsFunc(tags[:], func(tag float64) bool { return tag != math.Trunc(tag) })
	for i, tag := range tags {
		if math.Abs(tag) > MaxTag || 2*tag != math.Trunc(2*tag) {
			return System{}, ErrBadTag
		}
		s.Tags[i] = int(tag * float64(s.Scale()))
	}
	if slices.Min(tags[:]) == slices.Max(tags[:]) {
		return System{}, ErrSameTags
	}
	s.Level = max(1, int(math.Round(math.Sqrt(s.TagVariance()/HiLo().TagVariance()))))
	return s, nil
}

// Scale is how many of the Tags' units make one of a player's.
func (s System) Scale() int {
	if s.Halves {
		return 2
	}
	return 1
}

// Running returns the sum of the Tags of the cards seen.
func (s System) Running(seen cards.Counts) int {
	running := 0
	for i, n := range seen {
		running += s.Tags[i] * n
	}
	return running
}

// Imbalance returns the sum of the Tags of a deck.
func (s System) Imbalance() int { return s.Running(cards.FullShoe(1)) }

// Start returns where the running count starts, in the Tags' units. It is zero for a balanced system. An unbalanced
// one starts so that a shoe of any size ends at the same figure.
func (s System) Start(decks int) int { return s.Imbalance() * (1 - decks) }

// RunningCount returns the running count as a player keeps it.
func (s System) RunningCount(seen cards.Counts, decks int) float64 {
	return float64(s.Start(decks)+s.Running(seen)) / float64(s.Scale())
}

// Count returns the count of a shoe of which some cards have been seen.
func (s System) Count(seen cards.Counts, decks int) float64 {
	if s.Imbalance() != 0 {
		return s.RunningCount(seen, decks)
	}
	return True(s.Running(seen), s.Scale()*(decks*cards.DeckSize-seen.Total()))
}

// CountAt returns the count at a step. An unbalanced count is read as it would be with half of the shoe dealt.
func (s System) CountAt(step float64, decks int) float64 {
	inTags, pivot := step*float64(s.Level), float64(s.Imbalance())
	if pivot != 0 {
		inTags = pivot + (inTags-pivot)*float64(decks)/2
	}
	return inTags / float64(s.Scale())
}

// Tilt returns by what share of itself each value's number changes, on average, for each step of the count.
func (s System) Tilt() (tilt [10]float64) {
	for i, tag := range s.centredTags() {
		tilt[i] = -tag * float64(s.Level) / (cards.DeckSize * s.TagVariance())
	}
	return tilt
}

func (s System) floatTags() (tags [10]float64) {
	for i, tag := range s.Tags {
		tags[i] = float64(tag)
	}
	return tags
}

func (s System) centredTags() [10]float64 { return centre(s.floatTags()) }

// TagVariance is the variance of one card's tag.
func (s System) TagVariance() float64 { return covariance(s.floatTags(), s.floatTags()) }

// Correlation is Pearson's, over the 13 ranks, between the tags and the effects of removing each value.
func (s System) Correlation(effects [10]float64) float64 {
	return covariance(s.floatTags(), effects) / math.Sqrt(s.TagVariance()*covariance(effects, effects))
}

// InsuranceCorrelation is the Correlation with the effects of removal on the insurance bet.
func (s System) InsuranceCorrelation() float64 {
	return s.Correlation([10]float64{4, 4, 4, 4, 4, 4, 4, 4, 4, -9})
}

func meanOverRanks(byValue [10]float64) (mean float64) {
	for i, count := range cards.FullShoe(1) {
		mean += byValue[i] * float64(count) / cards.DeckSize
	}
	return mean
}

func centre(byValue [10]float64) [10]float64 {
	mean := meanOverRanks(byValue)
	for i := range byValue {
		byValue[i] -= mean
	}
	return byValue
}

func covariance(a, b [10]float64) float64 {
	a, b = centre(a), centre(b)
	for i := range a {
		a[i] *= b[i]
	}
	return meanOverRanks(a)
}
