package coach

import (
	"encoding/json"
	"math"
	"slices"

	"croupier/bot/internal/engine/state"
	"croupier/games"
	"croupier/games/blackjack"
)

const (
	recentPrefix = "recent/"
	mostHands    = 9
	mostMistakes = 12
	// handsRoom keeps the record under 4 KB, with room left for the mistakes.
	handsRoom = 3000
	// A mistake is dropped once it has been answered rightly so many times in a row.
	rightsToMend = 2
)

// Recent is what is kept of a player's earlier hands. It is apart from their Record, which every command reads.
type Recent struct {
	state.Untimed
	// Hands came before the Record's Last, and had something to decide. The newest is first.
	Hands []Hand `json:"hands,omitempty"`
	// Mistakes are in the order in which to drill them.
	Mistakes []Mistake `json:"mistakes,omitempty"`
}

// Mistake is a position that was misplayed at a table.
type Mistake struct {
	Hand []int `json:"hand"`
	Up   int   `json:"up"`
	// Cost is a share of the bet.
	Cost float64 `json:"cost"`
	// Rights counts the right answers to it in a row, in drills.
	Rights int `json:"rights,omitempty"`
}

// RecentOf returns a player's recent hands and mistakes.
func RecentOf(tx *state.Tx, player games.Player) *Recent {
	return state.Open[Recent](tx, recentPrefix+string(player))
}

// Settled returns a player's latest hands, graded or not, the newest first.
func Settled(tx *state.Tx, player games.Player) []Hand {
	record := Of(tx, player)
	hands := slices.Clone(record.Ungraded)
	slices.Reverse(hands)
	if record.Last != nil {
		hands = append(hands, *record.Last)
	}
	hands = append(hands, RecentOf(tx, player).Hands...)
	return hands[:min(len(hands), mostHands+1)]
}

func (r *Recent) keep(hand *Hand) {
	if hand == nil || len(hand.Decisions) == 0 {
		return
	}
	r.Hands = slices.Insert(r.Hands, 0, *hand)
	room := handsRoom
	for at := range r.Hands {
		room -= r.Hands[at].storedSize()
		if room < 0 || at == mostHands {
			r.Hands = r.Hands[:at]
			return
		}
	}
}

// storedSize returns how many bytes a graded hand takes.
func (h *Hand) storedSize() int {
	if h.size == 0 {
		encoded, _ := json.Marshal(h) // It has been stored as JSON already.
		h.size = len(encoded)
	}
	return h.size
}

func (r *Recent) find(hand []int, up int) int {
	sorted := slices.Sorted(slices.Values(hand))
	return slices.IndexFunc(r.Mistakes, func(m Mistake) bool { return m.Up == up && slices.Equal(m.Hand, sorted) })
}

func (r *Recent) noteMistakes(grade Grade) {
	for _, verdict := range grade.Verdicts {
		if !verdict.Mistake() || slices.Contains(verdict.Legal, blackjack.Decline) {
			continue
		}
		if at := r.find(verdict.Hand, verdict.Up); at >= 0 {
			r.Mistakes = slices.Delete(r.Mistakes, at, at+1)
		}
		cost := math.Round(1000*verdict.Cost/grade.Hand.Bet.Float()) / 1000
		r.Mistakes = slices.Insert(r.Mistakes, 0, Mistake{Hand: slices.Sorted(slices.Values(verdict.Hand)), Up: verdict.Up, Cost: cost})
	}
	r.Mistakes = r.Mistakes[:min(len(r.Mistakes), mostMistakes)]
}

// Drilled sends a mistake to the back of the queue, or drops it if it has been mended.
func (r *Recent) Drilled(hand []int, up int, right bool) {
	at := r.find(hand, up)
	if at < 0 {
		return
	}
	mistake := r.Mistakes[at]
	r.Mistakes = slices.Delete(r.Mistakes, at, at+1)
	mistake.Rights++
	if !right {
		mistake.Rights = 0
	}
	if mistake.Rights < rightsToMend {
		r.Mistakes = append(r.Mistakes, mistake)
	}
}
