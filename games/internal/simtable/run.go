package simtable

// window is a table's next block of cards, and where their marks go.
type window struct {
	cards *[block]byte
	marks *[block]byte
}

func (t *table) window() window {
	at := t.dealt % shoeRoom
	return window{(*[block]byte)(t.cards[at:]), (*[block]byte)(t.marks[at:])}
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
	a.state, a.dealt = stateA, a.dealt+block
	b.state, b.dealt = stateB, b.dealt+block
}

// run plays a block at every table. Its steps take longer than a flatMachine's, so all four take turns.
func (m *countedMachine) run(tables *[tablesInStep]table) {
	a, b, c, d := &tables[0], &tables[1], &tables[2], &tables[3]
	stateA, stateB, stateC, stateD := a.state, b.state, c.state, d.state
	for i := range uint(block) {
		stateA = m.step(a, a.dealt+i, stateA)
		stateB = m.step(b, b.dealt+i, stateB)
		stateC = m.step(c, c.dealt+i, stateC)
		stateD = m.step(d, d.dealt+i, stateD)
	}
	a.state, b.state, c.state, d.state = stateA, stateB, stateC, stateD
	for i := range tables {
		tables[i].dealt += block
	}
}

func (m *countedMachine) step(t *table, at uint, from state) state {
	at %= shoeRoom
	to := m.forks[t.cards[at]%16][from].take(t.readings[at+1], m.divisors[at+1])
	t.marks[at] = byte(to)
	return to
}
