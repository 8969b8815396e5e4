package simtable

import "croupier/games/cards"

// window is a table's next block of cards, and where their marks go.
type window struct {
	cards *[block]cards.Card
	marks *[block]byte
}

func (t *table) window() window {
	at := t.at % room
	return window{(*[block]cards.Card)(t.deck.Cards[at:]), (*[block]byte)(t.marks[at:])}
}

// run plays a block at each of two tables. A lookup waits for the one before at its own table, so they take turns.
// The steps are written out because the compiler does not unroll loops.
func (m *flatMachine) run(a, b *table) {
	first, second := a.window(), b.window()
	stateA, stateB := a.state, b.state
	step := func(i int) {
		stateA = m[first.cards[i]%16][stateA]
		stateB = m[second.cards[i]%16][stateB]
		first.marks[i] = byte(stateA)
		second.marks[i] = byte(stateB)
	}
	step(0)
	step(1)
	step(2)
	step(3)
	step(4)
	step(5)
	step(6)
	step(7)
	a.state, a.at = stateA, a.at+block
	b.state, b.at = stateB, b.at+block
}

// run is as for a flatMachine.
func (m *countedMachine) run(a, b *table) {
	stateA, stateB := a.state, b.state
	atA, atB := a.at, b.at
	for i := range uint(block) {
		stateA = m.step(a, atA+i, stateA)
		stateB = m.step(b, atB+i, stateB)
	}
	a.state, a.at = stateA, atA+block
	b.state, b.at = stateB, atB+block
}

func (m *countedMachine) step(t *table, at uint, from state) state {
	at %= room
	to := m.forks[t.deck.Cards[at]%16][from].take(t.readings[at+1], m.divisors[at+1])
	t.marks[at] = byte(to)
	return to
}
