package simtable

import (
	"encoding/binary"
	"math/bits"
)

const (
	// marksInWord is how many marks are searched at a time.
	marksInWord = 64
	// usualEnds is more rounds than nearly always end among those.
	usualEnds = 13
	// endMarks has endMark in each of its eight bytes.
	endMarks = endMark * 0x0101010101010101
)

// table deals one shoe after another.
type table struct {
	round
	// first is where the shoe's first round starts, which is past any cards that finished the last shoe's.
	first uint
	// state is the automaton's after the cards that have been dealt.
	state state
	// marks says which of those cards ended a round, and how.
	marks [room]byte
}

// changeShoe goes on to the next shoe. A round that emptied the last one may have dealt the new shoe past its cut card too.
func (t *table) changeShoe() {
	t.nextShoe()
	for t.dealt > t.cut {
		t.nextShoe()
	}
	t.startShoe()
}

func (t *table) startShoe() {
	t.first = t.dealt
	if t.keepsCount() {
		t.count()
	}
	t.state = firstState
}

// free plays the round in which the automaton is stuck, unless that is past the cut.
func (t *table) free() {
	if start := t.roundStart(); start <= t.cut {
		t.replay(start)
	}
}

// playLastRounds plays any that the automaton has left unfinished. It returns where the shoe's last round ends, which
// the automaton may have played on past.
func (t *table) playLastRounds() (end uint) {
	for from := t.cut; from < t.dealt; from += 8 {
		ended := binary.LittleEndian.Uint64(t.marks[from:]) & endMarks
		// The marks past the cards dealt are stale.
		if end = from + uint(bits.TrailingZeros64(ended))/8 + 1; ended != 0 && end <= t.dealt {
			return end
		}
	}
	for end = t.roundStart(); end <= t.cut; {
		end = t.replay(end)
	}
	return end
}

// roundStart returns where the round in progress began.
func (t *table) roundStart() uint {
	start := t.dealt
	for start > t.first && t.marks[start-1] < endMark {
		start--
	}
	return start
}

// replay plays a round afresh with the ordinary code, and returns where the next one starts.
func (t *table) replay(start uint) uint {
	t.dealt, t.state = start, firstState
	mark := t.playRound()
	clear(t.marks[start:t.dealt])
	t.marks[t.dealt-1] = mark
	return t.dealt
}

// playShoe plays a whole shoe with the ordinary code, and lists the ends of its rounds as findEnds does.
func (t *table) playShoe(ends *[maxRounds]uint16) (rounds uint) {
	for ; t.dealt <= t.cut; rounds++ {
		mark := t.playRound()
		t.marks[(t.dealt-1)%room] = mark
		ends[rounds%maxRounds] = uint16(t.dealt)
	}
	return rounds
}

// findEnds finishes a shoe, and lists how many cards had been dealt by the end of each of its rounds.
// It gathers the top bits of many marks into a word, and visits those that are set.
func (t *table) findEnds(ends *[maxRounds]uint16) (rounds uint) {
	lastEnd := t.playLastRounds()
	for from := t.first; from < t.cut; from += marksInWord {
		marks := (*[marksInWord]byte)(t.marks[from:])
		var ended uint64
		for i := range marksInWord / 8 {
			// The multiplication gathers the top bits of eight bytes into the highest byte.
			tops := binary.LittleEndian.Uint64(marks[8*i:]) & endMarks
			ended = ended>>8 | tops*0x0002040810204081&(0xff<<56)
		}
		// All but the last round end by the cut.
		ended &= 1<<(t.cut-from) - 1
		// Writing a few too many is cheaper than a loop whose end cannot be predicted.
		found := uint(bits.OnesCount64(ended))
		for i := range max(found, usualEnds) {
			ends[(rounds+i)%maxRounds] = uint16(from) + uint16(bits.TrailingZeros64(ended)) + 1
			ended &= ended - 1
		}
		rounds += found
	}
	ends[rounds%maxRounds] = uint16(lastEnd)
	return rounds + 1
}
