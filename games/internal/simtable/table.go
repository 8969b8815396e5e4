package simtable

import (
	"encoding/binary"
	"math/bits"

	"croupier/games/simulate"
)

const (
	room = simulate.DeckRoom
	// pastTheCut is how many cards are shuffled beyond the cut, enough for a block and for nearly every last round.
	pastTheCut = 12
	// marksInWord is how many marks are searched at a time.
	marksInWord = 64
	// usualEnds is more rounds than nearly always end among those.
	usualEnds = 13
)

// table deals one shoe after another. Its deck holds each card as its value less one.
type table struct {
	*Engine
	deck simulate.Deck
	// first is where the shoe's first round starts, which is past any cards that finished the last shoe's.
	first uint
	// at is how many cards have been played, and state is the automaton's after them.
	at    uint
	state state
	// marks says which of those cards ended a round, and how.
	marks [room + marksInWord]byte
	// readings[i] is the count's after i cards, known up to read.
	readings [room + block]int32
	read     int
	// ranOut says that the deck holds the next shoe already, since the last round needed it.
	ranOut bool
	// stack, if set, puts each new shoe in a given order.
	stack func(*simulate.Deck)
}

func (t *table) shuffle() {
	t.deck.Gather()
	if t.stack != nil {
		t.stack(&t.deck)
	}
}

func (t *table) startShoe() {
	if !t.ranOut {
		t.shuffle()
	}
	t.ranOut = false
	t.deck.ShuffleTo(t.Cut + pastTheCut)
	t.first = uint(t.deck.Dealt)
	t.read = 0
	t.readings[0] = t.meter.start
	if t.keepsCount() {
		t.count()
	}
	t.startRound(t.first)
}

func (t *table) startRound(at uint) {
	t.at, t.state = at, firstState
	if t.flat == nil && t.counted == nil {
		t.state = stuck
	}
}

// count brings the readings up to the last card that has been shuffled.
func (t *table) count() {
	if t.ranOut {
		return
	}
	reading, tags := t.readings[t.read], &t.meter.tags
	shoe := t.deck.Cards[t.read:t.deck.Shuffled]
	readings := t.readings[t.read+1:][:len(shoe)]
	for i, card := range shoe {
		reading += tags[card%16]
		readings[i] = reading
	}
	t.read = t.deck.Shuffled
}

// needsHelp reports whether the automaton cannot be given another block.
func (t *table) needsHelp() bool { return t.state == stuck || t.at > uint(t.lastBlock) }

// help plays on until the automaton can take over again. It reports whether the shoe is finished instead.
func (t *table) help() (finished bool) {
	for start := t.roundStart(); start <= uint(t.Cut); {
		switch {
		case !t.needsHelp():
			return false
		case t.state == stuck, t.at == uint(t.deck.Shuffled), t.counted != nil && t.at == uint(t.read):
			start = t.playRound(start)
		default:
			t.stepOnce()
			if t.marks[t.at-1] >= endMark {
				start = t.at
			}
		}
	}
	return true
}

// roundStart returns where the round in progress began.
func (t *table) roundStart() uint {
	start := t.at
	for start > t.first && t.marks[start-1] < endMark {
		start--
	}
	return start
}

func (t *table) stepOnce() {
	if t.flat != nil {
		t.state = t.flat[t.deck.Cards[t.at]][t.state]
		t.marks[t.at] = byte(t.state)
	} else {
		t.state = t.counted.step(t, t.at, t.state)
	}
	t.at++
}

// playRound plays a round afresh with the ordinary code, and returns where the next one starts.
func (t *table) playRound(start uint) uint {
	t.deck.Dealt = int(start)
	r := round{table: t, reading: t.readings[start]}
	tenths := r.play()
	end := uint(t.deck.Dealt)
	if t.ranOut {
		end = uint(t.size)
	}
	clear(t.marks[start:end])
	t.marks[end-1] = t.results.mark(tenths)
	t.startRound(end)
	return end
}

// findEnds lists how many cards had been dealt by the end of each round of a finished shoe.
// It gathers the top bits of many marks into a word, and visits those that are set.
func (t *table) findEnds(ends *[maxRounds]uint16) (rounds uint) {
	clear(t.marks[t.at:][:marksInWord])
	for from := t.first; from < t.at; from += marksInWord {
		marks := (*[marksInWord]byte)(t.marks[from:])
		var ended uint64
		for i := range marksInWord / 8 {
			// The multiplication gathers the top bits of eight bytes into the highest byte.
			tops := binary.LittleEndian.Uint64(marks[8*i:]) & 0x8080808080808080
			ended = ended>>8 | tops*0x0002040810204081&(0xff<<56)
		}
		// Writing a few too many is cheaper than a loop whose end cannot be predicted.
		found := uint(bits.OnesCount64(ended))
		for i := range max(found, usualEnds) {
			ends[(rounds+i)%maxRounds] = uint16(from) + uint16(bits.TrailingZeros64(ended)) + 1
			ended &= ended - 1
		}
		rounds += found
	}
	// The automaton may have played on past the cut.
	for rounds > 1 && int(ends[rounds-2]) > t.Cut {
		rounds--
	}
	return rounds
}
